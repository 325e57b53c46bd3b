"""What the file says about itself."""

from typing import Any

from sqlalchemy import BigInteger, Column, String

from pokerdb.schema.storage.definitions import column, public_view, stored_table

METADATA = stored_table(
    "metadata",
    "The format version, package version, seeds, per-table checksums and the objects that the builder made.",
    column("key", String, "What the value is, such as 'format_version' or 'checksum:_core.cards'.", key=True),
    column("value", String, "The value, as text."),
    schema="main",
)


def _catalog_columns() -> list[Column[Any]]:
    return [
        column("kind", String, "'view', 'column' or 'macro'.", key=True),
        column("name", String, "The view or the macro.", key=True),
        column("position", BigInteger, "A column's place, or a macro's form, from 1. 0 for a view.", key=True),
        column("column_name", String, "The column, if this row is one.", nullable=True),
        column("type", String, "A column's type, or a macro's parameters.", nullable=True),
        column("comment", String, "What it holds or answers."),
    ]


CATALOG = stored_table(
    "catalog",
    "The rows of the catalog view. Stored, so that they read the same after ATTACH under any name.",
    *_catalog_columns(),
)

public_view("catalog", "Every public view, column and macro, with its comment.", *_catalog_columns())
