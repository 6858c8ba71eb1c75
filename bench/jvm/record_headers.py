#!/usr/bin/env python3
"""Records the headers that real JVMs show for a case of tests/recorded, in NAME.csv beside it.

Example: record_headers.py build/locksim tests/recorded/arrays.yaml --java 17=/usr/bin/java --vm 17 17-bias

Rows of other VMs are kept. A header that differs between three runs, or that timing decides, is recorded as `*`.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path

FIELDS = ("state", "biased_to", "epoch", "age", "hashed")
Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def record(locksim: str, case: Path, vm: Row, java: str) -> list[Row]:
    with tempfile.TemporaryDirectory() as out:
        command = [locksim, "verify", str(case), "--java", java, "--runs", "3", "--out", out, *vm["flags"].split()]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1):
            sys.exit(done.stderr)
        headers = read_rows(Path(out) / "verify.csv")
    rows = []
    for header in headers:
        settled = header["jvm_varies"] == "0" and header["agreement"] != "timing"
        fields = {field: header[f"jvm_{field}"] if settled else "*" for field in FIELDS}
        rows.append({"vm": vm["vm"], "label": header["label"], **fields})
    print(case.stem, "on", vm["vm"], "differs from the model" if done.returncode else "agrees with the model")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("locksim")
    parser.add_argument("case", type=Path)
    parser.add_argument("--java", nargs="+", required=True, metavar="VERSION=PATH")
    parser.add_argument("--vm", nargs="+", required=True, help="keys of vms.csv")
    args = parser.parse_args()
    javas = dict(pair.split("=", 1) for pair in args.java)
    vms = {row["vm"]: row for row in read_rows(args.case.with_name("vms.csv"))}

    path = args.case.with_suffix(".csv")
    rows = [row for row in read_rows(path) if row["vm"] not in args.vm] if path.exists() else []
    for key in args.vm:
        rows += record(args.locksim, args.case, vms[key], javas[vms[key]["jdk"]])
    rows.sort(key=lambda row: list(vms).index(row["vm"]))
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ["vm", "label", *FIELDS], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
