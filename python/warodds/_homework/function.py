"""Tries a function. It runs on a thread of its own, so that it can be given up on any system."""

from __future__ import annotations

import contextlib
import inspect
import io
import numbers
import os
import reprlib
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .._listener import Listener
from .verdict import Exercise, Mistake

SECONDS = 3
_TICK = 0.05


def first_mistake(
    function: Callable[[str, str], object], exercises: list[Exercise], listener: Listener
) -> Mistake | None:
    _require_two_arguments(function)
    trial = _Trial(function, exercises)
    with _own_console():
        try:
            trial.start()
            place = 0
            since = time.monotonic()
            while not trial.is_over.wait(_TICK):
                listener.progress("Checking", trial.place / len(exercises), "")
                if trial.place != place:
                    place = trial.place
                    since = time.monotonic()
                elif time.monotonic() > since + SECONDS:
                    words = f"the function was still running after {SECONDS} seconds."
                    return Mistake(place, TimeoutError(words), words)
            return trial.mistake
        finally:
            trial.give_up()


def _require_two_arguments(function: Callable[..., object]) -> None:
    if not callable(function):
        found = type(function).__name__
        raise TypeError(f"check takes the function itself, without calling it, not {found}")
    # Some functions that are written in C have no signature.
    with contextlib.suppress(ValueError):
        try:
            inspect.signature(function).bind("", "")
        except TypeError as problem:
            raise TypeError(f"the function must take two arguments, p1 and p2: {problem}") from None


@contextlib.contextmanager
def _own_console() -> Iterator[None]:
    """Thousands of games would flood the screen with what it prints, or wait for what it asks."""
    streams = sys.stdin, sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        sys.stdin, sys.stdout = io.StringIO(), nowhere
        try:
            yield
        finally:
            sys.stdin, sys.stdout = streams


class _Trial(threading.Thread):
    def __init__(self, function: Callable[[str, str], object], exercises: list[Exercise]) -> None:
        super().__init__(daemon=True)
        self.function = function
        self.exercises = exercises
        self.place = 0
        self.mistake: Mistake | None = None
        self.is_over = threading.Event()

    def run(self) -> None:
        try:
            for place, (p1, p2, expected) in enumerate(self.exercises):
                self.place = place
                got = self.function(p1, p2)
                if self.is_over.is_set() or not _is_same(got, expected):
                    self.mistake = Mistake(self.place, got, _returned(got, expected))
                    break
        except BaseException as error:  # noqa: BLE001 - `exit()` is a mistake like any other.
            self.mistake = Mistake(self.place, error, _raised(error))
        self.is_over.set()

    def give_up(self) -> None:
        """Raises in the thread as Ctrl-C would in the main one. If it is asleep, it is left behind."""
        if self.is_over.is_set() or self.ident is None:
            return
        self.is_over.set()
        import ctypes  # Some builds of Python lack it, and need it for nothing else here.

        # A bare `except` may swallow the first few.
        for _ in range(10):
            if self.is_alive():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self.ident), ctypes.py_object(SystemExit)
                )
                self.join(_TICK)


def _is_same(got: object, expected: object) -> bool:
    """Scores may come as a list or an array, and numbers as NumPy's. `True` is not Player 1."""
    if not isinstance(expected, tuple):
        return isinstance(got, numbers.Real) and not isinstance(got, bool) and got == expected
    if not isinstance(got, Iterable) or not hasattr(got, "__getitem__") or isinstance(got, dict):
        return False
    scores = list(got)
    return len(scores) == len(expected) and all(map(_is_same, scores, expected))


def _returned(got: object, expected: object) -> str:
    hint = ""
    if got is None:
        hint = " It must return its answer, not print it."
    elif isinstance(got, str):
        hint = f" That is text, and not {'two numbers' if isinstance(expected, tuple) else 'a number'}."
    return f"the function returned {reprlib.repr(got)}.{hint}"


def _raised(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)[1:]
    where = f" in line {frames[-1].lineno} of {Path(frames[-1].filename).name}" if frames else ""
    what = "".join(traceback.format_exception_only(type(error), error)).strip()
    return f"the function failed{where}:\n{what[:500]}"
