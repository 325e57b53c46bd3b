"""The `bits` of a runout pattern: the suit mask of its suited cards, then a bit for their number, then PLAIN."""

from pokerdb.schema.cards import SUIT_MASK, SUIT_SHIFTS, SUIT_WIDTH
from pokerdb.schema.games import HAND_SIZE

NO_SUITED = 1 << SUIT_WIDTH
"""Shifted left by k, the bit of a flush pattern with k suited cards."""

PLAIN = NO_SUITED << HAND_SIZE + 1
"""The only bit of a pattern that leaves flushes aside."""

FLUSH = PLAIN - 1
"""Every bit that a flush pattern can have."""


def suited(cards: int) -> int:
    """The bit of the flush patterns with so many suited cards."""
    return NO_SUITED << cards


def suited_at_least(cards: int) -> int:
    return PLAIN - suited(cards)


def board_shape(mask: int) -> int:
    """The number of cards in each suit, as four decimal digits."""
    return int("".join(str((mask >> shift & SUIT_MASK).bit_count()) for shift in SUIT_SHIFTS))
