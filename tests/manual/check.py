#!/usr/bin/python3
"""Tries what the README, docs/ and --help show: scenarios, calls of locksim, their output, and links.

Usage: tests/manual/check.py LOCKSIM [--update]

After a call that begins with "$ " come lines of its output, in order, but not necessarily all. Figures that depend on
the costs are not compared; --update writes today's into the pages.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOCKSIM = Path(sys.argv[1]).resolve()
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
CALL = re.compile(r"^ *(?:\$ )?((?:\./)?locksim .*)", re.MULTILINE)
# Times, shares and rates; a search's length; and a sweep's ties and verdicts.
FIGURE = re.compile(r"[<>+-]*\d[\d,.]*(?: [num]?s\b|%|/s)|[\d,]+ runs|ties with|#\d+ \(.*|#\d[-\d,]*")
USUAL_SCENARIO = (ROOT / "tests/counter.yaml").read_text()
INPUTS = {"machine.yaml": "cores: 2", "jol-output.txt": "0 8 (object header: mark) 0x0000000000000001",
          "philosophers.yaml": (ROOT / "scenarios/examples/71-dining-philosophers.yaml").read_text()}


class Mismatch(Exception):
    pass


def output_of(*words):
    return subprocess.check_output([LOCKSIM, *words], text=True)


def call(line, folder):
    # Real JVMs take minutes and have tests of their own, so such a call only has to get as far as starting one.
    needs_jvm = re.search(r"locksim (verify|calibrate)", line)
    environment = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}", "HOME": str(folder)}
    done = subprocess.run(["bash", "-c", line.split("  #")[0] + (" --java ./no-java" if needs_jvm else "")], cwd=folder,
                          env=environment, text=True, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    if needs_jvm and "no-java" in done.stderr or done.returncode == 0 or done.returncode == 1 and " explore " in line:
        return done.stdout
    raise Mismatch(f"`{line}` ended with {done.returncode}: {done.stderr}{done.stdout[-500:]}")


def lay_out(folder, calls, scenario):
    """Gives the calls the files that the text around them takes for granted."""
    for name, target in {"locksim": LOCKSIM, "scenarios": ROOT / "scenarios", "tests": ROOT / "tests"}.items():
        (folder / name).symlink_to(target)
    for name in {"counter.yaml", *re.findall(r" ([\w-]+\.(?:yaml|txt))\b", " ".join(calls))}:
        (folder / name).write_text(INPUTS.get(name, scenario))
    if " replay " in calls[0]:
        call("locksim run counter.yaml --trace --out results", folder)


def actual_lines(shown, output):
    rest = iter(output.splitlines())
    for line in shown:
        words = FIGURE.sub("", line).split()
        actual = next((other for other in rest if FIGURE.sub("", other).split() == words), None)
        if actual is None:
            raise Mismatch(f"this line is not, or not there, in the output:\n{line}\nThe output:\n{output[:3000]}")
        yield actual


def try_calls(block, scenario):
    """Returns the block with today's figures."""
    calls = CALL.findall(block)
    with tempfile.TemporaryDirectory() as name:
        lay_out(Path(name), calls, scenario)
        outputs = [call(line, Path(name)) for line in calls]
    if not block.startswith("$ "):
        return block
    first, *shown = block.splitlines()
    return "\n".join([first, *actual_lines(shown, outputs[0])]) + "\n"


def try_yaml(block):
    """It is a scenario, with or without its threads, or a machine file."""
    schema = json.loads(output_of("generate", "schema"))
    document = yaml.safe_load(block)
    if document.keys() <= schema["definitions"]["machine"]["properties"].keys():
        block = "machine:\n" + textwrap.indent(block, "  ")
    if "threads" not in document:
        block += "threads: {main: {do: [work: 1us]}}\n"
    try_calls("locksim run shown.yaml", block)
    for error in jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(block)):
        raise Mismatch(f"the schema refuses it: {error.message}")


def try_link(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not target.exists():
        raise Mismatch(f"{link} leads nowhere")
    headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
    if anchor and anchor not in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]:
        raise Mismatch(f"{link} names no heading")


def try_help(command):
    text = output_of(command, "--help")
    try_calls(text.split("\nExample:\n")[1], USUAL_SCENARIO)
    manual = "".join(page.read_text() for page in PAGES)
    for word in [f"locksim {command}", *re.findall(r"^  (--[\w-]+)", text, re.MULTILINE)]:
        if f"`{word}" not in manual:
            raise Mismatch(f"the manual does not have `{word}`")


def trials_of(page):
    text = page.read_text()
    blocks = list(BLOCK.finditer(text))
    scenario = next((block[2] for block in blocks if block[1] == "yaml" and "threads:" in block[2]), USUAL_SCENARIO)
    for block in blocks:
        place = f"{page.relative_to(ROOT)}:{text.count(chr(10), 0, block.start()) + 1}"
        if block[1] == "yaml":
            yield place, try_yaml, block[2]
        elif block[1] in ("", "sh") and CALL.search(block[2]):
            yield place, try_calls, block[2], scenario
    for link in re.findall(r"\](?:\(|: )(?!https?:)([^)\s]+)", BLOCK.sub("", text)):
        yield page.relative_to(ROOT), try_link, page, link


def main():
    commands = re.findall(r"^  (\w+)  ", output_of("--help").split("Subcommands:")[1], re.MULTILINE)
    assert "run" in commands
    trials = [trial for page in PAGES for trial in trials_of(page)]
    trials += [(f"locksim {command} --help", try_help, command) for command in commands]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = [pool.submit(*trial[1:]) for trial in trials]

    failed = 0
    for (place, _, shown, *_), outcome in zip(trials, outcomes):
        try:
            current = outcome.result()
        except Mismatch as mismatch:
            print(f"{place}: {mismatch}")
            failed += 1
            continue
        if current and current != shown and sys.argv[2:] == ["--update"]:
            page = ROOT / place.split(":")[0]
            page.write_text(page.read_text().replace(shown, current))
    print(f"{len(trials) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
