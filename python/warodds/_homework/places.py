"""A program's outputs as lines, and the places in them where an answer may stand.

A line's *form* is its text in lower case, with `~` for each army and `#` for each number above 2.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Optional

from .reading import said_in
from .warodds_worker.records import Result

# An answer is looked for among so many lines, beyond those that every output starts or ends with.
_DEPTH = 12

_TERMINAL_CODE = re.compile(r"\x1b(?:\[[\d;?]*[a-zA-Z]|c)")
_COINS = re.compile(r"""\[\]|[\[(]?['"]?\b(?<![a-z]')[ht]+\b(?:['",\s]+[ht]+\b)*['"]?[\])]?""")
_SIGN = re.compile(r"(?<![\w-])-(?=\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*(?:e-?\d+)?")


class Output(NamedTuple):
    """The lines of one game that are not blank, with those of standard error first."""

    lines: Sequence[str]
    forms: Sequence[str]
    count_of_errors: int

    @classmethod
    def of(cls, result: Result) -> Output:
        errors = _lines_of(result.errors)
        lines = errors + _lines_of(result.output)
        return cls(lines, tuple(map(form_of, lines)), len(errors))


# It gives the number of a line in an output, if that has one there.
Place = Callable[[Output], Optional[int]]


def _lines_of(printed: str) -> list[str]:
    return list(filter(str.strip, _TERMINAL_CODE.sub("", printed).splitlines()))


@functools.lru_cache(maxsize=1 << 16)
def form_of(line: str) -> str:
    text = _COINS.sub("~", " ".join(line.lower().split()))
    # A true minus keeps the sign with its number, where a hyphen could be mere decoration.
    return _NUMBER.sub(_form_of_number, _SIGN.sub("−", text))


def _form_of_number(number: re.Match[str]) -> str:
    whole = number[0].removesuffix(".0")
    return str(int(whole)) if len(whole) == 1 and int(whole) <= 2 else "#"


def shape_of(form: str) -> str:
    """A form with every number blanked."""
    return re.sub(r"\d", "#", form)


def last_statement(output: Output) -> int | None:
    """The place of an answer that has more or fewer lines on both sides of it."""
    return _last_statement_in(output.forms)


def _last_statement_of_errors(output: Output) -> int | None:
    return _last_statement_in(output.forms[: output.count_of_errors])


def _last_statement_in(forms: Sequence[str]) -> int | None:
    return next((n for n in reversed(range(len(forms))) if said_in(forms[n]) is not None), None)


def _from_the_end(back: int) -> Place:
    return lambda output: len(output.forms) - 1 - back if back < len(output.forms) else None


def _from_the_start(number: int) -> Place:
    return lambda output: number if number < len(output.forms) else None


def places_in(outputs: Sequence[Output]) -> Iterator[Place]:
    """The places that are worth reading, the likeliest first."""
    forms = [output.forms for output in outputs]
    opening = _count_shared(forms)
    closing = _count_shared([each[::-1] for each in forms])
    longest = max(map(len, forms), default=0)
    yield last_statement
    yield from map(_from_the_end, range(min(closing + _DEPTH, longest)))
    yield from map(_from_the_start, range(opening, min(opening + _DEPTH, longest)))
    yield _last_statement_of_errors


def _count_shared(forms: Sequence[Sequence[str]]) -> int:
    """The number of lines that every output starts with."""
    varying = (number for number, column in enumerate(zip(*forms)) if len(set(column)) > 1)
    return next(varying, min(map(len, forms), default=0))
