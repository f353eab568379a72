"""The speeds that ritor must reach, each measured beside its peer."""

import json
import re
import statistics
import subprocess
import time
import urllib.request
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import texts
from bench import Bench
from measure import ROOT, Cost, Failed, on_cores, python

PHRASES = 450
EDITS = 9


@dataclass
class Row:
    job: str
    measured: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    is_sound: bool = True

    def holds(self) -> bool:
        return self.is_sound and (self.at_least or 0) <= self.value <= (self.at_most or self.value)


def against(job: str, ours: Cost, words: int, peer_speed: float, peer_words: int, times: float) -> Row:
    speed = words / ours.cpu
    measured = f"{speed:,.0f} words/s on {words:,}, {ours.megabytes:.0f} MB; peer {peer_speed:,.0f} on {peer_words:,}"
    return Row(job, measured, speed / peer_speed, "×", at_least=times)


def sooner(job: str, ours: Cost, peer: Cost, note: str) -> Row:
    return Row(job, f"{ours.cpu:.1f} s; peer {peer.cpu:.1f} s; {note}", peer.cpu / ours.cpu, "×", at_least=1)


def formulae(bench: Bench) -> Iterator[Row]:
    script = "benches/peers/formulae_sklearn.py"
    training = bench.peer(python(script, "train", "peer.model", *bench.gold))
    running = bench.peer(python(script, "run", "peer.model", "peer", *sorted(bench.plays.iterdir())))
    words = bench.play_words
    yield against("`formulae` against scikit-learn", bench.formulae, words, words / running.cpu, words, 40)
    ours = bench.ritor("train", "formulae", "--model", "selective", "--data", bench.data, "--pack", bench.pack, runs=1)
    measured = f"{ours.cpu:.1f} s; peer {training.cpu:.1f} s"
    yield Row("Training `selective` against its training", measured, training.cpu / ours.cpu, "×", 2)


def tei(bench: Bench) -> Iterator[Row]:
    cost, text = bench.ritor("formulae", bench.tei, "--format", "braces", "--out", "marked-tei"), bench.formulae
    yield Row(
        "`formulae` from TEI against text", f"{cost.cpu:.2f} s; {text.cpu:.2f} s", cost.cpu / text.cpu, "×", None, 1.5
    )


def phrases(bench: Bench) -> Iterator[Row]:
    found = bench.ritor("connectives", *bench.peer_plays, bench.articles, "--format", "jsonl", runs=1).json_lines()
    counts = Counter(hit["text"].lower() for hit in found if re.fullmatch(r"\w+(,?[ -]\w+){0,4}", hit["text"]))
    commonest = [phrase for phrase, _ in counts.most_common(PHRASES)]
    listed = texts.write(bench.work / "phrases.txt", "\n".join(commonest))
    [peer] = bench.peer(python("benches/phrases_spacy.py", listed, *bench.peer_plays)).json_lines()
    pattern = " | ".join(f'"{phrase}"' for phrase in commonest)
    for job, call in (("`connectives`", ["connectives"]), (f"`find`, {len(commonest)} phrases,", ["find", pattern])):
        ours = bench.ritor(*call, bench.plays, "--format", "braces", "--out", "marked")
        yield against(f"{job} against spaCy", ours, bench.play_words, peer["words_per_cpu_second"], peer["words"], 20)


def parse(bench: Bench) -> Iterator[Row]:
    sample = " ".join(bench.prose("ru", bench.sizes.encoder_words)).split()[: bench.sizes.encoder_words]
    text = texts.write(bench.work / "encoder.txt", " ".join(sample))
    [peer] = bench.peer([bench.encoder_python, ROOT / "benches/peers/encoder_floor.py", text]).json_lines()
    floor = peer["words_per_cpu_second"], peer["words"]
    for kind, folder in (("long articles", bench.articles), ("short texts", bench.short_texts)):
        ours = bench.ritor("parse", folder, "--format", "jsonl")
        yield against(f"`parse` on {kind} against a bare encoder", ours, texts.words(folder.iterdir()), *floor, 300)
    article = max(bench.articles.iterdir(), key=lambda path: path.stat().st_size)
    bench.ritor("parse", bench.sentence, "--model", "accurate", runs=1)  # The first use downloads the encoder.
    ours = bench.ritor("parse", article, "--model", "accurate", "--format", "jsonl")
    yield against("`parse --model accurate` against the same", ours, texts.words([article]), *floor, 7)


def outputs(bench: Bench) -> Iterator[Row]:
    for command, folder in (("formulae", bench.plays), ("connectives", bench.plays), ("parse", bench.articles)):
        seconds = {
            name: bench.ritor(command, folder, "--format", name, "--out", f"outputs/{command}-{name}").cpu
            for name in bench.output_formats(command)
        }
        slowest = max(seconds, key=seconds.__getitem__)
        measured = ", ".join(f"{name} {cpu:.2f} s" for name, cpu in seconds.items())
        job = f"`{command}` to its slowest format, `{slowest}`, against `jsonl`"
        yield Row(job, measured, seconds[slowest] / seconds["jsonl"], "×", at_most=1.3)


def counting(bench: Bench) -> Iterator[Row]:
    listed, counted = (
        bench.ritor("formulae", bench.tei, "--format", "jsonl", *options) for options in ([], ["--by", "author"])
    )
    measured = f"{counted.cpu:.2f} s, {counted.megabytes:.0f} MB; {listed.cpu:.2f} s, {listed.megabytes:.0f} MB"
    yield Row("`formulae --by author` against the list of hits", measured, counted.cpu / listed.cpu, "×", at_most=1.1)


