#!/usr/bin/env python3
"""Times sweeps, and the page of a long run, against their targets.

The machine should be quiet, and have two cores or more. Each figure is the best of the rounds. The page needs npm.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from measure import LOCKSIM, ROOT, prepare, print_heading, print_row, settings, timed

SCENARIO = ROOT / "bench" / "cell.yaml"


def sweep_seconds(*options: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        return timed(LOCKSIM, "sweep", SCENARIO, "--out", out, *options).seconds


def time_jobs(rounds: int) -> None:
    options = [*settings(duration="100ms"), "--vary=threads=4,8,16,32", "--vary=jvm.version=8,21", "--seeds=10"]
    turns = [[sweep_seconds(*options, f"--jobs={jobs}") for jobs in (1, 2)] for _ in range(rounds)]
    one, two = (min(turn[position] for turn in turns) for position in (0, 1))
    print_row("80 runs, --jobs 2 against --jobs 1", f"{one / two:.2f}x ({one:.2f} s, {two:.2f} s)", "1.8x")


def time_short_runs(rounds: int) -> None:
    options = [*settings(duration="100us"), "--vary=threads=1..10", "--vary=think=1us..10us:1us", "--seeds=100"]
    print_row("10,000 runs of 100 us", f"{min(sweep_seconds(*options) for _ in range(rounds)):.2f} s", "10 s")


def time_page(rounds: int, threads: int, locks: int, duration: str) -> str:
    """Returns what the page says that it has aggregated."""
    with tempfile.TemporaryDirectory() as out:
        options = settings(threads=threads, locks=locks, duration=duration)
        timed(LOCKSIM, "run", SCENARIO, *options, "--html", "--out", out)
        megabytes = (Path(out) / "report.html").stat().st_size / 1e6
        openings = [timed("node", ROOT / "bench" / "open_page.mjs", out).output.splitlines() for _ in range(rounds)]
    seconds = min(float(opening[0]) for opening in openings)
    print_row(f"page, {threads} threads, {duration}", f"{megabytes:.1f} MB, opens in {seconds:.2f} s", "10 MB, 2 s")
    return openings[0][1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    prepare("chromium")
    subprocess.run(["npm", "ci", "--prefix", ROOT / "tests" / "pages", "--no-audit", "--no-fund", "--silent"],
                   check=True)

    print_heading("what", "measured", "target")
    time_jobs(rounds)
    time_short_runs(rounds)
    notes = [time_page(rounds, 8, 1, "5s"), time_page(rounds, 128, 32, "400ms")]
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
