"""Finds a program's answers, from all of its outputs and the right answers together."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional

from .later_lines import find_doubts
from .phrases import Key, telling_lines
from .places import Output, Place, places_in
from .reading import said_in

# The right answers under each tie-break that is accepted.
Keys = Mapping[Optional[str], Key]

# A line that has nothing to do with the outcome agrees with it in under half of the games.
_BEYOND_CHANCE = 0.6


class Answers(NamedTuple):
    place: Place
    tiebreak: str | None
    winners: Sequence[int | None]
    """Who the program said outright has won each game, if it did."""
    lines: Sequence[int | None]
    """The line of each output that was read, or that follows the outcome."""
    is_to_read: bool = False
    """Whether its endings tell the outcomes apart, but only a person can say if rightly."""


class _Reading:
    """What one place says outright in each output, held to the tie-break that is kindest to it."""

    def __init__(self, place: Place, outputs: Sequence[Output], keys: Keys) -> None:
        lines = list(map(place, outputs))
        forms = ["" if at is None else output.forms[at] for output, at in zip(outputs, lines)]
        winners = list(map(said_in, forms))
        exchanged = [winner and 3 - winner for winner in winners]
        right = {name: sum(map(operator.eq, winners, key)) for name, key in keys.items()}
        tiebreak = max(right, key=right.__getitem__)
        self.answers = Answers(place, tiebreak, winners, lines)
        self.count_read = len(outputs) - winners.count(None)
        self.is_right = right[tiebreak] == len(outputs)
        agreeing = max(right[tiebreak], sum(map(operator.eq, exchanged, keys[tiebreak])))
        self.is_of_outcome = agreeing > _BEYOND_CHANCE * len(outputs)
        # A bare digit may stand under a heading like "Loser", so only words are surely swapped.
        is_in_words = {1, 2} <= set(winners) and not any(map(str.isdigit, forms))
        self.is_swapped = is_in_words and any(
            all(said == won for said, won in zip(exchanged, key) if won) for key in keys.values()
        )


def find_answers(outputs: Sequence[Output], keys: Keys) -> Answers:
    nothing = [None] * len(outputs)
    readings = [_Reading(place, outputs, keys) for place in places_in(outputs)]
    swapped = [each.answers for each in readings if each.is_swapped]
    right = [each.answers for each in readings if each.is_right]
    if right and swapped:
        lines = list(map(_earlier, right[0].lines, swapped[0].lines))
        return right[0]._replace(winners=nothing, lines=lines, is_to_read=True)
    if swapped:
        return swapped[0]
    if right:
        latest = max(right, key=lambda each: sum(filter(None, each.lines)))
        winners = _right_beyond_doubt(latest, outputs, keys[latest.tiebreak])
        return latest._replace(winners=winners, is_to_read=None in winners)

    likeliest = max(readings, key=lambda each: (each.is_of_outcome, each.count_read))
    stated = likeliest.answers
    if not likeliest.is_of_outcome and likeliest.count_read < len(outputs):
        stated = stated._replace(winners=nothing, lines=nothing)
    for tiebreak, key in keys.items():
        if telling := telling_lines(list(map(_forms_that_count, outputs)), key, _may_tell):
            counted = stated if likeliest.is_of_outcome else stated._replace(winners=nothing)
            winners = _right_beyond_doubt(counted, outputs, key)
            lines = list(map(_earlier, telling, stated.lines))
            return Answers(stated.place, tiebreak, winners, lines, is_to_read=True)
    return stated


def _right_beyond_doubt(answers: Answers, outputs: Sequence[Output], key: Key) -> list[int | None]:
    later = [() if at is None else each.forms[at + 1 :] for each, at in zip(outputs, answers.lines)]
    games = zip(answers.winners, key, find_doubts(later, key))
    return [said if said == answer and not doubt else None for said, answer, doubt in games]


def _forms_that_count(output: Output) -> Sequence[str]:
    """Standard error is blanked where standard output has a statement."""
    printed = output.forms[output.count_of_errors :]
    if output.count_of_errors and any(said_in(form) is not None for form in printed):
        return [""] * output.count_of_errors + list(printed)
    return output.forms


def _may_tell(form: str, answer: object) -> bool:
    return said_in(form) in (None, answer)


def _earlier(*lines: int | None) -> int | None:
    return min((line for line in lines if line is not None), default=None)
