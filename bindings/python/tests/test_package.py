"""The installed package, as a user calls it."""

import itertools
import json
import multiprocessing
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pandas
import pytest
import ritor

ROOT = Path(__file__).resolve().parents[3]
SCENE, ARTICLE = ROOT / "examples/scene.txt", ROOT / "examples/article.txt"
TALK = "— Ты придёшь? 🙂\n— Ещё бы! Если <b>дождь</b> кончится, мы пойдём."
RU = ritor.load("ru")


def command(*arguments):
    run = [sys.executable, "-m", "ritor", *map(str, arguments)]
    return subprocess.run(run, check=True, capture_output=True, encoding="utf-8").stdout


def json_lines(*arguments):
    return [json.loads(line) for line in command(*arguments, "--format", "jsonl").splitlines()]


def test_results_are_those_of_the_command():
    subtitles = next((ROOT / "tests/cases").rglob("*.srt"))
    assert RU.formulae([SCENE, subtitles]) == json_lines("formulae", SCENE, subtitles) != []
    assert RU.formulae(SCENE, model="lexicon") == json_lines("formulae", SCENE, "--model", "lexicon")
    assert RU.connectives(ARTICLE) == json_lines("connectives", ARTICLE) != []
    assert RU.find("a:[ADJF] [NOUN]", ARTICLE) == json_lines("find", "a:[ADJF] [NOUN]", ARTICLE) != []
    assert [RU.parse(ARTICLE)] == json_lines("parse", ARTICLE)
    assert RU.parse(ARTICLE).to("rs3") == command("parse", ARTICLE, "--format", "rs3")


def test_offsets_slice_the_string_and_fields_are_attributes():
    [hit] = RU.formulae(TALK)
    assert TALK[hit.start : hit.end] == hit.text == "Ещё бы"
    assert all(TALK[unit.start : unit.end] == unit.text for unit in RU.parse(TALK).units)
    with pytest.raises(AttributeError, match="function"):
        _ = hit.funcion


def test_results_go_into_pandas_and_pickles():
    hits, tree = RU.formulae(SCENE), RU.parse(ARTICLE)
    assert list(pandas.DataFrame(hits).text) == [hit.text for hit in hits]
    assert "text" in RU.formulae("Дом стоит.").to_pandas()
    assert len(pandas.DataFrame(tree.nodes)) == len(tree.units) - 1
    assert pickle.loads(pickle.dumps(RU)).formulae(SCENE) == hits
    copied_hits, copied_tree = pickle.loads(pickle.dumps((hits, tree)))
    assert (copied_hits, copied_hits._repr_html_()) == (hits, hits._repr_html_())
    assert (copied_tree, copied_tree.to("dis")) == (tree, tree.to("dis"))


def test_drawings_keep_text_as_text():
    page = RU.formulae(TALK)._repr_html_()
    assert "Ещё бы</mark>" in page and "&lt;b&gt;дождь" in page
    assert "<svg" in RU.parse(TALK)._repr_svg_() and "<b>" not in RU.parse(TALK)._repr_svg_()


def test_a_pipe_is_lazy_and_in_order():
    numbers = itertools.count()
    texts = (f"Дом {number}" + " стоит" * (number % 7 * 300) for number in numbers)
    found = list(itertools.islice(RU.pipe(texts, "find", pattern="[number]", threads=3), 100))
    assert [hits[0].text for hits in found] == [str(number) for number in range(100)]
    assert next(numbers) < 200


def test_a_bad_text_is_raised_in_its_turn_or_skipped(tmp_path):
    texts = [TALK, tmp_path / "absent.txt", TALK]
    results = RU.pipe(texts, "parse")
    assert next(results).file == "0"
    with pytest.raises(FileNotFoundError, match="absent"):
        next(results)
    with pytest.warns(ritor.TextWarning, match="absent"):
        trees = list(RU.pipe(texts, "parse", errors="warn"))
    assert [tree and tree.file for tree in trees] == ["0", None, "2"]


