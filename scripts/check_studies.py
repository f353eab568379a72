#!/usr/bin/env python3
"""Run docs/studies.md and docs/disrpt.md with the `ritor` on PATH. The Python examples need the installed module."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"


def blocks(page: str, kind: str) -> list[str]:
    found: list[str] = re.findall(
        rf"^```{kind}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )
    if not found:
        sys.exit(f"{page} has no {kind} block")
    return found


def shell(script: str, folder: Path, variables: dict[str, str] | None = None) -> str:
    call = ["bash", "-euo", "pipefail", "-c", script]
    environment = os.environ | (variables or {})
    return subprocess.run(call, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def studies(data: Path, work: Path) -> None:
    """Each `$` line must print the lines under it, whatever their spacing. `…` stands for lines that are left out."""
    (work / "data").symlink_to(data)
    for block in blocks("studies.md", "console"):
        for step in ("\n" + block).split("\n$ ")[1:]:
            command, *shown = step.splitlines()
            if not shown and "--out" not in command:
                sys.exit(f"the page does not show what `{command}` prints")
            printed = [line.split() for line in shell(command, work).splitlines()]
            for line in shown:
                if line.strip() != "…" and line.split() not in printed:
                    sys.exit(f"`{command}` does not print: {line}")
    subprocess.run([sys.executable, "-c", "\n".join(blocks("studies.md", "python"))], cwd=work, check=True)


def split(source: Path, work: Path) -> list[str]:
    """Makes the last document of a corpus its test split. Returns the two splits' paths without an extension."""
    train, test = (work / f"{source.name}.{name}" for name in ("train", "test"))
    for extension in (".tok", ".conllu"):
        before, opening, last = Path(f"{source}{extension}").read_text(encoding="utf-8").rpartition("# newdoc")
        Path(f"{train}{extension}").write_text(before, encoding="utf-8")
        Path(f"{test}{extension}").write_text(opening + last, encoding="utf-8")
    header, *rows = Path(f"{source}.rels").read_text(encoding="utf-8").splitlines(keepends=True)
    name = rows[-1].split("\t")[0] + "\t"
    for path, is_last in ((train, False), (test, True)):
        own = [row for row in rows if row.startswith(name) == is_last]
        Path(f"{path}.rels").write_text(header + "".join(own), encoding="utf-8")
    return [str(train), str(test)]


def disrpt(data: Path, work: Path) -> None:
    """What is written must have the tokens and the rows of what was read."""
    paths = split(data / "disrpt/eng.erst.gum_test", work) + split(data / "disrpt/eng.pdtb.gum_test", work)
    variables = dict(zip(["TRAIN", "TEST", "CONNECTIVES_TRAIN", "CONNECTIVES_TEST"], paths, strict=True))
    print(shell("\n".join(blocks("disrpt.md", "sh")), work, variables))
    for given, written, mark in (
        (f"{paths[1]}.tok", "units.tok", "Seg=B-seg"),
        (f"{paths[3]}.tok", "connectives.tok", "Conn=B-conn"),
        (f"{paths[1]}.rels", "labelled.rels", "\telaboration\n"),
    ):
        texts = [path.read_text(encoding="utf-8") for path in (Path(given), work / "shared-task" / written)]
        before, after = ([line.rsplit("\t", 1)[0] for line in text.splitlines()] for text in texts)
        if before != after or texts[0] == texts[1] or mark not in texts[1]:
            sys.exit(f"{written} is not {given} with new answers in its last column")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the corpora, with some of DISRPT's files in `disrpt`")
    data = parser.parse_args().data.resolve()
    for check in (studies, disrpt):
        with tempfile.TemporaryDirectory() as work:
            check(data, Path(work))


if __name__ == "__main__":
    main()
