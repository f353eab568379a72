"""Times the installed Python package: one sentence, and a corpus against the command.

Usage: python_calls.py PATH/TO/ritor CORPUS
"""

import subprocess
import sys
import time
import timeit
from pathlib import Path

import ritor

SENTENCE = "Конечно, мы останемся дома, если пойдёт дождь."
CALLS = 1000
RUNS = 3
WHOLE_CORPUS = "import pathlib, sys, ritor; getattr(ritor.load('ru'), sys.argv[1])([pathlib.Path(sys.argv[2])])"


def best_time(*command: str | Path) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - started)
    return min(times)


def main(binary: str, corpus: str) -> None:
    russian = ritor.load("ru")
    print("| Job | One sentence | Corpus, Python | Corpus, command | Ratio |\n|---|---|---|---|---|")
    for job in ("formulae", "connectives", "parse"):
        names = {"call": getattr(russian, job), "sentence": SENTENCE}
        call = min(timeit.repeat("call(sentence)", globals=names, number=CALLS, repeat=RUNS)) / CALLS
        python = best_time(sys.executable, "-c", WHOLE_CORPUS, job, corpus)
        command = best_time(binary, job, corpus, "--format", "jsonl")
        print(f"| `{job}` | {call * 1000:.2f} ms | {python:.2f} s | {command:.2f} s | {python / command:.2f}× |")


if __name__ == "__main__":
    main(*sys.argv[1:])
