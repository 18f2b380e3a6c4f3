"""Tries a function. It runs on a thread of its own, so that it can be given up on any system."""

from __future__ import annotations

import builtins
import contextlib
import inspect
import io
import os
import reprlib
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .assignment import REMEMBERS, Assignment, Outcome
from .attempt import Attempt, Attempts, Progress, Start, is_right, returned, too_slow

SECONDS = 3
_TICK = 0.05

# A form makes the arguments of a call from both players' starts.
Form = Callable[[str, str], tuple[object, ...]]

TWO_STRINGS: list[Form] = [lambda p1, p2: (p1, p2)]
ANY_ARMIES: list[Form] = [
    *TWO_STRINGS,
    lambda p1, p2: (list(p1), list(p2)),
    lambda p1, p2: ([list(p1), list(p2)],),
]


def try_function(
    function: Callable[..., object],
    forms: Sequence[Form],
    assignment: Assignment,
    timeout: float,
    progress: Progress,
) -> Outcome:
    """Tries each form of call that the function takes, until one is right, and keeps the best."""
    starts = assignment.starts
    tried: list[tuple[Form, Attempts]] = []
    with _own_console(function):
        for form in _forms_taken(function, forms):
            attempts = _Trial(function, form, starts).watch(timeout, progress)
            tried.append((form, attempts))
            if not assignment.failures(attempts) or attempts[-1].failure == "too-slow":
                break
        form, attempts = max(tried, key=lambda each: assignment.most_right(each[1]))
        if next(iter(assignment.failures(attempts)), 0):
            # The first game was right, so it must be so again.
            again = _Trial(function, form, starts[:1]).watch(timeout, progress)
            if not is_right(again[0], assignment.expected_of(attempts)[0]):
                return Outcome(attempts, REMEMBERS)
    return Outcome(attempts)


def _forms_taken(function: Callable[..., object], forms: Sequence[Form]) -> Sequence[Form]:
    try:
        signature = inspect.signature(function)
    except (ValueError, NameError):
        # Some functions that are written in C have no signature. From Python 3.14 on, neither has one
        # whose annotations name something that was never imported.
        return forms
    taken = []
    for form in forms:
        with contextlib.suppress(TypeError):
            signature.bind(*form("", ""))
            taken.append(form)
    if not taken:
        other = ", or one position" if len(forms) > 1 else ""
        raise TypeError(f"the function must take two arguments, p1 and p2{other}")
    return taken


def _leave(*status: object) -> NoReturn:
    raise SystemExit(*status)


def _ask(_prompt: object = "") -> NoReturn:
    raise EOFError("it asked for input, but must take the game from its arguments")


@contextlib.contextmanager
def _own_console(function: Callable[..., object]) -> Iterator[None]:
    """Keeps the function from flooding the screen, asking the teacher, or ending a notebook's kernel."""
    stand_ins = {"input": _ask, "exit": _leave, "quit": _leave}
    # A notebook has an `exit` of its own among its variables.
    notebooks = [vars(sys.modules["__main__"]), getattr(function, "__globals__", {})]
    replaced = [(vars(builtins), name) for name in stand_ins] + [
        (names, name)
        for names in notebooks
        for name in stand_ins
        if type(names.get(name)).__module__.startswith("IPython")
    ]
    with contextlib.ExitStack() as undo, open(os.devnull, "w", encoding="utf-8") as nowhere:
        for names, name in replaced:
            _replace(names, name, stand_ins[name], undo)
        _replace(vars(sys), "stdin", io.StringIO(), undo)
        _replace(vars(sys), "stdout", nowhere, undo)
        undo.callback(os.chdir, os.getcwd())
        yield


def _replace(
    names: dict[str, Any], name: str, stand_in: object, undo: contextlib.ExitStack
) -> None:
    if name in names:
        undo.callback(names.__setitem__, name, names[name])
    else:
        undo.callback(names.pop, name, None)
    names[name] = stand_in


class _Trial(threading.Thread):
    def __init__(
        self, function: Callable[..., object], form: Form, starts: Sequence[Start]
    ) -> None:
        super().__init__(daemon=True)
        self._function = function
        self._form = form
        self._starts = starts
        self._attempts = Attempts()
        self._is_over = threading.Event()

    def watch(self, timeout: float, progress: Progress) -> Attempts:
        """Tries the games, and gives up at one that takes too long."""
        try:
            self.start()
            done = 0
            since = time.monotonic()
            while not self._is_over.wait(_TICK):
                progress(len(self._attempts) / len(self._starts))
                if len(self._attempts) != done:
                    done = len(self._attempts)
                    since = time.monotonic()
                elif time.monotonic() > since + timeout:
                    return Attempts([*self._attempts[:done], too_slow("the function", timeout, "")])
            return self._attempts
        finally:
            self._give_up()

    def run(self) -> None:
        with contextlib.suppress(SystemExit):
            while self._attempts.goes_on(self._starts) and not self._is_over.is_set():
                self._attempts.add(self._attempt(self._starts[len(self._attempts)]))
        self._is_over.set()

    def _attempt(self, start: Start) -> Attempt:
        arguments = self._form(*start)
        sent = f"It was given {' and '.join(map(repr, arguments))}."
        try:
            got = self._function(*arguments)
        except BaseException as error:  # noqa: BLE001 - `exit()` is a mistake like any other.
            return _raised(error, sent)
        return returned(got, reprlib.repr(got), sent)

    def _give_up(self) -> None:
        """Raises in the thread as Ctrl-C would in the main one. If it is asleep, it is left behind."""
        if self._is_over.is_set() or self.ident is None:
            return
        self._is_over.set()
        import ctypes  # Some builds of Python lack it, and need it for nothing else here.

        # A bare `except` may swallow the first few.
        for _ in range(10):
            if self.is_alive():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self.ident), ctypes.py_object(SystemExit)
                )
                self.join(_TICK)


def _raised(error: BaseException, sent: str) -> Attempt:
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__
    ]
    where = f" in line {frames[-1].lineno} of {Path(frames[-1].filename).name}" if frames else ""
    what = "".join(traceback.format_exception_only(type(error), error)).strip()
    return Attempt(error, f"the function failed{where}:", "crashed", what[:500], sent)
