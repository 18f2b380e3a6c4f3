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

# Makes each column's name, type and cells. If it is given True, numbers come as packed floats.
Columns = Callable[[bool], "list[tuple[str, str, Any]]"]


def _library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(f"to_{name} needs {name}: pip install {name}") from missing


def as_lists(columns: Columns) -> dict[str, list[Any]]:
    return {
        name: [cell and Fraction(cell) for cell in cells] if holds == "Fraction" else cells
        for name, holds, cells in columns(False)
    }


def as_pandas(columns: Columns) -> pandas.DataFrame:
    library, numpy = _library("pandas"), _library("numpy")

    def array(holds: str, cells: Any) -> Any:
        if holds in ("Text", "Fraction"):
            return library.array(cells, dtype="string")
        numbers = numpy.frombuffer(cells)
        if holds == "Real":
            return numbers
        is_empty = numpy.isnan(numbers)
        numbers[is_empty] = 0
        return library.arrays.IntegerArray(numbers.astype("int64"), is_empty)

    arrays = {name: array(holds, cells) for name, holds, cells in columns(True)}
    return library.DataFrame(arrays, copy=False)


def as_polars(columns: Columns) -> polars.DataFrame:
    library = _library("polars")
    types = {"Integer": library.Int64, "Real": library.Float64}
    series = [
        library.Series(name, cells, types.get(holds, library.Utf8))
        for name, holds, cells in columns(False)
    ]
    frame: polars.DataFrame = library.DataFrame(series)
    return frame
