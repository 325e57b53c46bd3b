"""Rows, as every answer holds them."""

from typing import Any

Row = dict[str, Any]


def without_fields(row: Row, *names: str) -> Row:
    return {name: value for name, value in row.items() if name not in names}


Columns = dict[str, list[Any]]


def columns_of(rows: list[Row]) -> Columns:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: [row.get(name) for row in rows] for name in names}
