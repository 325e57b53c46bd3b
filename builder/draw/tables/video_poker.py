"""The hands that pay tables tell apart."""

import numpy as np

from pokerdb.builder.core.classes import classes
from pokerdb.builder.draw.substitutions import levels_of, shapes, substitutions
from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema.cards import RANKS
from pokerdb.schema.categories import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.notation.pay_lines import FIVE_OF_A_KIND, WILD_CATEGORIES
from pokerdb.schema.packs.draw.tables.video_poker import MADE_HANDS, SUBSTITUTIONS

STAGE = "Playing the wild cards"
EFFORT = 0.2

_ALSO_MADE = {
    TWO_PAIR: (PAIR,),
    TRIPS: (PAIR,),
    FULL_HOUSE: (TRIPS, TWO_PAIR, PAIR),
    QUADS: (TRIPS, PAIR),
    STRAIGHT_FLUSH: (FLUSH, STRAIGHT),
    FIVE_OF_A_KIND: (QUADS, TRIPS, PAIR),
}


def count(advance: Advance) -> Tables:
    shape, ranks = substitutions()
    levels, faces = levels_of(ranks), classes().ranks[ranks - 1]
    main_ranks = np.where(levels == FIVE_OF_A_KIND, -ranks, faces[:, 0])
    sizes = (HAND_SIZE, len(WILD_CATEGORIES), len(RANKS), len(RANKS))
    keys = np.ravel_multi_index((shapes().wilds[shape - 1], levels, main_ranks, faces[:, 4] * (levels == QUADS)), sizes)
    distinct, ids = np.unique(keys, return_inverse=True)
    yield from_rows(
        MADE_HANDS,
        [
            (made, wilds, level, rank, kicker if level == QUADS else None, _includes(level))
            for made, (wilds, level, rank, kicker) in enumerate(
                np.transpose(np.unravel_index(distinct, sizes)).tolist()
            )
        ],
    )
    shape, made_hand = np.divmod(np.unique(shape * len(distinct) + ids), len(distinct))
    yield SUBSTITUTIONS, {"shape": shape, "made_hand": made_hand}


def _includes(level: int) -> int:
    return sum(1 << lower for lower in (*_ALSO_MADE.get(level, ()), HIGH_CARD) if lower < level)
