#!/usr/bin/env python3
"""Write the licence notices of the crates that the command and the wheel are built from.

    notices.py [--target TRIPLE] [--out FILE]

A wheel that is built afterwards carries the default file, since `license-files` in pyproject.toml matches it.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICE_NAME = re.compile(r"(licen[cs]e|unlicense|copying|copyright|notice)(?!.*\.(rs|py|sh|toml)$)", re.IGNORECASE)
NOT_COMPILED = {"tests", "benches", "examples"}
RULE = "=" * 100
OPENING = """Third-party notices

ritor is built from the crates below, and from Rust's standard library (MIT OR Apache-2.0, by the Rust Project
Developers). Their notices follow the list. CREDITS.md gives the terms of ritor's own models and data.
"""


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: str
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    done = subprocess.run(command, check=False, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def dependencies(target: str | None) -> list[Crate]:
    # `cargo metadata` also counts the features that only tests turn on, so `cargo tree` chooses the crates.
    platform = ["--target", target] if target else []
    tree = cargo("tree", "--workspace", "--edges=normal", "--prefix=none", "--format={p}", *platform)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return sorted(
        Crate(
            package["name"],
            package["version"],
            package["license"] or "see its notice",
            ", ".join(author.split(" <")[0] for author in package["authors"]) or f"the authors of {package['name']}",
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]
        if package["source"] and (package["name"], "v" + package["version"]) in used
    )


def notices(crate: Crate) -> dict[str, str]:
    """The crate's notices by their paths, with those of the C libraries and tables that it bundles."""
    found = {}
    for path in sorted(crate.folder.rglob("*")):
        inside = path.relative_to(crate.folder)
        if NOTICE_NAME.match(path.name) and path.is_file() and NOT_COMPILED.isdisjoint(inside.parts):
            found[inside.as_posix()] = path.read_text(encoding="utf-8", errors="replace").strip("\n")
    return found or {"which has no licence file, so this is the standard text": standard_notice(crate)}


def standard_notice(crate: Crate) -> str:
    if "AND" in crate.licence or "MIT" not in re.split(r"[ /]+", crate.licence):
        sys.exit(f"{crate} has no licence file, and its licence ({crate.licence}) does not offer MIT's terms")
    ours = (ROOT / "LICENSE").read_text(encoding="utf-8")
    terms = ours[ours.index("Permission is hereby granted") :].strip()
    return f"MIT License\n\nCopyright (c) {crate.authors}\n\n{terms}"


def document(crates: list[Crate]) -> str:
    # Many crates have the same text, apart from its white space. It is given once.
    texts: dict[str, str] = {}
    holders: dict[str, list[str]] = defaultdict(list)
    for crate in crates:
        for name, text in notices(crate).items():
            words = " ".join(text.split())
            texts.setdefault(words, text)
            holders[words].append(f"{crate}, {name}")
    lines = [OPENING, *(f"{crate}: {crate.licence}" for crate in crates)]
    for words, text in texts.items():
        lines += ["", RULE, *holders[words], RULE, "", text]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--target", help="the platform that is built for; this one by default")
    parser.add_argument("--out", type=Path, default=ROOT / "LICENSE-THIRD-PARTY.txt", help="the file to write")
    options = parser.parse_args()
    crates = dependencies(options.target)
    options.out.write_text(document(crates), encoding="utf-8")
    print(f"wrote the notices of {len(crates)} crates to {options.out}")


if __name__ == "__main__":
    main()
