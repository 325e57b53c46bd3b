"""One module per family of tables. Every module here is run; none needs registering.

A module has `STAGE`, the words beside the progress bar, `EFFORT`, its rough share of the build in seconds, and
`count(advance)`, which yields each table with its columns, rows sorted by look-up key. A long stage calls
`advance` with each fraction of it that is done.
"""

import pkgutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from sqlalchemy import Table

Advance = Callable[[float], None]

# A column is a list, a NumPy array (of two dimensions for a list column) or an Arrow array.
Columns = Mapping[str, Any]
Tables = Iterator[tuple[Table, Columns]]


class Family(Protocol):
    STAGE: str
    EFFORT: float

    def count(self, advance: Advance) -> Tables: ...


def families() -> list[Family]:
    folders = [import_module(f"pokerdb.builder.{pack}.tables") for pack in ("core", "draw", "holdem", "notation")]
    modules = [each for folder in folders for each in pkgutil.iter_modules(folder.__path__, f"{folder.__name__}.")]
    return [cast(Family, import_module(module.name)) for module in modules]


def from_rows(table: Table, rows: Sequence[Sequence[Any]]) -> tuple[Table, Columns]:
    """A small table from rows whose values are in the order of its columns."""
    return table, dict(zip(table.columns.keys(), map(list, zip(*rows, strict=True)), strict=True))
