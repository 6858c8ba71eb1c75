"""The real side of accuracy.py: runs the programs of jvm/ on a JDK."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from measure import ROOT

HELPERS = ROOT / "studies" / "jvm" / "calibration" / "java"
SOURCES = [ROOT / "bench" / "jvm" / "Cells.java", ROOT / "bench" / "jvm" / "Storm.java", HELPERS / "Work.java",
           HELPERS / "OtherLoad.java"]
OPTIONS = ["-Xms256m", "-XX:+AlwaysPreTouch", "-XX:-PrintWarnings", "-XX:-EliminateLocks", "-XX:CompileCommand=quiet",
           "-XX:CompileCommand=dontinline,Work::steps"]
TOLERATED_CORES = 0.2
TRIES = 3


class Cell(NamedTuple):
    lock: str  # sync, barging or fair
    threads: int
    hold_ns: int
    think_ns: int


class Outcome(NamedTuple):
    rate: float  # acquisitions per second
    parks: float  # per acquisition
    busy_cores: float
    other_load: float = 0  # in cores


class Jdk:
    def __init__(self, java: str) -> None:
        self.java = java
        settings = subprocess.run([java, "-XshowSettings:properties", "-version"], check=True, capture_output=True,
                                  text=True).stderr
        properties = dict(re.findall(r"^ +(\S+) = (.*)$", settings, re.MULTILINE))
        self.version = int(properties["java.specification.version"].removeprefix("1."))
        self.classes = tempfile.TemporaryDirectory()
        javac = Path(properties["java.home"].removesuffix("/jre")) / "bin" / "javac"
        subprocess.run([javac, "-nowarn", "-d", self.classes.name, *SOURCES], check=True)

    def command(self, program: str, flags: Sequence[str]) -> list[str]:
        return [self.java, "-cp", self.classes.name, *OPTIONS, *flags, program]

    def run_cells(self, cells: Sequence[Cell], flags: Sequence[str]) -> dict[Cell, Outcome]:
        """In one JVM. A cell that other work has disturbed is tried again."""
        outcomes = {}
        with subprocess.Popen(self.command("Cells", flags), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as jvm:
            assert jvm.stdin is not None and jvm.stdout is not None
            for cell in cells:
                for _ in range(TRIES):
                    print(*cell, file=jvm.stdin, flush=True)
                    outcomes[cell] = Outcome(*map(float, jvm.stdout.readline().split()))
                    if outcomes[cell].other_load <= TOLERATED_CORES:
                        break
        return outcomes

    def storm_pause_ns(self, flags: Sequence[str]) -> float:
        return float(subprocess.run(self.command("Storm", flags), check=True, stdout=subprocess.PIPE).stdout)
