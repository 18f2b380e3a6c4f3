"""Reads who has won from the few wordings that stand at one place in a program's outputs."""

from __future__ import annotations

import functools
import re

# These stand for the players' names, so that the patterns below need not spell them out.
_MARKS = {"▲": 1, "▼": 2}
_PLAYER = re.compile(
    r"\b(?:player|p|army)[\s_#-]*(1|2|one|two)\b|\b(first|second|1st|2nd) player\b"
)
_WINNER = re.compile(
    r"([▲▼])(?:'s army|[\s,:!-]|\b(?:has|is|was|you|are|the|our|finally)\b)*"
    r"(?:(?:wins?|won|winner|victor\w*|champion|triumphs|prevails)\b|(?:beat|defeat)\w* [▲▼])|"
    r"\b(?:winner|victory?|champion|win|result|outcome|answer|output|congratulations|won by|"
    r"los[et]s? to|(?:beaten|defeated) by)(?:[\s.,:=>|*'\x22-]|of the game|of the war|is|was|for|goes|to)*"
    r"([▲▼](?! (?:has )?los[et])|\b[012]\b)"
)
_TIE = re.compile(
    r"(?<!not a )(?<!no )\b(?:tied?|drawn?|stalemate)\b(?![\s-]*(?:br[eo]|a coin|coins))|"
    r"\b(?:nobody|no[ -]one|neither)\b.*\b(?:wins|won)\b|\bno winner\b|\bwinner(?: is)?\W*no"
)
_LOSER = re.compile(r"\b(?:loses?|lost|loser|not|out|wiped|defeated|beaten|empty|no)\b")
_NOT_OF_THE_GAME = re.compile(
    r"\b(?:wins?|won|winner of|tied?|draw) (?:the |this |that |[\d#] |more |most )*"
    r"(?:round|battle|toss|flip|turn|trick|skirmish|coin|prisoner)|"
    r"\brounds? (?:winner|won)\b|^\W*[012] ?[=:] ?[a-z▲▼]|^\W*round [\d#]\W(?!.*\b(?:game|war)\b)|"
    r"\b(?:if|unless|otherwise|whoever|means|legend|tests?|check|example|demo|expected)\b[^>?]*$"
)


def _with_marks(form: str) -> str:
    def mark(name: re.Match[str]) -> str:
        return "▲" if name[name.lastindex or 0] in ("1", "one", "first", "1st") else "▼"

    return _PLAYER.sub(mark, form)


@functools.lru_cache(maxsize=4096)
def is_aside(form: str) -> bool:
    """Whether a line speaks of a round, a rule or a test, and so not of the game that was played."""
    return bool(_NOT_OF_THE_GAME.search(form))


@functools.lru_cache(maxsize=4096)
def said_in(form: str) -> int | None:
    """Who a line says outright has won the game: 1, 2, or 0 for a tie."""
    text = _with_marks(form)
    if text in ("0", "1", "2"):
        return int(text)
    if is_aside(text):
        return None
    names = {found[found.lastindex or 0] for found in _WINNER.finditer(text)}
    winners = {_MARKS.get(name) or int(name) for name in names}
    if winners:
        return winners.pop() if len(winners) == 1 else None
    return 0 if _TIE.search(text) else None


@functools.lru_cache(maxsize=4096)
def hinted_in(form: str, number: int = -1) -> int | None:
    """Who a line seems to favour. Only its agreement with the right answers can bear that out.

    In a line that names no player, `number` tells which of its numbers to take.
    """
    if (said := said_in(form)) is not None:
        return said
    text = _with_marks(form)
    named = {_MARKS[mark] for mark in _MARKS if mark in text}
    labelled = re.search(r"[:>?\])=]\s*([012])$", text)
    if labelled and (named or number == -1):
        return int(labelled[1])
    if _TIE.search(text):
        return 0
    if len(named) == 1:
        return 3 - named.pop() if _LOSER.search(text) else named.pop()
    numbers = re.findall(r"[012#]", text)[number:]
    return int(numbers[0]) if numbers and numbers[0] != "#" and not named else None
