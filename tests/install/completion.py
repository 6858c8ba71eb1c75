#!/usr/bin/python3
"""Presses Tab in real shells, which have to find the installed completions by themselves.

Usage: tests/install/completion.py PREFIX
"""

import os
import sys
import tempfile
from pathlib import Path

import pexpect

# What is typed, and the arguments that locksim gets if Tab and then "." follow. A whole word ends with a space.
CASES = {
    "swe": "sweep|.",
    "--vers": "--version|.",
    "run --timel": "run|--timeline|.",
    "run my": "run|my scenario.yaml|.",
    "run --trace my": "run|--trace|my scenario.yaml|.",
    "run x --out re": "run|x|--out|results/.",
    "run x --jdk 17 --set n=1 --perf": "run|x|--jdk|17|--set|n=1|--perfetto|.",
    "run x --seed my": "run|x|--seed|my.",
    "run x --machine grav": "run|x|--machine|graviton3|.",
    "run x --machine my": "run|x|--machine|my scenario.yaml|.",
    "run x -XX:+UseHeavyM": "run|x|-XX:+UseHeavyMonitors|.",
    "run x -XX:BiasedLockingSta": "run|x|-XX:BiasedLockingStartupDelay=.",
    "replay -XX:+UseHeavyM": "replay|-XX:+UseHeavyM.",
    "explore x --strategy ex": "explore|x|--strategy|exhaustive|.",
    "explore x --strategy=ex": "explore|x|--strategy=exhaustive|.",
    "examples dining": "examples|dining-philosophers|.",
    "generate z": "generate|zsh|.",
}
SHELLS = {
    "bash --norc": "source /usr/share/bash-completion/bash_completion",
    "zsh --no-rcs": "fpath=($XDG_DATA_DIRS/zsh/* $fpath); autoload compinit; compinit -u -D",
    "fish --private": "set fish_autosuggestion_enabled 0",
}
SHOW_ARGUMENTS = '#!/bin/sh\nIFS="|"\necho "<<$*>>"\n'


def mistakes_of(command, setup, home, prefix):
    environment = {"HOME": str(home), "PATH": f"{home}/bin:{os.defpath}", "TERM": "vt100", "LANG": "C.UTF-8",
                   "XDG_DATA_DIRS": f"{prefix}/share"}
    with pexpect.spawn(command, cwd=home, env=environment, encoding="utf-8", dimensions=(24, 200)) as shell:
        shell.delaybeforesend = None
        shell.sendline(f"{setup}; locksim ready")
        shell.expect("<<ready>>")
        for typed, wanted in CASES.items():
            shell.sendline(f"locksim {typed}\t.")
            shell.expect("<<(.*)>>")
            if shell.match[1] != wanted:
                yield f"{command}: `locksim {typed}` became {shell.match[1]}, and not {wanted}"


def main():
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        # Without the last folder, fish would set about reading every man page.
        for folder in ("bin", "results", ".local/share/fish/generated_completions"):
            (home / folder).mkdir(parents=True)
        for file in ("my scenario.yaml", "readme"):
            (home / file).touch()
        (home / "bin/locksim").write_text(SHOW_ARGUMENTS)
        (home / "bin/locksim").chmod(0o755)
        mistakes = [mistake for shell in SHELLS.items() for mistake in mistakes_of(*shell, home, sys.argv[1])]
    if mistakes:
        sys.exit("\n".join(mistakes))
    print(f"{len(CASES)} completions in each of {len(SHELLS)} shells")


if __name__ == "__main__":
    main()
