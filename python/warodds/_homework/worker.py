"""Runs a student's Python file on many games, in a process of its own.

This is a script that imports nothing of warodds, so that it starts at once. Its argument is a folder
with `job.json`. It adds a line of JSON to `results` there once the file is loaded, and one for each game.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import json
import linecache
import numbers
import os
import reprlib
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

Result = dict[str, Any]

# A program that asks so many times after its input has run out will never stop asking.
_MOST_IN_VAIN = 3


class _Escape(BaseException):
    """Breaks out of a loop that asks for input until it gets some."""


def _escape(_frame: types.FrameType, event: str, _argument: object) -> Any:
    if event == "line":
        raise _Escape
    return _escape


class Console:
    """Stands in for the terminal of one game, with files behind the real descriptors."""

    def __init__(self, folder: str) -> None:
        self._input = os.path.join(folder, "input")
        self._typed = open(self._input, "w+b", buffering=0)  # noqa: SIM115 - It lasts as long as the process.
        self._printed = open(os.path.join(folder, "output"), "w+b", buffering=0)  # noqa: SIM115
        self.times_in_vain = 0

    def start(self, typed: str) -> None:
        # A program may have closed or replaced the streams. Old ones are flushed before the files are cleared.
        self._flush()
        for file, text in ((self._typed, typed), (self._printed, "")):
            file.seek(0)
            file.truncate()
            file.write(text.encode())
            file.seek(0)
        os.dup2(self._typed.fileno(), 0)
        os.dup2(self._printed.fileno(), 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        self._stdout = sys.stdout
        builtins.input = self._read_line
        self.times_in_vain = 0

    def _read_line(self, prompt: object = "") -> str:
        if not self.times_in_vain:
            # A terminal would end the prompt's line when Enter is pressed.
            print(prompt)
        line = sys.stdin.readline()
        if line:
            return line.rstrip("\n")
        self.times_in_vain += 1
        if self.times_in_vain >= _MOST_IN_VAIN:
            # Raised from the caller's next line, this gets past even a bare `except`.
            sys._getframe(1).f_trace = _escape
            sys.settrace(lambda *_: None)
        raise EOFError("there is no more input")

    def _flush(self) -> None:
        for stream in (sys.stdout, getattr(self, "_stdout", sys.stdout)):
            with contextlib.suppress(Exception):
                stream.flush()

    def forget_output(self) -> None:
        """Keeps a function's output from adding up over thousands of games."""
        if self._printed.tell():
            self.start("")

    def was_read(self) -> bool:
        return self._typed.tell() > 0

    def printed(self) -> str:
        self._flush()
        self._printed.seek(max(0, self._printed.seek(0, os.SEEK_END) - 10_000))
        return self._printed.read().decode("utf-8", "replace").replace("\r\n", "\n").strip()


def describe_error(error: BaseException, name: str) -> Result:
    """An error with the last line of the student's own that it passed through."""
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
    where = f" in line {own[-1].lineno} of {name}" if own else ""
    what = "".join(traceback.format_exception_only(type(error), error)).rstrip()
    return {
        "error": "\n".join(filter(None, [own[-1].line if own else "", what[:500]])),
        "where": where,
    }


def as_main(name: str, module_name: str) -> dict[str, Any]:
    module = types.ModuleType(module_name)
    module.__file__ = os.path.abspath(name)
    sys.modules[module_name] = module
    return vars(module)


class Program:
    """Runs the whole file afresh for each game."""

    def __init__(self, source: bytes, name: str, console: Console, folder: str) -> None:
        self._code = compile(source, name, "exec", dont_inherit=True)
        self._name = name
        self._console = console
        self._position_file = os.path.join(folder, "position.txt")
        self._was_opened = False
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and str(arguments[0]).endswith("position.txt"):
            self._was_opened = True

    def play(self, text: str, way: str) -> Result:
        if way != "typed":
            with open(self._position_file, "w", encoding="utf-8") as file:
                file.write(text)
        self._was_opened = False
        self._console.start(
            {"typed": text, "argument": "", "name": f"{self._position_file}\n"}[way]
        )
        sys.argv = [self._name, self._position_file] if way == "argument" else [self._name]
        result: Result = {}
        try:
            exec(self._code, as_main(self._name, "__main__"))  # noqa: S102 - That is the job.
        except SystemExit as leaving:
            result["parting"] = leaving.code if isinstance(leaving.code, str) else ""
        except BaseException as error:  # noqa: BLE001 - Whatever it raises is its result.
            if not (self._console.times_in_vain and isinstance(error, (EOFError, _Escape))):
                result = describe_error(error, self._name)
        sys.settrace(None)
        printed = f"{self._console.printed()}\n{result.pop('parting', '')}".strip()
        return {
            **result,
            "printed": printed,
            "asked_for_more": self._console.times_in_vain > 0,
            "was_read": self._console.was_read() if way == "typed" else self._was_opened,
        }


