"""`pokerdb sql`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pokerdb.cli.options import DatabaseOption, EncodingOption, FormatOption
from pokerdb.location import find_database
from pokerdb.opening import ready
from pokerdb.query.decoding import decoded
from pokerdb.query.session import missing_pack
from pokerdb.query.user_sql import check_query, confined_connection, run_query
from pokerdb.render.formats import Format
from pokerdb.render.results import print_result
from pokerdb.schema.errors import InputError

EXAMPLE = 'pokerdb sql "FROM hand_frequencies WHERE cards = 7"'


def command(
    query: Annotated[str, typer.Argument(help="One SQL query, or - to read it from standard input.")],
    output: FormatOption = Format.TABLE,
    encoding: EncodingOption = None,
    file: DatabaseOption = None,
) -> None:
    """Run a SQL query on the database, read-only.

    `FROM catalog` lists the views and macros. To join your own files, use a DuckDB client.
    """
    text = decoded(sys.stdin.buffer.read(), "Standard input", encoding).text if query == "-" else query
    check_query(text)
    packs: list[str] = []
    while True:
        path, connection, _ = ready(find_database(file), packs)
        connection.close()
        try:
            return _print_rows(path, text, output)
        except InputError as error:
            if not (pack := missing_pack(error.__cause__ or error)) or pack in packs:
                raise
            packs.append(pack)


def _print_rows(path: Path, text: str, output: Format) -> None:
    with confined_connection(path) as connection, run_query(connection, text, path) as cursor:
        print_result(cursor, output)
