"""Runs a student's whole program, or calls their function."""

from __future__ import annotations

import contextlib
import gc
import numbers
import os
import reprlib
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any

from .console import Console, Escape
from .guard import Guard
from .modules import OwnModules
from .records import Result, Way


def describe_error(error: BaseException, own: str) -> Result:
    """An error with the last line of the student's own that it passed through."""
    if isinstance(error, MemoryError):
        return Result("memory")
    import traceback  # Most programs never need it, and start sooner without.

    frames = traceback.extract_tb(error.__traceback__)
    last = next((frame for frame in reversed(frames) if frame.filename.startswith(own)), None)
    # The copy's path would mean nothing to the student.
    inside = os.path.join(own, "")
    where = f" in line {last.lineno} of {last.filename.removeprefix(inside)}" if last else ""
    what = "".join(traceback.format_exception_only(type(error), error)).rstrip()
    lines = [last.line if last else "", what.replace(inside, "")[:500]]
    return Result("error", error="\n".join(filter(None, lines)), where=where)


def _new_module(path: str, name: str) -> dict[str, Any]:
    module = types.ModuleType(name)
    module.__file__ = path
    sys.modules[name] = module
    return vars(module)


class Program:
    """Runs the whole file afresh for each game."""

    def __init__(
        self,
        source: bytes,
        path: str,
        console: Console,
        guard: Guard,
        modules: OwnModules,
        home: str,
    ) -> None:
        self._code = compile(source, path, "exec", dont_inherit=True)
        self._path = path
        self._console = console
        self._guard = guard
        self._modules = modules
        self._position_file = os.path.join(home, "position.txt")
        gc.freeze()

    def play(self, text: str, way: Way) -> Result:
        if way != "typed":
            with open(self._position_file, "w", encoding="utf-8") as file:
                file.write(text)
            self._guard.opened.discard(self._position_file)
        self._console.start(
            {"typed": text, "argument": "", "name": f"{self._position_file}\n"}[way]
        )
        own = os.path.dirname(self._path)
        os.chdir(own)
        sys.argv = [self._path, self._position_file] if way == "argument" else [self._path]
        result = Result()
        parting = ""
        namespace = _new_module(self._path, "__main__")
        try:
            exec(self._code, namespace)  # noqa: S102 - That is the job.
        except SystemExit as leaving:
            parting = leaving.code if isinstance(leaving.code, str) else ""
        except MemoryError:
            namespace.clear()
            result = Result("memory")
        except BaseException as error:  # noqa: BLE001 - Whatever it raises is its result.
            if not (self._console.times_in_vain and isinstance(error, (EOFError, Escape))):
                result = describe_error(error, own)
        sys.settrace(None)
        self._shut_down(namespace)
        was_opened = ("/dev/stdin" if way == "typed" else self._position_file) in self._guard.opened
        errors, output = self._console.printed()
        return result._replace(
            output=f"{output}\n{parting}".strip(),
            errors=errors,
            asked_for_more=self._console.times_in_vain > 0,
            was_read=was_opened or (way == "typed" and self._console.was_read()),
        )

    def _shut_down(self, namespace: dict[str, Any]) -> None:
        """Does what Python does at its exit, so that no file or thread of this game meets the next."""
        if "threading" in sys.modules:
            _join_threads()
        self._console.release()
        namespace.clear()
        self._modules.forget()
        gc.collect()
        # What is left belongs to libraries, and need not be looked through after every game.
        gc.freeze()
        self._console.release()


def _join_threads() -> None:
    import threading

    for thread in threading.enumerate():
        # The idle threads of a pool end only when it is dropped.
        is_idle = thread.name.startswith("ThreadPoolExecutor")
        if not (thread.daemon or is_idle or thread is threading.current_thread()):
            thread.join()


def load_function(source: bytes, path: str, wanted: str) -> Callable[..., object] | Result:
    """Runs a file's statements one by one, since any of them may ask for input or try the function."""
    import ast  # A whole program starts sooner without it.

    namespace = _new_module(path, "student")
    first_error = None
    statements = ast.parse(source, path).body
    futures = [each for each in statements if getattr(each, "module", "") == "__future__"]
    for statement in statements:
        code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
        try:
            exec(code, namespace)  # noqa: S102 - That is the job.
        except (SystemExit, EOFError, Escape):
            pass
        except BaseException as error:  # noqa: BLE001 - It may not concern the function.
            first_error = first_error or describe_error(error, os.path.dirname(path))
        sys.settrace(None)
    function: object = namespace.get(wanted)
    if callable(function):
        return function
    others = [key for key, value in namespace.items() if isinstance(value, types.FunctionType)]
    return (first_error or Result())._replace(functions=others)


def _as_json(value: object) -> object:
    """An answer as JSON can hold it. Anything that could not be a right one becomes its description."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if hasattr(value, "__getitem__") and hasattr(value, "__len__") and not isinstance(value, dict):
        with contextlib.suppress(Exception):
            if len(value) <= 10:
                return [_as_json(value[place]) for place in range(len(value))]
    return {"shown": reprlib.repr(value)}


def call(
    function: Callable[..., object], arguments: Sequence[str], own: str, console: Console
) -> Result:
    try:
        return Result(returned=_as_json(function(*arguments)))
    except BaseException as error:  # noqa: BLE001 - Whatever it raises is its result.
        sys.settrace(None)
        return describe_error(error, own)._replace(asked_for_more=console.times_in_vain > 0)
    finally:
        console.forget_output()
