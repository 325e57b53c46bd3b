"""`pokerdb dashboard`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from pokerdb.cli.options import DatabaseOption
from pokerdb.location import find_database
from pokerdb.opening import open_current
from pokerdb.query.notation.numbers import check_between

EXAMPLE = "pokerdb dashboard --port 8600"


def command(
    port: Annotated[int, typer.Option(metavar="N", help="The port on 127.0.0.1.")] = 8501,
    file: DatabaseOption = None,
) -> None:
    """Ask questions, and explore hands, equity, flops, draws and luck, in a browser.

    It serves this computer alone, until Ctrl-C.
    """
    check_between("--port", port, 1, 65535)
    if not (find_spec("streamlit") and find_spec("altair")):
        typer.echo(
            'pokerdb: The dashboard needs Streamlit and Altair. In a clone of pokerdb, run: pip install ".[dashboard]"',
            err=True,
        )
        raise typer.Exit(1)
    from pokerdb.dashboard.serving import check_free, serve

    check_free(port)
    path = find_database(file)
    open_current(path).close()
    serve(path, port)
