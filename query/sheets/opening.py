"""Opening a user's table by what the file holds, whatever it is called."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from pokerdb.query.sheets.delimited import read_text
from pokerdb.query.sheets.sheet import Sheet
from pokerdb.query.sheets.typed import read_parquet, read_workbook
from pokerdb.schema.errors import InputError

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@contextmanager
def open_sheet(typed: str, needed: Sequence[str], sheet_name: str | None, encoding: str | None) -> Iterator[Sheet]:
    """The table whose header has the needed names. '-' is standard input."""
    with TemporaryDirectory(prefix="pokerdb-") as scratch:
        try:
            path = Path(typed).expanduser()
            if typed == "-" or not path.is_file():
                # A pipe can be read only once.
                with nullcontext(sys.stdin.buffer) if typed == "-" else path.open("rb") as pipe:
                    path = Path(scratch, "piped")
                    with path.open("wb") as copy:
                        shutil.copyfileobj(pipe, copy)
            with path.open("rb") as file:
                start = file.read(4)
        except OSError as error:
            raise InputError(f"Cannot read {typed}: {error.strerror}. Check the path.") from error
        if start in _WORKBOOK_STARTS:
            yield read_workbook(path, needed, sheet_name)
        elif sheet_name:
            raise InputError(f"--sheet is for a workbook, and {typed} is not one. Leave it out.")
        else:
            yield read_parquet(path, needed) if start == b"PAR1" else read_text(path, needed, encoding)
