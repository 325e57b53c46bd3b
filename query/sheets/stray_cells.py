"""Refusing a worksheet with a far-off cell: fastexcel makes room for every cell up to it, or aborts in trying."""

import re
import zlib
from contextlib import suppress
from functools import reduce
from io import BytesIO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^>]*(?<!/)>')
_HARMLESS_AREA = 1_000_000
_MOST_AREA_PER_CELL = 20
_MOST_LIKELY_COLUMNS = 256


def check_no_stray_cell(workbook: bytes, sheet: str) -> None:
    filled = 0
    rightmost = lowest = (b"A", b"1")
    # An older or damaged workbook is for fastexcel to judge.
    with (
        suppress(BadZipFile, KeyError, zlib.error, ElementTree.ParseError),
        ZipFile(BytesIO(workbook)) as book,
        book.open(_part_of(book, sheet)) as part,
    ):
        rest = b""
        while chunk := part.read(1 << 22):
            whole, _, rest = (rest + chunk).rpartition(b">")
            if cells := _FILLED_CELL.findall(whole + b">"):
                filled, lowest = filled + len(cells), cells[-1]
                rightmost = max(rightmost, *dict(cells).items(), key=lambda cell: _column_number(cell[0]))
    columns = _column_number(rightmost[0])
    if columns * int(lowest[1]) > max(_HARMLESS_AREA, _MOST_AREA_PER_CELL * filled):
        stray = b"".join(rightmost if columns > _MOST_LIKELY_COLUMNS else lowest).decode()
        raise InputError(
            f"The sheet {quoted(sheet)} has something in cell {stray}, far from its other cells. "
            "Clear that cell, or copy the table to a new workbook."
        )


def _part_of(book: ZipFile, sheet: str) -> str:
    """Where in the archive the sheet's cells are."""
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    links = {each.get("name"): link for each in sheets for key, link in each.items() if key.endswith("}id")}
    targets = {
        each.get("Id"): each.attrib["Target"]
        for each in ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    }
    return "xl/" + targets[links[sheet]].removeprefix("/xl/")


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)
