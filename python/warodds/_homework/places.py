"""The places in a program's outputs, and whether their text follows the outcome. It knows no English.

A line's *form* is its text in lower case, with `~` for each army and `#` for each number above 2.
"""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Optional

# The lines of one game's output that are not blank.
Output = Sequence[str]

# It gives the number of a line in an output, if that has one there.
Place = Callable[[Output], Optional[int]]

# An answer is looked for among so many lines, beyond those that every output starts or ends with.
_DEPTH = 12

# A text that takes more forms than this could follow the outcome by accident.
_FEW = 12

_COLOUR = re.compile(r"\x1b\[[\d;]*[a-zA-Z]")
_COINS = re.compile(r"""\[\]|[\[(]?['"]?\b(?<![a-z]')[ht]+\b(?:['",\s]+[ht]+\b)*['"]?[\])]?""")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*(?:e-?\d+)?")
_DIGIT = re.compile(r"[\d#]")


def lines_of(printed: str) -> Output:
    return [line for line in _COLOUR.sub("", printed).splitlines() if line.strip()]


@functools.lru_cache(maxsize=1 << 16)
def form_of(line: str) -> str:
    text = _COINS.sub("~", " ".join(line.lower().split()))
    return _NUMBER.sub(lambda number: number[0] if number[0] in ("0", "1", "2") else "#", text)


def shape_of(form: str) -> str:
    """A form with every number blanked."""
    return _DIGIT.sub("#", form)


def from_the_end(back: int) -> Place:
    return lambda output: len(output) - 1 - back if back < len(output) else None


def from_the_start(number: int) -> Place:
    return lambda output: number if number < len(output) else None


def forms_at(place: Place, outputs: Iterable[Output]) -> list[str]:
    """The form at a place in each output. It is empty where there is no such line."""
    found = ((output, place(output)) for output in outputs)
    return ["" if number is None else form_of(output[number]) for output, number in found]


class Margins(NamedTuple):
    """The numbers of lines that every output starts with and ends with, and that the longest has."""

    opening: int
    closing: int
    longest: int

    @classmethod
    def of(cls, outputs: Sequence[Output]) -> Margins:
        def count_shared(place_of: Callable[[int], Place]) -> int:
            most = min(map(len, outputs))
            varying = (n for n in range(most) if len(set(forms_at(place_of(n), outputs))) > 1)
            return next(varying, most)

        return cls(count_shared(from_the_start), count_shared(from_the_end), max(map(len, outputs)))

    def places(self) -> Iterator[Place]:
        yield from map(from_the_end, range(min(self.closing + _DEPTH, self.longest)))
        yield from map(
            from_the_start, range(self.opening, min(self.opening + _DEPTH, self.longest))
        )


def follows(forms: Sequence[str], answers: Sequence[object]) -> bool:
    """Whether the forms at one place tell the answers apart, once all but one number are blanked."""
    pairs = set(zip(forms, answers))
    numbers = max(len(_DIGIT.findall(form)) for form, _ in pairs)
    for kept in range(numbers + 1):
        told = {
            (shape_of(form), tuple(_DIGIT.findall(form)[kept : kept + 1]), answer)
            for form, answer in pairs
        }
        if len(told) == len({(shape, number) for shape, number, _ in told}) <= _FEW:
            return len(told) > 1
    return False


def goes_with(forms: Sequence[str], answers: Sequence[object]) -> bool:
    """Whether each form at a place belongs to one answer, however many forms there are."""
    return 1 < len(set(forms)) == len(set(zip(forms, answers)))


def follows_anywhere(
    forms: Sequence[set[str]], answers: Sequence[object], may_tell: Callable[[str, object], bool]
) -> bool:
    """Whether each answer has a few forms of its own, of which one is somewhere in each of its games."""
    everywhere = Counter(form for own in forms for form in own)
    for answer in set(answers):
        games = [own for own, right in zip(forms, answers) if right == answer]
        counts = Counter(form for own in games for form in own)
        only_here = [form for form, count in counts.most_common() if count == everywhere[form]]
        telling = [form for form in only_here if may_tell(form, answer)][: _FEW // 3]
        if any(own.isdisjoint(telling) for own in games):
            return False
    return len(set(answers)) > 1
