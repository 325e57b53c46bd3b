"""`pokerdb sql`."""

import sys
from typing import Annotated

import typer

from pokerdb.builder.background import in_background
from pokerdb.cli.options import DatabaseOption, FormatOption
from pokerdb.location import find_database
from pokerdb.opening import open_current
from pokerdb.query.user_sql import check_query, confined_connection, run_query
from pokerdb.render.formats import Format
from pokerdb.render.results import print_result

EXAMPLE = 'pokerdb sql "FROM hand_frequencies WHERE cards = 7"'


def command(
    query: Annotated[str, typer.Argument(help="One SQL query, or - to read it from standard input.")],
    output: FormatOption = Format.TABLE,
    file: DatabaseOption = None,
) -> None:
    """Run a SQL query on the database, read-only.

    `FROM catalog` lists the views and macros. To join your own files, use a DuckDB client.
    """
    text = sys.stdin.read().removeprefix("\ufeff") if query == "-" else query
    check_query(text)
    path = find_database(file)
    open_current(path).close()
    connection = confined_connection(path)

    def answer() -> None:
        with connection, run_query(connection, text, path) as cursor:
            print_result(cursor, output)

    in_background(answer, connection.interrupt)
