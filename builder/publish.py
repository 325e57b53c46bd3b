"""Putting a new database in place without harm to the old one, or to anything of a user's."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import duckdb
from filelock import FileLock, Timeout

from pokerdb.builder.background import in_background
from pokerdb.builder.storage.stored_sql import added_objects
from pokerdb.builder.storage.writing import write_database
from pokerdb.schema.errors import DatabaseError
from pokerdb.schema.progress import Progress, no_progress
from pokerdb.schema.storage.files import ANOTHER_PATH, attach_file, is_current, is_there, log_of, unreadable

# The new file lies beside the old one until it is checked, with DuckDB's log and spill files.
BYTES_NEEDED = 400_000_000

Notify = Callable[[str], None]


def build(
    path: Path,
    *,
    force: bool = False,
    progress: Progress = no_progress,
    notify: Notify = lambda message: None,
) -> bool:
    """Build the database at `path`, unless a current one is there. Returns whether it built."""
    path = Path(os.path.realpath(path))  # A link stays, and the file that it leads to is replaced.
    if not _needs_building(path, force):
        return False
    try:
        with _only_builder(path, progress):
            if not _needs_building(path, force):
                return False
            with _workspace(path) as folder:
                _check_space(folder)
                _put_in_place(_write_in(folder, progress), path, notify)
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from error
    except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
        # A failed write is any of these, by when DuckDB meets it. The system's own words come last.
        raise _unwritable(path, str(error).splitlines()[0].rpartition(": ")[2].strip('".')) from error
    return True


def _unwritable(path: Path, cause: str) -> DatabaseError:
    return DatabaseError(f"Cannot write {path}: {cause}. Make room or allow it, or {ANOTHER_PATH}.")


def _needs_building(path: Path, force: bool) -> bool:
    """Raises if it does, but the file at `path` is not pokerdb's alone."""
    if not is_there(path):
        return True
    connection, metadata = attach_file(path)
    with connection:
        if is_current(metadata) and not force:
            return False
        _refuse_to_destroy(path, connection, metadata)
    return True


def _refuse_to_destroy(path: Path, connection: duckdb.DuckDBPyConnection, metadata: dict[str, str]) -> None:
    try:
        added = added_objects(connection, metadata)
    except duckdb.Error as error:
        raise unreadable(path, error) from error
    if added:
        names = ", ".join(name.replace(" main.", " ") for name in added[:5]) + (", ..." if added[5:] else "")
        elsewhere = _unused(lambda number: path.with_stem(f"{path.stem}-{number + 1}"))
        raise DatabaseError(
            f"{path} holds your own {names}, which a rebuild would destroy, so it is left as it is. "
            f"Build another, and name it with --db or POKERDB_PATH: pokerdb build --db {shlex.quote(str(elsewhere))}"
        )


def _unused(numbered: Callable[[int], Path]) -> Path:
    return next(path for path in map(numbered, count(1)) if not os.path.lexists(path))


@contextmanager
def _only_builder(path: Path, progress: Progress) -> Iterator[None]:
    """The system lets go of this lock when its holder dies, so none is ever stale."""
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.parent.is_dir():
        raise _unwritable(path, f"{path.parent} is not a folder")
    lock = FileLock(path.with_name(path.name + ".build-lock"))
    try:
        held = lock.acquire(timeout=0)
    except Timeout:
        progress("Waiting for another build", 0)
        held = lock.acquire()
    with held:
        yield


@contextmanager
def _workspace(path: Path) -> Iterator[Path]:
    """A folder beside the file. Under the lock, one that exists was left by a killed build."""
    folder = path.with_name(path.name + ".building")
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(exist_ok=True)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _check_space(folder: Path) -> None:
    free = shutil.disk_usage(folder).free
    if free < BYTES_NEEDED:
        raise DatabaseError(
            f"A build needs {BYTES_NEEDED // 10**6:,} MB free in {folder.parent}, which has {free // 10**6:,} MB. "
            f"Make room, or {ANOTHER_PATH}."
        )


def _write_in(folder: Path, progress: Progress) -> Path:
    abandoned = Event()

    def report(stage: str, done: float) -> None:
        if abandoned.is_set():
            raise CancelledError
        progress(stage, done)

    # A new name each time, since an abandoned build may still have its file open.
    # DuckDB cannot keep its log under a folder with '?' in its name, so that build goes to the system's folder.
    with TemporaryDirectory(dir=None if "?" in str(folder) else folder, ignore_cleanup_errors=True) as scratch:
        written = Path(scratch, "poker.duckdb")
        in_background(lambda: write_database(written, report), abandoned.set)
        finished = Path(shutil.move(written, folder / written.name))
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    return finished


def _put_in_place(finished: Path, path: Path, notify: Notify) -> None:
    with ExitStack() as held:
        if is_there(path):
            # A user may have added to it meanwhile. While we have it open, nobody can add more.
            connection, metadata = attach_file(path)
            _refuse_to_destroy(path, held.enter_context(connection), metadata)
            shutil.copymode(path, finished)
        if (log := log_of(path)).exists():
            # DuckDB would take it for the new file's log. It may be all that there is of a moved file's tables.
            kept = log.rename(_unused(lambda number: log.with_name(f"{log.name}.kept-{number}")))
            notify(f"{log} was the log of an earlier file. It is now {kept.name}.")
        if os.name == "nt":
            held.close()  # Windows replaces no open file.
        finished.replace(path)
