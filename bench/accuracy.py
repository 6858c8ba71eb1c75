#!/usr/bin/env python3
"""Calibrates, draws cells from a seed, predicts their throughput, and only then measures it on real JVMs.

The machine should be idle. docs/accuracy.md has the method and the results.
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from measure import LOCKSIM, ROOT, prepare, print_heading, print_row, simulate
from real_jvm import TOLERATED_CORES, Cell, Jdk, Outcome

LOCKS = {"sync": {}, "barging": {"lock": "ReentrantLock"}, "fair": {"lock": "ReentrantLock", "fair": True}}
FAR_OFF = 0.25  # a free mutex's error, in the cells where the lock matters
TWO_REGIMES = 1.5  # the fastest run of a cell over its slowest
SHORT_FAIR_CELLS = [Cell("fair", 2, 100, 200), Cell("fair", 4, 100, 800)]
SPIN_CELLS = [Cell("sync", 2, round(4000 * 2 ** (step / 3)), 1000) for step in range(14)]
LONE_CELLS = [Cell("sync", 1, 0, 0), Cell("sync", 1, 200, 200)]
FIRST_JDK_WITH_BIAS_OFF = 15
LAST_JDK_WITH_BIAS = 17
BIAS = ["-XX:+UseBiasedLocking", "-XX:BiasedLockingStartupDelay=0"]
NO_BULK_OPERATIONS = ["-XX:BiasedLockingDecayTime=2000000000", "-XX:BiasedLockingBulkRebiasThreshold=100000000",
                      "-XX:BiasedLockingBulkRevokeThreshold=150000000"]


def draw_cells(seed: int, count: int) -> list[Cell]:
    """Every fourth is a ReentrantLock that is mostly held, so that a free mutex is far off in over half."""
    chance = random.Random(seed)

    def between(least: float, most: float) -> float:
        return math.exp(chance.uniform(math.log(least), math.log(most)))

    cells = []
    for number in range(count):
        is_tight = number % 4 == 3
        lock = chance.choice(["barging", "fair"]) if is_tight else list(LOCKS)[number % 4]
        hold = between(200, 20_000 if is_tight else 50_000)
        think = hold * between(0.25, 2 if is_tight else 10)
        cells.append(Cell(lock, round(between(1.6, 16.4)), round(hold), round(think)))
    return cells


@dataclass
class Row:
    cell: Cell
    predicted: Outcome
    runs: list[Outcome]
    cores: int

    @property
    def measured(self) -> Outcome:
        return Outcome(*(median(figures) for figures in zip(*self.runs)))

    @property
    def error(self) -> float:
        return self.predicted.rate / self.measured.rate - 1

    @property
    def free_mutex_error(self) -> float:
        _, threads, hold, think = self.cell
        return 1e9 * min(1 / hold, min(threads, self.cores) / (hold + think)) / self.measured.rate - 1

    @property
    def own_errors(self) -> list[float]:
        """Of each run, as a prediction of the others."""
        rates = [run.rate for run in self.runs]
        return [rate / median(rates[:i] + rates[i + 1:]) - 1 for i, rate in enumerate(rates)]

    @property
    def has_two_regimes(self) -> bool:
        return self.cell in SHORT_FAIR_CELLS or max(self.runs).rate > TWO_REGIMES * min(self.runs).rate


class Study:
    """One JDK. What is measured is kept in `folder`, and not measured again."""

    def __init__(self, jdk: Jdk, folder: Path, seed: int) -> None:
        self.jdk = jdk
        self.folder = folder
        self.seed = seed
        self.unbiased = ["-XX:-UseBiasedLocking"] if jdk.version < FIRST_JDK_WITH_BIAS_OFF else []
        self.machine = folder / f"machine-{jdk.version}.yaml"
        if not self.machine.exists():
            subprocess.run([LOCKSIM, "calibrate", "--java", jdk.java, "--out", self.machine], check=True,
                           stdout=subprocess.DEVNULL)

    def kept(self, name: str, measure: Callable[[], object]) -> Any:
        path = self.folder / f"{name}-{self.jdk.version}.json"
        if not path.exists():
            path.write_text(json.dumps(measure()))
        return json.loads(path.read_text())

    def simulate(self, scenario: Path, flags: Sequence[str]) -> dict[str, Any]:
        return simulate(scenario, f"--machine={self.machine}", f"--jdk={self.jdk.version}", *flags)[1]

    def predict(self, cell: Cell, flags: Sequence[str]) -> Row:
        step = "sync" if cell.lock == "sync" else "lock"
        cycle = [{"work": f"{cell.think_ns}ns"}, {step: "gate", "do": [{"work": f"{cell.hold_ns}ns"}]}]
        duration_ms = 1000 if cell.threads > 1 else 50
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            worker = {"count": cell.threads, "do": [{"repeat": "forever", "do": cycle}]}
            json.dump({"warmup": "40ms", "duration": f"{duration_ms}ms", "objects": {"gate": LOCKS[cell.lock]},
                       "threads": {"worker": worker}}, file)
            file.flush()
            summary = self.simulate(Path(file.name), ["-XX:-EliminateLocks", *flags])
        gate, time_ns = summary["locks"]["gate"], summary["threads"]["worker"]["time_ns"]
        predicted = Outcome(summary["acquisitions_per_second"], gate["parks"] / gate["acquisitions"],
                            (time_ns["running"] + time_ns["spinning"]) / summary["measured_ns"])
        return Row(cell, predicted, [], summary["machine"]["cores"])

    def compare(self, name: str, cells: list[Cell], runs: int, flags: Sequence[str]) -> list[Row]:
        rows = [self.predict(cell, flags) for cell in cells]

        def measure() -> list[list[Outcome]]:
            jvms = [self.jdk.run_cells(random.Random(run).sample(cells, len(cells)), flags) for run in range(runs)]
            return [[outcomes[cell] for outcomes in jvms] for cell in cells]

        for row, outcomes in zip(rows, self.kept(f"{name}-{len(cells)}x{runs}", measure), strict=True):
            row.runs = [Outcome(*outcome) for outcome in outcomes]
        return rows

    def throughput(self, count: int, runs: int) -> list[Row]:
        return self.compare(f"seed-{self.seed}", draw_cells(self.seed, count) + SHORT_FAIR_CELLS, runs, self.unbiased)

    def print_mechanisms(self) -> None:
        title = f"JDK {self.jdk.version}"
        rows = self.compare("spinning", SPIN_CELLS, 1, self.unbiased)
        print_row(f"{title}: the shortest hold at which most entries park, us",
                  first_parking_hold((row.cell, row.predicted) for row in rows),
                  first_parking_hold((row.cell, row.measured) for row in rows))
        if self.jdk.version > LAST_JDK_WITH_BIAS:
            return
        for on, off in zip(self.compare("biased", LONE_CELLS, 3, BIAS),
                           self.compare("unbiased", LONE_CELLS, 3, self.unbiased)):
            print_row(f"{title}: one thread's loss without bias, ns in a cycle of {2 * on.cell.hold_ns} ns of work",
                      f"{1e9 / off.predicted.rate - 1e9 / on.predicted.rate:.1f}",
                      f"{1e9 / off.measured.rate - 1e9 / on.measured.rate:.1f}")
        flags = BIAS + NO_BULK_OPERATIONS
        blocks = self.simulate(ROOT / "bench" / "storm.yaml", flags)["blocks"]
        predicted = blocks["storm"]["latency_ns"]["mean"] - blocks["calm"]["latency_ns"]["mean"]
        measured = self.kept("storm", lambda: self.jdk.storm_pause_ns(flags))
        print_row(f"{title}: pauses of 1,000 revocations, ms", f"{predicted / 1e6:.1f}", f"{measured / 1e6:.1f}")


def first_parking_hold(outcomes: Iterable[tuple[Cell, Outcome]]) -> str:
    return next((f"{cell.hold_ns / 1000:.0f}" for cell, outcome in outcomes if outcome.parks > 0.5), "none")


def percentiles(errors: Iterable[float]) -> str:
    sizes = sorted(abs(error) for error in errors)
    return f"{median(sizes):.1%} / {sizes[math.ceil(0.9 * len(sizes)) - 1]:.1%}" if sizes else "-"


def print_cells(title: str, rows: Iterable[Row]) -> None:
    print_heading(title, "threads", "hold, ns", "think, ns", "predicted, k/s", "measured", "runs", "error", "parks",
                  "busy cores", "free mutex")
    for row in sorted(rows, key=lambda row: row.cell):
        model, jvm = row.predicted, row.measured
        print_row(*row.cell, f"{model.rate / 1e3:.1f}", f"{jvm.rate / 1e3:.1f}",
                  f"{min(row.runs).rate / 1e3:.1f} to {max(row.runs).rate / 1e3:.1f}", f"{row.error:+.0%}",
                  f"{model.parks:.2f}, {jvm.parks:.2f}", f"{model.busy_cores:.2f}, {jvm.busy_cores:.2f}",
                  f"{row.free_mutex_error:+.0%}")


def print_errors(version: int, rows: list[Row]) -> None:
    steady = [row for row in rows if not row.has_two_regimes]
    groups = {"one regime": steady} | {lock: [row for row in steady if row.cell.lock == lock] for lock in LOCKS}
    groups["a free mutex is over 25% off"] = [row for row in steady if abs(row.free_mutex_error) > FAR_OFF]
    groups["two regimes"] = [row for row in rows if row.has_two_regimes]
    groups["all"] = rows
    print_heading(f"JDK {version}: median / 90th percentile", "cells", "locksim", "free mutex", "one JVM run")
    for name, group in groups.items():
        print_row(name, len(group), percentiles(row.error for row in group),
                  percentiles(row.free_mutex_error for row in group),
                  percentiles(error for row in group for error in row.own_errors))
    if disturbed := sum(run.other_load > TOLERATED_CORES for row in rows for run in row.runs):
        print(f"\nOther work disturbed {disturbed} of the runs, which are counted all the same.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("java", nargs="*", default=["java"], help="the java executable of each JDK")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--cells", type=int, default=48)
    parser.add_argument("--runs", type=int, default=5, choices=range(2, 100), metavar="N", help="JVMs for each cell")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="saves what is measured there, and reuses what is")
    options = parser.parse_args()
    prepare()
    print(f"Seed {options.seed}. Of two figures, the first is predicted and the second measured.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for java in options.java:
            study = Study(Jdk(java), folder, options.seed)
            rows = study.throughput(options.cells, options.runs)
            print_cells("one regime", (row for row in rows if not row.has_two_regimes))
            print_cells("two regimes", (row for row in rows if row.has_two_regimes))
            print_errors(study.jdk.version, rows)
            print_heading("mechanism", "predicted", "measured")
            study.print_mechanisms()


if __name__ == "__main__":
    main()
