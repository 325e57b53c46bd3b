"""How often each starting hand holds each class, on the flop, the turn and the river."""

from functools import cache

import numpy as np

from pokerdb.builder.core.deck import COMBO_COUNT, COMBO_HANDS, HAND_COUNT, canonical_sets
from pokerdb.builder.core.ranking import combo_ranks
from pokerdb.builder.kernels import Array, kernel
from pokerdb.schema.categories import NO_RANK

_BLOCK = 16384


@cache
def class_counts(board_size: int) -> Array:
    """[169, 7462]: the deals of a combo and a board in which each starting hand holds each class."""
    boards, weights = canonical_sets(board_size)
    counts = np.zeros((HAND_COUNT, NO_RANK + 1), np.int64)
    for start in range(0, len(boards), _BLOCK):
        _tally(combo_ranks(boards[start : start + _BLOCK]), weights[start : start + _BLOCK], counts)
    return counts[:, 1:NO_RANK]


@kernel
def _tally(ranks: Array, weights: Array, counts: Array) -> None:
    """Renaming suits keeps a combo in its starting hand, so a canonical board counts for its whole weight."""
    for board in range(len(weights)):
        for combo in range(COMBO_COUNT):
            counts[COMBO_HANDS[combo], ranks[board, combo]] += weights[board]
