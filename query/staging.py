"""Writing files so that none is ever seen half-written under its own name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pokerdb.schema.errors import InputError
from pokerdb.schema.storage.scratch import replace_file, scratch_folder


def check_not_open(target: Path) -> None:
    """Windows renames no file that Excel has open, even to its own name. Learn that before the work."""
    try:
        if target.is_file():
            target.rename(target)
    except PermissionError as error:
        raise InputError(f"Cannot replace {target}. If it is open in Excel or another program, close it.") from error


@contextmanager
def staging_folder(target: Path) -> Iterator[Path]:
    """A hidden folder from which a rename reaches `target`, removed at the end with whatever is left in it."""
    try:
        nearest = next(folder for folder in (target.absolute(), *target.absolute().parents) if folder.is_dir())
        with scratch_folder(nearest) as folder:
            yield folder
    except (OSError, duckdb.IOException) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot write {target}: {cause}. Make room or allow it, or choose another path.") from error


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes `target` if the block ends well."""
    with staging_folder(target) as folder:
        yield folder / target.name
        target.parent.mkdir(parents=True, exist_ok=True)
        check_not_open(target)
        replace_file(folder / target.name, target)
