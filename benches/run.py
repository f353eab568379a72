#!/usr/bin/env python3
"""Time every command and the library beside the peers, and say whether each target holds.

Needs Linux, GNU time and: pip install --requirement benches/requirements.txt
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from bench import SIZES, Bench
from measure import ROOT, Failed
from survey import SURVEYS
from targets import TARGETS, Row

HEADER = ["Job", "Measured", "Result", "Target", "Holds"]


def built(name: str, *target: str) -> Path:
    build = ["cargo", "build", "--release", "--message-format", "json-render-diagnostics", *target, name]
    messages = map(json.loads, subprocess.check_output(build, cwd=ROOT).splitlines())
    return next(
        Path(each["executable"]) for each in messages if each.get("executable") and each["target"]["name"] == name
    )


def cells(row: Row) -> list[str]:
    target = f"≥ {row.at_least:g}" if row.at_least else f"≤ {row.at_most:g}"
    result = f"{row.value:.{0 if row.value >= 100 else 2}f}{row.unit}"
    return [row.job, row.measured, result, target + row.unit, "yes" if row.holds() else "NO"]


def show(rows: Iterable[list[str]]) -> None:
    """A Markdown table, row by row as it is measured."""
    for number, row in enumerate(rows):
        print("| " + " | ".join(row) + " |" + ("\n" + "|---" * len(row) + "|") * (number == 0), flush=True)
    print()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, default=ROOT / "data", help="the folder that `ritor data get` fills")
    parser.add_argument("--only", choices=[*TARGETS, *SURVEYS], action="append", help="may be repeated")
    parser.add_argument("--size", choices=SIZES, default="usual", help="of the samples; tiny only shows that rows run")
    parser.add_argument("--ritor", type=Path, help="a binary to time, in place of a fresh build")
    parser.add_argument("--library", type=Path, help="the same, for benches/library.rs")
    parser.add_argument("--encoder-python", default=sys.executable, help="a Python that has torch and transformers")
    args = parser.parse_args()
    if not (args.data / "plays/ru").is_dir():
        parser.error(f"{args.data} has no corpora: run `ritor data get`, or name their folder with --data")
    names = args.only or [*TARGETS, *SURVEYS]
    binary = args.ritor or built("ritor", "--bin")
    library = args.library or (built("library", "--bench") if "library" in names else Path())
    problems: list[str] = []
    seconds: dict[str, float] = {}

    def measured(name: str, rows: Iterable[list[str]]) -> Iterable[list[str]]:
        started = time.monotonic()
        try:
            yield from rows
        except Failed as error:
            problems.append(f"{name} could not be measured: {error}")
        seconds[name] = time.monotonic() - started

    def targets(bench: Bench) -> Iterable[list[str]]:
        yield HEADER
        for name in filter(TARGETS.__contains__, names):
            for row in measured(name, map(cells, TARGETS[name](bench))):
                problems.extend([f"{row[0]} misses its target"] * (row[-1] != "yes"))
                yield row

    with tempfile.TemporaryDirectory() as work:
        sizes = SIZES[args.size]
        bench = Bench(binary.resolve(), library.resolve(), args.data.resolve(), sizes, Path(work), args.encoder_python)
        if TARGETS.keys() & names:
            show(targets(bench))
        for name in filter(SURVEYS.__contains__, names):
            show(measured(name, SURVEYS[name](bench)))
    spent = ", ".join(f"{name} {value:.0f}" for name, value in seconds.items())
    print(f"{sum(seconds.values()):.0f} s in all: {spent}", *problems, sep="\n", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
