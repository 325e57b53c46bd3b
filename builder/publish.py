"""Putting a new database in place without harm to the old one, or to anything of a user's."""

import errno
import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import gettempdir

import duckdb
from filelock import FileLock, Timeout

from pokerdb.builder.storage.writing import write_database
from pokerdb.schema.errors import DatabaseError, ReadOnlyError
from pokerdb.schema.packs import with_needs
from pokerdb.schema.progress import Progress, no_progress
from pokerdb.schema.storage.files import (
    ANOTHER_PATH,
    attach_file,
    check_whole,
    damaged,
    is_current,
    is_damage,
    is_there,
    log_of,
    stamp,
)
from pokerdb.schema.storage.scratch import replace_file, scratch_folder

# The new file lies beside the old one until it is checked, with DuckDB's log and spill files.
BYTES_NEEDED = 400_000_000

Notify = Callable[[str], None]


def build(
    path: Path,
    packs: Collection[str] = (),
    *,
    force: bool = False,
    original: Path | None = None,
    progress: Progress = no_progress,
    notify: Notify = lambda message: None,
) -> bool:
    """Bring the database at `path` up to date, with these packs too. Returns whether there was anything to do.

    If there is no file yet, it starts as a copy of `original`, or from nothing.
    """
    path = Path(os.path.realpath(path))  # A link stays, and the file that it leads to is replaced.
    packs = with_needs(packs)
    if not _needs_building(path, packs, force):
        return False
    try:
        with _only_builder(path, progress):
            if not _needs_building(path, packs, force):
                return False
            _check_not_open(path)
            while True:  # Once, unless a user changes the file meanwhile.
                before = stamp(path)
                with scratch_folder(path.parent, path.name + ".building") as folder:
                    _check_space(folder)
                    finished, notes = _write_in(folder, path if is_there(path) else original, packs, force, progress)
                    if _put_in_place(finished, path, before, notify):
                        break
    except OSError as error:
        is_barred = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY)
        raise _unwritable(path, error.strerror or str(error), ReadOnlyError if is_barred else DatabaseError) from error
    except duckdb.Error as error:
        if is_damage(error):
            raise damaged(path) from error
        if not isinstance(error, duckdb.IOException | duckdb.TransactionException | duckdb.FatalException):
            raise
        # A failed write is any of these, by when DuckDB meets it. The system's own words come last.
        raise _unwritable(path, str(error).splitlines()[0].rpartition(": ")[2].strip('".')) from error
    for note in notes:
        notify(note)
    return True


def _unwritable(path: Path, cause: str, kind: type[DatabaseError] = DatabaseError) -> DatabaseError:
    return kind(f"Cannot write {path}: {cause}. Make room or allow it, or {ANOTHER_PATH}.")


def _needs_building(path: Path, packs: Collection[str], force: bool) -> bool:
    return not is_there(path) or not is_current(_checked_metadata(path), packs) or force


def _checked_metadata(path: Path) -> dict[str, str]:
    """Raises unless the file is pokerdb's, and whole."""
    connection, metadata = attach_file(path)
    with connection:
        check_whole(connection, path)
    return metadata


def _check_not_open(path: Path) -> None:
    """On Windows most programs, though not DuckDB, bar any rename of a file that they have open. Learn that early."""
    try:
        if os.name == "nt" and path.exists():
            path.rename(path)
    except PermissionError as error:
        raise DatabaseError(
            f"{path} has to change, and Windows replaces no open file. Close whatever has it open, such as "
            "another DuckDB client or a backup, and try again."
        ) from error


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


def _check_space(folder: Path) -> None:
    free = shutil.disk_usage(folder).free
    if free < BYTES_NEEDED:
        raise DatabaseError(
            f"A build needs {BYTES_NEEDED // 10**6:,} MB free in {folder.parent}, which has {free // 10**6:,} MB. "
            f"Make room, or {ANOTHER_PATH}."
        )


def _write_in(
    folder: Path, old: Path | None, packs: Collection[str], force: bool, progress: Progress
) -> tuple[Path, list[str]]:
    # DuckDB cannot keep its log under a folder with '?' in its name, so that build goes to the system's folder.
    with scratch_folder(Path(gettempdir()) if "?" in str(folder) else folder) as scratch:
        written, metadata = scratch / "poker.duckdb", _checked_metadata(old) if old else {}
        if old:
            shutil.copyfile(old, written)
            if log_of(old).exists():
                shutil.copyfile(log_of(old), log_of(written))
        notes = write_database(written, metadata, packs, force, progress)
        finished = Path(shutil.move(written, folder / written.name))
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    return finished, notes


def _put_in_place(finished: Path, path: Path, before: str, notify: Notify) -> bool:
    """Returns False, and leaves the file alone, if it has changed since it had the stamp `before`."""
    with ExitStack() as held:
        if is_upgrade := is_there(path):
            held.enter_context(attach_file(path)[0])  # While we have it open, nobody can change it.
            shutil.copymode(path, finished)
        if stamp(path) != before:
            return False
        if os.name == "nt":
            held.close()  # So that one rename will do, unless others are reading.
            _check_not_open(path)
        if not (log := log_of(path)).exists():
            replace_file(finished, path)
            return True
        # DuckDB would take it for the new file's log.
        kept = log.rename(_unused(lambda number: log.with_name(f"{log.name}.kept-{number}")))
        try:
            replace_file(finished, path)
        except BaseException:
            if finished.exists():
                kept.rename(log)
            raise
    if is_upgrade:
        kept.unlink()  # Its changes are in the new file.
    else:
        notify(f"{log} was the log of an earlier file. It is now {kept.name}.")
    return True
