"""Chooses how to try a student's work, by what kind of thing it is."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from .. import _commands, _keywords, _native
from .._listener import Listener
from . import coin_program, command, dice_file, function, marking
from .assignment import Assignment, Outcome
from .attempt import Progress, Start, checked_timeout
from .grading import Check, grade
from .marks import Marks
from .processes import Processes
from .python_file import TryFile, try_path

_UNSEEN = "These do not show the order in which prisoners are picked up."


def _coin_assignment(
    caller: str, coins: int, rules: Mapping[str, Any], accepts_either: bool
) -> Assignment:
    keywords = _keywords.keywords_of("coin", "enumerate")
    known = [keyword.name for keyword in keywords.values() if keyword.takes_list] + ["max_rounds"]
    for name in rules.keys() - known:
        raise TypeError(f"{caller}() has no keyword {name!r}; it has {', '.join(known)}, timeout")
    asked = _commands.Call("coin", "enumerate", {**rules, "coins": coins})
    tiebreaks = keywords["tiebreak"].names
    answers: dict[str | None, Sequence[object]] = {}
    with Listener() as listener:
        starts = [(p1, p2) for p1, p2, _ in asked.question.exercises(listener)]
        # A tie-break changes neither which games end nor how long they are.
        for tiebreak in tiebreaks:
            call = _commands.Call(
                "coin", "enumerate", {**rules, "coins": coins, "tiebreak": tiebreak}
            )
            answers[tiebreak] = [winner for _, _, winner in call.question.exercises(listener)]
    named = asked.texts.get("tiebreak", "").strip().lower()
    of_play = {
        name: asked.texts[name]
        for name in asked.texts.keys() & _keywords.keywords_of("coin", "play")
    }

    def trace(start: Start, tiebreak: str | None) -> object:
        return _commands.play("coin", *start, {**of_play, "tiebreak": tiebreak, "trace": True})

    own, other = map(len, starts[0])
    return Assignment(
        starts,
        answers,
        accepted=[named] if named in tiebreaks else tiebreaks if accepts_either else tiebreaks[:1],
        trace=trace,
        scope=f"each position of {own} against {other} that ends.",
        unseen=_UNSEEN if own == other <= 5 and "down" not in asked.texts else "",
        hint="Some mistakes show only with coins=6 or more." if own < 6 else "",
    )


def _dice_assignment() -> Assignment:
    exercises = _native.dice_exercises()
    return Assignment(
        [(p1, p2) for p1, p2, _ in exercises],
        {None: [scores for _, _, scores in exercises]},
        accepted=[None],
        trace=lambda start, _: _commands.play("dice", *start, {"trace": True}),
        scope="each round from each score, and longer games.",
    )


def _graded(assignment: Assignment, try_work: Callable[[Progress], Outcome]) -> Check:
    with Listener() as listener:
        outcome = try_work(lambda done: listener.progress("Checking", done, ""))
    return grade(assignment, outcome)


def _try_file(
    path: str | os.PathLike[str],
    try_file: TryFile,
    assignment: Assignment,
    timeout: float,
    progress: Progress,
) -> Outcome:
    if not Path(path).is_file():
        if Path(path).is_dir():
            raise IsADirectoryError(
                f"{os.fspath(path)!r} is a folder; mark() checks each file in one"
            )
        if isinstance(path, str) and " " in path and not Path(path).parent.parts:
            raise TypeError(
                f'there is no file {path!r}; a command is a list of words, like ["java", "CoinWar"]'
            )
        raise FileNotFoundError(f"there is no file {os.fspath(path)!r} to check")
    with Processes() as running:
        return try_path(Path(path), try_file, assignment, running, timeout, progress)


def check_coins(work: object, coins: int, timeout: float | None, rules: Mapping[str, Any]) -> Check:
    seconds = checked_timeout(timeout, function.SECONDS if callable(work) else command.SECONDS)
    assignment = _coin_assignment("check", coins, rules, accepts_either=False)
    if callable(work):
        try_work = functools.partial(
            function.try_function, work, function.ANY_ARMIES, assignment, seconds
        )
    elif isinstance(work, (str, os.PathLike)):
        try_work = functools.partial(_try_file, work, coin_program.try_file, assignment, seconds)
    else:
        try_work = functools.partial(command.try_command, _words(work), assignment, seconds)
    return _graded(assignment, try_work)


def _words(work: object) -> list[str]:
    words = list(work) if isinstance(work, (list, tuple)) else []
    if not words or not all(isinstance(word, (str, os.PathLike)) for word in words):
        raise TypeError(
            "check takes a function, the path of a Python file, or a command as a list of words"
        )
    return [os.fsdecode(word) for word in words]


def check_dice(work: object, timeout: float | None) -> Check:
    seconds = checked_timeout(timeout, function.SECONDS)
    assignment = _dice_assignment()
    if callable(work):
        try_work = functools.partial(
            function.try_function, work, function.TWO_STRINGS, assignment, seconds
        )
    elif isinstance(work, (str, os.PathLike)):
        try_work = functools.partial(_try_file, work, dice_file.try_file, assignment, seconds)
    else:
        found = type(work).__name__
        raise TypeError(
            f"check takes a Python file, or the function itself without calling it, not {found}"
        )
    return _graded(assignment, try_work)


def mark_coins(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str] | None,
    timeout: float | None,
    rules: Mapping[str, Any],
) -> Marks:
    others = {name: setting for name, setting in rules.items() if name != "coins"}
    assignment = _coin_assignment("mark", rules.get("coins", 5), others, accepts_either=True)
    return marking.mark(
        folder, out, coin_program.try_file, assignment, checked_timeout(timeout, command.SECONDS)
    )


def mark_dice(
    folder: str | os.PathLike[str], out: str | os.PathLike[str] | None, timeout: float | None
) -> Marks:
    return marking.mark(
        folder,
        out,
        dice_file.try_file,
        _dice_assignment(),
        checked_timeout(timeout, function.SECONDS),
    )
