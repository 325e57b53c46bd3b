"""The best starting hands by percent, from the stored matchups."""

from pokerdb.builder.tables import Advance, Stored, Tables, from_rows
from pokerdb.schema.cards import COMBO_IDS, HAND_COMBOS, STARTING_HANDS
from pokerdb.schema.packs.notation.tables.top_percents import TOP_PERCENTS

STAGE = "Ordering the starting hands"
EFFORT = 0.1

_BEST_FIRST = "SELECT hero FROM _core.hand_matchups GROUP BY hero ORDER BY sum(2 * wins + ties) / sum(total) DESC, hero"


def count(advance: Advance, stored: Stored) -> Tables:
    """A percent goes to the nearest count of combos: the bounds lie halfway between neighbours."""
    hands = [HAND_COMBOS[STARTING_HANDS[hand]] for hand in stored(_BEST_FIRST)["hero"]]
    combos: list[int] = []
    rows, above = [], 0
    for place, (hand, following) in enumerate(zip(hands, [*hands[1:], ()], strict=True), start=1):
        combos = combos + sorted(COMBO_IDS[combo] for combo in hand)
        up_to = 100 * len(combos) + 50 * len(following)
        rows.append((place, above, up_to, combos))
        above = up_to
    yield from_rows(TOP_PERCENTS, rows)
