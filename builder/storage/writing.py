"""Writing a whole database into a new file."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import duckdb
from sqlalchemy import Table

from pokerdb.builder.kernels import THREADS
from pokerdb.builder.storage.checks import broken_claims
from pokerdb.builder.storage.checksums import checksum
from pokerdb.builder.storage.loading import as_arrow, load
from pokerdb.builder.storage.stored_sql import catalog_of, objects_in, store_views_and_macros
from pokerdb.builder.tables import Columns, families, from_rows
from pokerdb.schema import FORMAT_VERSION, PACKAGE_VERSION, SEED, STORAGE_VERSION
from pokerdb.schema.errors import DatabaseError
from pokerdb.schema.progress import Progress
from pokerdb.schema.storage.files import APPLICATION
from pokerdb.schema.storage.metadata import CATALOG, METADATA
from pokerdb.schema.storage.rendering import table_statements

_CHECKING_EFFORT = 2.0


def write_database(path: Path, progress: Progress) -> None:
    """Count every table into a new file, and check it."""
    settings = {
        "storage_compatibility_version": STORAGE_VERSION,
        "memory_limit": "700MB",
        "threads": str(min(THREADS, 8)),
    }
    with duckdb.connect(f"duckdb:{path}", config={**settings}) as connection:
        connection.execute(";".join(["SET enable_progress_bar = false", *table_statements()]))
        checksums = _count_and_load(connection, progress)
        checksums[CATALOG.fullname] = _store(connection, CATALOG, catalog_of(connection))
        if broken := broken_claims(connection):
            raise DatabaseError(f"The new database failed a check, so it was not kept. False: {broken[0]}")
        metadata = {
            "application": APPLICATION,
            "format_version": str(FORMAT_VERSION),
            "package_version": PACKAGE_VERSION,
            "seed": str(SEED),
            "objects": "\n".join(objects_in(connection)),
            **{f"checksum:{name}": value for name, value in sorted(checksums.items())},
        }
        _store(connection, *from_rows(METADATA, list(metadata.items())))
        connection.execute("CHECKPOINT")


def _count_and_load(connection: duckdb.DuckDBPyConnection, progress: Progress) -> dict[str, str]:
    """One thread writes while the others count. Returns each table's checksum."""
    effort = sum(family.EFFORT for family in families()) + _CHECKING_EFFORT
    done = 0.0
    stored: dict[str, Future[str]] = {}
    writer = ThreadPoolExecutor(1)
    try:
        definitions = writer.submit(store_views_and_macros, connection)
        for family in families():
            finished = done + family.EFFORT

            def advance(fraction: float, stage: str = family.STAGE, share: float = family.EFFORT) -> None:
                nonlocal done
                done += fraction * share
                progress(stage, done / effort)

            advance(0)
            for table, columns in family.count(advance):
                stored[table.fullname] = writer.submit(_store, connection, table, columns)
            done = finished
        progress("Checking the counts", done / effort)
        definitions.result()
        return {name: future.result() for name, future in stored.items()}
    finally:
        writer.shutdown(cancel_futures=True)


def _store(connection: duckdb.DuckDBPyConnection, table: Table, columns: Columns) -> str:
    rows = as_arrow(table, columns)
    load(connection, table, rows)
    return checksum(rows.to_batches(1 << 16))
