"""Tells whether anything after a program's answer could be another announcement."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence

from .phrases import Key, one_sided_phrases, phrases_of
from .reading import LEGEND, SELF_TEST, said_in, with_marks

_WIN_OR_TIE = re.compile(r"\b(?:win\w*|won|victor\w*|champ\w*|ties?|tied|drawn?|stalemate)\b")
_COUNT = re.compile(
    r"(?!.*\b(?:winn|victor|champ))"
    r".*\b(?:rounds|coins|heads|prisoners|wins|ties|draws|army|score)\b[^.!]*[:=] ?[\d#]$"
)


def find_doubts(later: Sequence[Sequence[str]], key: Key) -> list[bool]:
    """Whether the forms after the right answer leave room for doubt, in each game."""
    distinct = set(map(tuple, later))
    constant = frozenset(next(iter(distinct), ())).intersection(*distinct)
    open_forms = {forms: _not_accounted_for(forms, constant) for forms in distinct}
    # A later line may name the other player in words that are not known.
    one_sided = one_sided_phrases([open_forms[tuple(forms)] for forms in later], key)

    @functools.cache
    def is_doubtful(form: str, answer: object) -> bool:
        if said_in(form) is not None:
            return said_in(form) != answer
        names_one = len(set(re.findall("[▲▼]", with_marks(form)))) == 1
        return names_one or bool(_WIN_OR_TIE.search(form) or one_sided & phrases_of(form))

    return [
        any(is_doubtful(form, answer) for form in open_forms[tuple(forms)])
        for forms, answer in zip(later, key)
    ]


def _not_accounted_for(forms: Sequence[str], constant: frozenset[str]) -> list[str]:
    """Leaves out legends, self-tests, counts, and pairs of lines for the two players."""
    wordings = {_wording_of(form) for form in forms}
    left = []
    for before, form in zip(["", *forms], forms):
        is_aside = LEGEND.search(with_marks(form)) or SELF_TEST.search(form)
        is_test_result = SELF_TEST.search(before) and "~" in before
        if form in constant and (is_aside or is_test_result):
            continue
        wording = _wording_of(form)
        twin = wording.translate(str.maketrans("▲▼", "▼▲"))
        is_paired = twin != wording and twin in wordings and said_in(form) is None
        if not is_paired and not _COUNT.match(form):
            left.append(form)
    return left


@functools.lru_cache(maxsize=4096)
def _wording_of(form: str) -> str:
    """The words and the players of a line, without its coins, numbers and plurals."""
    return re.sub(r"s\b|[^a-z▲▼]", "", with_marks(form))
