#!/usr/bin/env python3
"""Runs `locksim verify` on the examples that print headers, on each given JDK.

An example's own flags and what-ifs can rule a JDK out; it is then skipped, with locksim's reason.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "scenarios" / "examples"
# A real JVM takes as long as the scenario does.
LONG_SLEEP = re.compile(r"\b\d\ds\b")
OWN_JVM = re.compile(r"^jvm:.*\b(flags|bits|reuse_thread_addresses)\b", re.MULTILINE)


def header_examples(quick: bool) -> list[Path]:
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.yaml"))}
    return [path for path, text in texts.items() if "print:" in text and not (quick and LONG_SLEEP.search(text))]


def verify(locksim: str, java: str, example: Path) -> str:
    done = subprocess.run([locksim, "verify", example, "--java", java], capture_output=True, text=True, check=False)
    if done.returncode == 0:
        outcome, detail = "agreed", done.stdout.splitlines()[-1]
    elif done.returncode == 2 and OWN_JVM.search(example.read_text(encoding="utf-8")):
        outcome, detail = "skipped", done.stderr.splitlines()[-1]
    else:
        outcome, detail = "failed", f"\n{done.stdout}{done.stderr}"
    sys.stdout.write(f"{outcome} {example.stem} on {java}: {detail}\n")
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locksim", help="the program to check")
    parser.add_argument("java", nargs="+", help="the java command of each JDK")
    parser.add_argument("--quick", action="store_true", help="leave out the examples that sleep for 10 s or more")
    parser.add_argument("--jobs", type=int, default=3, help="JVMs at a time; they mostly sleep")
    arguments = parser.parse_args()

    with ThreadPoolExecutor(arguments.jobs) as pool:
        runs = [
            pool.submit(verify, arguments.locksim, java, example)
            for example in header_examples(arguments.quick)
            for java in arguments.java
        ]
    outcomes = Counter(run.result() for run in runs)
    print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("agreed", "skipped", "failed")))
    return 1 if outcomes["failed"] or not outcomes["agreed"] else 0


if __name__ == "__main__":
    sys.exit(main())
