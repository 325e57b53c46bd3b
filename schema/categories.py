"""The nine categories of a five-card hand."""

# Weakest first: a category's index is its level.
CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

# Five cards from a full deck have this many values. Rank 1 is the best, and NO_RANK is worse than all.
CLASS_COUNT = 7462
NO_RANK = CLASS_COUNT + 1


# What `improve --detail` calls a category, by how many hole cards (0, 1, 2) lie in its pairs or trips.
DETAILS = {
    "pair": ("board_pair", "paired_hole_card", "pocket_pair"),
    "two_pair": ("board_two_pair", "two_pair_one_card", "two_pair_both_cards"),
    "three_of_a_kind": ("board_trips", "trips", "set"),
}