def load_function(
    source: bytes, name: str, wanted: str
) -> tuple[Callable[..., object] | None, Result]:
    """Runs a file's statements one by one, since any of them may ask for input or try the function."""
    namespace = as_main(name, "student")
    first_error: Result = {}
    statements = ast.parse(source, name).body
    futures = [each for each in statements if getattr(each, "module", "") == "__future__"]
    for statement in statements:
        code = compile(ast.Module([*futures, statement], []), name, "exec", dont_inherit=True)
        try:
            exec(code, namespace)  # noqa: S102 - That is the job.
        except (SystemExit, EOFError, _Escape):
            pass
        except BaseException as error:  # noqa: BLE001 - It may not concern the function.
            first_error = first_error or describe_error(error, name)
        sys.settrace(None)
    function = namespace.get(wanted)
    if callable(function):
        return function, {}
    others = [key for key, value in namespace.items() if isinstance(value, types.FunctionType)]
    return None, {"missing": others, **first_error}


def as_json(value: object) -> object:
    """An answer as JSON can hold it. Anything that could not be a right one becomes its description."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if hasattr(value, "__getitem__") and hasattr(value, "__len__") and not isinstance(value, dict):
        with contextlib.suppress(Exception):
            if len(value) <= 10:
                return [as_json(value[place]) for place in range(len(value))]
    return {"shown": reprlib.repr(value)}


def call(
    function: Callable[..., object], arguments: list[str], name: str, console: Console
) -> Result:
    try:
        return {"returned": as_json(function(*arguments))}
    except BaseException as error:  # noqa: BLE001 - Whatever it raises is its result.
        sys.settrace(None)
        return {**describe_error(error, name), "asked_for_more": console.times_in_vain > 0}


def skip_waiting() -> None:
    """Takes out the pauses and the clearing of the screen that are there for a human player."""
    run_in_shell = os.system
    vars(time)["sleep"] = lambda _seconds: None
    vars(os)["system"] = lambda line: (
        0 if line.strip() in ("cls", "clear", "pause") else run_in_shell(line)
    )


def main(folder: str) -> None:
    with open(os.path.join(folder, "job.json"), encoding="utf-8") as file:
        job = json.load(file)
    name = job["name"]
    with open(name, "rb") as student_file:
        source = student_file.read()
    linecache.getlines(name)
    # The student's other files come last, so that one named like `random.py` shadows nothing.
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [*(entry for entry in sys.path if os.path.abspath(entry) != here), job["beside"]]
    sys.dont_write_bytecode = True
    skip_waiting()
    console = Console(folder)
    console.start("")

    with open(os.path.join(folder, "results"), "ab", buffering=0) as results:

        def tell(result: Result, dumps: Callable[[object], str] = json.dumps) -> None:
            results.write(f"{dumps(result)}\n".encode())

        try:
            if job["function"]:
                function, problem = load_function(source, name, job["function"])
            else:
                program, problem = Program(source, name, console, folder), {}
        except (SyntaxError, ValueError) as error:
            problem = {**describe_error(error, name), "is_syntax": True}
        tell(problem)
        console.times_in_vain = 0
        for game in [] if problem else job["games"]:
            if job["function"] and function:
                tell(call(function, game, name, console))
                console.forget_output()
            else:
                tell(program.play(game, job["way"]))
                forget_modules_in(job["beside"])
    # Threads and exit handlers of the student's must not hold the process up.
    os._exit(0)


def forget_modules_in(folder: str) -> None:
    """Has the student's other files loaded afresh for the next game."""
    if sys.path_importer_cache.get(folder) is None:
        return
    for name, module in list(sys.modules.items()):
        if os.path.dirname(getattr(module, "__file__", None) or "") == folder:
            del sys.modules[name]


if __name__ == "__main__":
    # A program takes the place of this module as `__main__`, which must not be the end of it.
    _this_module = sys.modules[__name__]
    main(sys.argv[1])
