"""`pokerdb sql`."""

from typing import Annotated

import typer

from pokerdb.cli.options import DatabaseOption, EncodingOption, FormatOption
from pokerdb.cli.sources import text_of
from pokerdb.location import find_database
from pokerdb.own_queries import with_rows
from pokerdb.render.formats import Format
from pokerdb.render.progress import progress_bar
from pokerdb.render.results import print_result

EXAMPLE = 'pokerdb sql "FROM hand_frequencies WHERE cards = 7"'


def command(
    query: Annotated[str, typer.Argument(help='One SQL query. "@FILE", in quotes, or - reads it from there.')],
    output: FormatOption = Format.TABLE,
    encoding: EncodingOption = None,
    file: DatabaseOption = None,
) -> None:
    """Run a SQL query on the database, read-only.

    `FROM catalog` lists the views and macros. To join your own files, use a DuckDB client.
    """
    text = text_of(query, "query", encoding)
    with progress_bar() as progress:
        with_rows(find_database(file), text, lambda cursor: print_result(cursor, output, progress))
