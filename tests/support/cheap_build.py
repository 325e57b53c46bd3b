"""The real build, from lock to rename, with counting that takes no time. Its file answers `ask ways` alone.

`python cheap_build.py FOLDER STAGE ARGUMENTS...` runs `pokerdb ARGUMENTS` so. Each build adds a line to
FOLDER/builds. At STAGE it creates FOLDER/paused, and waits until FOLDER/resume exists.
"""

import re
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np

from pokerdb.builder.core.tables import sample_spaces
from pokerdb.builder.storage import stored_sql, writing
from pokerdb.schema.packs.holdem.tables.equity import MATCHUPS
from pokerdb.schema.storage.rendering import comment_statements, views_and_macros

STAGES = ("counting", "checking", "renaming")
_KEPT = {"ask_ways", "_core.refuse", "catalog"}


def patches(reach=lambda stage: None):
    """`reach` is called with each stage's name."""

    def count(advance):
        yield from sample_spaces.count(advance)
        # Random numbers do not compress, so the file has blocks of data to fill a disk with, or to damage.
        hero, villain, wins, ties = np.random.default_rng(1).integers(0, 1326, (4, 150_000))
        yield MATCHUPS, {"hero": hero, "villain": villain, "wins": wins * 999_983, "ties": ties}
        reach("counting")

    def replace(source, target, really=Path.replace):
        reach("renaming")
        return really(source, target)

    kept = [stored for stored in views_and_macros() if stored.name in _KEPT]
    commented = re.compile(r"COMMENT ON [A-Z ]+ (ask_ways|catalog|main\.metadata)\b")
    comments = list(filter(commented.match, comment_statements()))
    return [
        mock.patch.object(writing, "families", lambda: [SimpleNamespace(STAGE="Counting", EFFORT=1, count=count)]),
        mock.patch.object(writing, "broken_claims", lambda connection: reach("checking") or []),
        mock.patch.object(stored_sql, "views_and_macros", lambda: kept),
        mock.patch.object(stored_sql, "comment_statements", lambda: comments),
        mock.patch.object(Path, "replace", replace),
    ]


def _main(folder, pause_at, *arguments):
    from pokerdb.cli.main import main

    def reach(stage):
        if stage == STAGES[0]:
            with Path(folder, "builds").open("a") as builds:
                builds.write("built\n")
        if stage == pause_at:
            Path(folder, "paused").touch()
            while not Path(folder, "resume").exists():
                time.sleep(0.01)

    for patch in patches(reach):
        patch.start()
    sys.argv[1:] = arguments
    main()


if __name__ == "__main__":
    _main(*sys.argv[1:])
