"""The exact count of a stud showdown, and how much work that is."""

from collections import Counter
from math import ceil, comb, prod

from pokerdb.query.games.stud.reading import Table
from pokerdb.query.rows import Row
from pokerdb.query.session import Call, Session
from pokerdb.query.threads import in_threads
from pokerdb.schema import stud
from pokerdb.schema.games import Game
from pokerdb.schema.progress import Progress

Tally = Counter[tuple[int, int]]  # As outcomes.Winners.

_PART_WORK = stud.QUICK_WORK // 10


def work_of(game: Game, table: Table) -> int:
    """As `_core.stud_work` estimates it."""
    live, to_come = table.live.bit_count(), table.to_come
    if len(to_come) > 2:
        return prod(comb(live - sum(to_come[:seat]), drawn) for seat, drawn in enumerate(to_come))
    shared_sets = sum(comb(live, drawn) * comb(drawn, size) for drawn in to_come for size in range(min(to_come) + 1))
    return stud.SHARED_SET_COSTS[game.name] * shared_sets


def most_work(table: Table) -> int:
    return stud.MAX_EXACT_WORK if len(table.hands) > 2 else stud.MAX_QUERY_WORK


def count(db: Session, game: Game, table: Table, progress: Progress) -> Tally:
    """In parts. Those of two players bound the memory, and run in turn. Those of more keep every core busy."""
    work, heads_up = work_of(game, table), len(table.hands) == 2
    parts = ceil(work / (stud.QUICK_WORK if heads_up else _PART_WORK))

    def count_part(part: int) -> list[Row]:
        return db.ask(Call("_core.stud_tally", table.masks, table.live, game.name, part, parts))

    tally: Tally = Counter()
    if reporting := work > _PART_WORK:
        progress("Counting every deal", 0)
    for done, rows in enumerate((map if heads_up else in_threads)(count_part, range(parts)), 1):
        tally.update({(row["winners"], row["low_winners"]): row["deals"] for row in rows})
        if reporting:
            progress("Counting every deal", done / parts)
    return tally
