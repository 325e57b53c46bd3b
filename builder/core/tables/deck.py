"""Cards, combos and starting hands."""

import numpy as np

from pokerdb.builder.core import deck
from pokerdb.builder.core.deck import COMBO_COUNT, DECK_SIZE, HAND_COUNT
from pokerdb.builder.core.ranking import keys_of
from pokerdb.builder.tables import Advance, Tables
from pokerdb.schema import cards
from pokerdb.schema.cards import SUIT_WIDTH
from pokerdb.schema.packs.core.tables.deck import CARDS, COMBOS, STARTING_HANDS

STAGE = "Naming the combos"
EFFORT = 0.1


def count(advance: Advance) -> Tables:
    ids = np.arange(DECK_SIZE)
    yield (
        CARDS,
        {
            "id": ids,
            "card": cards.CARDS,
            "rank": ids % SUIT_WIDTH,
            "suit": ids // SUIT_WIDTH,
            "place": [cards.WRITING_ORDER.index(card) for card in cards.CARDS],
            "mask": 1 << ids,
            "rank_key": keys_of(1 << ids),
        },
    )
    yield (
        STARTING_HANDS,
        {
            "id": np.arange(HAND_COUNT),
            "hand": cards.STARTING_HANDS,
            "combos": deck.HAND_SIZES,
            "first_combo": deck.FIRST_COMBOS,
        },
    )
    yield (
        COMBOS,
        {
            "id": np.arange(COMBO_COUNT),
            "combo": cards.COMBOS,
            "hand": [cards.STARTING_HANDS[hand] for hand in deck.COMBO_HANDS],
            "hand_id": deck.COMBO_HANDS,
            "high_card": deck.HIGH_CARDS,
            "low_card": deck.LOW_CARDS,
            "mask": deck.COMBO_MASKS,
            "rank_key": keys_of(deck.COMBO_MASKS),
            "rank_pair": deck.COMBO_RANK_PAIRS + 1,
        },
    )
