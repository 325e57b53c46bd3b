"""`pokerdb build`."""

import time
from typing import Annotated

import typer

from pokerdb.cli.options import DatabaseOption
from pokerdb.location import find_database
from pokerdb.opening import build_with_progress
from pokerdb.schema.packs import every_pack

EXAMPLE = "pokerdb build --db poker.duckdb"


def command(
    packs: Annotated[
        list[str] | None, typer.Argument(metavar="[PACK]...", help="Packs to add. `pokerdb info` lists them.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Add every pack.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Count every table again.")] = False,
    file: DatabaseOption = None,
) -> None:
    """Build the database, or bring it up to date. `ask` does so by itself when it has to.

    It never overwrites a file that it did not build, and it keeps the tables, views and macros that you have added.
    """
    path, started = find_database(file), time.monotonic()
    built = build_with_progress(path, [*(packs or []), *(every_pack() if every else [])], force)
    if built:
        print(f"Built {path} ({path.stat().st_size / 1e6:.0f} MB) in {time.monotonic() - started:.0f} s.")
    else:
        print(f"{path} is up to date. `pokerdb verify` checks it, and --force builds it again.")
