"""Reading CSV and TSV as people save them.

The csv module does the parsing, since DuckDB's and Arrow's readers drop or refuse a row of the wrong length.
"""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice, product, tee, zip_longest
from pathlib import Path
from typing import NamedTuple

import pyarrow

from pokerdb.query.sheets.sheet import (
    HEADER_ROWS,
    Batch,
    Sheet,
    TextStyle,
    batch_rows,
    header_place,
    no_header,
    title_notes,
)
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

_SEPARATORS = ",;\t|"
_MOST_EXTRA_CELLS = 100
_LONGEST_CELL = 10_000_000
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class _Dialect(NamedTuple):
    separator: str
    padded: bool
    """Whether a space follows each separator, and so is no part of a cell."""


class _Records:
    """Lines as rows of cells. A line with a stray quote is split as it stands, so that it swallows no other row."""

    def __init__(self, lines: Iterator[str], dialect: _Dialect) -> None:
        self._lines = lines
        self._dialect = dialect

    def take(self, count: int) -> list[list[str]]:
        self._lines, again = tee(self._lines)
        separator, padded = self._dialect
        try:
            return list(
                islice(csv.reader(self._lines, delimiter=separator, skipinitialspace=padded, strict=True), count)
            )
        except csv.Error:
            self._lines = again
        if count == 1:
            return [self._split(next(self._lines))]
        return [row for _ in range(count) for row in self.take(1)]

    def _split(self, line: str) -> list[str]:
        return line.rstrip("\r\n").split(self._dialect.separator)


def read_text(path: Path, needed: Sequence[str], given_encoding: str | None) -> Sheet:
    csv.field_size_limit(_LONGEST_CELL)
    encoding = _encoding(path, given_encoding)
    with path.open(encoding=encoding, newline="") as file:
        top = list(islice(file, 10 * HEADER_ROWS))
    dialect, rows = _top_rows(top, needed)
    *above, header = rows
    size = batch_rows(sum(map(len, top)) / len(top) + 16 * len(header))

    def batches() -> Iterator[Batch]:
        with path.open("rb") as raw, io.TextIOWrapper(raw, encoding, newline="") as file:
            records = _Records(file, dialect)
            records.take(len(rows))
            while batch := records.take(size):
                if len(longest := max(batch, key=len)) > len(header) + _MOST_EXTRA_CELLS:
                    raise InputError(
                        f"The row that starts {quoted(dialect.separator.join(longest))} has {len(longest):,} cells, "
                        f"and the header has {len(header)}. Mend or remove it."
                    )
                columns = [pyarrow.array(cells, pyarrow.string()) for cells in zip_longest(*batch)]
                yield columns, raw.tell() / path.stat().st_size

    notes = title_notes(above)
    if encoding == "cp1252" and not given_encoding:
        notes.append("The file is not UTF-8, so it was read as Windows-1252. --encoding names another.")
    style = TextStyle(dialect.separator, needs_bom=codecs.lookup(encoding).name != "utf-8")
    return Sheet(header, batches, writes_points=dialect.separator == ",", notes=notes, style=style)


def _top_rows(lines: list[str], needed: Sequence[str]) -> tuple[_Dialect, list[list[str]]]:
    """The dialect in which a header shows, and the rows down to that header."""
    tried = []
    for separator, padded in product(_SEPARATORS, (False, True)):
        rows = _Records(iter(lines), _Dialect(separator, padded)).take(HEADER_ROWS)
        place = header_place(rows, needed)
        if place is None:
            tried += rows
        elif padded or not all(name.startswith(" ") for name in rows[place][1:] if name):
            return _Dialect(separator, padded), rows[: place + 1]
    if any("\0" in line for line in lines):
        raise InputError("The file is not CSV, TSV, xlsx or Parquet. Save it as one of those.")
    raise no_header(tried, needed)


def _encoding(path: Path, given: str | None) -> str:
    with path.open("rb") as file:
        start = file.read(200)
    if marked := next((name for mark, name in _MARKS.items() if start.startswith(mark)), None):
        candidates = [marked]
    elif given:
        candidates = [given]
    elif start[1::2].count(0) > len(start) / 4:
        candidates = ["utf-16-le"]
    elif start[::2].count(0) > len(start) / 4:
        candidates = ["utf-16-be"]
    else:
        candidates = ["utf-8", "cp1252"]
    for encoding in candidates:
        try:
            with path.open(encoding=encoding) as text:
                while text.read(io.DEFAULT_BUFFER_SIZE):
                    pass
        except UnicodeError:
            continue
        except LookupError as error:
            raise InputError(f"{quoted(encoding)} is not an encoding. Try one such as cp1251 or shift_jis.") from error
        return encoding
    raise InputError(
        f"The file is not xlsx, Parquet or text in {' or '.join(candidates)}. "
        "Save it as UTF-8 CSV, or name its encoding with --encoding."
    )
