"""The SQL that creates a database: tables from SQLAlchemy, views and macros from the .sql files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from duckdb_sqlalchemy import Dialect
from sqlalchemy import Table
from sqlalchemy.schema import CreateTable

from pokerdb.schema import PRIVATE_SCHEMA
from pokerdb.schema.storage.definitions import public_views, stored_tables
from pokerdb.schema.storage.literals import literal
from pokerdb.schema.storage.templates import PACKS_FOLDER, Statement, rendered, statements_in

_CREATED = re.compile(r"CREATE (VIEW|MACRO) ([\w.]+)")


class StoredSql(NamedTuple):
    """A view or a macro. `kind` is as COMMENT ON spells it."""

    kind: str
    name: str
    comment: str
    sql: str


def views_and_macros() -> list[StoredSql]:
    found = []
    for comment, sql in _statements("*/sql/**/*.sql"):
        created = _CREATED.match(sql)
        if not created:
            raise ValueError(f"not a view or a macro: {sql[:60]}")
        kind = "MACRO TABLE" if re.search(r"\) AS TABLE\b", sql) else created[1]
        found.append(StoredSql(kind, created[2], comment, sql))
    return found


def identities() -> list[Statement]:
    """The counting identities: each comment is a claim, and its query is true when the claim holds."""
    return list(_statements("*/identities.sql"))


def table_statements() -> Iterator[str]:
    yield f"CREATE SCHEMA {PRIVATE_SCHEMA}"
    for table in stored_tables().values():
        # DuckDB's foreign keys would fix the load order and index every row, so they are checked by query.
        yield str(CreateTable(table, include_foreign_key_constraints=[]).compile(dialect=Dialect()))


def comment_statements() -> Iterator[str]:
    for table in stored_tables().values():
        yield from _comments("TABLE", table)
    for view in public_views().values():
        yield from _comments("VIEW", view)
    for stored in views_and_macros():
        if stored.kind != "VIEW":
            yield f"COMMENT ON {stored.kind} {stored.name} IS {literal(stored.comment)}"


def _comments(kind: str, table: Table) -> Iterator[str]:
    yield f"COMMENT ON {kind} {table.fullname} IS {literal(table.comment)}"
    for column in table.columns:
        yield f'COMMENT ON COLUMN {table.fullname}."{column.name}" IS {literal(column.comment)}'


def _statements(pattern: str) -> Iterator[Statement]:
    for path in sorted(PACKS_FOLDER.glob(pattern)):
        yield from statements_in(rendered(path))
