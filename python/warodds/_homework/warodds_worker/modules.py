"""Lets a student's program import the files beside it.

In a class's folder those may be other students' programs, and one called `random.py` must not break
the rest. So a name that Python has elsewhere means that, unless the check asks for the student's own.
"""

from __future__ import annotations

import io
import os
import sys
import types
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader


class _WithoutInput(SourceFileLoader):
    """Loads a module that may be another student's program, which must not play in this one's place."""

    def exec_module(self, module: types.ModuleType) -> None:
        typed = sys.stdin
        sys.stdin = io.StringIO()
        try:
            super().exec_module(module)
        finally:
            sys.stdin = typed


class OwnModules:
    def __init__(self, own: str, own_first: Sequence[str]) -> None:
        self._own = own
        self._own_first = own_first
        self._of_others = {"__main__"}
        sys.path.insert(0, own)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.dont_write_bytecode = True
        for name in own_first:
            sys.modules.pop(name, None)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if path is not None:
            return None
        if name not in self._own_first:
            return self._elsewhere(name)
        spec = PathFinder.find_spec(name, [self._own])
        if spec and spec.origin:
            spec.loader = _WithoutInput(name, spec.origin)
        return spec

    def _elsewhere(self, name: str) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [entry for entry in sys.path if entry != self._own])

    def _is_own(self, name: str) -> bool:
        file = getattr(sys.modules[name], "__file__", None) or ""
        return file.startswith(os.path.join(self._own, ""))

    def namesakes(self, program: str) -> list[str]:
        """The modules beside the program whose names Python has for others."""
        names = (name.removesuffix(".py") for name in os.listdir(self._own) if name != program)
        return [name for name in names if name.isidentifier() and self._elsewhere(name)]

    def forget(self) -> None:
        """Has the student's modules loaded afresh for the next game."""
        if len(sys.modules) == len(self._of_others):
            return
        new = sys.modules.keys() - self._of_others
        self._of_others.update(name for name in new if not self._is_own(name))
        for name in new - self._of_others:
            vars(sys.modules.pop(name)).clear()
