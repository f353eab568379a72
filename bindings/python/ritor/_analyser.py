"""A loaded pack, and the calls on it."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, TypedDict, overload

from ._errors import InputError, RequestError, TextWarning
from ._native import Found, Job, Pack, Parsed, Text, Workers
from ._results import Hits, Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A string is a text, and a path is a file or a folder.
Source = str | os.PathLike[str]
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
    return Analyser(opened if text_column is None else opened.with_text_column(text_column))


class Analyser:
    """One language's rules, lexicons and models. Threads may share it."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    @property
    def language(self) -> str:
        return self._pack.language

    def __repr__(self) -> str:
        return f"<ritor.Analyser {self.language}>"

    def formulae(self, texts: Source | Iterable[Source], **options: Unpack[Options]) -> Hits:
        """The discourse formulae of a text, a file, a folder, or a list of these."""
        return self._hits(self._job("formulae", None, **options), texts)

    def connectives(self, texts: Source | Iterable[Source], **options: Unpack[Options]) -> Hits:
        """The connectives, with the relations that they signal."""
        return self._hits(self._job("connectives", None, **options), texts)

    def find(self, pattern: str, texts: Source | Iterable[Source], **options: Unpack[Options]) -> Hits:
        """Every match of a pattern of the rule language."""
        return self._hits(self._job("find", pattern, **options), texts)

    def run(self, task: str, texts: Source | Iterable[Source], **options: Unpack[Options]) -> Hits:
        """The marks of a task of the pack's own."""
        if task == "parse":
            raise RequestError("a parse gives a tree, and no hits: call `parse`")
        return self._hits(self._job(task, None, **options), texts)

    @overload
    def parse(self, texts: Source, **options: Unpack[Options]) -> Tree: ...  # type: ignore[overload-overlap]
    @overload
    def parse(self, texts: Iterable[Source], **options: Unpack[Options]) -> list[Tree]: ...
    def parse(self, texts: Source | Iterable[Source], **options: Unpack[Options]) -> Tree | list[Tree]:
        """The RST tree of a text or a file. A list of texts, files and folders gives a list of trees."""
        outputs = self._outputs(self._job("parse", None, **options), texts)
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
        texts: Source | Iterable[Source],
        job: Literal["parse"],
        *,
        threads: int | None = None,
        errors: Literal["raise", "skip"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Tree]: ...
    @overload
    def pipe(
        self,
        texts: Source | Iterable[Source],
        job: str,
        *,
        pattern: str | None = None,
        threads: int | None = None,
        errors: Literal["raise", "skip"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Hits]: ...
    def pipe(
        self,
        texts: Source | Iterable[Source],
        job: str,
        *,
        pattern: str | None = None,
        threads: int | None = None,
        errors: Literal["raise", "skip"] = "raise",
        **options: Unpack[Options],
    ) -> Iterator[Hits | Tree]:
        """The result of each text in turn, worked out a little ahead on every core.

        `job` is `formulae`, `connectives`, `parse`, `find` with a `pattern`, or a task of the pack's own.
        With `errors="skip"`, a text that cannot be read gives a warning and no result.
        """
        if (job == "find") != (pattern is not None):
            raise RequestError("the job `find` takes a `pattern`, and no other does")
        if errors not in ("raise", "skip"):
            raise RequestError('`errors` is "raise" or "skip"')
        if threads is not None and not 1 <= threads <= 1024:
            raise RequestError("`threads` is from 1 to 1024")
        outputs = self._outputs(self._job(job, pattern, **options), texts, threads, skip=errors == "skip")
        return (Tree._of(output) if isinstance(output, Parsed) else gathered([output]) for output in outputs)

    def _job(
        self,
        name: str,
        pattern: str | None,
        *,
        model: str | None = None,
        prefer: str | None = None,
        threshold: float | None = None,
        layout: str = "auto",
        edus: bool = False,
    ) -> Job:
        return Job(self._pack, name, pattern, (model, prefer, threshold, layout, edus))

    def _hits(self, job: Job, texts: Source | Iterable[Source]) -> Hits:
        return gathered(output for output in self._outputs(job, texts) if isinstance(output, Found))

    def _outputs(
        self, job: Job, texts: Source | Iterable[Source], threads: int | None = None, skip: bool = False
    ) -> Iterator[Found | Parsed]:
        if isinstance(texts, str) and len(texts) < INLINE_CHARACTERS and not skip:
            yield noted(job.run(of_string("text", texts)))
            return
        threads = threads or (1 if isinstance(texts, str) else cores())
        workers, waiting = Workers(job, threads), 0
        for text in self._texts(texts):
            waiting = workers.submit(text)
            if waiting >= AHEAD * threads:
                yield from earliest(workers, skip)
                waiting -= 1
        for _ in range(waiting):
            yield from earliest(workers, skip)

    def _texts(self, sources: Source | Iterable[Source]) -> Iterator[Text]:
        if isinstance(sources, str):
            yield of_string("text", sources)
            return
        for number, source in enumerate([sources] if isinstance(sources, os.PathLike) else sources):
            if isinstance(source, str):
                yield of_string(str(number), source)
            elif isinstance(source, os.PathLike):
                yield from self._pack.read(source)
            else:
                raise TypeError(f"item {number} is of type {type(source).__name__}: give a str or a pathlib.Path")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def of_string(name: str, text: str) -> Text:
    """A text, unless it is plainly the name of a file, which would be searched as a word."""
    has_extension_or_folder = os.sep in text or os.path.splitext(text)[1][1:].isalnum()
    if has_extension_or_folder and "\n" not in text and text.strip("./\\") and os.path.exists(text):
        raise RequestError(f"a str is taken for a text: to read `{text}`, pass pathlib.Path({text!r})")
    return Text(name, text)


def earliest(workers: Workers, skip: bool) -> Iterator[Found | Parsed]:
    try:
        output = workers.take()
    except InputError as error:
        if not skip:
            raise
        warnings.warn(str(error), TextWarning, stacklevel=1)
    else:
        yield noted(output)


def noted(output: Found | Parsed) -> Found | Parsed:
    for note in output.notes:
        warnings.warn(note, TextWarning, stacklevel=1)
    return output


def gathered(outputs: Iterable[Found]) -> Hits:
    hits = Hits()
    for found in outputs:
        hits._add(found)
    return hits
