"""Wild cards: every hand that they can be made into.

All that matters about five cards is their *shape*: how many are wild, the ranks of the others, and whether those
share a suit. Without a wild card a shape is a class, and its id is the class's rank.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdb.builder.core.classes import classes
from pokerdb.builder.core.ranking import RANK_KEYS, flush_ranks, keys_of, plain_ranks, rank_counts, rank_sets
from pokerdb.builder.kernels import Array
from pokerdb.schema.cards import ALL_TWOS, RANKS, SUIT_MASK, SUIT_SHIFTS
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.notation.holds import JOKER_MASK
from pokerdb.schema.notation.pay_lines import FIVE_OF_A_KIND

WILD_CARDS = {"none": 0, "deuces": ALL_TWOS, "joker": JOKER_MASK}

# Five of a kind beats rank 1, so five deuces have rank 0 and five aces rank -12.
FIVE_ACES = -RANKS.index("A")


class Shapes(NamedTuple):
    """A row per shape, at its id less one."""

    keys: Array  # twice the rank key of the natural cards, plus 1 if they share a suit
    wilds: Array
    best_ranks: Array


class Substitutions(NamedTuple):
    """A row for each shape and each way to give its wild cards ranks, in suit and out of it."""

    shapes: Array
    ranks: Array


def shapes_of(hands: Array, wild: str) -> Array:
    """The id of each five-card hand's shape."""
    naturals = hands & ~WILD_CARDS[wild]
    suits = sum((naturals >> shift & SUIT_MASK != 0).astype(np.int8) for shift in SUIT_SHIFTS)
    order = np.argsort(shapes().keys)
    return np.asarray(order[np.searchsorted(shapes().keys[order], 2 * keys_of(naturals) + (suits == 1))] + 1)


def levels_of(ranks: Array) -> Array:
    """The category of each rank."""
    return np.where(ranks > 0, classes().levels[ranks - 1], FIVE_OF_A_KIND)


def shapes() -> Shapes:
    return _enumerated()[0]


def substitutions() -> Substitutions:
    return _enumerated()[1]


@cache
def _enumerated() -> tuple[Shapes, Substitutions]:
    found: list[tuple[Array, ...]] = []
    made: list[tuple[Array, ...]] = []
    first_id = 1
    for wilds in range(HAND_SIZE):
        keys = _shape_keys(HAND_SIZE - wilds)
        ranks = _ranks_made(keys, wilds)
        order = np.argsort(ranks.min(axis=1), kind="stable")
        keys, ranks = keys[order], ranks[order]
        found.append((keys, np.full(len(keys), wilds), ranks.min(axis=1)))
        rows, columns = np.nonzero(ranks != NO_RANK)
        made.append((rows + first_id, ranks[rows, columns]))
        first_id += len(keys)
    return (
        Shapes(*map(np.concatenate, zip(*found, strict=True))),
        Substitutions(*map(np.concatenate, zip(*made, strict=True))),
    )


def _shape_keys(naturals: int) -> Array:
    keys = rank_sets(naturals)
    suited = keys[rank_counts(keys).max(axis=1) == 1]
    return np.concatenate([2 * suited + 1, 2 * keys] if naturals > 1 else [2 * suited + 1])


def _ranks_made(shape_keys: Array, wilds: int) -> Array:
    """[len(shape_keys), 2 * len(rank_sets(wilds))]: the rank of each substitution, or NO_RANK if there is none."""
    naturals, suited = shape_keys[:, None] // 2, shape_keys[:, None] % 2 == 1
    keys = naturals + rank_sets(wilds)
    plain = plain_ranks(HAND_SIZE).look_up(keys)
    for rank, key in enumerate(RANK_KEYS):
        plain[keys == 5 * key] = -rank
    # A repeated rank leaves a mask of under five cards, which is no flush.
    flushes = flush_ranks()[_rank_masks(naturals[:, 0])[:, None] | _rank_masks(rank_sets(wilds))]
    return np.hstack([np.where(suited & (wilds == 0), NO_RANK, plain), np.where(suited, flushes, NO_RANK)])


def _rank_masks(keys: Array) -> Array:
    return np.asarray((rank_counts(keys) > 0) @ (1 << np.arange(len(RANKS))))
