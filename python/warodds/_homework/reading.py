"""Reads the few English wordings that say outright who has won the game."""

from __future__ import annotations

import functools
import re

# These stand for the players' names, so that the patterns need not spell them out.
_MARKS = {"▲": 1, "▼": 2}
_PLAYER = re.compile(
    r"\b(?:player|p|army)[\s_#-]*(1|2|one|two)\b|\b(first|second|1st|2nd) player\b"
)
_WINNER = re.compile(
    r"([▲▼])(?:'s army|[\s,:!-]|\b(?:has|is|was|you|are|the|our|finally)\b)*"
    r"(?:(?:wins?|won|winner|victor\w*|champion|triumphs|prevails)\b|(?:beat|defeat)\w* [▲▼])|"
    r"\b(?:winner|victory?|champion|win|result|outcome|answer|output|congratulations|won by|"
    r"los[et]s? to|(?:beaten|defeated) by)(?:[\s.,:=>|*'\x22-]|of the game|of the war|is|was|for|goes|to)*"
    r"([▲▼]|\b[012]\b)(?! (?!after |in |with |by )[a-z])"
)
_TIE = re.compile(
    r"(?<!not a )(?<!no )\b(?:tied?|drawn?|stalemate)\b(?![\s-]*(?:br[eo]|a coin|coins))|"
    r"\b(?:nobody|no[ -]one|neither)\b.*\b(?:wins|won)\b|\bno winner\b|\bwinner(?: is)?\W*no"
)
_OF_A_ROUND = re.compile(
    r"\b(?:wins?|won|winner of|tied?|draw) (?:the |this |that |last |[\d#] |more |most )*"
    r"(?:round|battle|toss|flip|turn|trick|skirmish|coin(?! ?war)|prisoner)|"
    r"\brounds? (?:winner|won)\b|^\W*round [\d#]\W(?!.*\b(?:game|war)\b)"
)
LEGEND = re.compile(r"^\W*[012] ?[=:] ?[a-z▲▼]|^[^!.]*\b(?:if|unless|otherwise|means|legend)\b")
SELF_TEST = re.compile(r"^[^!.]*\b(?:test(?:s|ing)?|example|demo|expected)\b")


def with_marks(form: str) -> str:
    def mark(name: re.Match[str]) -> str:
        return "▲" if name[name.lastindex or 0] in ("1", "one", "first", "1st") else "▼"

    return _PLAYER.sub(mark, form)


@functools.lru_cache(maxsize=4096)
def said_in(form: str) -> int | None:
    """Who a line says outright has won the game: 1, 2, or 0 for a tie."""
    text = with_marks(form)
    if text in ("0", "1", "2"):
        return int(text)
    if any(aside.search(text) for aside in (_OF_A_ROUND, LEGEND, SELF_TEST)):
        return None
    names = {found[found.lastindex or 0] for found in _WINNER.finditer(text)}
    winners = {_MARKS.get(name) or int(name) for name in names}
    if winners:
        return winners.pop() if len(winners) == 1 else None
    return 0 if _TIE.search(text) else None
