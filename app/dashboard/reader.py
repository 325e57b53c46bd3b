"""A page's only way to the database, which keeps the SQL of all that it read."""

import re
from pathlib import Path
from typing import Any

import streamlit as st

from pokerdb import Answer, Database, connect
from pokerdb.location import find_database
from pokerdb.query.rows import Row
from pokerdb.schema.storage.literals import literal

_CACHED_RESULTS = 200


class Reader:
    def __init__(self) -> None:
        self._path = find_database()
        self.queries: list[str] = []

    def ask(self, question: str, *arguments: str, **options: Any) -> Answer:
        """The answer of the `Database` method of that name."""
        answer = _answer(self._path, question, arguments, options)
        self.queries += answer.sql.splitlines() if answer.method == "exact" else [answer.sql]
        return answer

    def select(self, query: str, *values: object) -> list[Row]:
        """The rows of a query on public views, with the values bound to $1, $2 and so on."""
        self.queries.append(re.sub(r"\$(\d)", lambda place: literal(values[int(place[1]) - 1]), query.strip()) + ";")
        return _rows(self._path, query, values)


@st.cache_resource(show_spinner=False)
def _database(path: Path) -> Database:
    return connect(path)


@st.cache_data(max_entries=_CACHED_RESULTS, show_spinner="Counting...")
def _answer(path: Path, question: str, arguments: tuple[str, ...], options: dict[str, Any]) -> Answer:
    answer: Answer = getattr(_database(path), question)(*arguments, **options)
    return answer


@st.cache_data(max_entries=_CACHED_RESULTS, show_spinner=False)
def _rows(path: Path, query: str, values: tuple[object, ...]) -> list[Row]:
    return _database(path)._session.rows(query, values)
