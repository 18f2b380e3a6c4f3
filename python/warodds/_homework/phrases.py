"""Finds what in a program's outputs follows the outcome. It knows no English.

A *phrase* is a few words in a row, so that the rest of its line may change from game to game.
"""

from __future__ import annotations

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Optional

# The right answer of each game, under one tie-break.
Key = Sequence[object]

# A line's number counted back from the end, or None for anywhere, and a form or a phrase of it.
_Sign = tuple[Optional[int], str]

_LONGEST_PHRASE = 4

# A phrase in under a twentieth of an outcome's games may be in none of the others by accident.
_LEAST_SHARE = 0.05


@functools.lru_cache(maxsize=4096)
def phrases_of(form: str) -> frozenset[str]:
    words = ["^", *re.findall(r"[^\W\d]+|[^\s~]", form), "$"]
    sizes = (*range(1, _LONGEST_PHRASE + 1), len(words))
    return frozenset(" ".join(words[at : at + size]) for size in sizes for at in range(len(words)))


def one_sided_phrases(forms: Sequence[Sequence[str]], key: Key) -> set[str]:
    """The phrases that are in far more of one player's wins than of the other's, as a name is.

    A lone digit, and any phrase with a number that is no player's, may count something instead.
    """
    games = Counter(zip(map(frozenset, forms), key))
    wins = Counter(key)
    balance: dict[str, float] = defaultdict(float)
    for (own, answer), count in games.items():
        if answer and wins[1] and wins[2]:
            share = count / wins[answer]
            for phrase in frozenset().union(*map(phrases_of, own)):
                balance[phrase] += share if answer == 1 else -share
    one_sided = (phrase for phrase, gap in balance.items() if abs(gap) > 0.5)
    return {phrase for phrase in one_sided if not re.search(r"[#0]|^\d$", phrase)}


def telling_lines(
    forms: Sequence[Sequence[str]], key: Key, may_tell: Callable[[str, object], bool]
) -> list[int | None] | None:
    """If the outputs tell the outcomes apart, the number of the line that does so in each.

    Every win needs a phrase that is seen with no other outcome. A tie may be told by silence.
    """
    sizes = _sizes_of_telling_signs(forms, key)

    @functools.cache
    def size_at(back: int, form: str, answer: object) -> int:
        signs = ((where, phrase) for where in (back, None) for phrase in phrases_of(form))
        return max(sizes.get(sign, 0) for sign in signs) if may_tell(form, answer) else 0

    lines: list[int | None] = []
    for own, answer in zip(forms, key):
        own_sizes = [size_at(len(own) - at, form, answer) for at, form in enumerate(own)]
        if answer and not any(own_sizes):
            return None
        lines.append(own_sizes.index(max(own_sizes)) if any(own_sizes) else None)
    return lines if len(set(key)) > 1 else None


def _sizes_of_telling_signs(forms: Sequence[Sequence[str]], key: Key) -> dict[_Sign, int]:
    """The number of games that each sign is in, for those that belong to one outcome."""
    games_of_form: dict[_Sign, set[int]] = defaultdict(set)
    for game, own in enumerate(forms):
        for number, form in enumerate(own):
            games_of_form[len(own) - number, form].add(game)
            games_of_form[None, form].add(game)
    games_of_sign: dict[_Sign, set[int]] = defaultdict(set)
    answers_of_sign: dict[_Sign, set[object]] = defaultdict(set)
    for (where, form), games in games_of_form.items():
        answers = {key[game] for game in games}
        for phrase in phrases_of(form):
            answers_of_sign[where, phrase] |= answers
            if len(answers) == 1:
                games_of_sign[where, phrase] |= games
    totals = Counter(key)
    least = {answer: min(total, max(2, _LEAST_SHARE * total)) for answer, total in totals.items()}
    return {
        sign: len(games)
        for sign, games in games_of_sign.items()
        if len(answers_of_sign[sign]) == 1 and len(games) >= least[key[min(games)]]
    }
