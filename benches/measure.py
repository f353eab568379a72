"""Time whole processes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CORES = sorted(os.sched_getaffinity(0))
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

Command = list[str | Path]


class Failed(Exception):
    """A command did not succeed, so it has no time."""


@dataclass
class Cost:
    """The least CPU and wall seconds of the runs, their peak memory, and the last one's output."""

    cpu: float
    wall: float
    megabytes: float
    output: bytes

    def json_lines(self) -> list[Any]:
        return [json.loads(line) for line in self.output.splitlines()]


def on_cores(count: int) -> Command:
    return ["taskset", "--cpu-list", ",".join(map(str, CORES[-count:]))]


def measure(command: Command, folder: Path, runs: int = 1, cores: int = 1, stdin: Path | None = None) -> Cost:
    costs = [once(command, folder, cores, stdin) for _ in range(runs)]
    return Cost(
        min(c.cpu for c in costs), min(c.wall for c in costs), max(c.megabytes for c in costs), costs[-1].output
    )


def once(command: Command, folder: Path, cores: int, stdin: Path | None) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        out, errors, peak = (Path(scratch, name) for name in ("out", "errors", "peak"))
        # A child of this script would count the script's memory as its own, so GNU time starts it.
        timed = [*on_cores(cores), "time", "--format", "%M", "--output", peak, *command]
        with out.open("wb") as stdout, errors.open("wb") as stderr, open(stdin or os.devnull, "rb") as given:
            started = time.perf_counter()
            child = subprocess.Popen(
                timed, stdin=given, stdout=stdout, stderr=stderr, cwd=folder, env=os.environ | ONE_THREAD
            )
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            said = errors.read_text(errors="replace").strip() or out.read_text(errors="replace").strip()
            raise Failed(f"{' '.join(map(str, command))[:200]}: {said[-400:]}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(peak.read_text()) / 1024, out.read_bytes())


def python(script: str, *arguments: str | Path) -> Command:
    return [sys.executable, ROOT / script, *arguments]
