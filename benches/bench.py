"""What every row of the benchmark shares: the binary, the data, the sample sizes and a scratch folder."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import texts
from measure import ROOT, Command, Cost, measure


@dataclass(frozen=True)
class Sizes:
    runs: int
    # A step of N takes every Nth file.
    play_step: int
    peer_play_step: int
    tree_step: int
    parse_words: int
    encoder_words: int
    survey_words: int
    gold_plays: int


SIZES = {
    "tiny": Sizes(1, 70, 3, 30, 2000, 150, 500, 1),
    "usual": Sizes(3, 1, 8, 10, 100_000, 1500, 20_000, 6),
    "full": Sizes(5, 1, 1, 1, 1_000_000, 10_000, 200_000, 6),
}


@dataclass
class Bench:
    binary: Path
    library: Path
    data: Path
    sizes: Sizes
    # It holds no pack, so commands use the built-in ones.
    work: Path
    encoder_python: str

    def ritor(self, *arguments: str | Path, runs: int = 0, cores: int = 1, stdin: Path | None = None) -> Cost:
        command: Command = [self.binary, *arguments, "--threads", str(cores)]
        # Outputs share names, and every run is to write its own.
        if "--out" in arguments:
            command = [*command, "--force"]
        return measure(command, self.work, runs or self.sizes.runs, cores, stdin)

    def output_formats(self, command: str) -> list[str]:
        """As the binary lists them when it refuses one."""
        refusal = subprocess.run([self.binary, command, "--format", "?"], capture_output=True, text=True, check=False)
        return re.findall(r"\w+", refusal.stderr.partition("possible values:")[2].partition("]")[0])

    def peer(self, command: Command) -> Cost:
        return measure(command, self.work)

    def prose(self, language: str, words: int) -> list[str]:
        """For Russian, whole research articles come first."""
        folder = self.data / "rst" / ("ru-1.0" if language == "ru" else language)
        return texts.first_words(map(texts.tree_as_text, sorted(folder.rglob("*.rs3"), reverse=True)), words)

    @cached_property
    def tei(self) -> Path:
        return texts.linked(self.work / "tei", sorted((self.data / "plays/ru").iterdir())[:: self.sizes.play_step])

    @cached_property
    def plays(self) -> Path:
        for play in self.tei.iterdir():
            texts.write(self.work / "plays" / f"{play.stem}.txt", texts.play_as_text(play))
        return self.work / "plays"

    @cached_property
    def play_words(self) -> int:
        return texts.words(self.plays.iterdir())

    @cached_property
    def peer_plays(self) -> list[Path]:
        return sorted(self.plays.iterdir())[:: self.sizes.peer_play_step]

    @cached_property
    def articles(self) -> Path:
        for number, text in enumerate(self.prose("ru", self.sizes.parse_words)):
            texts.write(self.work / "articles" / f"{number:03}.txt", text)
        return self.work / "articles"

    @cached_property
    def short_texts(self) -> Path:
        """The news and blog fragments of the Russian treebank, of about 90 words each."""
        trees = sorted((self.data / "rst/ru/train").iterdir())[:: self.sizes.play_step]
        for tree in trees:
            texts.write(self.work / "short" / f"{tree.stem}.txt", texts.tree_as_text(tree))
        return self.work / "short"

    @cached_property
    def sentence(self) -> Path:
        return texts.write(self.work / "sentence.txt", f"АННА. {texts.SENTENCES['ru']}\n")

    @cached_property
    def gold(self) -> list[Path]:
        return sorted((self.data / "formulae/gold").iterdir())[: self.sizes.gold_plays]

    @cached_property
    def pack(self) -> Path:
        """A copy of the checkout's pack, which training may change."""
        for name in ("rules", "lexicons", "models", "labels", "snapshots"):
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, self.work / "pack" / name)
        return self.work / "pack"

    @cached_property
    def formulae(self) -> Cost:
        return self.ritor("formulae", self.plays, "--format", "braces", "--out", "marked")
