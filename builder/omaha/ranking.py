"""The best that a pair of hole ranks makes with exactly three cards of a board, as look-up tables."""

from collections.abc import Callable
from functools import cache, reduce
from itertools import combinations

import numpy as np

from pokerdb.builder.core.deck import all_sets
from pokerdb.builder.core.ranking import RANK_KEYS, flush_ranks, pair_ranks, rank_counts, rank_sets
from pokerdb.builder.kernels import Array
from pokerdb.schema.cards import RANK_PAIRS, RANKS, SUIT_WIDTH
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.omaha import FROM_BOARD, FROM_HAND, LOW_RANKS, NO_LOW

_PAIRS = np.array(RANK_PAIRS)
_PAIR_MASKS = np.bitwise_or.reduce(1 << _PAIRS, axis=1)
_LOW_BITS = np.array([1 << LOW_RANKS.index(rank) if rank in LOW_RANKS else 0 for rank in RANKS])


@cache
def plain_by_pair(size: int) -> Array:
    """[len(rank_sets(size)), 91]: the class, flushes aside."""
    return pair_ranks(size) if size == FROM_BOARD else _best_without_one_rank(plain_by_pair, size)


@cache
def low_by_pair(size: int) -> Array:
    """[len(rank_sets(size)), 91]: the low, or NO_LOW."""
    if size > FROM_BOARD:
        return _best_without_one_rank(low_by_pair, size)
    on_board = (rank_counts(rank_sets(size)) > 0) @ _LOW_BITS
    lows = on_board[:, None] | np.bitwise_or.reduce(_LOW_BITS[_PAIRS], axis=1)
    return np.where(np.bitwise_count(lows) == HAND_SIZE, lows, NO_LOW).astype(np.int16)


@cache
def flush_by_pair(size: int) -> Array:
    """[len(all_sets(size, 13)), 91]: the class where the board's cards and the pair are all of one suit."""
    masks = all_sets(size, SUIT_WIDTH)
    if size == FROM_BOARD:
        return np.asarray(flush_ranks()[masks[:, None] | _PAIR_MASKS])
    without_one = masks[:, None] ^ 1 << ranks_in(masks[:, None] >> np.arange(SUIT_WIDTH) & 1)
    best = flush_by_pair(size - 1)[np.searchsorted(all_sets(size - 1, SUIT_WIDTH), without_one)].min(axis=1)
    return np.where(masks[:, None] & _PAIR_MASKS, NO_RANK, best).astype(np.int16)


def pairs_in(hands: Array) -> Array:
    """[hands, pairs]: which of the 91 pairs each two cards are, from the hands' ascending ranks."""
    places = np.zeros((SUIT_WIDTH, SUIT_WIDTH), np.int64)
    places[_PAIRS[:, 0], _PAIRS[:, 1]] = np.arange(len(_PAIRS))
    low, high = zip(*combinations(range(hands.shape[1]), FROM_HAND), strict=True)
    return np.asarray(places[hands[:, low], hands[:, high]])


def best_for_hands(by_pair: Array, hands: Array) -> Array:
    """[boards, hands]: the best over each hand's pairs, from [boards, 91] and the hands' ascending ranks."""
    return np.asarray(reduce(np.minimum, (by_pair.take(pair, axis=1) for pair in pairs_in(hands).T)))


def ranks_in(counts: Array) -> Array:
    """[sets, size]: the ascending ranks of multisets of one size, from their [sets, 13] counts."""
    return np.repeat(np.indices(counts.shape)[1], counts.ravel()).reshape(len(counts), -1)


def _best_without_one_rank(table: Callable[[int], Array], size: int) -> Array:
    without_one = rank_sets(size)[:, None] - RANK_KEYS[ranks_in(rank_counts(rank_sets(size)))]
    return np.asarray(table(size - 1)[np.searchsorted(rank_sets(size - 1), without_one)].min(axis=1))
