"""The 16,432 starting hands against a random hand."""

from pokerdb.builder.core.deck import canonical_sets
from pokerdb.builder.omaha_preflop.sweep import wins_and_ties
from pokerdb.builder.tables import Advance, Tables
from pokerdb.schema.cards import cards_in
from pokerdb.schema.omaha import SMALLEST_HAND
from pokerdb.schema.packs.omaha_preflop.tables import STARTING_HANDS

STAGE = "Playing every Omaha hand against every other"
EFFORT = 15.0


def count(advance: Advance) -> Tables:
    masks, combos = canonical_sets(SMALLEST_HAND)
    wins, ties = wins_and_ties(masks, advance).T
    names = ["".join(cards_in(mask)) for mask in masks.tolist()]
    yield STARTING_HANDS, {"mask": masks, "hand": names, "combos": combos, "wins": wins, "ties": ties}
