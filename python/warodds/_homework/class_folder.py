"""Finds the students' work in a class's folder, and what may be work but cannot be tried."""

from __future__ import annotations

import os
import re
from pathlib import Path

from .own_folder import is_clutter

# Why a file is not tried, by how its name ends.
_NOT_TRIED = {
    r"\.ipynb$": "it is a notebook; export it as a .py file",
    r"\.(zip|7z|rar|tar|tgz|gz)$": "it is an archive; unpack it",
    r"\.py(w$|\W)": "its name does not end in .py; rename it",
    r"\.(java|c|cpp|cs|js|ts|go|rs|rb)$": "it is not in Python; check it as a command",
}


class ClassFolder:
    """Both the programs and the reasons for skipping go by their paths within the folder."""

    def __init__(self, folder: Path, out: Path | None) -> None:
        if not folder.is_dir():
            kind = NotADirectoryError if folder.exists() else FileNotFoundError
            raise kind(f"there is no folder {str(folder)!r} to mark")
        self.programs: dict[str, Path] = {}
        self.skipped: dict[str, str] = {}
        self._folder = folder
        self._out = out and os.path.realpath(out)
        for path in self._entries(folder):
            found = len(self.programs) + len(self.skipped)
            self._add(path)
            if os.path.isdir(path) and found == len(self.programs) + len(self.skipped):
                self._skip(path, "it is a folder with no Python file")
        if not self.programs and not self.skipped:
            raise ValueError(f"there is no .py file in or below {str(folder)!r}")

    def _entries(self, folder: Path) -> list[Path]:
        own = (path for path in sorted(folder.iterdir()) if not is_clutter(path))
        return [path for path in own if os.path.realpath(path) != self._out]

    def _add(self, path: Path) -> None:
        name = path.name.lower()
        if os.path.isdir(path):
            self._add_folder(path)
        elif name.endswith(".py"):
            self.programs[self._name_of(path)] = path
        elif reasons := [reason for end, reason in _NOT_TRIED.items() if re.search(end, name)]:
            self._skip(path, reasons[0])

    def _add_folder(self, folder: Path) -> None:
        if folder.is_symlink():
            self._skip(folder, "it is a link to a folder; put the folder itself there")
            return
        try:
            entries = self._entries(folder)
        except OSError as error:
            self._skip(folder, f"the folder could not be opened: {error.strerror}")
            return
        for path in entries:
            self._add(path)

    def _skip(self, path: Path, reason: str) -> None:
        self.skipped[self._name_of(path)] = reason

    def _name_of(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()
