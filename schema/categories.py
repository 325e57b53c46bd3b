"""The nine categories of a five-card hand, and the names that people give them."""

from pokerdb.schema.cards import RANK_PLURALS, RANKS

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

EVERYDAY_NAMES = {
    "high_card": ("nothing", "no_pair"),
    "pair": ("one_pair", "1_pair"),
    "two_pair": ("2_pair",),
    "three_of_a_kind": ("trips", "set", "3_of_a_kind", "triple", "triplet"),
    "full_house": ("boat", "full_boat"),
    "four_of_a_kind": ("quads", "4_of_a_kind"),
}

# What `improve --detail` calls a category, by how many hole cards (0, 1, 2) lie in its pairs or trips.
DETAILS = {
    "pair": ("board_pair", "paired_hole_card", "pocket_pair"),
    "two_pair": ("board_two_pair", "two_pair_one_card", "two_pair_both_cards"),
    "three_of_a_kind": ("board_trips", "trips", "set"),
}


def _outcome_names() -> dict[str, str]:
    aliases = {category: (category, *EVERYDAY_NAMES.get(category, ())) for category in CATEGORIES}
    aliases["royal_flush"] = ("royal_flush", "royal", "royal_straight_flush")
    names = {
        spelling: outcome
        for outcome, words in aliases.items()
        for word in words
        for spelling in (word, word.replace("_", ""), word + ("es" if word[-1] in "hs" else "s"))
    }
    for symbol, plural in zip(RANKS.lower(), RANK_PLURALS, strict=True):
        words = (plural, symbol + "s", *{"t": ("10s",), "2": ("deuces",)}.get(symbol, ()))
        for spelling in (plural, *(f"pair_of_{word}" for word in words), *(f"{w}_or_better" for w in words)):
            names[spelling] = f"pair_of_{plural}"
    return names | {"quad": "four_of_a_kind"}


# Every accepted name, in snake case, and the outcome that it means.
OUTCOME_NAMES = _outcome_names()
