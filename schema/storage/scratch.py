"""Unfinished files: their folders, which go when the work ends or is stopped, and their move into place."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_in_use: set[Path] = set()


@contextmanager
def scratch_folder(parent: Path, name: str = "") -> Iterator[Path]:
    """An empty folder, hidden unless it is given a name.

    On Windows, tempfile's folders make their files the owner's alone, and it retries without end where it is denied.
    """
    folder = parent / (name or f".pokerdb-{os.urandom(6).hex()}")
    _in_use.add(folder)
    try:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(exist_ok=True)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        _in_use.discard(folder)


def replace_file(finished: Path, target: Path) -> None:
    """Windows replaces no open file. One that DuckDB is reading can be moved aside, though, and is read to the end."""
    try:
        finished.replace(target)
    except PermissionError:
        if not target.is_file():
            raise
        aside = target.rename(target.with_name(f"{target.name}.replaced-{os.urandom(3).hex()}"))
        try:
            finished.rename(target)
        except BaseException:
            if finished.exists():
                aside.rename(target)
            raise
        with suppress(OSError):
            aside.unlink()


def remove_scratch_folders() -> None:
    for folder in list(_in_use):
        shutil.rmtree(folder, ignore_errors=True)
