"""A compiled count."""

from collections.abc import Callable, Iterable
from textwrap import indent
from typing import NamedTuple

Query = tuple[str, str]
"""A CTE: its name, and its SQL."""


class Tally(NamedTuple):
    sql: str
    """A query for one number: the deals in which the event holds."""
    work: float = 0
    """About how many rows it goes through."""
    pieces: Callable[[], list[str]] | None = None
    """Queries whose numbers add up to the same, to run side by side."""


def with_queries(queries: Iterable[Query], ending: str) -> str:
    named = (f"{name if ' AS' in name else name + ' AS'} (\n{indent(sql, '    ')}\n)" for name, sql in queries)
    return "WITH " + ",\n".join(named) + f"\n{ending}"
