"""The rows of a user's SQL query in each of the four formats, streamed."""

import json
import math
import sys
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

import duckdb

from pokerdb.query.user_sql import distinct_names, records_of
from pokerdb.render.formats import Format
from pokerdb.render.progress import Bar
from pokerdb.render.records import cell_text, write_csv, write_markdown

TABLE_ROWS = 1000


def print_result(cursor: duckdb.DuckDBPyConnection, output: Format, progress: Bar) -> None:
    columns = [column[0] for column in cursor.description]
    is_watched = sys.stdout.isatty() or not sys.stdout.seekable()  # A pipe may lead to a pager.
    records = progress.until_printing(records_of(cursor), is_watched)
    if output == Format.CSV:
        write_csv(columns, records)
    elif output == Format.MARKDOWN:
        write_markdown(columns, records)
    elif output == Format.JSON:
        _print_json(columns, records)
    elif columns == ["explain_key", "explain_value"]:
        print(*(plan for _, plan in records), sep="\n")
    else:
        _print_table(columns, records)


def _print_json(columns: list[str], records: Iterator[list[Any]]) -> None:
    """Shaped like an answer: an object with `rows`."""
    names = distinct_names(columns)
    print('{"rows": [', end="")
    for place, record in enumerate(records):
        row = json.dumps(dict(zip(names, map(_json_value, record), strict=True)))
        print("," if place else "", "\n  ", row, sep="", end="")
    print("\n]}")


def _json_value(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_json_value(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _json_value(item) for key, item in value.items()}
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value if value is None or isinstance(value, int | str) else str(value)


def _print_table(columns: list[str], records: Iterator[list[Any]]) -> None:
    from pokerdb.render.parts import table
    from pokerdb.render.printing import print_parts

    shown = list(islice(records, TABLE_ROWS))
    wordy = [
        place
        for place in range(len(columns))
        if not any(isinstance(record[place], int | float | Decimal) for record in shown)
    ]
    cells = [[f"{value:.6g}" if _is_fraction(value) else cell_text(value) for value in record] for record in shown]
    # As wide as the rows need: a terminal's wrapping loses nothing, where squeezed columns would.
    width = sum(min(max(map(len, column)), 60) + 2 for column in zip(columns, *cells, strict=True))
    print_parts([table(columns, cells, left=wordy)], width=max(width, 80))
    if next(records, None) is not None:
        print(f"These are the first {TABLE_ROWS:,} rows. --format csv prints them all.", file=sys.stderr)


def _is_fraction(value: object) -> bool:
    return isinstance(value, float) and not value.is_integer() and abs(value) < 1000
