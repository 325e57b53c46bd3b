"""Writing a stream of rows as CSV, TSV, Parquet or xlsx, so that text stays text in a spreadsheet."""

import codecs
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import gettempdir
from typing import Any, BinaryIO

import duckdb
import pyarrow
from pyarrow import parquet

from pokerdb.query.sheets.formulas import FORMULA_START, escaped
from pokerdb.query.sheets.sheet import MIXED, TextStyle, as_text
from pokerdb.query.staging import check_not_open, staged
from pokerdb.query.wording import either, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.storage.literals import literal
from pokerdb.schema.storage.scratch import scratch_folder

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:([.,])([0-9]+))?")
_WORKBOOK_DIGITS = 15
_WORKBOOK_ROWS = 1_048_576
_TIME_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss", timedelta: "[h]:mm:ss"}


def check_output(output: Path) -> None:
    if output.suffix.lower() not in _SUFFIXES or output.is_dir():
        raise InputError(f"--output {quoted(output.name)} must name a file that ends in {either(_SUFFIXES)}.")
    check_not_open(output)


def write_sheet(
    header: list[str], tables: Iterator[pyarrow.Table], output: Path | None, style: TextStyle | None
) -> None:
    """Without an output file, plain CSV goes to standard output. There is at least one table, if only an empty one.

    `style` is that of the text file that the rows came from, if they did.
    """
    if output is None:
        sys.stdout.buffer.writelines(_delimited(header, tables, ",", "."))
        sys.stdout.flush()
        return
    suffix = output.suffix.lower()
    with staged(output.resolve()) as path, path.open("wb") as file:
        if suffix == ".parquet":
            _write_parquet(header, map(_unmixed, tables), file)
        elif suffix == ".xlsx":
            _write_workbook(header, tables, file, style)
        else:
            _write_text(header, tables, file, style or TextStyle(), tabs=suffix == ".tsv")


def _write_text(
    header: list[str], tables: Iterator[pyarrow.Table], file: BinaryIO, style: TextStyle, tabs: bool
) -> None:
    # Excel saves and expects semicolons where the decimal mark is a comma, and splits no .csv at tabs.
    mark = style.decimal_mark or ("," if style.separator == ";" else ".")
    separator = style.separator if style.separator != "\t" else ";" if mark == "," else ","
    if style.needs_bom:
        file.write(codecs.BOM_UTF8)
    file.writelines(_delimited(header, tables, "\t" if tabs else separator, mark))


