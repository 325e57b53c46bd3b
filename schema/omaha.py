"""What Omaha's tables, SQL and questions agree on."""

from math import comb

from pokerdb.schema.cards import CARDS, RANKS

HAND_SIZES = (4, 5, 6)
SMALLEST_HAND = HAND_SIZES[0]
FROM_HAND, FROM_BOARD = 2, 3

# A low is the mask of its five ranks, with the ace lowest, so the smaller number is the better low.
LOW_RANKS = RANKS[-1] + RANKS[: RANKS.index("8") + 1]
NO_LOW = 1 << len(LOW_RANKS)

COMBOS = comb(len(CARDS), SMALLEST_HAND)
STARTING_HANDS = 16_432

# The most ways to give every player a hand that an exact count takes on.
MAX_DEALS = 5_000_000
MOST_LISTED = 10_000  # Combos that an answer names.
