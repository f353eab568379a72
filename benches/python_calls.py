"""Times each call of the installed Python package: on a small input, and on a corpus against the command.

Usage: python_calls.py PATH/TO/ritor DATA
"""

import subprocess
import sys
import time
import timeit
from pathlib import Path

import ritor

SENTENCE = "Конечно, мы останемся дома, если пойдёт дождь."
CALLS = 200
RUNS = 3
# Each call on `given`, the command that does the same, and whether it reads trees.
JOBS: list[tuple[str, list[str], bool]] = [
    ("ru.formulae(given)", ["formulae"], False),
    ("ru.connectives(given)", ["connectives"], False),
    ("ru.find('[INTJ]', given)", ["find", "[INTJ]"], False),
    ("ru.run('formulae', given, model='lexicon')", ["run", "formulae", "--model", "lexicon"], False),
    ("ru.count(given, 'formulae', by='file')", ["formulae", "--by", "file"], False),
    ("ru.parse([given])", ["parse"], False),
    ("list(ru.pipe([given], 'formulae'))", ["formulae"], False),
    ("ru.nodes(given)", ["trees", "list"], True),
    ("ru.read_trees(given)", ["trees", "convert"], True),
    ("ru.score_trees(given, given)", ["trees", "score", "{given}"], True),
]
WHOLE_CORPUS = "import pathlib, sys, ritor; ru, given = ritor.load('ru'), pathlib.Path(sys.argv[1]); "


def best_time(*command: str | Path) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - started)
    return min(times)


def main(binary: str, data: str) -> None:
    russian, prose, trees = ritor.load("ru"), Path(data, "prose/ru-fiction"), Path(data, "rst/ru/train")
    print("| Call | Small input | Corpus, Python | Corpus, command | Ratio |\n|---|---|---|---|---|")
    for call, command, reads_trees in JOBS:
        small, corpus = (min(trees.iterdir()), trees) if reads_trees else (SENTENCE, prose)
        once = min(timeit.repeat(call, globals={"ru": russian, "given": small}, number=CALLS, repeat=RUNS)) / CALLS
        python = best_time(sys.executable, "-c", WHOLE_CORPUS + call, corpus)
        words = [word.format(given=corpus) for word in command]
        whole = best_time(binary, *words, corpus, "--format", "jsonl")
        print(f"| `{call}` | {once * 1000:.2f} ms | {python:.2f} s | {whole:.2f} s | {python / whole:.2f}× |")


if __name__ == "__main__":
    main(*sys.argv[1:])
