"""The file in which a user names ranges, as in BTN = "22+,A2s+"."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pokerdb.query.decoding import decoded
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

NAME = re.compile(r"(?=.*[^\W\d])[\w.+-]{1,60}")
MAX_FILE_SIZE = 10_000_000


def ranges_file(database: Path) -> Path:
    """POKERDB_RANGES, else ranges.toml beside the database."""
    chosen = os.environ.get("POKERDB_RANGES")
    return Path(os.path.expanduser(chosen)).absolute() if chosen else database.parent / "ranges.toml"  # noqa: PTH111


def read_names(path: Path) -> dict[str, str]:
    """Each range's text by its name in lower case. A table's name leads those in it, as in BB.call."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_SIZE + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise InputError(f"Cannot read the named ranges in {path}: {error.strerror}. Check the path.") from error
    if len(data) > MAX_FILE_SIZE:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_SIZE:,} bytes. Keep fewer ranges in it.")
    import tomllib

    text = decoded(data, str(path)).text
    try:
        entries = list(_entries(tomllib.loads(text), ""))
    except (ValueError, RecursionError) as error:
        raise InputError(f'{path} is not TOML: {error}. Write each line like BTN = "22+,A2s+".') from error
    names: dict[str, str] = {}
    for name, value in entries:
        parts = value if isinstance(value, list) else [value]
        if not NAME.fullmatch(name):
            raise InputError(f"{quoted(name)} in {path} is no name. Use letters, and any digits, _, +, - or dots.")
        if not all(isinstance(part, str) for part in parts):
            raise InputError(f'{quoted(name)} in {path} is not text. Put its range in quotes, as in BTN = "22+".')
        if name.lower() in names:
            raise InputError(f"{quoted(name)} is in {path} twice, as letter case does not count. Rename one.")
        names[name.lower()] = ",".join(map(str, parts))
    return names


def _entries(table: dict[str, Any], start: str) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{start}{key}.")
        else:
            yield start + key, value
