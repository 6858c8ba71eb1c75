#!/usr/bin/python3
"""Runs the examples under "Plotting" in the docs as they stand, and checks that each draws its data.

Usage: tests/plots/check.py LOCKSIM
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
INTERPRETERS = {"sh": ["bash", "-eu"], "python": [sys.executable, "-"], "gnuplot": ["gnuplot", "/dev/stdin"]}
# Labels that only the data can have put there.
LABELS = {"sweeps.md": ["JDK 8", "JDK 21"], "pictures.md": ["worker[0]", "worker[3]", "running", "spinning"]}


def run_example(language: str, code: str, folder: Path) -> None:
    environment = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"}
    done = subprocess.run(INTERPRETERS[language], input=code, cwd=folder, env=environment, text=True,
                          capture_output=True, check=False)
    assert done.returncode == 0 and "warning" not in done.stderr, f"{code}\n{done.stderr[-2000:]}"


def check_page(page: str, folder: Path) -> None:
    section = (ROOT / "docs" / page).read_text().split("\n## Plotting")[1].split("\n## ")[0]
    examples = re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL)
    assert [language for language, _ in examples] == list(INTERPRETERS), f"{page} lacks an example"
    run_example("sh", examples[0][1], folder)
    for language, code in examples[1:]:
        run_example(language, code, folder)
        [picture] = folder.glob("*.svg")
        ElementTree.parse(picture)
        missing = [label for label in LABELS[page] if label not in picture.read_text()]
        assert not missing, f"the {language} picture of {page} lacks {missing}"
        picture.unlink()
        print(f"{page}: {language} drew {picture.name}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "locksim").symlink_to(Path(sys.argv[1]).resolve())
        shutil.copy(ROOT / "tests" / "counter.yaml", folder)
        for page in LABELS:
            check_page(page, folder)


if __name__ == "__main__":
    main()
