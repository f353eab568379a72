#!/usr/bin/env python3
"""Run the `ritor` on PATH over the corpora, print each figure, and fail if one is below its floor."""

import argparse
import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

FLOORS: dict[str, dict[str, float]] = {
    "data get": {"identical": 3549},
    "formulae paper": {"f1": 0.31},
    "formulae token": {"f1": 0.36},
    "formulae selective-balance": {"f1": 0.55},
    "formulae selective-recall": {"recall": 0.73, "precision": 0.31},
    "formulae in dev, all": {"f1": 0.72, "function": 0.72},
    "formulae in dev, play": {"f1": 0.70},
    "formulae in dev, prose": {"f1": 0.70},
    "formulae in dev, subtitles": {"f1": 0.64},
    "formulae in dev, talk": {"f1": 0.70},
    "formulae in gold, all": {"recall": 0.71},
    "connectives ru": {"f1": 0.85},
    "connectives de": {"f1": 0.77},
    "connectives en": {"f1": 0.85},
    "plays": {"files": 212, "hits": 6000},
    "trees ru from text": {"Seg": 89.5, "Full": 36.5},
    "trees ru from units": {"Full": 48},
    "trees de from text": {"Seg": 90.5, "Full": 13.5},
    "trees de from units": {"Full": 16},
    "trees en from text": {"Seg": 90, "Full": 30},
    "trees en from units": {"Full": 37.5},
    "trees accurate ru": {"Seg": 90.8, "Full": 42.5},
    # German is among the languages that the starter's parser has learnt from.
    "trees starter de": {"Seg": 95, "S": 58},
    "connectives accurate de": {"f1": 0.83},
    "ru-1.0": {"documents": 172},
    **{f"converted {language}": {"Full": 100} for language in ("ru", "de", "en")},
    "prose": {"documents": 2700},
}
# The relation classes by which each language's trees are scored.
LABELS = {"ru": "rrt", "de": "raw", "en": "gum"}
MEASURES = ("Seg", "S", "N", "R", "Full")
REST_OF_ROUNDING = 0.011

Figures = Iterator[tuple[str, dict[str, float]]]


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    done = subprocess.run(command, input=stdin, capture_output=True, check=False, cwd=ROOT)
    output = (done.stdout[-2000:] + done.stderr).decode(errors="replace")
    expect(done.returncode == 0, " ".join(map(str, command)) + f" ended with {done.returncode}\n{output}")
    return done.stdout


