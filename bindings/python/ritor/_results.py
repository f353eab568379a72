"""Hits and trees: plain dicts and lists that also have attributes, and draw themselves in a notebook."""

from __future__ import annotations

import html
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from ._errors import RequestError, TextWarning
from ._native import Found, Listed, Parsed

if TYPE_CHECKING:
    import pandas

TreeFormat = Literal["tree", "jsonl", "rs3", "rs4", "rsd", "dis", "html", "svg"]
# More would make a notebook slow, and keep a whole corpus in memory.
DRAWN_TEXTS = 5


class Record(dict[str, Any]):
    """A dict whose keys can also be read as attributes."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no field `{name}`, only {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Hit(Record):
    """A formula, a connective or a match, with the fields of `--format jsonl`."""

    __slots__ = ()
    file: str
    line: int
    start: int
    end: int
    speaker: str | None
    left_context: str
    text: str
    right_context: str


class Hits(list[Hit]):
    """The hits of one text or of many, in order."""

    def __init__(self, hits: Iterable[Hit] = ()) -> None:
        super().__init__(hits)
        # The first texts with hits, by name. Once pickled, each is its HTML.
        self._drawn: list[tuple[str, Found | str]] = []
        self._texts = 0
        # A list that has been changed since is no longer what the drawing shows.
        self._found = 0

    def _add(self, found: Found) -> None:
        hits = found.records(Hit)
        if hits:
            self.extend(hits)
            self._found += len(hits)
            self._texts += 1
            if self._texts <= DRAWN_TEXTS:
                self._drawn.append((hits[0].file, found))

    def _pages(self) -> list[tuple[str, str]]:
        return [(name, text if isinstance(text, str) else text.html()) for name, text in self._drawn]

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each hit. With no hits, it still has the columns that every hit has."""
        import pandas

        return pandas.DataFrame(self) if self else pandas.DataFrame(columns=list(Hit.__annotations__))

    def _repr_html_(self) -> str | None:
        if not self._drawn or len(self) != self._found:
            return None
        page = "<hr>".join(f"<p><small>{html.escape(name)}</small></p>{text}" for name, text in self._pages())
        if self._texts > DRAWN_TEXTS:
            page += f"<hr><p><i>These are the first {DRAWN_TEXTS} of the {self._texts} texts with hits.</i></p>"
        return f'<div style="max-height: 30em; overflow-y: auto">{page}</div>'

    def __getstate__(self) -> dict[str, Any]:
        return {"_drawn": self._pages(), "_texts": self._texts, "_found": self._found}


class Rows(list[Record]):
    """The rows of a table, with the fields of `--format jsonl`."""

    def __init__(self, rows: Iterable[Record] = ()) -> None:
        super().__init__(rows)
        self._columns: list[str] = []

    @classmethod
    def _of(cls, tables: Iterable[Listed]) -> Rows:
        rows = cls()
        for table in tables:
            rows._columns = table.columns
            rows.extend(table.records(Record))
        return rows

    def to_pandas(self) -> pandas.DataFrame:
        """With no rows, it still has its columns."""
        import pandas

        return pandas.DataFrame(self) if self else pandas.DataFrame(columns=self._columns)


class Scores(NamedTuple):
    """How far one set of trees agrees with another."""

    totals: Record
    relations: Rows
    confusion: Rows


class Unit(Record):
    """An elementary discourse unit."""

    __slots__ = ()
    line: int
    start: int
    end: int
    text: str
    opens_paragraph: bool


class Node(Record):
    """A relation between the units from `first` to `split` and those after them, up to `last`."""

    __slots__ = ()
    first: int
    split: int
    last: int
    nuclearity: Literal["NS", "SN", "NN"]
    relation: str
    score: float
    signals: list[Record]


class Tree(Record):
    """A binary RST tree over a whole text. Children come before their parents in `nodes`."""

    file: str
    units: list[Unit]
    nodes: list[Node]
    # The native tree, or its text in every format once it has been pickled.
    _written: Parsed | dict[str, str]

    @classmethod
    def _of(cls, parsed: Parsed) -> Tree:
        fields = parsed.record(Record)
        tree = cls(fields, units=[Unit(unit) for unit in fields.units], nodes=[Node(node) for node in fields.nodes])
        tree._written = parsed
        return tree

    def to(self, format: TreeFormat) -> str:
        """The tree as `ritor parse --format` writes it. What the format cannot hold of a file's tree is a warning."""
        if not isinstance(self._written, dict):
            for loss, count in self._written.losses(format):
                warnings.warn(f"{self.file}: {count} × {loss}", TextWarning, stacklevel=2)
        return self._in_format(format)

    def _in_format(self, format: TreeFormat) -> str:
        if not isinstance(self._written, dict):
            return self._written.to(format)
        if format not in self._written:
            raise RequestError(f"there is no format `{format}`. Choose from: {', '.join(self._written)}")
        return self._written[format]

    def _repr_svg_(self) -> str:
        return self._in_format("svg")

    def __str__(self) -> str:
        return self._in_format("tree")

    def __getstate__(self) -> dict[str, Any]:
        return {"_written": {format: self._in_format(format) for format in get_args(TreeFormat)}}
