"""From whatever a user passes to the texts that it stands for."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._errors import RequestError
from ._native import Job, Text

# A string is a text, and a path is a file or a folder.
Source = str | os.PathLike[str]
Sources = Source | Iterable[Source | None] | Mapping[Any, Source | None]
PATH_TO_FILE = re.compile(r"[^\s:]*[/\\][^\s:]*\.[a-z][a-z0-9]{1,5}")
FILE_NAME = re.compile(r".*\w\.[a-z][a-z0-9]{1,5}")


def lone_text(text: str) -> Text:
    """Refuses a string that is plainly a path, which would be searched as a word."""
    if PATH_TO_FILE.fullmatch(text) or ("\n" not in text and text.strip("./\\") and os.path.exists(text)):
        raise path_as_string(text)
    return Text("text", text)


def path_as_string(text: str) -> RequestError:
    return RequestError(f"a str is taken for a text: to read `{text}`, pass pathlib.Path({text!r})")


def texts_of(job: Job, sources: Sources) -> Iterator[Text]:
    if isinstance(sources, str):
        yield lone_text(sources)
        return
    for name, source in named(sources):
        if isinstance(source, str):
            if len(source) < 1000 and FILE_NAME.fullmatch(source) and os.path.isfile(source):
                raise path_as_string(source)
            yield Text(str(name), source)
        elif isinstance(source, os.PathLike):
            yield from job.read(source)
        elif is_missing(source):
            yield Text(str(name), "")
        else:
            raise TypeError(f"item {name} is of type {type(source).__name__}: give a str or a pathlib.Path")


def named(sources: Any) -> Iterable[tuple[object, object]]:
    """Each source with its key in a dict, its index in a pandas column, or else its number."""
    if isinstance(sources, os.PathLike):
        return [(0, sources)]
    if hasattr(sources, "columns"):
        raise TypeError("this is a whole table: pass its column of texts")
    if isinstance(sources, bytes | bytearray):
        raise TypeError("these are bytes: decode them, or pass the pathlib.Path of their file")
    pairs: Iterable[tuple[object, object]] = sources.items() if hasattr(sources, "items") else enumerate(sources)
    return pairs


def is_missing(value: object) -> bool:
    """Whether it is one of the things that pandas puts in an empty cell."""
    return value is None or (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType"