def expect(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {complaint}")


def scored(script: str, *arguments: str | Path) -> dict[str, float]:
    figures: dict[str, float] = json.loads(run(sys.executable, ROOT / "scripts/scorers" / script, *arguments))
    return figures


def formulae(data: Path, work: Path) -> Figures:
    """Each gold play is scored by a model that never saw it."""
    evaluate: list[str | Path] = ["ritor", "eval", "formulae", "--data", data, "--out", work]
    run(*evaluate, "--model", "paper,token")
    run(*evaluate, "--model", "selective", "--prefer", "balance,recall")
    for name in ("paper", "token", "selective-balance", "selective-recall"):
        yield f"formulae {name}", scored("score_formulae.py", data / "formulae/gold", work / name)


def scored_marks(command: list[str], gold: Path, work: Path) -> dict[str, dict[str, float]]:
    """The figures of a command's hits on the gold's bare texts, over all and by genre."""
    scorer = ROOT / "scripts/scorers/score_marks.py"
    run(sys.executable, scorer, "--text", gold, work / "texts")
    run("ritor", *command, work / "texts", "--format", "braces", "--out", work / "marked")
    run("ritor", *command, work / "texts", "--out", work / "hits.jsonl")
    figures: dict[str, dict[str, float]] = json.loads(
        run(sys.executable, scorer, gold, work / "marked", work / "hits.jsonl")
    )
    return figures


def genres(data: Path, work: Path) -> Figures:
    """The default model has learnt from none of these texts."""
    for gold in (data / "formulae/genres/dev", data / "formulae/gold"):
        for genre, figures in scored_marks(["formulae"], gold, work / gold.name).items():
            yield f"formulae in {gold.name}, {genre}", figures


def connectives(data: Path, work: Path) -> Figures:
    for language in LABELS:
        gold = data / "connectives" / language / "test"
        yield f"connectives {language}", scored_marks(["connectives", "--lang", language], gold, work / language)["all"]


def plays(data: Path, work: Path) -> Figures:
    """Every format holds the same hits."""
    find: list[str | Path] = ["ritor", "formulae", data / "plays/ru", "--format"]
    hits = [json.loads(line) for line in run(*find, "jsonl").splitlines()]
    for name in ("csv", "xlsx", "braces"):
        run(*find, name, "--out", work / name)
    with (work / "csv").open(encoding="utf-8-sig", newline="") as table, zipfile.ZipFile(work / "xlsx") as workbook:
        counts = {
            "csv": len(list(csv.reader(table))) - 1,
            "xlsx": workbook.read("xl/worksheets/sheet1.xml").count(b"<row ") - 1,
            "braces": sum(path.read_bytes().count(b"{{") for path in (work / "braces").iterdir()),
        }
    expect(set(counts.values()) == {len(hits)}, f"jsonl has {len(hits)} hits, but {counts}")
    expect(run(*find, "table").count(b"\n") >= len(hits), "the table has fewer lines than there are hits")
    yield "plays", {"files": len(list((work / "braces").iterdir())), "hits": len(hits)}


def trees(data: Path, work: Path) -> Figures:
    """The test splits by the reference scorer, with which `ritor eval parse` and rst2dep must agree."""
    for language, labels in LABELS.items():
        gold = data / "rst" / language / "test"
        for source, export, options in (("text", "--text", []), ("units", "--edus", ["--edus"])):
            given, parsed = work / f"{language}-{source}", work / f"{language}-{source}-trees"
            run(sys.executable, ROOT / "scripts/scorers/score_rst.py", export, gold, given)
            parse: list[str | Path] = ["ritor", "parse", "--lang", language, *options, *sorted(given.iterdir())]
            run(*parse, "--format", "rs3", "--out", parsed)
            theirs = scored("score_rst.py", "--labels", labels, gold, parsed)
            expect(theirs["failed"] == 0, f"the scorer cannot read {theirs['failed']} trees in {language}")
            ours = json.loads(
                run("ritor", "eval", "parse", "--lang", language, *options, "--gold", gold, "-f", "jsonl")
            )
            expect(
                all(abs(ours[measure] - theirs[measure]) < REST_OF_ROUNDING for measure in MEASURES),
                f"`ritor eval parse` gives {ours}, and the scorer {theirs}",
            )
            call: list[str | Path] = ["ritor", "trees", "score", gold, parsed, "--lang", language, "-f", "jsonl"]
            totals = json.loads(run(*call).splitlines()[0])
            expect(theirs.items() <= totals.items(), f"`ritor trees score` gives {totals}, and the scorer {theirs}")
            yield f"trees {language} from {source}", theirs
            if source == "text":
                run(*parse, "--format", "rsd", "--out", parsed)
                print(run(sys.executable, ROOT / "scripts/check_rst2dep.py", parsed, parsed).decode(), end="")


def accurate(data: Path, work: Path) -> Figures:
    """The parser that reads the encoder, which this downloads, and that of a new pack before any training."""
    run("ritor", "new", work / "starter", "--lang", "xx")
    for name, language, pack in (("accurate ru", "ru", []), ("starter de", "de", ["--pack", str(work / "starter")])):
        gold, given, parsed = data / "rst" / language / "test", work / language, work / f"{language}-trees"
        run(sys.executable, ROOT / "scripts/scorers/score_rst.py", "--text", gold, given)
        run("ritor", "parse", given, *pack, "--model", "accurate", "--format", "rs3", "--out", parsed)
        yield f"trees {name}", scored("score_rst.py", "--labels", LABELS[language], gold, parsed)
    command = ["connectives", "--lang", "de", "--model", "accurate"]
    yield "connectives accurate de", scored_marks(command, data / "connectives/de/test", work / "connectives")["all"]
    tree = json.loads(run("ritor", "parse", "tests/cases/articles/footnote.txt", "-m", "accurate", "-f", "jsonl"))
    ends = [unit["text"][-4:] for unit in tree["units"]]
    expect(ends == [".[2]", ".[3]", "али."], f"a footnote mark has left its sentence: the units end in {ends}")


def untidy_trees(data: Path, _work: Path) -> Figures:
    """Ru-RSTreebank 1.0 has forests, broken XML and nodes that join distant units."""
    gold = data / "rst/ru-1.0/rs3"
    row = json.loads(run("ritor", "eval", "parse", "--model", "rules", "--edus", "--gold", gold, "--format", "jsonl"))
    yield "ru-1.0", {"documents": row["files"]}


def conversions(data: Path, work: Path) -> Figures:
    """A treebank is the same after a way through every format that can be read."""
    for language in LABELS:
        gold = trees = data / "rst" / language / "test"
        for name in ("dis", "jsonl", "rs4", "rs3"):
            run("ritor", "trees", "convert", trees, "--format", name, "--out", work / language / name)
            trees = work / language / name
        yield f"converted {language}", scored("score_rst.py", "--labels", "raw", gold, trees)


def prose(data: Path, work: Path) -> Figures:
    """No prose document loses a word: it has the letters that it has under `--layout prose`, which drops only spaces."""
    folders = {"ru": ["prose", "rst/ru-1.0/txt", "connectives/ru"], "de": ["connectives/de"], "en": ["connectives/en"]}
    documents = 0
    for language, names in folders.items():
        paths = [data / name for name in names if (data / name).exists()]
        for split in ("train", "test"):
            paths.append(work / f"{language}-{split}")
            run(
                sys.executable,
                ROOT / "scripts/scorers/score_rst.py",
                "--text",
                data / "rst" / language / split,
                paths[-1],
            )
        read: list[str | Path] = ["ritor", "read", *paths, "--lang", language, "--format", "jsonl", "--layout"]
        for auto, plain in zip(run(*read, "auto").splitlines(), run(*read, "prose").splitlines(), strict=True):
            found, typed = json.loads(auto), json.loads(plain)
            expect(typed["format"] == "plain text", f"{found['file']} is read as {typed['format']}")
            is_whole = letters(found["turns"]) == letters(typed["turns"])
            expect(is_whole, f"{found['file']} loses words under the layout {found['layout']}")
            documents += 1
    yield "prose", {"documents": documents}


def letters(turns: list[dict[str, str]]) -> str:
    return re.sub(r"[\W_]+", "", "".join(turn["text"] for turn in turns))


def layout(data: Path, work: Path) -> Figures:
    """`ritor data get` takes a copy of the corpora, and rebuilds the formula gold and the German connectives."""
    shutil.copytree(data, work / "copy", ignore=shutil.ignore_patterns("gold"), copy_function=shutil.copyfile)
    texts = work / "copy/PeterBourgonje/pcc2.2/8fdbe67ead5d33886f913f2416ba3f56ed6069e5/primary-data"
    run(sys.executable, ROOT / "scripts/scorers/score_marks.py", "--text", data / "connectives/de", texts)
    shutil.rmtree(work / "copy/connectives/de")
    run("ritor", "data", "get", "--from", work / "copy", "--out", work / "data")
    brought = [path for path in (work / "data").rglob("*") if path.is_file()]
    same = [path for path in brought if path.read_bytes() == (data / path.relative_to(work / "data")).read_bytes()]
    yield "data get", {"identical": len(same)}


CHECKS: dict[str, Callable[[Path, Path], Figures]] = {
    check.__name__: check
    for check in (layout, formulae, genres, connectives, plays, prose, trees, accurate, untidy_trees, conversions)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that `ritor data get` fills")
    parser.add_argument("--only", choices=CHECKS, action="append")
    args = parser.parse_args()
    shortfalls = []
    for check in args.only or CHECKS:
        started = time.monotonic()
        with tempfile.TemporaryDirectory() as work:
            for name, figures in CHECKS[check](args.data.resolve(), Path(work)):
                print(f"{name:28}", *(f"{key} {value}" for key, value in figures.items()), sep="  ", flush=True)
                shortfalls += [
                    f"{name}: {key} is {figures[key]}, below the floor of {floor}"
                    for key, floor in FLOORS[name].items()
                    if figures[key] < floor
                ]
        print(f"({check}: {time.monotonic() - started:.0f} s)", flush=True)
    expect(not shortfalls, "\n".join(shortfalls))
    return 0


if __name__ == "__main__":
    sys.exit(main())
