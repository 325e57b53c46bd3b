"""The tables that rank an Omaha hand, and how often each class and low is dealt."""

import numpy as np

from pokerdb.builder.core.deck import all_sets, canonical
from pokerdb.builder.core.ranking import keys_of, rank_counts, rank_sets
from pokerdb.builder.kernels import Array, kernel
from pokerdb.builder.omaha.patterns import (
    ALL_SUITS,
    HAND_RANKS,
    Groups,
    Patterns,
    groups,
    patterns,
    ways_beside,
    ways_to_deal,
)
from pokerdb.builder.omaha.ranking import best_for_hands, flush_by_pair, low_by_pair, pairs_in, plain_by_pair, ranks_in
from pokerdb.builder.tables import Advance, Tables
from pokerdb.schema.cards import STREETS, SUIT_MASK, SUIT_WIDTH
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.omaha import FROM_HAND, HAND_SIZES, NO_LOW, SMALLEST_HAND
from pokerdb.schema.packs.omaha.tables import BOARDS, CLASS_COUNTS, FLUSHES, HANDS, LOW_COUNTS, PAIRS

STAGE = "Ranking Omaha hands"
EFFORT = 3.0


def count(advance: Advance) -> Tables:
    sizes = STREETS.values()
    keys = np.concatenate([rank_sets(size) for size in sizes])
    plain, low = (np.concatenate([table(size) for size in sizes]) for table in (plain_by_pair, low_by_pair))
    order = np.argsort(keys)
    yield BOARDS, {"rank_key": keys[order], "plain": plain[order], "low": low[order]}

    masks = np.concatenate([all_sets(size, SUIT_WIDTH) for size in sizes])
    flush, order = np.concatenate([flush_by_pair(size) for size in sizes]), np.argsort(masks)
    yield FLUSHES, {"suit_mask": masks[order], "flush": flush[order]}

    held = [rank_sets(size) for size in range(FROM_HAND, max(HAND_SIZES) + 1)]
    pairs = [row for each in held for row in (pairs_in(ranks_in(rank_counts(each))) + 1).tolist()]
    counts = rank_counts(np.concatenate(held))
    unpaired = np.where(counts.max(axis=1) == 1, counts @ (1 << np.arange(SUIT_WIDTH)), 0)
    yield PAIRS, {"rank_key": np.concatenate(held), "suit_mask": unpaired, "pairs": pairs}

    hands = all_sets(SMALLEST_HAND)
    yield HANDS, {"mask": hands, "rank_key": keys_of(hands), "canonical": canonical(hands)}

    boards = rank_sets(HAND_SIZE)
    ways = ways_beside(boards, rank_sets(SMALLEST_HAND), ALL_SUITS), ways_to_deal(boards, ALL_SUITS)
    classes, lows = np.zeros(NO_RANK + 1, np.int64), np.zeros(NO_LOW + 1, np.int64)
    _tally(best_for_hands(low_by_pair(HAND_SIZE), HAND_RANKS), *ways, lows)
    _tally(patterns().plain, *ways, classes)
    suited = np.bitwise_count(groups(SMALLEST_HAND).suit_mask) >= FROM_HAND
    _move_flushes(patterns(), Groups(*(field[suited] for field in groups(SMALLEST_HAND))), classes)
    yield CLASS_COUNTS, {"rank": np.flatnonzero(classes), "count": classes[classes != 0]}
    yield LOW_COUNTS, {"low": np.flatnonzero(lows), "count": lows[lows != 0]}


@kernel
def _tally(values: Array, hands: Array, boards: Array, deals: Array) -> None:
    """Count the deals by value. `values` and the ways to deal `hands` are [board ranks, hand ranks]."""
    for board in range(values.shape[0]):
        for hand in range(values.shape[1]):
            deals[values[board, hand]] += boards[board] * hands[board, hand]


@kernel
def _move_flushes(boards: Patterns, hands: Groups, deals: Array) -> None:
    """Move the deals whose flush is their best hand from its plain class. One suit at most can make a flush."""
    for pattern in range(len(boards.boards)):
        taken, each = boards.suit_mask[pattern], ALL_SUITS * boards.boards[pattern]
        if taken == SUIT_MASK:
            continue
        plain, flush = boards.plain[boards.plain_row[pattern]], boards.flush[boards.flush_row[pattern]]
        ways = boards.ways[boards.ways_row[pattern]]
        for hand in range(len(hands.ranks)):
            before, after = plain[hands.ranks[hand]], flush[hands.suited[hand]]
            if hands.suit_mask[hand] & taken == 0 and after < before:
                deals[before] -= each * ways[hands.off_suit[hand]]
                deals[after] += each * ways[hands.off_suit[hand]]
