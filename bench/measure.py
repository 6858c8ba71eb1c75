"""What the benchmarks share: building, and timing a command."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LOCKSIM = ROOT / "build" / "locksim"


@dataclass
class Timing:
    seconds: float  # by the wall clock, start-up included
    peak_mib: float
    output: str


def prepare(*packages: str) -> None:
    """Builds locksim, and installs Debian packages."""
    subprocess.run([ROOT / "locksim", "--version"], check=True, stdout=subprocess.DEVNULL)
    script = 'source "$0" && install_packages time "$@"'
    subprocess.run(["bash", "-c", script, ROOT / "scripts" / "setup.sh", *packages], check=True)


def timed(*command: str | Path, environment: dict[str, str] | None = None, status: int = 0) -> Timing:
    # GNU time, because a child of Python would start with Python's own peak.
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        done = subprocess.run(["time", "-q", "-f", "%M", "-o", peak.name, *command], check=False,
                              stdout=subprocess.PIPE, text=True, env=os.environ | (environment or {}))
        if done.returncode != status:
            raise subprocess.CalledProcessError(done.returncode, done.args)
        return Timing(time.perf_counter() - start, int(peak.read()) / 1024, done.stdout)


def simulate(scenario: Path, *options: str) -> tuple[Timing, dict[str, Any]]:
    """Runs a scenario, and returns its summary.json too."""
    with tempfile.TemporaryDirectory() as out:
        timing = timed(LOCKSIM, "run", scenario, "--out", out, *options)
        return timing, json.loads((Path(out) / "summary.json").read_text())


def settings(**values: object) -> list[str]:
    return [f"--set={key}={value}" for key, value in values.items()]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row("---", *["--:"] * (len(titles) - 1))
