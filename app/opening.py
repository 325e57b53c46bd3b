"""Opening the database, after building it behind a progress bar if need be."""

import sys
from pathlib import Path

import duckdb

from pokerdb.cli.watchdog import NEEDS_CLEANING_UP
from pokerdb.schema.storage.files import is_current, is_there, open_file


def open_current(path: Path) -> duckdb.DuckDBPyConnection:
    """A read-only connection. A missing file is built, and one of an older format is rebuilt."""
    if is_there(path):
        connection, metadata = open_file(path)
        if is_current(metadata):
            return connection
        connection.close()
        _say(f"{path} has the older format {metadata['format_version']}, and needs a rebuild.")
    else:
        _say(f"Building {path}. This happens once, and takes about half a minute.")
    build_with_progress(path)
    return open_file(path)[0]


def build_with_progress(path: Path, force: bool = False) -> bool:
    """Returns whether it built: another process may have got there first."""
    from pokerdb.builder.publish import build
    from pokerdb.render.progress import progress_bar

    with NEEDS_CLEANING_UP, progress_bar() as progress:
        return build(path, force=force, progress=progress, notify=_say)


def _say(message: str) -> None:
    print(message, file=sys.stderr)
