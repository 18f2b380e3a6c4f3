"""Writes warodds/_typed.pyi from the installed package."""

from __future__ import annotations

from pathlib import Path

import warodds
from warodds import _keywords

HEAD = """\
# Written by python/tools/write_stubs.py.

from collections.abc import Iterable
from os import PathLike
from typing import TypedDict
"""


def stubs() -> str:
    commands: list[tuple[str | None, str]] = [
        (game, command)
        for game in ("coin", "dice", "cards")
        for command in ("play", "enumerate", "sample", "solve")
        if hasattr(getattr(warodds, game), command)
    ]
    text = HEAD
    for game, command in [*commands, (None, "merge"), (None, "report"), (None, "study")]:
        text += f"\nclass {(game or '').title()}{command.title()}(TypedDict, total=False):\n"
        for keyword in _keywords.keywords_of(game, command).values():
            if game or keyword.name != "out":
                text += f"    {keyword.name}: {keyword.annotation}\n"
    return text


if __name__ == "__main__":
    (Path(__file__).parents[1] / "warodds/_typed.pyi").write_bytes(stubs().encode())
