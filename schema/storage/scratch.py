"""Folders for unfinished files, which go when the work ends or the process is told to stop."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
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


def remove_scratch_folders() -> None:
    for folder in list(_in_use):
        shutil.rmtree(folder, ignore_errors=True)
