"""Rows, as every answer holds them."""

from typing import Any

Row = dict[str, Any]

_COUNT_ENDINGS = ("count", "total", "wins", "ties", "losses")


def without_fields(row: Row, *names: str) -> Row:
    return {name: value for name, value in row.items() if name not in names}


def with_whole_counts(row: Row) -> Row:
    """Weighted ranges are counted in floats, which are exact below 2^53. A whole count is an int."""
    return {
        name: int(value) if isinstance(value, float) and name.endswith(_COUNT_ENDINGS) and value.is_integer() else value
        for name, value in row.items()
    }


Columns = dict[str, list[Any]]


def columns_of(rows: list[Row]) -> Columns:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: [row.get(name) for row in rows] for name in names}
