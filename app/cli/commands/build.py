"""`pokerdb build`."""

import time
from typing import Annotated

import typer

from pokerdb.cli.interrupts import interruptible
from pokerdb.cli.options import DatabaseOption
from pokerdb.location import find_database
from pokerdb.opening import build_with_progress

EXAMPLE = "pokerdb build --db poker.duckdb"


def command(
    force: Annotated[bool, typer.Option("--force", help="Rebuild even a current database.")] = False,
    file: DatabaseOption = None,
) -> None:
    """Build the database. `ask` does so by itself when there is none.

    It never overwrites a file that it did not build, or one that you have added tables, views or macros to.
    """
    path, started = find_database(file), time.monotonic()
    with interruptible():
        built = build_with_progress(path, force)
    if built:
        print(f"Built {path} ({path.stat().st_size / 1e6:.0f} MB) in {time.monotonic() - started:.0f} s.")
    else:
        print(f"{path} is up to date. `pokerdb verify` checks it, and --force builds it again.")
