#!/usr/bin/env python3
"""Place the authors' formula list on RusDraCor, and compare the result with reference gold.

    check_list_import.py RITOR LIST.csv PLAYS_DIR GOLD_DIR

Fails unless 97% of the reference's marks are found and 97% of ours are in the reference.
The reference keeps headings and stage directions, so the two texts are aligned word by word.
"""

import difflib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

REQUIRED = 0.97
PIECE = re.compile(r"\{\{|\}\}|[^\W_]+")
DIRECTION = re.compile(r"\([^(){}]*\)")

Mark = tuple[int, int]


def read(path: Path) -> tuple[list[str], set[Mark]]:
    """The file's words, and the first and last word of each mark."""
    words: list[str] = []
    marks: set[Mark] = set()
    start = 0
    for piece in PIECE.findall(DIRECTION.sub(" ", path.read_text(encoding="utf-8-sig"))):
        if piece == "{{":
            start = len(words)
        elif piece == "}}":
            marks.add((start, len(words) - 1))
        else:
            words.append(piece)
    return words, marks


def compare(reference: Path, ours: Path) -> tuple[int, int, int]:
    """How many marks both have, the reference has, and we have."""
    words, wanted = read(reference)
    our_words, found = read(ours) if ours.exists() else ([], set())
    blocks = difflib.SequenceMatcher(None, our_words, words).get_matching_blocks()
    moved = {block.a + step: block.b + step for block in blocks for step in range(block.size)}
    shared = wanted & {(moved.get(first, -1), moved.get(last, -1)) for first, last in found}
    return len(shared), len(wanted), len(found)


def main() -> int:
    if len(sys.argv) != 5:
        print(__doc__, file=sys.stderr)
        return 2
    ritor, table, plays, gold = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        command = [ritor, "lexicon", "import", table, "--texts", plays, "--gold", folder]
        # The list's modern plays are not in RusDraCor, so the import reports their rows and exits with 1.
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode not in (0, 1) or not any(Path(folder).iterdir()):
            print(run.stderr, file=sys.stderr)
            return 1
        counts = {path.stem: compare(path, Path(folder, path.name)) for path in sorted(Path(gold).glob("*.txt"))}
    for name, (shared, wanted, found) in counts.items():
        print(f"{name}: {shared} of {wanted} marks, {found} placed")
    shared, wanted, found = (sum(count[column] for count in counts.values()) for column in range(3))
    recall, precision = shared / max(wanted, 1), shared / max(found, 1)
    print(f"{shared} of the reference's {wanted} marks ({recall:.1%}); {shared} of our {found} ({precision:.1%})")
    return int(min(recall, precision) < REQUIRED)


if __name__ == "__main__":
    sys.exit(main())
