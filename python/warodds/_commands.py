"""Hands a call's keywords to the library."""

from __future__ import annotations

import inspect
import os
import textwrap
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from . import _keywords, _native
from ._listener import Listener, warn
from ._results import Game, Run

Function = TypeVar("Function", bound=Callable[..., object])

# These say what to do with the result, and are no settings of the library's.
_OWN = ("out", "trace", "progress", "quiet")


def with_keywords(game: str | None) -> Callable[[Function], Function]:
    """Gives a command's function the signature and the help of its keywords."""

    def describe(function: Function) -> Function:
        keywords = _keywords.of(game, function.__name__).values()
        signature = inspect.signature(function)
        parameters = list(signature.parameters.values())[:-1]
        lines = [inspect.getdoc(function) or "", "", "Keywords:"]
        for keyword in keywords:
            only = inspect.Parameter.KEYWORD_ONLY
            parameters.append(inspect.Parameter(keyword.name, only, default=keyword.default))
            names = f": {', '.join(keyword.names)}" if keyword.names else ""
            words = f"{keyword.name}: {keyword.help}{names}."
            lines.append(textwrap.fill(words, 88, initial_indent="    ", subsequent_indent=" " * 8))
        vars(function)["__signature__"] = signature.replace(parameters=parameters)
        function.__doc__ = "\n".join(lines)
        return function

    return describe


class Call:
    """One call of a command, with its keywords checked and set."""

    def __init__(self, game: str | None, command: str, settings: Mapping[str, Any]) -> None:
        keywords = _keywords.of(game, command)
        for name in settings.keys() - keywords.keys():
            known = ", ".join(keywords)
            raise TypeError(f"{command}() has no keyword {name!r}; it has {known}")
        self.given: dict[str, Any] = {
            name: _keywords.plain(value) for name, value in settings.items() if value is not None
        }
        self.errand = _native.Errand(game, command) if game else _native.Errand("dice", "sample")
        self.progress = self.given.get("progress", True) and not self.given.get("quiet")
        with Listener(progress=False):
            for name, value in self.given.items():
                texts = keywords[name].texts(value)
                if name not in _OWN:
                    self.errand.set(name, texts)

    def result(self, run: _native.Run) -> Run:
        shown = {f"_{name}": self.given.get(name) for name in ("table", "format", "decimal_comma")}
        chosen: dict[str, Any] = {name: value for name, value in shown.items() if value}
        return Run(run, _progress=self.progress, **chosen)


def run(game: str, command: str, settings: Mapping[str, Any]) -> Run:
    call = Call(game, command, settings)
    if {"games", "precision"} <= call.given.keys():
        raise ValueError("give games or precision, not both")
    if "shard" in call.given and "out" not in call.given:
        raise ValueError("shard needs out, to be saved for merging")
    with Listener(call.progress) as listener:
        return call.result(call.errand.run(call.given.get("out"), listener))


def play(game: str, p1: object, p2: object, settings: Mapping[str, Any]) -> Game:
    call = Call(game, "play", settings)
    if str(call.given.get("format")).strip().lower() == "csv":
        raise ValueError("format: one game is text or json")
    given, file = None, None
    if game != "dice" and p2 is None and isinstance(p1, (str, os.PathLike)):
        file = p1
    elif p1 is not None or p2 is not None:
        read = _keywords.hand if game == "cards" else _keywords.pieces
        given = [read("p1", p1), read("p2", p2)]
    if "hand" in call.given and p1 is not None:
        raise ValueError("give hand or both hands, not both")
    with_trace = call.given.get("trace", False)
    with Listener(progress=False) as listener:
        facts, trace, printed, notices = call.errand.play(given, file, with_trace, listener)
    for notice in notices:
        warn(notice)
    return Game(**facts, trace=trace if with_trace else None, _printed=printed)
