#!/usr/bin/env python3
"""Fills in tests/locks/jvm/flag_outcomes.csv from real JVMs.

Usage: record_flags.py CSV JAVA8 JAVA11 JAVA17 JAVA21 JAVA25

To add a case, add a line with its flags alone. A cell says whether java accepts them, warns or refuses, and then which
of the settings that flags change indirectly differ from that JVM's defaults.
"""

import csv
import re
import subprocess
import sys

COLLECTORS = {"UseSerialGC": "Serial", "UseParallelGC": "Parallel", "UseConcMarkSweepGC": "CMS", "UseG1GC": "G1",
              "UseZGC": "ZGC", "UseShenandoahGC": "Shenandoah"}
SETTINGS = {"bias": "UseBiasedLocking", "mode": "LockingMode", "table": "UseObjectMonitorTable",
            "compact": "UseCompactObjectHeaders", "narrow": "UseCompressedClassPointers",
            "scavenge": "ScavengeBeforeFullGC", "tenuring": "MaxTenuringThreshold", "poll": "LoopStripMiningIter"}


def start(java: str, flags: list[str]) -> tuple[str, dict[str, str]]:
    # The options that list every setting come last, so that they unlock none of those under test.
    listing = ["-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions", "-XX:+PrintFlagsFinal"]
    done = subprocess.run([java, *flags, *listing, "-version"], capture_output=True, text=True, check=False)
    if done.returncode:
        return "refused", {}
    final = dict(re.findall(r"^ *\w+ (\w+) +:?= (\S*)", done.stdout, re.MULTILINE))
    settings = {"gc": next((name for flag, name in COLLECTORS.items() if final.get(flag) == "true"), "Serial")}
    settings |= {key: final[flag] for key, flag in SETTINGS.items() if flag in final}
    return "warned" if re.search(r"[Ww]arning[: \]]", done.stderr + done.stdout) else "accepted", settings


def outcome(java: str, flags: str, defaults: dict[str, str]) -> str:
    verdict, settings = start(java, flags.split())
    return " ".join([verdict, *(f"{key}={value}" for key, value in settings.items() if value != defaults[key])])


def main() -> None:
    path, *javas = sys.argv[1:]
    defaults = {java: start(java, [])[1] for java in javas}
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file))
    for row in rows:
        if len(row) == 1:
            row += [outcome(java, row[0], defaults[java]) for java in javas]
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
