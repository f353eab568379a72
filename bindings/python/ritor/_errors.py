"""What ritor raises and warns of."""

from collections.abc import Sequence
from typing import NamedTuple


class Diagnostic(NamedTuple):
    """One mistake in a pack's file or in a pattern. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    hint: str


class Error(Exception):
    """Any error of ritor's. Its message names the cause and the fix."""

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)


class RequestError(Error, ValueError):
    """The call names a language, task, model or format that is not there, or an option with no effect."""


class PackError(Error):
    """A pack's files or a pattern have mistakes, which `diagnostics` lists."""


class ModelError(Error):
    """A model is untrained, damaged or out of date."""


class InputError(Error):
    """A text cannot be read, or is past a limit."""


class MissingFileError(InputError, FileNotFoundError):
    """There is no such file or folder."""


class TextWarning(UserWarning):
    """A text was read, but perhaps not as it was meant."""
