"""`pokerdb verify`."""

from typing import Annotated

import typer

from pokerdb.cli.options import DatabaseOption
from pokerdb.location import find_database
from pokerdb.render.progress import progress_bar
from pokerdb.schema import SEED
from pokerdb.schema.errors import DatabaseError
from pokerdb.schema.storage.files import attach_file, is_there

EXAMPLE = "pokerdb verify --seed 7"


def command(
    seed: Annotated[int, typer.Option("--seed", metavar="S", min=0, help="Picks the sample to recount.")] = SEED,
    file: DatabaseOption = None,
) -> None:
    """Check the database's checksums, and recount a sample.

    It builds and changes nothing. A fault names its table, and the exit status is then 1.
    """
    from pokerdb.builder.verify import faults_in, stages

    path = find_database(file)
    if not is_there(path):
        raise DatabaseError(f"There is no database at {path}. `pokerdb build` builds it.")
    connection, metadata = attach_file(path)
    with connection:
        for stage in stages(metadata, seed):
            with progress_bar():
                faults = faults_in(connection, stage)
            print(f"{stage.name:<11}{'FAILED' if faults else 'ok'}  {stage.scope}", flush=True)
            if faults:
                listed = "".join(f"\n  {fault.where} {fault.what}" for fault in faults)
                raise DatabaseError(f"{path} is not sound.{listed}\n`pokerdb build --force` builds it again.")
    print(f"{path} is sound.")
