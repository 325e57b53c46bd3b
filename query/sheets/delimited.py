"""Reading CSV and TSV as people save them.

The csv module does the parsing, since DuckDB's and Arrow's readers drop or refuse a row of the wrong length.
"""

import csv
from collections.abc import Iterator, Sequence
from io import BytesIO, TextIOWrapper
from itertools import islice, tee, zip_longest

import pyarrow

from pokerdb.query.decoding import decoded
from pokerdb.query.sheets.sheet import HEADER_ROWS, Batch, Sheet, TextStyle, batch_rows, find_header, title_notes
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

_SEPARATORS = ",;\t|"
_MOST_EXTRA_CELLS = 100
_LONGEST_CELL = 10_000_000


class _Records:
    """Lines as rows of cells. A line with a stray quote is split as it stands, so that it swallows no other row."""

    def __init__(self, lines: Iterator[str], header_line: str) -> None:
        self._lines = lines
        self.dialect = _sniffed(header_line)

    def take(self, count: int) -> list[list[str]]:
        self._lines, again = tee(self._lines)
        try:
            return list(
                islice(csv.reader(self._lines, self.dialect, quotechar='"', doublequote=True, strict=True), count)
            )
        except csv.Error:
            self._lines = again
        if count == 1:
            return [next(self._lines).rstrip("\r\n").split(self.dialect.delimiter)]
        return [row for _ in range(count) for row in self.take(1)]


def _sniffed(line: str) -> type[csv.Dialect]:
    """Only a header is sniffed, since titles, short rows and decimal commas mislead the sniffer."""
    sniffer = csv.Sniffer()
    sniffer.preferred = sorted(_SEPARATORS, key=line.count, reverse=True)
    try:
        return sniffer.sniff(line[:2000].replace('"', "").replace("'", ""), _SEPARATORS)
    except csv.Error:
        return csv.excel


def read_text(data: bytes, needed: Sequence[str], given_encoding: str | None) -> Sheet:
    csv.field_size_limit(_LONGEST_CELL)
    text, encoding, has_bom = decoded(data, "The file", given_encoding)
    content = text.encode(errors="replace")  # As a str, one suit sign would double the size of it all.
    top = list(islice(TextIOWrapper(BytesIO(content), "utf-8", newline=""), 10 * HEADER_ROWS))
    rows = [_Records(iter(top[place:]), line).take(1)[0] for place, line in enumerate(top[:HEADER_ROWS])]
    place = find_header(rows, needed)
    header, separator = rows[place], _sniffed(top[place]).delimiter
    size = batch_rows(sum(map(len, top)) / len(top) + 16 * len(header))

    def batches() -> Iterator[Batch]:
        lines = TextIOWrapper(raw := BytesIO(content), "utf-8", newline="")
        records = _Records(islice(lines, place, None), top[place])
        records.take(1)
        while batch := records.take(size):
            if len(longest := max(batch, key=len)) > len(header) + _MOST_EXTRA_CELLS:
                raise InputError(
                    f"The row that starts {quoted(separator.join(longest))} has {len(longest):,} cells, "
                    f"and the header has {len(header)}. Mend or remove it."
                )
            yield [pyarrow.array(cells, pyarrow.string()) for cells in zip_longest(*batch)], raw.tell() / len(content)

    notes = title_notes(rows[:place])
    if encoding == "cp1252" and not given_encoding:
        notes.append("The file is not UTF-8, so it was read as Windows-1252. --encoding names another.")
    style = TextStyle(separator, needs_bom=has_bom or encoding != "utf-8")
    return Sheet(header, batches, writes_points=separator == ",", notes=notes, style=style)
