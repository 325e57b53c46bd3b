"""Storing the views and macros, and reading back what a file holds."""

import duckdb
import pyarrow as pa

from pokerdb.schema import PRIVATE_SCHEMA
from pokerdb.schema.storage.rendering import comment_statements, views_and_macros

_OBJECTS = f"""
SELECT kind || ' ' || name, bool_and(comment IS NOT NULL)
FROM (
    SELECT database_name, 'table' AS kind, schema_name || '.' || table_name AS name, comment FROM duckdb_tables()
    UNION ALL SELECT database_name, 'view', schema_name || '.' || view_name, comment
        FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT database_name, 'macro', schema_name || '.' || function_name, comment
        FROM duckdb_functions() WHERE NOT internal
    UNION ALL SELECT database_name, 'sequence', schema_name || '.' || sequence_name, comment FROM duckdb_sequences()
    UNION ALL SELECT database_name, 'type', schema_name || '.' || type_name, comment
        FROM duckdb_types() WHERE NOT internal
    UNION ALL SELECT database_name, 'index', schema_name || '.' || index_name, comment FROM duckdb_indexes()
    UNION ALL SELECT database_name, 'schema', schema_name, comment
        FROM duckdb_schemas() WHERE schema_name NOT IN ('main', '{PRIVATE_SCHEMA}') AND NOT internal
)
WHERE database_name = current_database()
GROUP BY ALL
ORDER BY 1
"""

_CATALOG = """
WITH public_views AS (
    FROM duckdb_views() WHERE database_name = current_database() AND schema_name = 'main' AND NOT internal
)
SELECT 'view' AS kind, view_name AS name, 0 AS position, NULL AS column_name, NULL AS type, comment
FROM public_views
UNION ALL
SELECT 'column', table_name, column_index, column_name, data_type, comment
FROM duckdb_columns() SEMI JOIN public_views ON table_oid = view_oid
UNION ALL
SELECT
    'macro', function_name, row_number() OVER (PARTITION BY function_name ORDER BY len(parameters)), NULL,
    array_to_string(parameters, ', '), comment
FROM duckdb_functions() WHERE database_name = current_database() AND schema_name = 'main' AND NOT internal
ORDER BY name, position
"""


def store_views_and_macros(connection: duckdb.DuckDBPyConnection) -> None:
    """Create each as soon as what it uses exists, so that the .sql files need no order."""
    waiting = views_and_macros()
    while waiting:
        failed = []
        for stored in waiting:
            try:
                connection.execute(stored.sql)
            except duckdb.CatalogException as error:
                failed.append((stored, error))
            except duckdb.Error as error:
                raise ValueError(f"cannot create {stored.name}: {error}") from error
        if len(failed) == len(waiting):
            raise ValueError("; ".join(f"cannot create {stored.name}: {error}" for stored, error in failed))
        waiting = [stored for stored, _ in failed]
    connection.execute(";".join(["BEGIN", *comment_statements(), "COMMIT"]))


def objects_in(connection: duckdb.DuckDBPyConnection) -> list[str]:
    """Everything in the file, such as 'table _core.cards' and 'view main.combos'."""
    return [name for name, _ in connection.execute(_OBJECTS).fetchall()]


def built_objects(metadata: dict[str, str]) -> set[str]:
    """What the builder put in the file, named as by `objects_in`."""
    return set((metadata.get("objects") or "").splitlines())


def added_objects(connection: duckdb.DuckDBPyConnection, metadata: dict[str, str]) -> list[str]:
    """What a user made. All that is public has a comment, so a public name with none was replaced."""
    built = built_objects(metadata)
    found = connection.execute(_OBJECTS).fetchall()
    return [name for name, is_commented in found if name not in built or (" main." in name and not is_commented)]


def catalog_of(connection: duckdb.DuckDBPyConnection) -> dict[str, pa.ChunkedArray]:
    rows = connection.sql(_CATALOG).to_arrow_table()
    return dict(zip(rows.column_names, rows.columns, strict=True))
