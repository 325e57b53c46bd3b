"""Looking up something about each dealt combo."""

from collections.abc import Mapping

import numpy as np

from pokerdb.query.sampling.candidates import Array
from pokerdb.schema.cards import CARD_IDS, CARDS


def card_ids(cards: Array) -> Array:
    """From masks of one card each."""
    return np.asarray(np.bitwise_count(cards - 1), np.int64)


def card_pairs(combos: Array) -> Array:
    """From masks of two cards each, their places in a table that `by_card_pair` made."""
    rest = combos & combos - 1
    lower, higher = np.bitwise_count((combos ^ rest) - 1), np.bitwise_count(rest - 1)
    return np.asarray(lower * np.uint16(len(CARDS)) + higher)


def by_card_pair(values: Mapping[str, float]) -> Array:
    """A table of each combo's value, with 0 for a combo that has none."""
    given = np.array(list(values.values()))
    table = np.zeros(len(CARDS) ** 2, given.dtype)
    for combo, value in zip(values, given, strict=True):
        lower, higher = sorted((CARD_IDS[combo[:2]], CARD_IDS[combo[2:]]))
        table[lower * len(CARDS) + higher] = value
    return table
