"""A read-only connection that calls the stored macros."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import duckdb

from pokerdb.query.rows import Row
from pokerdb.schema.errors import DatabaseError, InputError
from pokerdb.schema.storage.files import is_damage, unreadable
from pokerdb.schema.storage.literals import literal

Loaded = TypeVar("Loaded")

_REFUSAL = "pokerdb: "
_COUNT_ENDINGS = ("count", "total", "wins", "ties", "losses")


class Call:
    """A call of a table macro. Options that are None or '' are left to the macro's defaults."""

    def __init__(self, macro: str, *arguments: object, **options: object) -> None:
        given = {name: value for name, value in options.items() if value not in (None, "")}
        self.macro = macro
        self.values = [*arguments, *given.values()]
        self._labels = [""] * len(arguments) + [f"{name} := " for name in given]

    @property
    def statement(self) -> str:
        """With a parameter for each value: this is what runs."""
        return self._with([f"${place + 1}" for place in range(len(self.values))])

    @property
    def text(self) -> str:
        """With the values written in, ready to paste."""
        return self._with([literal(value) for value in self.values]) + ";"

    def _with(self, values: list[str]) -> str:
        arguments = ", ".join(label + value for label, value in zip(self._labels, values, strict=True))
        return f"SELECT * FROM {self.macro}({arguments})"


class Session:
    """Opens the file at the first query, so that bad input is refused before any build. Safe across threads."""

    def __init__(self, path: Path, opener: Callable[[Path], duckdb.DuckDBPyConnection]) -> None:
        self.path = path
        self._opener = opener
        self._connection: duckdb.DuckDBPyConnection | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._local = threading.local()
        self._cached: dict[object, Any] = {}

    def close(self) -> None:
        """Let go of the file. Later questions raise DatabaseError."""
        with self._lock:
            self._closed = True
            if self._connection is not None:
                self._connection.close()

    def cursor(self) -> duckdb.DuckDBPyConnection:
        """This thread's own cursor."""
        with self._lock:
            if self._closed:
                raise DatabaseError("This connection is closed. Open another with pokerdb.connect().")
            if self._connection is None:
                self._connection = self._opener(self.path)
            if not hasattr(self._local, "cursor"):
                self._local.cursor = self._connection.cursor()
        cursor: duckdb.DuckDBPyConnection = self._local.cursor
        return cursor

    def cached(self, load: Callable[[duckdb.DuckDBPyConnection], Loaded]) -> Loaded:
        """What `load` reads from the file, read once."""
        if load not in self._cached:
            self._cached[load] = load(self.cursor())
        loaded: Loaded = self._cached[load]
        return loaded

    def ask(self, call: Call) -> list[Row]:
        return self.rows(call.statement, call.values)

    def rows(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        cursor = self.cursor()
        try:
            records = cursor.execute(statement, values).fetchall()
        except duckdb.Error as error:
            raise explained(error, self.path) from error
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # How DuckDB reports Ctrl-C.
                raise KeyboardInterrupt from None
            raise
        names = [column[0] for column in cursor.description]
        return [{name: _whole(name, value) for name, value in zip(names, row, strict=True)} for row in records]


def explained(error: duckdb.Error, path: Path) -> Exception:
    """A macro's refusal as an InputError, and trouble with the file as a DatabaseError."""
    if isinstance(error, duckdb.InvalidInputException) and _REFUSAL in str(error):
        return InputError(str(error).partition(_REFUSAL)[2].splitlines()[0])
    if is_damage(error) or isinstance(error, duckdb.IOException | duckdb.FatalException):
        return unreadable(path, error)
    return error


def _whole(name: str, value: Any) -> Any:
    """Macros count weighted ranges in DOUBLE, which is exact below 2^53. A whole count is an int."""
    is_whole_count = isinstance(value, float) and name.endswith(_COUNT_ENDINGS) and value.is_integer()
    return int(value) if is_whole_count else value
