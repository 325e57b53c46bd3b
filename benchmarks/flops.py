"""Two ranges on every flop, beside asking for each flop in turn."""

import time
from collections.abc import Iterator

import pokerdb
from benchmarks.measuring import Line

HERO, VILLAIN = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo"

# The baseline is scaled up from every so-manyth flop.
_STEP = 44


def by_flop(db: pokerdb.Database) -> Iterator[Line]:
    """In CPU time, since the two use different numbers of cores."""
    start = time.process_time()
    rows = db.equity(HERO, VILLAIN, by_flop=True).tables["by_flop"]
    at_once = time.process_time() - start

    start = time.process_time()
    for row in (some := rows[::_STEP]):
        assert abs(db.equity(HERO, VILLAIN, board=row["flop"]).rows[0]["equity"] - row["equity"]) < 1e-9
    in_turn = (time.process_time() - start) * len(rows) / len(some)
    yield Line("Two ranges on all 1,755 flops, CPU time", at_once, "flop by flop", in_turn, None)