def test_the_texts_before_a_wrong_item_get_their_results():
    results = RU.pipe([TALK] * 40 + [7], "formulae")
    assert len(list(itertools.islice(results, 40))) == 40
    with pytest.raises(TypeError, match="item 40"):
        next(results)


def test_a_column_gives_its_index_and_may_have_empty_cells():
    table = pandas.DataFrame({"text": [TALK, "", None, TALK]}, index=list("abcd"))
    hits = RU.formulae(table.text)
    assert [hit.file for hit in hits] == ["a", "d"]
    assert hits._repr_html_().count("<hr>") == 1
    assert [len(hits) for hits in RU.pipe(table.text, "formulae")] == [1, 0, 0, 1]
    with pytest.raises(TypeError, match="column"):
        RU.formulae(table)


def test_errors_carry_their_diagnostics():
    with pytest.raises(ritor.PackError) as raised:
        RU.find("[NOUM]", TALK)
    [mistake] = pickle.loads(pickle.dumps(raised.value)).diagnostics
    assert (mistake.line, mistake.column) == (1, 2) and "NOUN" in mistake.hint
    for call in [
        lambda: ritor.load("xx"),
        lambda: RU.formulae(TALK, model="none"),
        lambda: RU.find("[NOUN]", TALK, threshold=0.5),
        lambda: RU.formulae(str(SCENE)),
        lambda: RU.formulae("plays/absent.txt"),
        lambda: RU.formulae(TALK, treshold=0.5),
        lambda: RU.pipe([], "formula"),
        lambda: RU.parse(ROOT / "snapshots/ru/accepted"),
    ]:
        with pytest.raises(ritor.RequestError):
            call()
    with pytest.warns(ritor.TextWarning, match="alphabet"):
        ritor.load("de").formulae(TALK)


def test_a_pack_of_ones_own_runs_its_task():
    pack = ROOT / "examples/requests"
    sample = pack / "snapshots/en/samples/allotment.txt"
    assert ritor.load(pack).run("requests", sample) == json_lines("run", "requests", sample, "--pack", pack) != []


def count_formulae(texts):
    return len(RU.formulae(texts))


def test_a_forked_process_can_use_threads_too():
    assert count_formulae([TALK, TALK]) == 2
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_formulae, [[TALK, TALK]]).get(60) == 2


def test_ctrl_c_reaches_into_a_long_text():
    # A process that was started in the background ignores the signal until it is told not to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread runs only if the GIL is released, and the parse would take a minute.
    texts = [ARTICLE.read_text(encoding="utf-8") * 500] * 100
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        RU.parse(texts)


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    for page in ["docs/python.md", "README.md"]:
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
        assert blocks
        exec("\n".join(blocks), {})  # noqa: S102


def test_counts_and_treebanks(tmp_path):
    ru = ritor.load("ru")
    rows = ru.count({"a": "Кот и кот.", "b": "Пёс спит."}, "find", pattern='"кот"', by="file")
    assert [(row.file, row.words, row["count"]) for row in rows] == [("a", 3, 2), ("b", 2, 0)]
    with pytest.raises(ritor.RequestError, match="no field"):
        ru.count("Кот.", "formulae", by="author")

    parsed = ru.parse("Мы остались дома, потому что шёл дождь.")
    (tmp_path / "a.rs3").write_text(parsed.to("rs3"), encoding="utf-8")
    (tmp_path / "notes.txt").write_text("Заметки.", encoding="utf-8")
    assert [tree.to("dis") for tree in ru.read_trees(tmp_path)] == [parsed.to("dis")]
    assert ru.nodes(tmp_path, signal="потому что")[0].right == "потому что шёл дождь."
    assert "left" in ru.nodes(tmp_path, relation="joint").to_pandas().columns
    assert ru.count(tmp_path, "nodes", by="signal")[0].signal == "потому что"
    assert ru.score_trees(tmp_path, tmp_path).totals.Full == 100
