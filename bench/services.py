#!/usr/bin/env python3
"""Sets virtual threads, a read-write lock and a queue beside real JVMs. It needs an idle machine with 2 cores."""

import argparse
import csv
import subprocess
import tempfile
from pathlib import Path

from measure import LOCKSIM, ROOT, print_heading, print_row, settings

CELLS: list[tuple[str, dict[str, object]]] = [
    ("read-write", {"writes": 1, "hold": "2us"}),
    ("read-write", {"writes": 10, "hold": "2us"}),
    ("read-write", {"writes": 50, "hold": "10us"}),
    ("producer-consumer", {"pairs": 1, "capacity": 1, "work": "2us"}),
    ("producer-consumer", {"pairs": 2, "capacity": 16, "work": "2us"}),
    ("producer-consumer", {"pairs": 4, "capacity": 100, "work": "10us"}),
]


def verify(scenario: str, java: str, *options: str) -> str:
    command = [str(LOCKSIM), "verify", f"{ROOT}/bench/jvm/services/{scenario}.yaml", "--java", java, *options]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def time_on(scenario: str, java: str, *options: str) -> dict[str, dict[str, str]]:
    """The rows of timing.csv, by figure."""
    with tempfile.TemporaryDirectory() as out:
        verify(scenario, java, "--timing", "--runs", "3", "--out", out, *options)
        return {row["figure"]: row for row in csv.DictReader((Path(out) / "timing.csv").read_text().splitlines())}


def compared(row: dict[str, str], unit: float) -> list[str]:
    model, jvm, spread = (float(row[column]) / unit for column in ("locksim", "jvm", "jvm_spread"))
    busy = " (busy machine)" if row["machine_busy"] == "1" else ""
    return [f"{model:.1f}", f"{jvm:.1f} ±{spread / jvm:.1%}{busy}", f"{model / jvm - 1:+.1%}"]


def both_sides(row: dict[str, str]) -> str:
    return f"{float(row['locksim']):.2f} / {float(row['jvm']):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--java21", required=True)
    parser.add_argument("--java25", required=True)
    parser.add_argument("--machine", help="a file that `locksim calibrate` wrote for JDK 21")
    given = parser.parse_args()
    machine = ["--machine", given.machine] if given.machine else []

    print_heading("JDK", "locksim, ms", "JVM, ms", "error", "a lock inside monitors")
    for version, java in ((21, given.java21), (25, given.java25)):
        elapsed = time_on("pinned-sleep", java)["elapsed time"]
        print_row(version, *compared(elapsed, 1e6), verify("pinned-hang", java).splitlines()[-1])

    print_heading("scenario", "locksim", "JVM", "error", "parks", "busy cores")
    for scenario, params in CELLS:
        rows = time_on(scenario, given.java21, *machine, *settings(**params))
        print_row(f"{scenario}: " + ", ".join(f"{key} {value}" for key, value in params.items()),
                  *compared(rows["acquisitions a second"], 1e3), both_sides(rows["parks per acquisition"]),
                  both_sides(rows["busy cores"]))


if __name__ == "__main__":
    main()
