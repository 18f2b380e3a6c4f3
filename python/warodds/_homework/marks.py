"""A class's marks, as a mapping, as a table and as feedback."""

from __future__ import annotations

import csv
import html
import io
import os
import re
from collections.abc import Iterator, Mapping

from .endings import OUTCOMES
from .grading import Check

_COLUMNS = ["file", "verdict", "right", "total", "p1", "p2", "expected", "got"]
_COIN_COLUMNS = ["tiebreak", "on_p1_win", "on_p2_win", "on_tie"]
_LONGEST_CELL = 200


class Marks(Mapping[str, Check]):
    """The `Check` of each file, by its path within the folder. It prints as a table."""

    skipped: dict[str, str]
    """Why each file or folder that may be work was not marked, by its path."""

    def __init__(
        self,
        checks: Mapping[str, Check],
        skipped: Mapping[str, str],
        has_tiebreak: bool,
        out: str | os.PathLike[str] | None = None,
    ) -> None:
        self._checks = dict(sorted(checks.items()))
        self.skipped = dict(sorted(skipped.items()))
        self._has_tiebreak = has_tiebreak
        self._out = out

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
        table = "\n".join("  ".join(cells).rstrip() for cells in aligned)
        paragraphs = [table]
        if to_read := [file for file, check in self.items() if check.verdict == "to-read"]:
            paragraphs.append(self._where_to_read(to_read))
        if self.skipped:
            reasons = (_one_line(f"  {file}: {reason}") for file, reason in self.skipped.items())
            paragraphs.append("\n".join([f"{len(self.skipped):,} skipped:", *reasons]))
        return "\n\n".join(paragraphs)

    def _where_to_read(self, files: list[str]) -> str:
        if self._out is None:
            where = f"Print each one's check, like marks[{files[0]!r}], to see its endings."
        else:
            table = os.path.join(self._out, "marks.csv")
            where = f"The endings are in the last three columns of {table}."
        return _one_line(f"{len(files):,} to read. {where}")

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def _csv(self) -> bytes:
        rows: dict[str, list[object]] = {
            file: ["skipped", None, None, None, None, None, _one_line(reason), *[None] * 4]
            for file, reason in self.skipped.items()
        }
        for file, check in self.items():
            game = [_spelt(check.p1), _spelt(check.p2), check.expected, _describe_got(check)]
            endings = [_describe_ways(check.endings.get(outcome, ())) for outcome in OUTCOMES]
            rows[file] = [check.verdict, check.right, check.total, *game, check.tiebreak, *endings]
        columns = _COLUMNS + _COIN_COLUMNS if self._has_tiebreak else _COLUMNS
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(columns)
        for file in sorted(rows):
            writer.writerow([_as_text(file, r"[=+\-@\s]|[\d\W]+$"), *rows[file]][: len(columns)])
        # Excel reads other letters rightly only after a byte-order mark.
        encoding = "utf-8" if text.getvalue().isascii() else "utf-8-sig"
        return text.getvalue().encode(encoding, "backslashreplace")

    def _feedback(self) -> list[tuple[str, bytes]]:
        """The name and the text of each student's feedback. `ana.py` gets `ana.txt`."""
        texts = []
        taken: set[str] = set()
        for file, check in self.items():
            name = _one_line(file)
            stem = name[: -len(".py")]
            # Some systems take names that differ only in their case for the same.
            while stem.lower() in taken:
                stem += "_"
            taken.add(stem.lower())
            texts.append((f"{stem}.txt", f"{name}\n\n{check._feedback}\n".encode(errors="replace")))
        return texts


def _spelt(start: str | None) -> str | None:
    """Writes rolls as `6+2 1+4`, since a spreadsheet would round `6214` if it were long."""
    return start and re.sub(r"(\d)(\d)", r"\1+\2 ", start).strip()


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text)


def _as_text(text: str, risky_start: str) -> str:
    """Puts an apostrophe before text that a spreadsheet could take for a formula, a number or a date."""
    return f"'{_one_line(text)}" if re.match(risky_start, text) else _one_line(text)


def _describe_ways(ways: tuple[str, ...]) -> str:
    """Puts each way on a line of the cell."""
    first, *others = [way.replace("\n", " / ") for way in ways] or [""]
    return "\n".join([_as_text(first, r"[\W\d]"), *others])


def _describe_got(check: Check) -> str:
    if check.passed or (check.verdict == "to-read" and check.got is None):
        return ""
    if isinstance(check.got, (int, float)):
        return str(check.got)
    if isinstance(check.got, tuple):
        return _one_line(str(check.got))[:_LONGEST_CELL]
    return _as_text(str(check.got)[-_LONGEST_CELL:], r"[\W\d]")
