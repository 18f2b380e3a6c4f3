"""Hands a call's keywords to the library."""

from __future__ import annotations

import inspect
import os
import textwrap
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from . import _keywords, _native
from ._listener import Listener
from ._results import Game, Run

Function = TypeVar("Function", bound=Callable[..., object])


def with_keywords(game: str | None) -> Callable[[Function], Function]:
    """Gives a command's function the signature and the help of its keywords."""

    def describe(function: Function) -> Function:
        signature = inspect.signature(function)
        declared = _keywords.keywords_of(game, function.__name__).values()
        keywords = [keyword for keyword in declared if keyword.name not in signature.parameters]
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
        keywords = _keywords.keywords_of(game, command)
        for name in settings.keys() - keywords.keys():
            known = ", ".join(keywords)
            raise TypeError(f"{command}() has no keyword {name!r}; it has {known}")
        self.given: dict[str, Any] = {
            name: _keywords.plain(value) for name, value in settings.items() if value is not None
        }
        self.question = _native.Question(game, command)
        self.texts = {name: keywords[name].text(value) for name, value in self.given.items()}
        for name, text in self.texts.items():
            if name != "progress":
                self.question.set(name, text)
        is_quiet = self.given.get("quiet", "quiet" not in keywords)
        self.progress: bool = self.given.get("progress", True) and not is_quiet

    def answer(self) -> Any:
        with Listener(self.progress) as listener:
            return self.question.answer(listener)

    def run(self) -> Run:
        shown = ("table", "format", "decimal_comma")
        printing = {name: text for name, text in self.texts.items() if name in shown}
        try:
            return Run(self.answer(), printing, self.progress)
        except OSError as error:
            # Games that could not be saved come with the error.
            if played := vars(error).get("run"):
                vars(error)["run"] = Run(played, printing, self.progress)
            raise


def run(game: str, command: str, settings: Mapping[str, Any]) -> Run:
    return Call(game, command, settings).run()


def play(game: str, p1: object, p2: object, settings: Mapping[str, Any]) -> Game:
    call = Call(game, "play", settings)
    if game != "dice" and p2 is None and isinstance(p1, (str, os.PathLike)):
        call.question.read_start(p1)
    elif p1 is not None or p2 is not None:
        read = _keywords.hand if game == "cards" else _keywords.pieces
        call.question.set_start([read("p1", p1), read("p2", p2)])
    facts, trace, printed = call.answer()
    return Game(**facts, trace=trace if call.given.get("trace") else None, _printed=printed)
