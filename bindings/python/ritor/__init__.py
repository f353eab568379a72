"""Discourse formulae, connectives and RST trees, by rules and learnt models.

>>> import ritor
>>> ru = ritor.load("ru")
>>> [hit.text for hit in ru.formulae("— Ты придёшь?\\n— Ещё бы!")]
['Ещё бы']
"""

from ._analyser import Analyser, load
from ._errors import (
    Diagnostic,
    Error,
    InputError,
    MissingFileError,
    ModelError,
    PackError,
    RequestError,
    TextWarning,
)
from ._native import VERSION
from ._results import Hit, Hits, Node, Record, Rows, Scores, Tree, Unit

__version__ = VERSION
__all__ = [
    "Analyser",
    "Diagnostic",
    "Error",
    "Hit",
    "Hits",
    "InputError",
    "MissingFileError",
    "ModelError",
    "Node",
    "PackError",
    "Record",
    "RequestError",
    "Rows",
    "Scores",
    "TextWarning",
    "Tree",
    "Unit",
    "load",
]
