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
        for name in [name for name in sys.modules if name != "__main__" and self._is_own(name)]:
            del sys.modules[name]
