"""A loaded pack, and the calls on it."""

from __future__ import annotations

import contextlib
import functools
import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from ._errors import InputError, RequestError, TextWarning
from ._inputs import Source, Sources, lone_text, texts_of
from ._native import Counted, Found, Job, Listed, Pack, Parsed, Text, Workers
from ._results import Hits, Record, Rows, Scores, Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


# A shorter text takes so little time that Ctrl-C can wait for it.
INLINE_CHARACTERS = 5000
# How many texts each thread may be ahead of the reader.
AHEAD = 16


class Options(TypedDict, total=False):
    """The command's options. One that would have no effect is refused."""

    model: str | None
    prefer: str | None
    threshold: float | None
    layout: Literal["auto", "play", "chat", "dialogue", "prose"]
    edus: bool
    metadata: Source | None


class NodeOptions(Options, total=False):
    """Which nodes of a tree are wanted."""

    relation: str | Sequence[str]
    signal: str | Sequence[str]
    within: Literal["node", "left", "right", "nucleus", "satellite", "seam"]


Output = Found | Parsed | Counted | Listed


def load(pack: Source = "ru", *, lang: str | None = None, text_column: str | None = None) -> Analyser:
    """Open a built-in pack by its language, or a pack of your own by its folder.

    `lang` chooses among the languages of a folder. `text_column` names the text's column in tables.
    """
    if isinstance(pack, str) and lang is None and os.path.basename(pack) == pack:
        try:
            opened = Pack.built_in(pack)
        except RequestError:
            if not os.path.isdir(pack):
                raise
            opened = Pack.open(pack, lang)
    else:
        opened = Pack.open(pack, lang)
    if text_column is not None:
        opened = opened.with_text_column(text_column)
    return Analyser(opened, functools.partial(load, pack, lang=lang, text_column=text_column))


