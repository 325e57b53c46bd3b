"""Reading workbooks, whose cells have types."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import fastexcel
import pyarrow
from pyarrow import compute

from pokerdb.query.sheets.sheet import (
    HEADER_ROWS,
    MIXED,
    Batch,
    Cells,
    Sheet,
    batch_rows,
    column_key,
    header_place,
    listed,
    no_header,
    title_notes,
)
from pokerdb.query.sheets.stray_cells import check_no_stray_cell
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

_CELL_ERRORS = {"Div0": "#DIV/0!", "NA": "#N/A", "Name": "#NAME?"}
# A workbook counts moments and lengths of time alike, in days from 1900 or 1904. Its first year is taken for lengths.
_LONGEST_SPAN = timedelta(days=366)
_FIRST_MOMENT = datetime(1905, 1, 1)


def read_workbook(data: bytes, needed: Sequence[str], sheet_name: str | None) -> Sheet:
    """The named sheet, or else the first that has the needed columns."""
    for library in ("fastexcel", "calamine"):
        logging.getLogger(library).setLevel(logging.ERROR)  # They warn of every empty column and chart.
    try:
        book = fastexcel.read_excel(data)
        names = [name for name in book.sheet_names if not sheet_name or column_key(name) == column_key(sheet_name)]
        if not names:
            raise InputError(
                f"No sheet is named {quoted(sheet_name or '')}. The sheets are {listed(book.sheet_names)}."
            )
        tried: list[Cells] = []
        for name in names:
            check_no_stray_cell(data, name)
            texts = _texts(book, name)
            top = list(zip(*(column[:HEADER_ROWS].to_pylist() for column in texts), strict=True))
            if (place := header_place(top, needed)) is not None:
                break
            tried += top
        else:
            raise no_header(tried, needed)
        columns = _typed(book, name, place + 1, [column[place + 1 :] for column in texts])
    except fastexcel.FastExcelError as error:
        raise InputError(
            "The file is a damaged workbook, has a password or is no workbook. Save it again as xlsx or CSV."
        ) from error

    def batches() -> Iterator[Batch]:
        rows, size = len(columns[0]), batch_rows(24 * len(columns))
        for start in range(0, rows, size):
            yield [column[start : start + size] for column in columns], min((start + size) / rows, 1)

    notes = title_notes(top[:place])
    if len(names) > 1:
        notes.append(f"Of {len(names)} sheets, {quoted(name)} was read. --sheet names another.")
    return Sheet([cell or "" for cell in top[place]], batches, notes=notes)


def _texts(book: fastexcel.ExcelReader, name: str) -> list[pyarrow.Array]:
    """Every cell as text. fastexcel leaves a gap for one such as #DIV/0!, and reports it on the side."""
    batch, failed = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_arrow_with_errors()
    mended: dict[int, list[str | None]] = {}
    for error in failed.errors if failed else []:
        row, column = error.offset_position
        if kind := re.search(r"Error\((\w+)\)", error.detail):
            if column not in mended:
                mended[column] = batch[column].to_pylist()
            mended[column][row] = _CELL_ERRORS.get(kind[1], f"#{kind[1].upper()}!")
    return [pyarrow.array(mended[place]) if place in mended else cells for place, cells in enumerate(batch.columns)]


def _typed(book: fastexcel.ExcelReader, name: str, start: int, texts: list[pyarrow.Array]) -> list[pyarrow.Array]:
    """Each column in the type of its cells, or as MIXED."""
    if not len(texts[0]):
        return texts

    def load(**options: Any) -> list[pyarrow.Array]:
        return list(book.load_sheet(name, header_row=None, skip_rows=start, eager=True, **options).columns)

    # Each load parses the sheet again, so first try the one that is enough for a tidy sheet.
    with suppress(fastexcel.FastExcelError):
        pairs = list(zip(load(schema_sample_rows=None, dtype_coercion="strict"), texts, strict=True))
        if all(_loses_nothing(cells, text) for cells, text in pairs):
            return [text if cells.type == text.type else _narrowed(cells) for cells, text in pairs]
    readings = [load(dtypes=kind) for kind in ("float", "boolean", "datetime", "duration")]
    return [_cell_by_cell(*column) for column in zip(texts, *readings, strict=True)]


def _loses_nothing(cells: pyarrow.Array, text: pyarrow.Array) -> bool:
    """fastexcel reads 'n/a' as a gap, and a time of day as a moment in 1899."""
    if pyarrow.types.is_timestamp(cells.type) and compute.min(cells).as_py() < _FIRST_MOMENT:
        return False
    return bool(cells.type == text.type or cells.null_count == text.null_count)


def _cell_by_cell(
    text: pyarrow.Array, number: pyarrow.Array, flag: pyarrow.Array, moment: pyarrow.Array, span: pyarrow.Array
) -> pyarrow.Array:
    """A column from its five readings. Only numbers and booleans read as a flag, and only dates and times as a span."""
    is_flag = compute.and_(flag.is_valid(), compute.is_in(text, pyarrow.array(["true", "false"])))
    is_span = compute.less(span, _LONGEST_SPAN).fill_null(False)
    typed = [
        compute.if_else(compute.and_not(flag.is_valid(), is_flag), number, None),
        compute.if_else(is_flag, flag, None),
        compute.if_else(compute.and_not(span.is_valid(), is_span), moment, None),
        compute.if_else(is_span, span, None),
    ]
    present = [cells for cells in typed if cells.null_count < len(cells)]
    if not present:
        return text
    if present[0].null_count == text.null_count:
        return _narrowed(present[0])
    hours = compute.utf8_lpad(compute.divide(span.cast("int64"), 3_600_000).cast("string"), 2, "0")
    clock = compute.binary_join_element_wise(hours, compute.replace_substring_regex(text, r"^\S+ \d\d", ""), "")
    day = compute.replace_substring_regex(text, " 00:00:00$", "")
    shown = compute.if_else(is_span, clock, compute.if_else(span.is_valid(), day, text))
    return pyarrow.StructArray.from_arrays([*typed, shown], fields=list(MIXED))


def _narrowed(cells: pyarrow.Array) -> pyarrow.Array:
    """Moments as days, and spans as times of day, if they all are."""
    if pyarrow.types.is_timestamp(cells.type) and compute.floor_temporal(cells, unit="day").equals(cells):
        return cells.cast(pyarrow.date32())
    if pyarrow.types.is_duration(cells.type):
        micros = cells.cast(pyarrow.duration("us")).cast("int64")
        if compute.min(micros).as_py() >= 0 and compute.max(micros).as_py() < 86_400_000_000:
            return micros.cast(pyarrow.time64("us"))
    return cells
