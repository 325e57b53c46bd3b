"""The push/fold equilibrium at each stored stack, from the stored matchups."""

from pokerdb.builder.tables import Advance, Stored, Tables, from_rows
from pokerdb.schema.packs.push_fold.tables import EQUILIBRIA
from pokerdb.schema.push_fold import MEETINGS, STORED_STACKS, equilibrium

STAGE = "Solving push or fold"
EFFORT = 0.7


def count(advance: Advance, stored: Stored) -> Tables:
    meetings = stored(MEETINGS)
    rows = [
        (stack, hand, push, call)
        for stack in STORED_STACKS
        for hand, (push, call) in enumerate(zip(*equilibrium(meetings, stack, ante=0), strict=True))
    ]
    yield from_rows(EQUILIBRIA, rows)
