"""Finds the winner in what a program printed. Where that is not plain, it finds none."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from .attempt import Attempt, is_right, last_lines

_PLAYER = r"(?:\b(?:player|p|army)[\s_#-]*(?:1|2|one|two)\b|\b(?:first|second|1st|2nd) player\b)"
_WINS = (
    r"(?:'s army)?[\s,:!-]*(?:(?:has|is|was|you|are|the|our|finally)\s+)*"
    r"(?:wins?|won|winner|victorious|victor|victory|champion|triumphs|prevails)\b"
)
_BEATS = r"\s+(?:has\s+)?(?:beats?|beaten|defeats|defeated)\s+(?!by)"
_LOSES = r"\s+(?:has\s+)?(?:loses|lost)\b"

# A player who is named as the winner. Each pattern's group is that name.
_NAMED_WINNER = [
    re.compile(rf"({_PLAYER})(?:{_WINS}(?![\s:]*\d+(?:\.\d+)?\s*(?:%|$))|{_BEATS})"),
    re.compile(
        r"\b(?:winner|victory|victor|champion|win|result|congratulations|won by|(?:loses|lost) to|"
        r"(?:beaten|defeated) by)(?:\s+(?:of the (?:game|war)|is|was|for|goes to|to))*[\s.,:=>-]*"
        rf"({_PLAYER})(?!{_LOSES})"
    ),
    re.compile(rf"^\W*({_PLAYER})[\s!.*=-]*$"),
]
_TIE = re.compile(
    r"(?<!not a )(?<!no )\b(?:tie|tied|draw|drawn|stalemate)\b(?![\s-]*(?:break|broken|a coin|coins))|"
    r"\b(?:nobody|no[ -]one|neither(?: player| side)?)\s+(?:has\s+)?(?:wins|won)\b|\bno winner\b|"
    r"\bwinner(?: is)?[\s:]*(?:none|nobody|no[ -]one)\b"
)
_LABELLED_DIGIT = re.compile(
    r"(?<!round )\b(?:result|winner|outcome|answer|output)(?:\s+(?:is|was))?[\s:=>#-]*([012])\b(?![.,]?\d)"
)

# Input is not echoed, so an answer may land behind the prompts.
_BEHIND_PROMPT = re.compile(r"^(.*[:>?\])])\s*([012])$")
_PROMPT = re.compile(
    r"[>?]|\b(?:enter|type|input|army|armies|position|random|file|mode)\b|:\s+\D.*:"
)
_COUNT = re.compile(
    r"\b(?:rounds?|turns?|score|left|remaining|size|length|count|total|prisoners)\W*$"
)

_RULE_OF_THE_GAME = re.compile(r"\b(?:if|unless|otherwise|means|whoever)\b|\b[012]\s*(?:=|for)\s")
_OF_ONE_ROUND = re.compile(
    r"\b(?:wins?|won|winner of|tie|tied|draw)\s+(?:(?:the|this|that)\s+)?"
    r"(?:round|battle|toss|flip|turn|trick|skirmish|coins?|prisoners)\b|\bround winner\b|^\W*round\s+\d+\W(?!.*\b(?:game|war)\b)"
)
_OF_A_LOSER = re.compile(r"\b(?:loses?|lost|loser|not|out|wiped|defeated|beaten|empty|no)\b")


class Reading(NamedTuple):
    winner: int
    is_plain: bool
    """Whether it was said outright. Otherwise it is a guess, which may pass a student but never fail one."""


def _number_of(name: str) -> int:
    return 1 if re.search(r"1|one|first", name) else 2


@functools.lru_cache(maxsize=4096)
def _said_in(line: str) -> int | None:
    """Who a line in lower case says outright has won the game."""
    if line in ("0", "1", "2"):
        return int(line)
    prompted = _BEHIND_PROMPT.match(line)
    if prompted and _PROMPT.search(prompted[1]) and not _COUNT.search(prompted[1]):
        return int(prompted[2])
    # The prompts before an answer in words may explain the rules, or name the players.
    if _RULE_OF_THE_GAME.search(re.split(r"[:>?]\s", line)[-1]) or _OF_ONE_ROUND.search(line):
        return None
    named = {_number_of(found[1]) for pattern in _NAMED_WINNER for found in pattern.finditer(line)}
    if named:
        return named.pop() if len(named) == 1 else None
    labelled = _LABELLED_DIGIT.search(line)
    if labelled:
        return int(labelled[1])
    return 0 if _TIE.search(line) else None


def _guess_from(line: str) -> int | None:
    """Who a last line seems to favour."""
    prompted = _BEHIND_PROMPT.match(line)
    if prompted:
        return int(prompted[2])
    if re.search(r"\bplayer[\s_#-]*0\b", line) or _TIE.search(line):
        return 0
    named = {_number_of(name) for name in re.findall(_PLAYER, line)}
    if len(named) != 1:
        return None
    return 3 - named.pop() if _OF_A_LOSER.search(line) else named.pop()


def _lines(printed: str) -> list[str]:
    lines = re.sub(r"\x1b\[[\d;]*[a-zA-Z]", "", printed).lower().splitlines()
    return [line.strip() for line in lines if line.strip()]


def winner_in(printed: str) -> Reading | None:
    """Reads the last line that says who has won, wherever it stands."""
    lines = _lines(printed)
    for line in reversed(lines):
        winner = _said_in(line)
        if winner is not None:
            return Reading(winner, is_plain=True)
    guess = _guess_from(lines[-1]) if lines else None
    return None if guess is None else Reading(guess, is_plain=False)


class Printed(NamedTuple):
    """What a program that ended printed for one game."""

    text: str
    sent: str

    def attempt(self) -> Attempt:
        reading = winner_in(self.text)
        if reading is None:
            return self.unreadable()
        words = f"the program said {reading.winner}."
        return Attempt(reading.winner, words, None, last_lines(self.text), self.sent)

    def unreadable(self) -> Attempt:
        found = (
            "the program's answer cannot be read" if self.text else "the program printed nothing"
        )
        words = f"{found}: it must print 1, 2 or 0, or say who wins or that it is a tie."
        return Attempt(self.text, words, "unreadable", last_lines(self.text), self.sent)


def without_misreadings(
    attempts: Sequence[Attempt], printed: dict[int, Printed], expected: Sequence[object]
) -> list[Attempt]:
    """Makes unreadable what was read as wrong, wherever the reading may be the mistake.

    `printed` has the output behind each attempt that was read, by its place.
    """
    misread = [place for place in printed if not is_right(attempts[place], expected[place])]
    if not misread:
        return list(attempts)
    readings = {place: winner_in(output.text) for place, output in printed.items()}
    doubted = {place for place, reading in readings.items() if reading and not reading.is_plain}
    if _ends_in_unknown_words(printed, expected):
        doubted = set(printed)
    elif doubted.isdisjoint(misread):
        return list(attempts)
    return [
        printed[place].unreadable() if place in doubted else attempt
        for place, attempt in enumerate(attempts)
    ]


def _ends_in_unknown_words(printed: dict[int, Printed], expected: Sequence[object]) -> bool:
    """Whether the last lines tell the right answers apart, though an earlier line was read."""
    endings = {
        (tuple(_lines(output.text)[-1:]), expected[place]) for place, output in printed.items()
    }
    lines = {line for line, _ in endings}
    is_one_for_each = len(endings) == len(lines) == len({answer for _, answer in endings}) > 1
    return is_one_for_each and any(_said_in("".join(line)) is None for line in lines)
