"""Checks every Python file in a folder, and writes the marks and the feedback."""

from __future__ import annotations

import csv
import html
import io
import os
import re
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .. import _native
from .._listener import Listener
from . import processes
from .assignment import Assignment, Outcome
from .attempt import Attempt, Progress
from .grading import Check, grade
from .processes import Processes
from .python_file import PythonFile

TryFile = Callable[[PythonFile, Assignment, Processes, Progress], Outcome]

_COLUMNS = ["file", "verdict", "right", "total", "p1", "p2", "expected", "got"]
_LONGEST_CELL = 200


class Marks(Mapping[str, Check]):
    """The `Check` of each file, by its path within the folder. It prints as a table."""

    def __init__(self, checks: Mapping[str, Check], has_tiebreak: bool) -> None:
        self._checks = dict(checks)
        self._has_tiebreak = has_tiebreak

    def __getitem__(self, file: str) -> Check:
        return self._checks[file]

    def __iter__(self) -> Iterator[str]:
        return iter(self._checks)

    def __len__(self) -> int:
        return len(self._checks)

    def _lines(self) -> list[list[str]]:
        lines = [["file", "verdict", "right", "total", "tiebreak"]]
        for file, check in self.items():
            lines.append(
                [
                    _one_line(file),
                    check.verdict,
                    f"{check.right:,}",
                    f"{check.total:,}",
                    check.tiebreak or "",
                ]
            )
        return [line if self._has_tiebreak else line[:-1] for line in lines]

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines)]
        aligned = (map(format, line, map("{}{}".format, "<<>><", widths)) for line in lines)
        return "\n".join("  ".join(cells).rstrip() for cells in aligned)

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def _csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(_COLUMNS + ["tiebreak"] * self._has_tiebreak)
        for file, check in self.items():
            game = [check.p1, check.p2, check.expected, _describe_got(check)]
            row = [_as_text(file, r"[=+\-@\s]"), check.verdict, check.right, check.total, *game]
            writer.writerow(row + [check.tiebreak] * self._has_tiebreak)
        # Excel reads other letters rightly only after a byte-order mark.
        encoding = "utf-8" if text.getvalue().isascii() else "utf-8-sig"
        return text.getvalue().encode(encoding, "backslashreplace")


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text)


def _as_text(text: str, risky_start: str) -> str:
    """Puts an apostrophe before text that a spreadsheet could take for a formula, a number or a date."""
    return f"'{_one_line(text)}" if re.match(risky_start, text) else _one_line(text)


def _describe_got(check: Check) -> str:
    if check.passed:
        return ""
    if isinstance(check.got, (int, float)):
        return str(check.got)
    if isinstance(check.got, tuple):
        return _one_line(str(check.got))[:_LONGEST_CELL]
    return _as_text(str(check.got)[-_LONGEST_CELL:], r"[\W\d]")


def _python_files(folder: Path) -> dict[str, Path]:
    """Leaves out what is hidden, such as a notebook's checkpoints and the twins that macOS puts in a zip."""
    if not folder.is_dir():
        kind = NotADirectoryError if folder.exists() else FileNotFoundError
        raise kind(f"there is no folder {str(folder)!r} to mark")
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(".py") and not name.startswith("."):
                path = Path(parent, name)
                files[path.relative_to(folder).as_posix()] = path
    if not files:
        raise ValueError(f"there is no .py file in or below {str(folder)!r}")
    return dict(sorted(files.items()))


def mark(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str] | None,
    try_file: TryFile,
    assignment: Assignment,
    timeout: float,
) -> Marks:
    paths = _python_files(Path(folder))
    # Whatever is wrong with `out` is told before the class is marked.
    saved = None if out is None else _native.MarksFolder(out)
    try:
        with Listener() as listener:
            checks = _check_all(paths, try_file, assignment, timeout, listener)
            marks = Marks(checks, has_tiebreak=None not in assignment.answers)
            for notice in saved.write(marks._csv(), _feedback(marks)) if saved else []:
                listener.warning(notice)
    finally:
        if saved:
            saved.close()
    return marks


def _check_all(
    paths: dict[str, Path],
    try_file: TryFile,
    assignment: Assignment,
    timeout: float,
    listener: Listener,
) -> dict[str, Check]:
    # Every file is read before any is run.
    files = {name: _read(path, timeout) for name, path in paths.items()}

    def check(file: PythonFile | Outcome) -> Check:
        if isinstance(file, Outcome):
            return grade(assignment, file)
        return grade(assignment, try_file(file, assignment, running, lambda _: None))

    checks: dict[str, Check] = {}
    # The programs are ended first, or an interrupted pool would wait for them.
    with ThreadPoolExecutor(processes.count_cores()) as pool, Processes() as running:
        futures = {name: pool.submit(check, file) for name, file in files.items()}
        for name, future in futures.items():
            listener.progress("Marking", len(checks) / len(files), "")
            checks[name] = processes.wait_for(future)
    return checks


def _read(path: Path, timeout: float) -> PythonFile | Outcome:
    try:
        return PythonFile(path, timeout)
    except OSError as error:
        words = f"the file could not be opened: {error.strerror}."
        return Outcome([], other_failure=Attempt(words, words, "unreadable"))


def _feedback(marks: Marks) -> list[tuple[str, bytes]]:
    """The name and the text of each student's feedback. `ana.py` gets `ana.txt`."""
    texts = []
    taken: set[str] = set()
    for file, check in marks.items():
        name = _one_line(file)
        stem = name[: -len(".py")]
        # Some systems take names that differ only in their case for the same.
        while stem.lower() in taken:
            stem += "_"
        taken.add(stem.lower())
        texts.append((f"{stem}.txt", f"{name}\n\n{check._feedback}\n".encode(errors="replace")))
    return texts
