"""A table's columns as lists, or as a DataFrame of a library that is imported only here."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from types import ModuleType

    import pandas
    import polars

# Each column's name, type and cells, in one batch of rows.
Columns = list[tuple[str, str, Any]]
Make = Callable[[Columns], Any]
# What is made of each batch. If it is given True, numbers come as packed floats.
Batches = Callable[[bool, Make], list[Any]]


def _library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(f"to_{name} needs {name}: pip install {name}") from missing


def as_lists(batches: Batches) -> dict[str, list[Any]]:
    lists: dict[str, list[Any]] = {}

    def add(columns: Columns) -> None:
        for name, holds, cells in columns:
            exact = (cell and Fraction(cell) for cell in cells)
            lists.setdefault(name, []).extend(exact if holds == "Fraction" else cells)

    batches(False, add)
    return lists


def as_pandas(batches: Batches) -> pandas.DataFrame:
    library = _library("pandas")
    numpy = _library("numpy")

    def array(holds: str, cells: Any) -> Any:
        if holds in ("Text", "Fraction"):
            return library.array(cells, dtype="string")
        numbers = numpy.frombuffer(cells)
        if holds in ("Rate", "Real"):
            return numbers
        if holds == "Integer":
            return numbers.astype("int64")
        is_empty = numpy.isnan(numbers)
        numbers[is_empty] = 0
        return library.arrays.IntegerArray(numbers.astype("int64"), is_empty)

    def frame(columns: Columns) -> Any:
        arrays = {name: array(holds, cells) for name, holds, cells in columns}
        return library.DataFrame(arrays, copy=False)

    return library.concat(batches(True, frame), ignore_index=True)


def as_polars(batches: Batches) -> polars.DataFrame:
    library = _library("polars")
    types = {
        "Integer": library.Int64,
        "OptionalInteger": library.Int64,
        "Rate": library.Float64,
        "Real": library.Float64,
    }

    def series(name: str, holds: str, cells: list[Any]) -> Any:
        # A rule has one setting for many rows, and polars is slow to read a list.
        is_constant = len(cells) > 1 and cells == cells[:1] * len(cells)
        read = library.Series(
            name, cells[:1] if is_constant else cells, types.get(holds, library.Utf8)
        )
        return read.new_from_index(0, len(cells)) if is_constant else read

    def frame(columns: Columns) -> Any:
        return library.DataFrame([series(*column) for column in columns])

    whole: polars.DataFrame = library.concat(batches(False, frame))
    return whole
