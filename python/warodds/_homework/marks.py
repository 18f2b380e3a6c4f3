"""A class's marks, as a mapping, as a table and as feedback."""

from __future__ import annotations

import csv
import html
import io
import re
from collections.abc import Iterator, Mapping

from .grading import Check

_COLUMNS = ["file", "verdict", "right", "total", "p1", "p2", "expected", "got", "tiebreak"]
_LONGEST_CELL = 200


class Marks(Mapping[str, Check]):
    """The `Check` of each file, by its path within the folder. It prints as a table."""

    skipped: dict[str, str]
    """Why each file or folder that may be work was not marked, by its path."""

    def __init__(
        self, checks: Mapping[str, Check], skipped: Mapping[str, str], has_tiebreak: bool
    ) -> None:
        self._checks = dict(sorted(checks.items()))
        self.skipped = dict(sorted(skipped.items()))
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
        table = "\n".join("  ".join(cells).rstrip() for cells in aligned)
        if not self.skipped:
            return table
        reasons = (_one_line(f"  {file}: {reason}") for file, reason in self.skipped.items())
        return "\n".join([table, "", f"{len(self.skipped):,} skipped:", *reasons])

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def _csv(self) -> bytes:
        rows: dict[str, list[object]] = {
            file: ["skipped", None, None, None, None, None, _one_line(reason), None]
            for file, reason in self.skipped.items()
        }
        for file, check in self.items():
            game = [_spelt(check.p1), _spelt(check.p2), check.expected, _describe_got(check)]
            rows[file] = [check.verdict, check.right, check.total, *game, check.tiebreak]
        columns = _COLUMNS if self._has_tiebreak else _COLUMNS[:-1]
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


def _describe_got(check: Check) -> str:
    if check.passed:
        return ""
    if isinstance(check.got, (int, float)):
        return str(check.got)
    if isinstance(check.got, tuple):
        return _one_line(str(check.got))[:_LONGEST_CELL]
    return _as_text(str(check.got)[-_LONGEST_CELL:], r"[\W\d]")
