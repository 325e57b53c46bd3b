"""What must hold of a finished database: its counting identities, keys and references."""

from collections.abc import Iterator

import duckdb

from pokerdb.schema.storage.definitions import stored_tables
from pokerdb.schema.storage.rendering import identities
from pokerdb.schema.storage.templates import Statement


def claims() -> list[Statement]:
    return [*identities(), *_keys_and_references()]


def broken_claims(connection: duckdb.DuckDBPyConnection) -> list[str]:
    return [claim for claim, sql in claims() if not holds(connection, sql)]


def holds(connection: duckdb.DuckDBPyConnection, sql: str) -> bool:
    return connection.execute(sql).fetchall() == [(True,)]


def _keys_and_references() -> Iterator[Statement]:
    for name, table in stored_tables().items():
        if table.info["large"] and table.primary_key:
            key = ", ".join(f'"{column.name}"' for column in table.primary_key)
            yield Statement(
                f"No key of {name} repeats.",
                f"SELECT count(*) = (SELECT count(*) FROM {name}) FROM (SELECT DISTINCT {key} FROM {name})",
            )
        for reference in sorted(table.foreign_keys, key=lambda reference: reference.parent.name):
            source, target = reference.parent.name, reference.column
            yield Statement(
                f"Every {source} of {name} is in {target.table.fullname}.",
                f'SELECT count(*) = 0 FROM {name} s ANTI JOIN {target.table.fullname} t ON t."{target.name}" '
                f'= s."{source}" WHERE s."{source}" IS NOT NULL',
            )
