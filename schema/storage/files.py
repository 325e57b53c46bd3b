"""Opening a database file, and telling what kind of file it is."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

import duckdb

from pokerdb.schema import FORMAT_VERSION, PRIVATE_SCHEMA
from pokerdb.schema.errors import DatabaseError
from pokerdb.schema.storage.literals import literal

APPLICATION = "pokerdb"
ANOTHER_PATH = "choose another path with --db or POKERDB_PATH"
REPLACE_IT = f"Move it away and run `pokerdb build`, or {ANOTHER_PATH}."

# DuckDB has no class of error for damage: these come as IOException, or as its base Error.
_SIGNS_OF_DAMAGE = ("Corrupt database file", "Could not read enough bytes")

Opened = tuple[duckdb.DuckDBPyConnection, dict[str, str]]


def is_there(path: Path) -> bool:
    """Whether a file is at `path`. Raises if no database could be."""
    _check_name(path)
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise DatabaseError(f"Cannot reach {path}: {error.strerror}. Put that right, or {ANOTHER_PATH}.") from error
    if stat.S_ISDIR(mode):
        raise DatabaseError(f"{path} is a folder. Name a file, such as {path / 'poker.duckdb'}.")
    if not stat.S_ISREG(mode):
        raise _foreign(path)
    return True


def open_file(path: Path) -> Opened:
    """A read-only connection to a file that pokerdb built, in this format or an older one, and its metadata."""
    # The prefix stops DuckDB from taking a CSV or SQLite file for a database. It also keeps us apart from
    # a user's own connections in this process, whose settings would otherwise have to match ours.
    return _opened(path, lambda: duckdb.connect(f"duckdb:{path}", read_only=True))


def attach_file(path: Path) -> Opened:
    """As `open_file`, but sharing nothing with other connections: it has settings of its own, spills to no
    folder, and sees the file that is there now even if this process still has a replaced one open."""

    def attach() -> duckdb.DuckDBPyConnection:
        connection = duckdb.connect(config={"temp_directory": ""})
        return connection.execute(f"ATTACH {literal(str(path))} AS poker (TYPE duckdb, READ_ONLY); USE poker")

    return _opened(path, attach)


def is_current(metadata: dict[str, str]) -> bool:
    return int(metadata["format_version"]) == FORMAT_VERSION


def log_of(path: Path) -> Path:
    """Where DuckDB keeps changes that it has not yet written into the file."""
    before, mark, after = os.path.realpath(path).partition("?")
    return Path(f"{before}.wal{mark}{after}")


def is_damage(error: BaseException) -> bool:
    """Whether DuckDB found part of a file missing, or not as it was written."""
    return isinstance(error, duckdb.SerializationException) or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)


def unreadable(path: Path, error: duckdb.Error) -> DatabaseError:
    """DuckDB's complaint about a file, as a cause and a way out."""
    said = str(error).replace(str(path), "the file")
    if "Could not set lock" in said or "already open in" in said or "Unique file handle conflict" in said:
        holder = "this program" if "Unique file handle conflict" in said else "another program"
        return DatabaseError(
            f"{path} is locked: {holder} has it open for writing. Close it there, or open it there read-only."
        )
    if "Permission denied" in said:
        return DatabaseError(f"You may not read {path}. Change its permissions, or {ANOTHER_PATH}.")
    if "replaying WAL" in said:
        return DatabaseError(f"{log_of(path)} is damaged, or is the log of another file. Move it away and try again.")
    if "not a valid DuckDB database" in said:
        return _foreign(path) if path.stat().st_size else DatabaseError(f"{path} is empty. {REPLACE_IT}")
    if is_damage(error):
        return DatabaseError(f"{path} is damaged or cut short. {REPLACE_IT}")
    if "newer version of DuckDB" in said:
        return DatabaseError(f"{path} was written by a newer DuckDB. Upgrade pokerdb and duckdb, or {ANOTHER_PATH}.")
    return DatabaseError(f"Cannot read {path}: {said.splitlines()[0].rstrip('.')}. If that persists: {REPLACE_IT}")


def _check_name(path: Path) -> None:
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in str(path)):
        raise DatabaseError(f"DuckDB cannot open {str(path)!a}: a path must be UTF-8 text. Please {ANOTHER_PATH}.")
    # DuckDB names a database after its file, and could not tell this one from the schema inside it.
    if path.name.lstrip(".").partition(".")[0].lower() == PRIVATE_SCHEMA:
        raise DatabaseError(f"The database cannot be named {path.name}. Please {ANOTHER_PATH}.")


def _foreign(path: Path) -> DatabaseError:
    return DatabaseError(f"{path} was not built by pokerdb, so it is left as it is. {REPLACE_IT}")


def _opened(path: Path, connect: Callable[[], duckdb.DuckDBPyConnection]) -> Opened:
    try:
        connection = connect()
    except duckdb.Error as error:
        raise unreadable(path, error) from error
    try:
        return connection, _metadata(connection, path)
    except BaseException:
        connection.close()
        raise


def _metadata(connection: duckdb.DuckDBPyConnection, path: Path) -> dict[str, str]:
    try:
        metadata = dict(connection.execute("SELECT key::VARCHAR, value::VARCHAR FROM main.metadata").fetchall())
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        raise _foreign(path) from error
    except duckdb.Error as error:
        raise unreadable(path, error) from error
    if metadata.get("application") != APPLICATION or not str(metadata.get("format_version")).isdecimal():
        raise _foreign(path)
    if int(metadata["format_version"]) > FORMAT_VERSION:
        raise DatabaseError(
            f"{path} has format {metadata['format_version']}, from a newer pokerdb than this one "
            f"(format {FORMAT_VERSION}). Upgrade pokerdb, or {ANOTHER_PATH}."
        )
    return metadata
