#!/usr/bin/env python3
"""Times each feature at its usual size and at ten times that, then each report, and then `explore`.

The machine should be quiet.
"""

import re
import tempfile
from pathlib import Path

from measure import LOCKSIM, ROOT, Timing, prepare, print_heading, print_row, settings, simulate, timed

CELL = ROOT / "bench" / "cell.yaml"
EXAMPLES = ROOT / "scenarios" / "examples"


def quickest(*command: str | Path) -> Timing:
    return min((timed(LOCKSIM, *command) for _ in range(3)), key=lambda timing: timing.seconds)


def time_features() -> None:
    print_heading("feature", "M acquisitions/s", "peak MiB", "at 10 times the size", "peak MiB")
    for scenario in sorted((ROOT / "bench" / "features").glob("*.yaml")):
        runs = [simulate(scenario, *settings(size=size)) for size in (1, 10)]
        print_row(scenario.stem, *(figure for timing, summary in runs for figure in
                                   (f"{summary['acquisitions'] / timing.seconds / 1e6:.2f}", f"{timing.peak_mib:.0f}")))


def time_reports(out: Path) -> None:
    print_heading("`bench/cell.yaml` for 500 ms, with", "seconds", "peak MiB", "peak MiB for 50 ms")
    for option in ("", "--trace", "--blame", "--timeline", "--transitions", "--html", "--plain"):
        long, short = (quickest("run", CELL, *settings(duration=duration), "--out", out, *option.split())
                       for duration in ("500ms", "50ms"))
        print_row(f"`{option}`" if option else "the summary alone",
                  f"{long.seconds:.2f}", f"{long.peak_mib:.0f}", f"{short.peak_mib:.0f}")
    timeline = quickest("run", CELL, *settings(duration="500ms"), "--out", out, "--timeline")
    rows = (out / "timeline.csv").read_bytes().count(b"\n")
    print(f"\nThe timeline has {rows / timeline.seconds / 1e6:.1f} M rows for each second of its run (target: 5).")
    small = quickest("run", next(EXAMPLES.glob("*bulk-rebias.yaml")))
    print(f"A small example takes {small.seconds * 1000:.0f} ms in all (target: 20).")


def time_explore(out: Path) -> None:
    print_heading("`explore`", "seconds to the failure", "runs", "repaired: runs a second on one core")
    for number, repair in (("70", "repaired=true"), ("71", "ordered=1"), ("72", "all=1"), ("73", "locked=1")):
        example = next(EXAMPLES.glob(f"{number}-*.yaml"))
        failing = timed(LOCKSIM, "explore", example, "--out", out, status=1)
        repaired = timed(LOCKSIM, "explore", example, "--set", repair, "--jobs", "1", "--schedules", "50000")
        runs = [int(re.findall(r"([\d,]+) runs?", search.output)[0].replace(",", "")) for search in (failing, repaired)]
        print_row(example.stem, f"{failing.seconds:.2f}", runs[0], f"{runs[1] / repaired.seconds:,.0f}")
    print("\nTargets: 2 s to each failure; 50,000 runs a second on the handwritten lock.")


if __name__ == "__main__":
    prepare()
    time_features()
    with tempfile.TemporaryDirectory() as folder:
        time_reports(Path(folder))
        time_explore(Path(folder))
