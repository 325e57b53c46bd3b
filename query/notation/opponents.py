"""Reading a hero together with the range that is set against it."""

from collections import Counter

from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import HAND_COMBOS, RANKS, starting_hand

# No renaming of suits keeps these three cards in place.
_NO_TWO_SUITS_ALIKE = Known(dead=("As", "Kh", "Qd"))


def suit_markers(known: Known, opposing: Range) -> Known:
    """Cards that tell apart whichever suits the known cards or the opposing range do. The range is as typed."""
    sizes = Counter((starting_hand(combo), weight) for combo, weight in opposing.weights.items())
    whole_hands = all(size == len(HAND_COMBOS[hand]) for (hand, _), size in sizes.items())
    return known if whole_hands else _NO_TWO_SUITS_ALIKE


def relative_range(relation: str, combo: str) -> str:
    """'bigger_pair' or 'dominating' for a hero's combo, in range notation. It is '' where no hand qualifies."""
    high, low = combo[0], combo[2]
    above = RANKS[RANKS.index(high) + 1 :]
    if relation == "bigger_pair" or high == low:
        return {0: "", 1: "AA"}.get(len(above), f"{above[:1] * 2}+")
    between = RANKS[RANKS.index(low) + 1 : RANKS.index(high)]
    better_kicker = [high + between[0] + ("+" if between[1:] else "")] if between else []
    return ",".join([f"{low}{low}+", *(rank + own for own in (high, low) for rank in above[::-1]), *better_kicker])
