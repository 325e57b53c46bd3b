"""Export to SQLite or PostgreSQL: one table per view, with its key and comments, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from pathlib import Path
from typing import Any

from pyarrow import csv
from sqlalchemy import URL, Column, Connection, MetaData, NullPool, Table, create_engine, inspect, make_url
from sqlalchemy.dialects.sqlite.base import SQLiteDDLCompiler
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.schema import AddConstraint

from pokerdb.query.export.source import Source, check_free
from pokerdb.query.staging import staged
from pokerdb.schema.errors import DatabaseError, InputError

_FORMS = "Write sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE"


def database_target(typed: str, views: list[Table], force: bool) -> "DatabaseTarget":
    """No refusal repeats the URL: in one that cannot be read, any part may be a password."""
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        raise InputError(f"That URL cannot be read. {_FORMS}.") from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite":
        if url.host or url.username or url.database in (None, "", ":memory:"):
            raise InputError("That URL names no file. Write sqlite:///poker.sqlite, with three slashes.")
        return SqliteTarget(Path(str(url.database)).expanduser(), views, force)
    if backend in ("postgres", "postgresql"):
        if typed.count("@") > 1 or "@" in (url.database or ""):
            raise InputError("That URL has a stray @ or /. In a user name or password, write them as %40 and %2F.")
        return PostgresTarget(url, views, force)
    raise InputError(f"{_FORMS}. For another database, export a folder of Parquet and load that.")


class DatabaseTarget:
    def __init__(self, name: str, url: URL, views: list[Table], force: bool) -> None:
        self.name = name
        self._url = url
        self._views = views
        self._force = force

    def write(self, source: Source) -> None:
        self._write(source, self._url)

    def _write(self, source: Source, url: URL) -> None:
        with self._transaction(url) as connection:
            self._check_free(connection)
            for view in self._views:
                # Named in full, so that DROP cannot reach a table further along PostgreSQL's search path.
                table = view.to_metadata(MetaData(), schema=connection.dialect.default_schema_name)  # type: ignore[arg-type]
                table.drop(connection, checkfirst=True)
                self._load(connection, table, source)

    def _load(self, connection: Connection, table: Table, source: Source) -> None:
        raise NotImplementedError

    def _check_free(self, connection: Connection) -> None:
        if not self._force:
            found, schema = inspect(connection), connection.dialect.default_schema_name
            check_free([view.name for view in self._views if found.has_table(view.name, schema)], self.name)

    @contextmanager
    def _transaction(self, url: URL) -> Iterator[Connection]:
        engine = create_engine(url, poolclass=NullPool)
        try:
            with engine.begin() as connection:
                yield connection
        except (DBAPIError, engine.dialect.loaded_dbapi.Error) as error:
            cause = " ".join(str(getattr(error, "orig", error)).partition("HINT:")[0].split()).rstrip(".")
            raise DatabaseError(f"Cannot export to {self.name}: {cause}. Nothing was changed there.") from None


class _CommentedSqlite(SQLiteDDLCompiler):
    """SQLite has no COMMENT, but keeps the text of CREATE TABLE with the comments inside it."""

    def get_column_specification(self, column: Column[Any], **options: Any) -> str:
        specification = super().get_column_specification(column, **options)  # type: ignore[no-untyped-call]
        return f"{specification} /* {column.comment} */"

    def create_table_suffix(self, table: Table) -> str:
        return f"/* {table.comment} */"


class SqliteTarget(DatabaseTarget):
    def __init__(self, file: Path, views: list[Table], force: bool) -> None:
        super().__init__(str(file), URL.create("sqlite", database=str(file)), views, force)
        self._file = file
        if file.exists():
            with self._transaction(self._url) as connection:
                self._check_free(connection)

    def write(self, source: Source) -> None:
        with nullcontext(self._file) if self._file.exists() else staged(self._file) as file:
            self._write(source, self._url.set(database=str(file)))

    @contextmanager
    def _transaction(self, url: URL) -> Iterator[Connection]:
        with super()._transaction(url) as connection:
            connection.dialect.ddl_compiler = _CommentedSqlite
            connection.exec_driver_sql("PRAGMA cache_size = -131072")  # 128 MB, for the key of a large view.
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # Left to itself, sqlite3 commits each DROP and CREATE.
            yield connection

    def _load(self, connection: Connection, table: Table, source: Source) -> None:
        table.create(connection)
        insert = str(table.insert().compile(connection))
        for batch in source.batches(table):
            connection.exec_driver_sql(insert, list(zip(*batch.to_pydict().values(), strict=True)))


class PostgresTarget(DatabaseTarget):
    def __init__(self, url: URL, views: list[Table], force: bool) -> None:
        name = URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()
        # Else the driver hands over the text of a SQL_ASCII database as bytes.
        url = url.update_query_dict({"client_encoding": "utf8"})
        super().__init__(name, url.set(drivername="postgresql+psycopg"), views, force)
        try:
            with self._transaction(self._url) as connection:
                self._check_free(connection)
        except ImportError as error:
            raise DatabaseError(
                'PostgreSQL needs its driver. In a clone of pokerdb, run: pip install ".[postgres]"'
            ) from error

    def _load(self, connection: Connection, table: Table, source: Source) -> None:
        # An index is quicker to build over all rows than to keep up during COPY.
        add_key = AddConstraint(table.primary_key)
        table.primary_key.ddl_if(callable_=lambda *_, **__: False)
        table.create(connection)
        name = connection.dialect.identifier_preparer.format_table(table)
        cursor: Any = connection.connection.cursor()
        with cursor.copy(f"COPY {name} FROM STDIN (FORMAT csv, FREEZE, ENCODING 'UTF8')") as copy:
            for batch in source.batches(table):
                text = BytesIO()
                csv.write_csv(batch, text, csv.WriteOptions(include_header=False))
                copy.write(text.getvalue())
        if table.primary_key.columns:
            connection.execute(add_key)