def compare(bench: Bench) -> Iterator[Row]:
    both = bench.ritor("compare", "built-in", bench.pack, bench.articles, "--format", "jsonl").cpu
    each = sum(
        bench.ritor(command, bench.articles, "--format", "jsonl", *pack).cpu
        for command in ("formulae", "connectives", "parse")
        for pack in ([], ["--pack", str(bench.pack)])
    )
    yield Row("`compare` against running both packs", f"{both:.2f} s; {each:.2f} s", both / each, "×", at_most=1)


def vote(bench: Bench) -> Iterator[Row]:
    whole, sample = bench.data / "rst/ru-1.0", bench.work / "sample/rst/ru-1.0"
    trees = sorted((whole / "rs3").iterdir())[:: bench.sizes.tree_step]
    texts.linked(sample / "rs3", trees)
    (sample / "txt").symlink_to(whole / "txt")
    peer = bench.peer(python("benches/relations_sklearn.py", ROOT / "lexicons/ru/connectives.lex", *trees))
    ours = bench.ritor("eval", "relations_table_2", "--model", "vote", "--folds", "5", "--data", "sample", runs=1)
    note = f"{len(trees)} documents, {peer.json_lines()[0]['nodes']} nodes"
    yield sooner("Table 2's vote against scikit-learn and LightGBM", ours, peer, note)


def start_up(bench: Bench) -> Iterator[Row]:
    walls = {}
    for language, sentence in texts.SENTENCES.items():
        file = texts.write(bench.work / f"{language}.txt", sentence)
        for call in (["formulae"], ["connectives"], ["parse"], ["find", '"a"']):
            walls[f"{call[0]} --lang {language}"] = bench.ritor(*call, file, "--lang", language).wall * 1000
    slowest = max(walls, key=walls.__getitem__)
    yield Row("Any command on one sentence", f"the slowest is `{slowest}`", walls[slowest], " ms", at_most=100)


def threads(bench: Bench) -> Iterator[Row]:
    for command, folder in (("formulae", bench.plays), ("parse", bench.articles)):
        one, two = (bench.ritor(command, folder, "--format", "jsonl", cores=cores) for cores in (1, 2))
        same = one.output == two.output
        measured = f"{two.wall:.2f} s; {one.wall:.2f} s; {'identical' if same else 'DIFFERENT'} output"
        yield Row(f"`{command}` on two cores against one", measured, one.wall / two.wall, "×", 1.8, is_sound=same)


def length(bench: Bench) -> Iterator[Row]:
    words = " ".join(bench.prose("ru", bench.sizes.parse_words)).split()
    for command in ("formulae", "parse"):
        short, long = (
            bench.ritor(command, texts.write(bench.work / "long.txt", " ".join(words[:count])), "-f", "jsonl", runs=1)
            for count in (len(words) // 10, len(words))
        )
        measured = f"{long.cpu:.2f} s, {long.megabytes:.0f} MB; {short.cpu:.2f} s, {short.megabytes:.0f} MB"
        ratio = max(long.cpu / short.cpu, long.megabytes / short.megabytes)
        yield Row(f"`{command}` on a paragraph ten times as long", measured, ratio, "×", at_most=12)


def memory(bench: Bench) -> Iterator[Row]:
    cost = bench.ritor("formulae", *[bench.tei] * 10, "--format", "jsonl", "--out", "hits.jsonl", runs=1, cores=2)
    yield Row("`formulae` on ten copies of the plays", f"{cost.wall:.1f} s", cost.megabytes, " MB", at_most=300)


def test(bench: Bench) -> Iterator[Row]:
    cost = bench.ritor("test", "--pack", bench.pack)
    yield Row("`test` on the Russian pack", f"{cost.megabytes:.0f} MB", cost.wall * 1000, " ms", at_most=1000)


def workbench(bench: Bench) -> Iterator[Row]:
    """As when a rule is being typed: each request carries a new edit, so the pack is compiled anew."""
    path = "rules/ru/formulae.rules"
    rules, text = ((ROOT / file).read_text(encoding="utf-8") for file in (path, "examples/scene.txt"))
    serve = [*on_cores(1), bench.binary, "serve", "--port", "0", "--pack", bench.pack]
    opener, walls = urllib.request.build_opener(urllib.request.ProxyHandler({})), []
    with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline() if server.stdout else "")
            if not address:
                raise Failed("`ritor serve` did not start")
            headers = {"Origin": address[0], "Content-Type": "application/json"}
            for edit in range(EDITS):
                ask = {"text": text, "unsaved": {path: f'{rules}\npattern edited = "{edit}"\n'}}
                started = time.perf_counter()
                opener.open(
                    urllib.request.Request(f"{address[0]}/api/analyse", json.dumps(ask).encode(), headers)
                ).read()
                walls.append((time.perf_counter() - started) * 1000)
        except OSError as error:
            raise Failed(f"the workbench did not answer: {error}") from error
        finally:
            server.terminate()
    measured = f"the median of {EDITS} edits; the first takes {walls[0]:.0f} ms"
    yield Row("The workbench's answer after an edit", measured, statistics.median(walls), " ms", at_most=50)


TARGETS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    target.__name__: target
    for target in (
        *(formulae, tei, phrases, parse, outputs, counting, compare, vote),
        *(start_up, threads, length, memory, test, workbench),
    )
}
