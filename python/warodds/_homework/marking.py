"""Checks every Python file in a folder, and writes the marks and the feedback."""

from __future__ import annotations

import os
import posixpath
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .. import _native
from .._listener import Listener
from . import processes
from .assignment import Assignment
from .class_folder import ClassFolder
from .grading import Check, grade
from .marks import Marks
from .processes import Processes
from .python_file import TryFile, try_path


class _Marked(NamedTuple):
    check: Check
    does_the_task: bool
    imported: list[str]
    """The paths, within the class's folder, of the files that it loaded."""


def mark(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str] | None,
    try_file: TryFile,
    assignment: Assignment,
    timeout: float,
) -> Marks:
    work = ClassFolder(Path(folder), None if out is None else Path(out))
    # Whatever is wrong with `out` is told before the class is marked.
    saved = None if out is None else _native.MarksFolder(out)
    try:
        with Listener() as listener:
            marked, not_run = _check_all(work.programs, try_file, assignment, timeout, listener)
            skipped = {**work.skipped, **not_run, **_helpers(marked)}
            checks = {name: each.check for name, each in marked.items() if name not in skipped}
            marks = Marks(checks, skipped, has_tiebreak=None not in assignment.answers, out=out)
            for notice in saved.write(marks._csv(), marks._feedback()) if saved else []:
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
) -> tuple[dict[str, _Marked], dict[str, str]]:
    """Gives the files that were marked, and the reason for each that could not be run."""

    def check(name: str) -> _Marked:
        outcome = try_path(paths[name], try_file, assignment, running, timeout, lambda _: None)
        beside = posixpath.dirname(name)
        imported = [posixpath.join(beside, Path(each).as_posix()) for each in outcome.imported]
        return _Marked(grade(assignment, outcome), outcome.does_the_task, imported)

    marked: dict[str, _Marked] = {}
    not_run: dict[str, str] = {}
    # The programs are ended first, or an interrupted pool would wait for them.
    with ThreadPoolExecutor(processes.count_cores()) as pool, Processes() as running:
        futures = {name: pool.submit(check, name) for name in paths}
        for done, (name, future) in enumerate(futures.items()):
            listener.progress("Marking", done / len(paths), "")
            try:
                marked[name] = processes.wait_for(future)
            except Exception as error:  # noqa: BLE001 - One student's trouble must not cost the class's marks.
                not_run[name] = f"it could not be run: {error}"
    return marked, not_run


def _helpers(marked: dict[str, _Marked]) -> dict[str, str]:
    """The files that another was seen to import, and that do not do the assignment themselves."""
    return {
        helper: f"it is a helper that {name} imports"
        for name, each in marked.items()
        for helper in each.imported
        if helper in marked and not marked[helper].does_the_task
    }
