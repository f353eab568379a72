#!/usr/bin/env python3
"""Check that rst2dep finds in each NAME.rs3 the heads and relations of NAME.rsd.

rst2dep loses an edge that it cannot read without failing, so its exit code proves nothing.
Install it with: pip install --no-deps rst2dep depedit six
"""

import argparse
import importlib.util
import os
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

ID, HEAD, RELATION = 0, 6, 7


def edges(rsd: str) -> list[tuple[str, str, str]]:
    rows = (line.split("\t") for line in rsd.split("\n"))
    return [(row[ID], row[HEAD], row[RELATION]) for row in rows if len(row) > RELATION]


def difference(script: Path, rs3: Path, rsd: Path) -> str | None:
    """Return the first way in which the two files disagree."""
    if not rsd.is_file():
        return f"{rsd} is missing"
    run = subprocess.run(
        [sys.executable, script, "-p", rs3],
        capture_output=True,
        check=False,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1"},
    )
    theirs = edges(run.stdout)
    if run.returncode or not theirs:
        return f"rst2dep cannot read it: {run.stderr.strip()}"
    for wanted, given in zip_longest(theirs, edges(rsd.read_text(encoding="utf-8"))):
        if wanted != given:
            return f"(unit, head, relation) is {wanted} by rst2dep and {given} in {rsd}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rs3", type=Path, metavar="RS3_DIR")
    parser.add_argument("rsd", type=Path, metavar="RSD_DIR")
    args = parser.parse_args()

    # Importing the package would need dependencies that the converter does not use.
    package = importlib.util.find_spec("rst2dep")
    if package is None or package.origin is None:
        parser.error("rst2dep is not installed: pip install --no-deps rst2dep depedit six")
    script = Path(package.origin).with_name("rst2dep.py")
    files = sorted(args.rs3.glob("*.rs3"))
    if not files:
        parser.error(f"{args.rs3} has no .rs3 files")

    failed = 0
    for rs3 in files:
        if problem := difference(script, rs3, args.rsd / f"{rs3.stem}.rsd"):
            print(f"{rs3}: {problem}", file=sys.stderr)
            failed += 1
    print(f"{len(files) - failed} of {len(files)} files agree")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
