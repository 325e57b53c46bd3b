"""Sampled stud showdowns. Hands are ranked by the stored ranks."""

from collections import Counter
from typing import NamedTuple

import duckdb
import numpy as np

from pokerdb.query.games.stud.counting import Tally
from pokerdb.query.games.stud.reading import Table
from pokerdb.query.sampling.dealing import Array, Dealer
from pokerdb.query.sampling.ranks import KeyIndex, best_seats, key_index
from pokerdb.query.session import Session
from pokerdb.schema import stud
from pokerdb.schema.cards import SUIT_MASK, SUIT_SHIFTS, SUIT_WIDTH, rank_key
from pokerdb.schema.games import RAZZ, STUD_HI_LO, Game
from pokerdb.schema.progress import Progress

_RANKS = """
SELECT rank_key, highs.rank AS plain, lows.rank AS low
FROM _core.plain_ranks AS highs JOIN _core.stud_low_ranks AS lows USING (rank_key)
ORDER BY rank_key
"""


class _Ranks(NamedTuple):
    sevens: KeyIndex
    plain: Array  # by the place in `sevens`, as is the next
    low: Array
    flush: Array  # by suit mask


def sample(db: Session, game: Game, table: Table, trials: int, seed: int, progress: Progress) -> Tally:
    ranks, seats = db.cached(_load_ranks), len(table.hands)

    def play(drawn: Array) -> Tally:
        highs, lows = np.empty((2, *drawn.shape), np.int16)
        for held, cards, high, low in zip(table.masks, drawn, highs, lows, strict=True):
            hand = cards | held
            places = ranks.sevens.of(hand)
            low[:] = ranks.low.take(places)
            high[:] = low if game is RAZZ else ranks.plain.take(places)
            for shift in () if game is RAZZ else SUIT_SHIFTS:
                np.minimum(high, ranks.flush.take(hand >> shift & SUIT_MASK), out=high)
        cells = best_seats(highs) << seats
        if game is STUD_HI_LO:
            cells |= best_seats(lows) * (lows.min(axis=0) <= stud.QUALIFYING_LOWS)
        deals = np.bincount(cells)
        return Counter({divmod(cell, 1 << seats): int(deals[cell]) for cell in np.flatnonzero(deals).tolist()})

    tally: Tally = Counter()
    for batch in Dealer(table.to_come, [], table.live).sample(trials, seed, play, progress):
        tally.update(batch)
    return tally


def _load_ranks(cursor: duckdb.DuckDBPyConnection) -> _Ranks:
    keys, plain, low = (np.asarray(column) for column in cursor.execute(_RANKS).fetchnumpy().values())
    seven = sum(keys // rank_key([rank]) % rank_key([1]) for rank in range(SUIT_WIDTH)) == stud.CARDS
    flush = cursor.execute("SELECT unnest(flush) AS flush FROM _core.rank_lists").fetchnumpy()["flush"]
    return _Ranks(key_index(keys[seven]), plain[seven], low[seven], np.asarray(flush))
