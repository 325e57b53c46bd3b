"""Rows as CSV and Markdown, in which text stays text."""

import csv
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from pokerdb.query.sheets.formulas import escaped

Records = Iterable[Sequence[object]]


def cell_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return " ".join(map(cell_text, value)) if isinstance(value, list | tuple) else str(value)


def spreadsheet_text(value: object) -> str:
    return escaped(cell_text(value)) if isinstance(value, str | list) else cell_text(value)


def markdown_text(text: str) -> str:
    return re.sub(r"[\\|*\[\]<>&]", r"\\\g<0>", " ".join(text.splitlines()))


def write_csv(columns: Sequence[str], records: Records, file: TextIO | None = None) -> None:
    writer = csv.writer(file or sys.stdout, lineterminator="\n")
    writer.writerow(map(spreadsheet_text, columns))
    writer.writerows(map(spreadsheet_text, record) for record in records)


def write_markdown(columns: Sequence[str], records: Records) -> None:
    print(_markdown_row(columns))
    print("|" + "---|" * len(columns))
    for record in records:
        print(_markdown_row(record))


def _markdown_row(record: Sequence[object]) -> str:
    return "| " + " | ".join(markdown_text(cell_text(value)) for value in record) + " |"
