"""Rows as Arrow, pandas and Polars tables, with every count exact."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pokerdb.query.rows import Columns

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

# The most that Polars, DuckDB and Spark hold in a decimal.
_DECIMAL_DIGITS = 38


def arrow_table(columns: Columns) -> "pyarrow.Table":
    import pyarrow

    def array(values: list[Any]) -> "pyarrow.Array":
        if _fits_a_machine_type(values):
            return pyarrow.array(values)
        if _is_whole(values) and _largest_integer(values) < 10**_DECIMAL_DIGITS:
            return pyarrow.array(values, pyarrow.decimal128(_DECIMAL_DIGITS))
        return pyarrow.array([None if value is None else str(value) for value in values])

    return pyarrow.table({name: array(values) for name, values in columns.items()})


def pandas_frame(columns: Columns) -> "pandas.DataFrame":
    _require("pandas")
    import pandas

    def series(values: list[Any]) -> "pandas.Series":
        if not _fits_a_machine_type(values):
            return pandas.Series(values, dtype=object)
        # Left to itself, pandas turns integers into floats to make room for a gap.
        return pandas.Series(values, dtype="Int64" if None in values and _is_whole(values) else None)

    return pandas.DataFrame({name: series(values) for name, values in columns.items()})


def polars_frame(columns: Columns) -> "polars.DataFrame":
    _require("polars")
    import polars

    return polars.DataFrame(arrow_table(columns))


def _require(library: str) -> None:
    try:
        import_module(library)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"to_{library}() needs {library}: pip install {library}", name=library) from error


def _is_whole(values: list[Any]) -> bool:
    return {type(value) for value in values if value is not None} == {int}


def _largest_integer(values: list[Any]) -> int:
    return max((abs(value) for value in values if isinstance(value, int)), default=0)


def _fits_a_machine_type(values: list[Any]) -> bool:
    """Among fractions an integer becomes a double, which is exact only up to 2^53."""
    return _largest_integer(values) < (2**63 if _is_whole(values) else 2**53)
