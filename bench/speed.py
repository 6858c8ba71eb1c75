#!/usr/bin/env python3
"""Runs locksim beside the peers, and prints acquisitions per host second, ratios and peak memory.

The machine should be quiet. Contestants take turns within each round, and each figure is the best of the rounds.
"""

import argparse
import subprocess
from dataclasses import dataclass
from statistics import geometric_mean

from measure import ROOT, prepare, print_heading, print_row, settings, simulate, timed

HOLD_NS = 200
PEERS = ROOT / "build" / "peers"
FAST_PEERS = {"systemc-method": "libsystemc-dev", "ns3": "libns3-dev"}
SLOW_PEERS = {"systemc-fifo": "libsystemc-dev", "systemc-mutex": "libsystemc-dev", "simgrid": "libsimgrid-dev",
              "simpy": "python3-simpy3"}
MODELS = {"ideal": ["--set=objects.stripes.lock=ideal"], "JDK 8": ["--jdk=8"], "JDK 17": ["--jdk=17"],
          "JDK 25": ["--jdk=25"]}
TARGETS = "ideal: 3x in every cell; synchronized: 2x in the geometric mean, and 1.2x in every cell"


@dataclass
class Cell:
    threads: int
    locks: int
    think_ns: int

    def exact_rate(self) -> float:
        """Acquisitions per simulated ns of a free mutex, by mean value analysis."""
        queue = rate = 0.0
        for threads in range(1, self.threads + 1):
            response = HOLD_NS * (1 + queue)
            rate = threads / (self.think_ns + response)
            queue = rate * response / self.locks
        return rate


CELLS = [Cell(1, 1, 2000), Cell(8, 1, 2800), Cell(64, 1, 2000), Cell(1024, 64, 6000), Cell(10000, 256, 15000)]
OTHER_CELLS = [Cell(2, 1, 600), Cell(24, 4, 1500), Cell(200, 16, 9000), Cell(3000, 500, 4000)]


@dataclass(order=True)
class Result:
    rate: float  # millions of acquisitions per host second
    peak_mib: float
    acquisitions: int


def run_peer(peer: str, cell: Cell, duration_ns: int) -> Result:
    # ns-3's list is its fastest queue when nearly all threads wait for one lock.
    environment = {"SCHEDULER": "List"} if cell.locks == 1 and cell.threads > 8 else {}
    duration_ns //= 10 if peer in SLOW_PEERS else 1
    timing = timed(PEERS / peer, *map(str, (cell.threads, cell.locks, cell.think_ns, HOLD_NS, duration_ns)),
                   environment=environment)
    return Result(int(timing.output) / timing.seconds / 1e6, timing.peak_mib, int(timing.output))


def run_locksim(model: str, cell: Cell, duration_ns: int) -> Result:
    options = settings(threads=cell.threads, locks=cell.locks, think=f"{cell.think_ns}ns", duration=f"{duration_ns}ns")
    timing, summary = simulate(ROOT / "bench" / "cell.yaml", *options, *MODELS[model])
    return Result(summary["acquisitions"] / timing.seconds / 1e6, timing.peak_mib, summary["acquisitions"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-peers", action="store_true", help="also those that are never the fastest")
    parser.add_argument("--other-cells", action="store_true", help="cells that the engine was not tuned on")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--acquisitions", type=int, default=4_000_000, help="of a free mutex, in each run")
    arguments = parser.parse_args()
    peers = FAST_PEERS | (SLOW_PEERS if arguments.all_peers else {})
    prepare(*peers.values())
    if unbuilt := [peer for peer in peers if not (PEERS / peer).exists()]:
        subprocess.run([ROOT / "bench" / "peers" / "build", PEERS, *unbuilt], check=True)

    print("Millions of acquisitions per host second; times the fastest peer; peak MiB in brackets.")
    print_heading("threads, locks", "fastest peer", *MODELS, "ideal against theory")
    ratios: dict[str, list[float]] = {model: [] for model in MODELS}
    for cell in OTHER_CELLS if arguments.other_cells else CELLS:
        duration_ns = int(arguments.acquisitions / cell.exact_rate())
        rounds = [{peer: run_peer(peer, cell, duration_ns) for peer in peers}
                  | {model: run_locksim(model, cell, duration_ns) for model in MODELS} for _ in range(arguments.rounds)]
        best = {name: max(results[name] for results in rounds) for name in rounds[0]}
        peer = max(peers, key=lambda name: best[name])
        for model in MODELS:
            ratios[model].append(best[model].rate / best[peer].rate)
        print_row(f"{cell.threads}, {cell.locks}", f"{peer} {best[peer].rate:.2f} ({best[peer].peak_mib:.0f})",
                  *(f"{best[model].rate:.2f}, {ratios[model][-1]:.2f}x ({best[model].peak_mib:.0f})"
                    for model in MODELS),
                  f"{best['ideal'].acquisitions / arguments.acquisitions - 1:+.2%}")
    print_row("geometric mean", "", *(f"{geometric_mean(ratios[model]):.2f}x" for model in MODELS), "")
    print(f"\nTargets: {TARGETS}.")


if __name__ == "__main__":
    main()
