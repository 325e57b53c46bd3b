"""Reading a range that is set against a hero."""

import re
from collections import Counter

from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import HAND_COMBOS, starting_hand
from pokerdb.schema.notation import suits


def without_idle_suits(opposing: Range) -> str:
    """The range's text. Combos that add up to whole starting hands are named so, and the hero needs no suits."""
    if not re.search(suits.NAMED, opposing.text):
        return opposing.text
    sizes = Counter((starting_hand(combo), weight) for combo, weight in opposing.weights.items())
    if any(size < len(HAND_COMBOS[hand]) for (hand, _), size in sizes.items()):
        return opposing.text
    return ",".join(hand if weight == 1 else f"{hand}:{weight!r}" for hand, weight in sizes)
