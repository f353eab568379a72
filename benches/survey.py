"""Times without a target: every command, format and language, and the library."""

from collections.abc import Callable, Iterator
from pathlib import Path

import texts
from bench import Bench
from measure import measure

Table = Iterator[list[str]]
COMMANDS = {"formulae": [], "connectives": [], "find": ['[capitalised] ","'], "parse": []}


def formats(bench: Bench) -> Table:
    """Each output format from UTF-8 text, and each input format to JSON Lines."""
    yield ["Language", "Command", "Input", "Output", "One line, ms", "Large, words/s", "Large, MB"]
    for language, sentence in texts.SENTENCES.items():
        prose = bench.prose(language, bench.sizes.survey_words)
        line = texts.in_each_format(bench.work / language / "line", [sentence], language)
        large = texts.in_each_format(bench.work / language / "large", prose, language)
        words = texts.words(large["utf-8"].iterdir())
        for command, pattern in COMMANDS.items():
            cases = [("utf-8", output) for output in bench.output_formats(command)]
            cases += [
                (given, "jsonl") for given in large if given != "utf-8" and (given != "edus" or command == "parse")
            ]
            for given, output in cases:
                call = [command, *pattern, "--lang", language, "--format", output, *["--edus"] * (given == "edus")]
                small, big = (
                    bench.ritor(*call, inputs[given], "--out", f"out/{command}-{output}", runs=1)
                    for inputs in (line, large)
                )
                figures = [f"{small.cpu * 1000:.0f}", f"{words / big.cpu:,.0f}", f"{big.megabytes:.0f}"]
                yield [language, command, given, output, *figures]


def commands(bench: Bench) -> Table:
    """The commands that read a pack or gold, and no text of the user's."""
    yield ["Command", "CPU, ms", "MB"]
    vectors = "".join(f"w{word} " + " ".join(str(word * n % 97) for n in range(64)) + "\n" for word in range(5000))
    texts.write(bench.work / "words.vec", "5000 64\n" + vectors)
    calls: list[list[str | Path]] = [
        ["explain", texts.SENTENCES["ru"]],
        ["scoreboard", bench.gold[0]],
        ["compare", "built-in", bench.pack, bench.gold[0]],
        ["new", "new-pack"],
        ["lexicon", "export", "connectives", "--format", "dimlex", "--out", "connectives.xml"],
        ["lexicon", "import", "connectives.xml"],
        ["lexicon", "suggest", bench.data / "rst/ru/train"],
        ["run", "formulae", bench.sentence],
        ["eval", "formulae", "--gold", bench.gold[0]],
        ["eval", "parse", "--gold", bench.data / "rst/ru/test"],
        ["trees", "convert", bench.data / "rst/ru/train", "--format", "rs4", "--out", "converted"],
        ["trees", "score", bench.data / "rst/ru/train", "converted"],
        ["trees", "list", bench.data / "rst/ru/train", "--format", "jsonl"],
        ["trees", "list", bench.data / "rst/ru/train", "--by", "relation"],
        ["parse", bench.sentence, "--model", "accurate"],
        ["connectives", bench.sentence, "--model", "accurate"],
        ["vectors", "words.vec", "--out", "words.vectors"],
        ["data", "get", "--from", bench.data, "--out", "copied"],
        ["completions", "bash"],
    ]
    for language in texts.SENTENCES:
        calls += [["check", "--lang", language], ["test", "--lang", language]]
    for call in calls:
        cost = bench.ritor(*call, runs=1)
        shown = " ".join(word.name if isinstance(word, Path) else word for word in call)
        yield [f"`{shown}`", f"{cost.cpu * 1000:.0f}", f"{cost.megabytes:.0f}"]


def training(bench: Bench) -> Table:
    """The parser's network is only fine-tuned on the trees here, since labelling the plain text takes hours."""
    yield ["Training", "CPU, s", "MB"]
    (bench.work / "gold").mkdir()
    for folder in ("formulae", "plays", "rst", "ud"):
        (bench.work / "gold" / folder).symlink_to(bench.data / folder)
    texts.linked(bench.work / "gold/prose", [bench.data / "prose/ru-fiction"])
    for task, language in (("formulae", "ru"), ("connectives", "ru"), ("parse", "ru"), ("tagger", "de")):
        cost = bench.ritor("train", task, "--lang", language, "--data", "gold", "--pack", bench.pack, runs=1)
        yield [f"`{task} --lang {language}`", f"{cost.cpu:.1f}", f"{cost.megabytes:.0f}"]


def library(bench: Bench) -> Table:
    yield ["Language", "Call", "One line, ms", "Large, first run, ms", "Large, best run, ms"]
    for language, sentence in texts.SENTENCES.items():
        line, large = (
            measure([bench.library, language, texts.write(bench.work / "library.txt", text)], bench.work).json_lines()
            for text in (sentence, "\n".join(bench.prose(language, bench.sizes.survey_words)))
        )
        for small, big in zip(line, large, strict=True):
            yield [
                language,
                f"`{big['step']}`",
                *(f"{s * 1000:.2f}" for s in (small["best"], big["first"], big["best"])),
            ]


SURVEYS: dict[str, Callable[[Bench], Table]] = {
    survey.__name__: survey for survey in (formats, commands, training, library)
}