class Analyser:
    """One language's rules, lexicons and models. Threads may share it."""

    def __init__(self, pack: Pack, load_again: Callable[[], Analyser]) -> None:
        self._pack = pack
        self._load_again = load_again

    def __reduce__(self) -> tuple[Callable[[], Analyser], tuple[()]]:
        return self._load_again, ()

    @property
    def language(self) -> str:
        return self._pack.language

    def __repr__(self) -> str:
        return f"<ritor.Analyser {self.language}>"

    def formulae(self, texts: Sources, **options: Unpack[Options]) -> Hits:
        """The discourse formulae of a text, a file, a folder, or a list of these."""
        return self._hits(self._job("formulae", None, options), texts)

    def connectives(self, texts: Sources, **options: Unpack[Options]) -> Hits:
        """The words that work as connectives, each with its likeliest `relation`."""
        return self._hits(self._job("connectives", None, options), texts)

    def find(self, pattern: str, texts: Sources, **options: Unpack[Options]) -> Hits:
        """Every match of a pattern of the rule language."""
        return self._hits(self._job("find", pattern, options), texts)

    def run(self, task: str, texts: Sources, **options: Unpack[Options]) -> Hits:
        """The marks of a task of the pack's own."""
        if task in ("parse", "trees", "nodes"):
            raise RequestError("that gives no hits: call `parse`, `read_trees` or `nodes`")
        return self._hits(self._job(task, None, options), texts)

    def count(
        self,
        texts: Sources,
        job: str,
        *,
        by: str | Sequence[str],
        unique: bool = False,
        pattern: str | None = None,
        **options: Unpack[NodeOptions],
    ) -> Rows:
        """Words, counts and rates for each value of some fields, as `--by` gives them.

        `job` is `formulae`, `connectives`, `find` with a `pattern`, a task of the pack's own, or `nodes`.
        """
        if job != "nodes" and (job == "find") != (pattern is not None):
            raise RequestError("the job `find` takes a `pattern`, and no other does but `nodes`")
        fields = [field for names in as_list(by) for field in names.split(",")]
        if not fields or job in ("parse", "trees"):
            raise RequestError("name the fields in `by`, and a job that finds hits or nodes")
        total = None
        for output in self._outputs(self._job(job, pattern, options, fields, unique), texts):
            assert isinstance(output, Counted)
            if total is None:
                total = output
            else:
                total.merge(output)
        return Rows._of([] if total is None else [total.table()])

    def nodes(self, trees: Sources, *, pattern: str | None = None, **options: Unpack[NodeOptions]) -> Rows:
        """A row for each wanted node of some tree files, as `ritor trees list` gives it."""
        outputs = self._outputs(self._job("nodes", pattern, options), trees)
        return Rows._of(output for output in outputs if isinstance(output, Listed))

    def read_trees(self, trees: Sources) -> list[Tree]:
        """The trees of files or folders in rs3, rs4, dis or ritor's JSON Lines."""
        outputs = self._outputs(self._job("trees", None, {}), trees)
        return [Tree._of(output) for output in outputs if isinstance(output, Parsed)]

    def score_trees(self, gold: Source, other: Source, *, raw: bool = False) -> Scores:
        """Compares two folders of trees, as `ritor trees score` does."""
        (totals, relations, confusion), notes = self._pack.score_trees(gold, other, raw)
        for note in notes:
            warnings.warn(note, TextWarning, stacklevel=2)
        return Scores(totals.records(Record)[0], Rows._of([relations]), Rows._of([confusion]))

    @overload
    def parse(self, texts: Source, **options: Unpack[Options]) -> Tree: ...  # type: ignore[overload-overlap]
    @overload
    def parse(self, texts: Sources, **options: Unpack[Options]) -> list[Tree]: ...
    def parse(self, texts: Sources, **options: Unpack[Options]) -> Tree | list[Tree]:
        """The RST tree of a text or a file. A list of texts, files and folders gives a list of trees."""
        outputs = self._outputs(self._job("parse", None, options), texts)
        trees = (Tree._of(output) for output in outputs if isinstance(output, Parsed))
        if not isinstance(texts, str | os.PathLike):
            return list(trees)
        first = next(trees, None)
        if first is None:
            raise InputError(f"{texts}: it holds no text")
        if next(trees, None) is not None:
            raise RequestError(f"{texts} holds several texts: for a list of trees, pass it in a list")
        return first

    @overload
    def pipe(  # type: ignore[overload-overlap]
        self,
        texts: Sources,
        job: Literal["parse"],
        *,
        threads: int | None = None,
        errors: Literal["raise"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Tree]: ...
    @overload
    def pipe(
        self,
        texts: Sources,
        job: str,
        *,
        pattern: str | None = None,
        threads: int | None = None,
        errors: Literal["raise"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Hits]: ...
    @overload
    def pipe(
        self,
        texts: Sources,
        job: str,
        *,
        pattern: str | None = None,
        threads: int | None = None,
        errors: Literal["warn"],
        **options: Unpack[Options],
    ) -> Iterator[Hits | Tree | None]: ...
    def pipe(
        self,
        texts: Sources,
        job: str,
        *,
        pattern: str | None = None,
        threads: int | None = None,
        errors: Literal["raise", "warn"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Hits | Tree | None]:
        """The result of each text in turn, worked out a little ahead on every core.

        `job` is `formulae`, `connectives`, `parse`, `find` with a `pattern`, or a task of the pack's own.
        With `errors="warn"`, a text that cannot be read gives a warning, and `None` for its result.
        """
        if (job == "find") != (pattern is not None):
            raise RequestError("the job `find` takes a `pattern`, and no other does")
        if job in ("trees", "nodes"):
            raise RequestError("for tree files, call `read_trees` or `nodes`")
        if errors not in ("raise", "warn"):
            raise RequestError('`errors` is "raise" or "warn"')
        if threads is not None and not 1 <= threads <= 1024:
            raise RequestError("`threads` is from 1 to 1024")
        checked = self._job(job, pattern, options)
        refuse_if_wrong(checked)
        return map(result_of, self._outputs(checked, texts, threads, warns=errors == "warn"))

    def _job(
        self, name: str, pattern: str | None, options: Mapping[str, Any], by: Sequence[str] = (), unique: bool = False
    ) -> Job:
        known = (NodeOptions if name == "nodes" else Options).__annotations__
        for option in options.keys() - known.keys():
            hint = "Call `count` for that" if option in ("by", "unique") else f"Choose from: {', '.join(known)}"
            raise RequestError(f"there is no option `{option}`. {hint}")
        if not isinstance(options.get("threshold"), int | float | None):
            raise RequestError("a threshold is a score from 0 to 1")
        choices: dict[str, object] = {key: options.get(key) for key in ("model", "prefer", "threshold", "metadata")}
        choices |= {key: as_list(options.get(key, ())) for key in ("relation", "signal")}
        choices |= {"layout": options.get("layout", "auto"), "within": options.get("within", "node")}
        choices |= {"edus": bool(options.get("edus")), "pattern": pattern, "by": list(by), "unique": bool(unique)}
        return Job(self._pack, name, choices)

    def _hits(self, job: Job, texts: Sources) -> Hits:
        hits = Hits()
        for output in self._outputs(job, texts):
            if isinstance(output, Found):
                hits._add(output)
        return hits

    def _outputs(
        self, job: Job, texts: Sources, threads: int | None = None, warns: bool = False
    ) -> Iterator[Output | None]:
        if isinstance(texts, str) and len(texts) < INLINE_CHARACTERS and not warns:
            yield noted(job.run(lone_text(texts)))
            return
        refuse_if_wrong(job)
        threads = threads or (1 if isinstance(texts, str) else cores())
        workers, waiting, failure = Workers(job, threads), 0, None
        inputs = texts_of(job, texts)
        while True:
            try:
                waiting = workers.submit(next(inputs))
            except StopIteration:
                break
            except Exception as error:  # noqa: BLE001
                # Whatever has gone wrong in the user's iterable, the texts before it still get their results.
                failure = error
                break
            if waiting >= AHEAD * threads:
                yield earliest(workers, warns)
                waiting -= 1
        for _ in range(waiting):
            yield earliest(workers, warns)
        if failure is not None:
            raise failure


def as_list(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def refuse_if_wrong(job: Job) -> None:
    """Opens the job's model or pattern, so that a mistake shows before any text is read."""
    with contextlib.suppress(InputError):
        job.run(Text("", ""))


def earliest(workers: Workers, warns: bool) -> Output | None:
    try:
        return noted(workers.take())
    except InputError as error:
        if not warns:
            raise
        warnings.warn(str(error), TextWarning, stacklevel=1)
        return None


def noted(output: Output) -> Output:
    for note in [] if isinstance(output, Listed) else output.notes:
        warnings.warn(note, TextWarning, stacklevel=1)
    return output


def result_of(output: Output | None) -> Hits | Tree | None:
    if isinstance(output, Found):
        hits = Hits()
        hits._add(output)
        return hits
    return Tree._of(output) if isinstance(output, Parsed) else None