def _unmixed(table: pyarrow.Table) -> pyarrow.Table:
    return pyarrow.table(list(map(as_text, table.columns)), names=table.column_names)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name, or else the first of name_2, name_3 and so on that is free."""
    keys = {other.strip().casefold() for other in taken}
    numbered = (f"{name}_{number}" for number in range(2, len(keys) + 2))
    return next(free for free in chain([name], numbered) if free.strip().casefold() not in keys)


def _delimited(header: list[str], tables: Iterator[pyarrow.Table], separator: str, mark: str) -> Iterator[bytes]:
    first = next(tables)  # So that a failure at the start prints no header.
    names = pyarrow.table([[name] for name in header], names=first.column_names)
    with duckdb.connect() as writer, scratch_folder(Path(gettempdir())) as scratch:
        scratch.chmod(0o700)
        piece = scratch / "piece.csv"
        writer.create_function("escaped", escaped)
        for table in chain([names, first], tables):
            rows = writer.from_arrow(_unmixed(table))
            cells = [_cell_text(name, str(kind), mark) for name, kind in zip(rows.columns, rows.types, strict=True)]
            rows.select(", ".join(cells)).write_csv(str(piece), header=False, sep=separator)
            yield piece.read_bytes()


def _cell_text(column: str, kind: str, mark: str) -> str:
    if kind == "DOUBLE":
        return rf"replace(regexp_replace({column}::VARCHAR, '\.0$', ''), '.', {literal(mark)})"
    if kind not in ("VARCHAR", "BLOB"):
        return column
    text = f"{column}::VARCHAR"
    return (
        f"CASE WHEN regexp_matches({text}, {literal(FORMULA_START)}) THEN escaped({text}) ELSE nullif({text}, '') END"
    )


def _write_parquet(header: list[str], tables: Iterator[pyarrow.Table], file: BinaryIO) -> None:
    names: list[str] = []
    for place, name in enumerate(header):
        names.append(unused_name(name or f"column_{place + 1}", names))
    first = next(tables)
    with parquet.ParquetWriter(file, first.rename_columns(names).schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table.rename_columns(names))


def _values(cells: pyarrow.ChunkedArray) -> list[Any]:
    if cells.type != MIXED:
        return list(cells.to_pylist())
    values = (next((value for value in cell.values() if value is not None), None) for cell in cells.to_pylist())
    return [value.date() if isinstance(value, datetime) and value.time() == time() else value for value in values]


def _plain_number(text: str, decimal_mark: str | None) -> tuple[float, str] | None:
    """The number, and the format in which it shows as this text, if there are such."""
    match = _PLAIN_NUMBER.fullmatch(text)
    if not match or match[1] not in (None, decimal_mark) or sum(map(str.isdigit, text)) > _WORKBOOK_DIGITS:
        return None
    number = float(text.replace(",", "."))
    if not number and text.startswith("-"):
        return None
    return number, "0." + "0" * len(match[2]) if match[2] else "0"


def _write_workbook(
    header: list[str], tables: Iterator[pyarrow.Table], file: BinaryIO, style: TextStyle | None
) -> None:
    from xlsxwriter import Workbook

    options = {
        "constant_memory": True,
        "tmpdir": Path(file.name).parent,
        "nan_inf_to_errors": True,
        "remove_timezone": True,
    }
    book = Workbook(file, options)
    sheet = book.add_worksheet()
    with closing(sheet.row_data_fh):  # XlsxWriter's own file of rows. Windows deletes no open file.
        _fill(book, sheet, header, tables, style)
        book.close()


def _fill(book: Any, sheet: Any, header: list[str], tables: Iterator[pyarrow.Table], style: TextStyle | None) -> None:
    sheet.freeze_panes(1, 0)
    first = next(tables)
    for place, (name, cells) in enumerate(zip(header, first.columns, strict=True)):
        # A date or a formatted number that is wider than its column shows as ####.
        widths = (len(f"{value:.0f}" if isinstance(value, float) else str(value)) for value in _values(cells[:1000]))
        sheet.set_column(place, place, min(max(len(name), 10, *widths) + 2, 40))
    shown_as = cache(lambda code: book.add_format({"num_format": code}))

    def write(row: int, column: int, value: object) -> int:
        if type(value) in _TIME_FORMATS:
            return int(sheet.write_datetime(row, column, value, shown_as(_TIME_FORMATS[type(value)])))
        # A spreadsheet keeps 15 digits, so a longer number, such as a hand's id, goes in as text.
        if isinstance(value, float | Decimal) or (isinstance(value, int) and abs(value) < 10**_WORKBOOK_DIGITS):
            is_long = 1e11 <= abs(float(value)) < 10**_WORKBOOK_DIGITS  # It would show as 2.4E+11.
            return int(sheet.write(row, column, value, shown_as("0") if is_long else None))
        text = str(value)
        if row and style and (plain := _plain_number(text, style.decimal_mark)):
            return int(sheet.write_number(row, column, plain[0], shown_as(plain[1])))
        if text.startswith("<r>"):  # XlsxWriter would take it for its own rich-text markup.
            return int(sheet.write_rich_string(row, column, text[0], text[1], text[2:]))
        return int(sheet.write_string(row, column, text))

    records = chain.from_iterable(zip(*map(_values, table.columns), strict=True) for table in chain([first], tables))
    for row, record in enumerate(chain([header], records)):
        if any(write(row, column, value) for column, value in enumerate(record) if value not in (None, "")):
            raise InputError(
                f"Row {row + 1:,} does not fit a workbook, which holds {_WORKBOOK_ROWS:,} rows, "
                "and 32,767 characters in a cell. Write .csv or .parquet instead."
            )
