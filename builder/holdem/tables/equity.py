"""All stored equities, from one pass over the canonical rivers."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from pokerdb.builder.core import deck
from pokerdb.builder.core.deck import HAND_COUNT
from pokerdb.builder.core.ranking import combo_ranks
from pokerdb.builder.holdem import full_tables
from pokerdb.builder.holdem.flop_equities import FlopEquities
from pokerdb.builder.holdem.matchups import Matchups
from pokerdb.builder.holdem.random_hands import ALONE, OPPONENTS_SPLIT, WITH_BOTH, WITH_ONE, sweep_rivers
from pokerdb.builder.kernels import THREADS, Array, in_parallel, slices
from pokerdb.builder.tables import Advance, Columns, Tables
from pokerdb.schema import SEED
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.packs.holdem.tables.equity import (
    FLOP_EQUITIES,
    HAND_MATCHUPS,
    MATCHUPS,
    RANDOM_SHOWDOWNS,
)

STAGE = "Playing every showdown"
EFFORT = 12.0

_BLOCK = 4096
_BOARDS = HOLDEM.runouts(2)


def count(advance: Advance) -> Tables:
    matchups, flops = Matchups(), FlopEquities()
    against_two = np.zeros((THREADS, HAND_COUNT, 4), np.int64)
    sampled = [full_tables.new_changes() for _ in range(THREADS)]
    generator = np.random.default_rng(SEED)

    def play(rivers: Array, weight: int) -> None:
        ranks, parts = combo_ranks(rivers), slices(len(rivers))
        against_one = np.empty(ranks.shape, np.int64)
        draws = full_tables.draws_for(len(rivers), weight, generator)

        def play_slice(thread: int) -> None:
            part = parts[thread]
            sweep_rivers(ranks[part], weight, against_one[part], against_two[thread])
            full_tables.sample_rivers(rivers[part], ranks[part], draws[part], sampled[thread])

        in_parallel(play_slice, range(THREADS))
        matchups.add(ranks, weight)
        flops.add(rivers, against_one)

    for rivers, weight in _blocks_of_rivers():
        play(rivers, weight)
        advance(len(rivers) / len(deck.canonical_sets(5)[0]))

    apart = deck.COMBO_MASKS[:, None] & deck.COMBO_MASKS == 0
    wins = matchups.wins() * apart
    ties = (_BOARDS - wins - wins.T) * apart
    yield MATCHUPS, _cells(apart, "hero", "villain", wins=wins, ties=ties)

    wins, ties, total = map(_by_starting_hands, (wins, ties, _BOARDS * apart))
    yield HAND_MATCHUPS, _cells(total > 0, "hero", "villain", wins=wins, ties=ties, total=total)

    against_one = np.stack([counts.sum(axis=1) // deck.HAND_SIZES for counts in (wins, total - wins - ties, ties)])
    tally = _showdowns(against_one, against_two.sum(axis=0).T // deck.HAND_SIZES, reduce(np.add, sampled))
    yield RANDOM_SHOWDOWNS, _cells(tally > 0, "opponents", "hand_id", "winners", count=tally)

    wins, ties = flops.wins_and_ties()
    live = deck.canonical_sets(3)[0][:, None] & deck.COMBO_MASKS == 0
    yield FLOP_EQUITIES, _cells(live, "flop", "combo", wins=wins, ties=ties)


def _blocks_of_rivers() -> Iterator[tuple[Array, int]]:
    rivers, weights = deck.canonical_sets(5)
    for weight in np.unique(weights).tolist():
        alike = rivers[weights == weight]
        for start in range(0, len(alike), _BLOCK):
            yield alike[start : start + _BLOCK], weight


def _cells(kept: Array, *keys: str, **values: Array) -> Columns:
    """The kept cells of some arrays as rows, keyed by their indices."""
    return dict(zip(keys, np.nonzero(kept), strict=True)) | {name: array[kept] for name, array in values.items()}


def _by_starting_hands(by_combos: Array) -> Array:
    order, starts = np.argsort(deck.COMBO_HANDS), np.cumsum(deck.HAND_SIZES) - deck.HAND_SIZES
    return np.add.reduceat(np.add.reduceat(by_combos[order][:, order], starts, axis=0), starts, axis=1)


def _showdowns(against_one: Array, against_two: Array, sampled: Array) -> Array:
    """[opponents, starting hand, winners]. Two opponents are alike, so each takes half of what one of them does."""
    tally = sampled.cumsum(axis=0)
    tally[1, 0b01:0b100] = against_one
    tally[2, 0b001] = against_two[ALONE]
    tally[2, 0b011] = tally[2, 0b101] = against_two[WITH_ONE] // 2
    tally[2, 0b111] = against_two[WITH_BOTH]
    tally[2, 0b110] = against_two[OPPONENTS_SPLIT]
    deals = HOLDEM.runouts(1) * HOLDEM.hands_left(1, on_board=5) * HOLDEM.hands_left(2, on_board=5)
    tally[2, 0b010] = tally[2, 0b100] = (deals - against_two.sum(axis=0)) // 2
    return tally.transpose(0, 2, 1)
