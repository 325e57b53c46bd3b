"""Opening a user's table by what the file holds, whatever it is called."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from pyarrow import py_buffer

from pokerdb.query.sheets.delimited import read_text
from pokerdb.query.sheets.parquet_files import read_parquet
from pokerdb.query.sheets.sheet import Sheet
from pokerdb.schema.errors import InputError

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PARQUET_START = b"PAR1"


def open_sheet(typed: str, needed: Sequence[str], sheet_name: str | None, encoding: str | None) -> Sheet:
    """The table whose header has the needed names. '-' is standard input."""
    path = Path(typed).expanduser()
    try:
        with nullcontext(sys.stdin.buffer) if typed == "-" else path.open("rb") as file:
            start = file.read(len(_PARQUET_START))
            is_streamed = start == _PARQUET_START and typed != "-" and path.is_file()
            data = start if is_streamed else start + file.read()
    except OSError as error:
        raise InputError(f"Cannot read {typed}: {error.strerror}. Check the path.") from error
    if start in _WORKBOOK_STARTS:
        from pokerdb.query.sheets.workbooks import read_workbook

        return read_workbook(data, needed, sheet_name)
    if sheet_name:
        raise InputError(f"--sheet is for a workbook, and {typed} is not one. Leave it out.")
    if start == _PARQUET_START:
        return read_parquet(path if is_streamed else py_buffer(data), needed)
    return read_text(data, needed, encoding)
