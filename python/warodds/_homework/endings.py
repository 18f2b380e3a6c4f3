"""Picks the closing words that show a teacher how a program ends the games of each outcome."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .answers import Answers
from .attempt import for_showing
from .phrases import Key, one_sided_phrases, phrases_of
from .places import Output, shape_of
from .reading import said_in

# The ways in which a program ends the games that Player 1 wins (1), Player 2 wins (2) or tie (0).
Endings = Mapping[int, tuple[str, ...]]

OUTCOMES = (1, 2, 0)

_MOST_WAYS = 4
_MOST_LINES = 12

# So many lines are shown where none was read, and are searched above one that is only a clue.
_NEARBY = 3


class _Way(NamedTuple):
    """What sets an ending apart from others, which its coins and counts do not."""

    names: frozenset[object]
    wordings: frozenset[str]


def find_endings(outputs: Sequence[Output], answers: Answers, key: Key) -> Endings:
    starts = [
        max(0, len(output.forms) - _NEARBY) if line is None else line
        for output, line in zip(outputs, answers.lines)
    ]
    reach = _NEARBY if answers.is_to_read else 0
    nearby = [output.forms[max(0, at - reach) :] for output, at in zip(outputs, starts)]
    one_sided = one_sided_phrases(nearby, key)

    # Games whose last lines have the same forms end alike, so the first stands for the rest.
    examples: dict[tuple[object, Sequence[str]], Output] = {}
    counts: Counter[tuple[object, Sequence[str]]] = Counter()
    for output, start, answer in zip(outputs, starts, key):
        # A line just above that mostly follows the outcome may be an announcement with a mistake.
        above = range(max(0, start - reach), start)
        start = next((at for at in above if one_sided & phrases_of(output.forms[at])), start)
        examples.setdefault((answer, output.forms[start:]), output)
        counts[answer, output.forms[start:]] += 1

    endings = {}
    for outcome in OUTCOMES:
        own = [forms for (answer, forms), _ in counts.most_common() if answer == outcome]
        chosen = _most_different(own, one_sided)
        endings[outcome] = tuple(_text_of(examples[outcome, each], len(each)) for each in chosen)
    return endings


def _most_different(endings: list[Sequence[str]], one_sided: set[str]) -> list[Sequence[str]]:
    """The commonest ending, and then each that adds most. Another name counts before other words."""
    ways = {forms: _way_of(forms, one_sided) for forms in endings}
    chosen = endings[:1]
    while chosen and len(chosen) < _MOST_WAYS:
        names = frozenset().union(*(ways[each].names for each in chosen))
        wordings = frozenset().union(*(ways[each].wordings for each in chosen))
        news = {
            forms: (len(way.names - names), len(way.wordings - wordings))
            for forms, way in ways.items()
        }
        newest = max(news, key=news.__getitem__)
        if not any(news[newest]):
            break
        chosen.append(newest)
    return chosen


def _way_of(forms: Sequence[str], one_sided: set[str]) -> _Way:
    phrases = (one_sided & phrases_of(form) for form in forms)
    names = frozenset(map(said_in, forms)).union(*phrases)
    return _Way(names, frozenset(shape_of(form).replace("~", "").strip() for form in forms or [""]))


def _text_of(output: Output, count: int) -> str:
    lines = [for_showing(line).strip() for line in output.lines[len(output.lines) - count :]]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["(and so on)"]
    return "\n".join(lines) or "(nothing)"
