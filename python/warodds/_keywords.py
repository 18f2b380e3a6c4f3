"""The keywords of each command. They come from the library's declarations."""

from __future__ import annotations

import functools
import itertools
import numbers
import os
import re
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from . import _native


class Kind(NamedTuple):
    """What a keyword takes. Text is read as the program reads the flag."""

    types: tuple[type, ...]
    annotation: str
    words: str


NUMBER = Kind((numbers.Integral, str), "int | str", "a whole number")
REAL = Kind((numbers.Real, str), "float | str", "a number")
TEXT = Kind((str,), "str", "a string")
SWITCH = Kind((bool,), "bool", "True or False")
PATH = Kind((str, os.PathLike), "str | PathLike[str]", "a path")
SHARD = Kind((str, tuple), "str | tuple[int, int]", "a pair like (1, 8)")


# Far more than any army, hand or record of dice may hold.
_MOST_PIECES = 1_000_000


def plain(value: object) -> object:
    """Gives one of NumPy's single values as Python's own, and anything else as it is."""
    item = getattr(value, "item", None)
    return item() if item and getattr(value, "ndim", None) == 0 else value


def pieces(name: str, value: object) -> str:
    """Writes coins, dice or cards as text, from a string or anything that holds them in order."""
    if isinstance(value, str):
        return value
    if not isinstance(value, Iterable) or isinstance(value, (bytes, Mapping, AbstractSet)):
        raise TypeError(f"{name} takes a string or a list, not {type(value).__name__}")
    return ",".join(map(str, itertools.islice(value, _MOST_PIECES)))


def hand(name: str, value: object) -> str:
    """Writes a hand as text. In a list, 25 is one card."""
    return value if isinstance(value, str) else f"[{pieces(name, value)}]"


class Keyword(NamedTuple):
    name: str
    kind: Kind
    default: object
    help: str
    takes_list: bool = False
    names: tuple[str, ...] = ()

    @property
    def annotation(self) -> str:
        each = self.kind.annotation
        if self.name == "hand":
            return "Iterable[int | str] | None"
        return f"{each} | Iterable[{each}] | None" if self.takes_list else f"{each} | None"

    def text(self, value: object) -> str:
        """Writes the value as the program would be given it."""
        value = plain(value)
        if self.name == "hand" and isinstance(value, Iterable) and not isinstance(value, str):
            value = self._hand(value)
        if not self.takes_list or isinstance(value, (str, bytes, Mapping)):
            return self._text(value)
        items = value if isinstance(value, Iterable) else [value]
        most = _native.MOST_COMBINATIONS
        texts = [self._text(plain(item)) for item in itertools.islice(items, most + 1)]
        if not 1 <= len(texts) <= most:
            raise ValueError(f"{self.name}: the limit of a sweep is 1 to {most} values")
        return ",".join(texts)

    def _hand(self, cards: Iterable[object]) -> str:
        text = hand(self.name, cards)
        # Elsewhere a list is a sweep, which a list of hands might be meant as.
        if re.search(r"[2-9TJQKAX][TJQKAX]", text, re.IGNORECASE):
            raise TypeError("hand takes a string or a list of single cards, not several hands")
        return text

    def _text(self, value: object) -> str:
        if not isinstance(value, self.kind.types) or isinstance(value, bool) != (
            self.kind is SWITCH
        ):
            sweep = ", or a list or range of them" if self.takes_list else ""
            found = type(value).__name__
            raise TypeError(f"{self.name} takes {self.kind.words}{sweep}, not {found}")
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, tuple):
            return "/".join(map(str, value))
        if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
            return repr(float(value)).removesuffix(".0")
        return str(value)


_KINDS = {"Number": NUMBER, "Amount": REAL, "Switch": SWITCH, "Path": PATH, "Shard": SHARD}
# Python's own name for the opposite of `quiet`.
_PROGRESS = Keyword("progress", SWITCH, True, "Show progress in a terminal or a notebook")


@functools.cache
def keywords_of(game: str | None, command: str) -> dict[str, Keyword]:
    """The keywords of a command, by name. A command such as `merge` has no game."""
    keywords = {}
    for name, words, usual, syntax, names, takes_list in _native.Question(game, command).fields():
        default = False if syntax == "Switch" else usual
        kind = _KINDS.get(syntax, TEXT)
        keywords[name] = Keyword(name, kind, default, words, takes_list, tuple(names))
    return {**keywords, "progress": _PROGRESS} if "quiet" in keywords else keywords
