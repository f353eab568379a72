"""Makes tests/fixtures/released-pack with the binary of release 0.1.0. Run it only to learn how the fixture was made:
the point of the fixture is that no later version has touched it.

    scripts/released_pack_fixture.py OLD_RITOR NEW_FOLDER

The rules, lexicons and recipes are those that `ritor new` wrote. The models are too large to commit, so the same binary
trains them again on a few of this project's own texts, which it has labelled itself where gold is needed.
"""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The learners that no released recipe uses, as a user might have added them.
OWN_TASK = """\
tasks:
  replies:
    labels: [formula]
    data:
      - path: formulae/gold
    models:
      kernel: &kernel {features: [glance], corpus: plays/ru, learner: {kernel_svm: {c: 10, sample: 300}}}
      stack: {<<: *kernel, learner: {stack: {members: [{svm: {}}, {ridge: {}}], by: {logistic: {}}}}}
      search: {<<: *kernel, learner: {search: {learner: {svm: {}}, ranges: {c: [0.01, 1]}, trials: 2}}}
"""
CALLS = [
    *(f"formulae texts/scene.txt --model {model}" for model in ("default", "paper", "token", "baseline")),
    *(f"run replies texts/scene.txt --model {model}" for model in ("kernel", "stack", "search")),
    "connectives texts/ru.txt",
    *(f"parse texts/ru.txt --model {model}" for model in ("default", "paper", "rules")),
    "connectives texts/en.txt --lang en",
    "parse texts/en.txt --lang en",
]


def ritor(*arguments: str | Path, folder: Path, text: str = "") -> str:
    command = [Path(sys.argv[1]).resolve(), *arguments]
    return subprocess.run(command, cwd=folder, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write_dialogues(pack: Path) -> None:
    """Four short plays as gold, and the first of them also as the corpus, the list and the positions."""
    for number in (1, 2):
        lines = re.sub(r"\|\w+}}", "}}", read(ROOT / f"labels/ru/dialogues/scene-{number}.txt")).splitlines(True)
        for half, part in enumerate((lines[2:70], lines[70:140])):
            write(pack / f"data/formulae/gold/{number}-{half}.txt", "".join(part))
    marked = read(pack / "data/formulae/gold/1-0.txt")
    plain = re.sub("{{|}}", "", marked)
    write(pack / "data/plays/ru/scene.txt", plain)
    write(pack / "texts/scene.txt", plain)
    marks = list(re.finditer("{{(.*?)}}", marked))
    write(pack / "data/formulae/formula_list.csv", "document,formula\n" + "".join(f'Vinyar_,"{m[1]}"\n' for m in marks))
    shutil.rmtree(pack / "labels")
    rows = [f"{mark.start() - 4 * index}\t{mark.end() - 4 * index - 4}\n" for index, mark in enumerate(marks)]
    write(pack / "labels/ru/formulae/scene.tsv", "start\tend\n" + "".join(rows))


def write_trees(pack: Path, language: str) -> None:
    """The released parser labels the paragraphs of the pack's sample articles."""
    text = "\n".join(read(path) for path in sorted((pack / f"snapshots/{language}/samples").glob("article*.txt")))
    if language == "ru":
        text += "\n" + read(ROOT / "examples/article.txt")
    text = re.sub(r"{{|(\|\w+)?}}", "", text)
    write(pack / f"texts/{language}.txt", text)
    parse = ["parse", "-", "--lang", language, "--format"]
    paragraphs = [line for line in text.splitlines() if len(line) > 100]
    for number, paragraph in enumerate(paragraphs):
        write(pack / f"data/rst/{language}/train/{number}.rs3", ritor(*parse, "rs3", folder=pack, text=paragraph))
    if language == "ru":
        write(pack / "data/rst/ru-1.0/rs3/sci.rs3", ritor(*parse, "rs3", folder=pack, text=text))
        write(pack / "data/rst/ru-1.0/txt/sci.txt", text)


def write_vectors(pack: Path) -> None:
    words = sorted(set(re.findall("[а-яё]+", (read(pack / "texts/scene.txt") + read(pack / "texts/ru.txt")).lower())))
    random.seed(1)
    rows = [f"{word} {' '.join(f'{random.uniform(-1, 1):.2f}' for _ in range(8))}\n" for word in words]
    write(pack / "data/words.vec", f"{len(words)} 8\n" + "".join(rows))
    ritor("vectors", "data/words.vec", "--out", "models/ru/words.vectors", folder=pack)


def main() -> None:
    pack = Path(sys.argv[2]).resolve()
    pack.mkdir()
    ritor("new", ".", folder=pack)
    ritor("new", "english", "--lang", "en", folder=pack)
    shutil.copytree(pack / "english", pack, dirs_exist_ok=True, ignore=shutil.ignore_patterns("README.md"))
    shutil.rmtree(pack / "english")
    write_dialogues(pack)
    for language in ("ru", "en"):
        write_trees(pack, language)
    write_vectors(pack)
    write(pack / "rules/ru/replies.yaml", OWN_TASK)
    # The one edit to a released file. The Russian model has this learner too, and a second would add 700 KB.
    recipes = pack / "rules/en/parser.yaml"
    write(
        recipes,
        re.sub(r"learner:\n.*?(?=\n      rules)", "learner: {svm: {}}", read(recipes), count=1, flags=re.DOTALL),
    )
    # The English tagger stays as released, since the examples need its tags.
    ritor("train", "parse", "--lang", "en", folder=pack)
    ritor("train", "--lang", "ru", folder=pack)
    shutil.rmtree(pack / "data")
    for language in ("ru", "en"):
        ritor("test", "--accept", "--lang", language, folder=pack)
    results = {call: ritor(*call.split(), "--format", "jsonl", folder=pack).splitlines() for call in CALLS}
    lines = [json.dumps({"call": call, "found": found(output)}, ensure_ascii=False) for call, output in results.items()]
    write(pack / "results.jsonl", "\n".join(lines) + "\n")


def found(output: list[str]) -> list[str]:
    """As `found` in tests/it/released.rs."""
    items = []
    for record in map(json.loads, output):
        if "units" not in record:
            items.append(record["text"])
            continue
        items += [unit["text"] for unit in record["units"]]
        items += [node["relation"] for node in record["nodes"]]
    return items


if __name__ == "__main__":
    main()
