"""The deck as arrays: combos, renamings of suits and canonical sets of cards."""

from functools import cache
from itertools import permutations

import numpy as np

from pokerdb.builder.kernels import Array
from pokerdb.schema import cards
from pokerdb.schema.cards import SUIT_MASK, SUIT_WIDTH
from pokerdb.schema.games import HOLDEM

# Numba takes plain numbers, not a Game, as constants.
DECK_SIZE, COMBO_COUNT, HAND_COUNT = HOLDEM.deck.size, HOLDEM.combos, len(cards.STARTING_HANDS)

HIGH_CARDS = np.array([cards.CARD_IDS[combo[:2]] for combo in cards.COMBOS])
LOW_CARDS = np.array([cards.CARD_IDS[combo[2:]] for combo in cards.COMBOS])
COMBO_MASKS = (1 << HIGH_CARDS) | (1 << LOW_CARDS)
COMBO_HANDS = np.array([cards.STARTING_HANDS.index(cards.starting_hand(combo)) for combo in cards.COMBOS])
HAND_SIZES = np.bincount(COMBO_HANDS)
FIRST_COMBOS = np.unique(COMBO_HANDS, return_index=True)[1]
COMBO_RANK_PAIRS = np.array(
    [
        cards.RANK_PAIRS.index((low % SUIT_WIDTH, high % SUIT_WIDTH))
        for high, low in zip(HIGH_CARDS, LOW_CARDS, strict=True)
    ]
)
RENAMINGS = tuple(permutations(range(4)))


def renamed(masks: Array, renaming: tuple[int, ...]) -> Array:
    """The masks with each suit s renamed to renaming[s]."""
    result = np.zeros_like(masks)
    for suit, new_suit in enumerate(renaming):
        result |= (masks >> SUIT_WIDTH * suit & SUIT_MASK) << SUIT_WIDTH * new_suit
    return result


@cache
def combo_renamings() -> Array:
    """[24, 1326]: the combo that each renaming turns each combo into."""
    order = np.argsort(COMBO_MASKS)
    return np.stack([order[np.searchsorted(COMBO_MASKS[order], renamed(COMBO_MASKS, r))] for r in RENAMINGS])


def all_sets(size: int, deck_size: int = DECK_SIZE) -> Array:
    """The mask of every set of `size` cards, ascending, so that a set's place is its colexicographic index."""
    masks = np.zeros(1, np.int64)
    for _ in range(size):
        masks = np.concatenate([masks[: np.searchsorted(masks, 1 << top)] | 1 << top for top in range(deck_size)])
    return masks


def canonical(masks: Array) -> Array:
    """Each set with its four suit masks sorted: the largest becomes spades and the smallest clubs."""
    suits = [(masks >> SUIT_WIDTH * suit & SUIT_MASK).astype(np.int16) for suit in range(4)]
    for one, other in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        suits[one], suits[other] = np.maximum(suits[one], suits[other]), np.minimum(suits[one], suits[other])
    result = np.zeros_like(masks)
    for suit in range(4):
        result |= suits[suit].astype(np.int64) << SUIT_WIDTH * suit
    return result


@cache
def canonical_sets(size: int) -> tuple[Array, Array]:
    """The canonical sets of `size` cards, ascending, and how many sets each stands for."""
    masks, weights = np.unique(canonical(all_sets(size)), return_counts=True)
    return masks, weights
