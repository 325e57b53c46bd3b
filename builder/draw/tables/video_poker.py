"""The hands that pay tables tell apart, the grammar of their names, and the built-in games."""

import tomllib
from collections.abc import Iterator
from typing import Any

import numpy as np

from pokerdb.builder.core.classes import classes
from pokerdb.builder.draw.substitutions import levels_of, shapes, substitutions
from pokerdb.builder.tables import Advance, Tables, from_rows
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
from pokerdb.schema.notation.pay_lines import (
    BUILT_IN_FOLDER,
    FIVE_OF_A_KIND,
    FORM,
    REWRITES,
    WILD_CATEGORIES,
    form_of,
    hands_named,
)
from pokerdb.schema.packs.draw.tables.video_poker import MADE_HANDS, PAY_GRAMMAR, PAYTABLES, SUBSTITUTIONS

STAGE = "Reading the pay tables"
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
    yield from _made_hands()
    patterns, replacements = map(list, zip(*REWRITES, strict=True))
    yield from_rows(PAY_GRAMMAR, [(FORM, patterns, replacements, [name.upper() for name in WILD_CATEGORIES])])
    yield from_rows(PAYTABLES, list(_built_in_lines()))


def _made_hands() -> Tables:
    shape, ranks = substitutions()
    levels, faces = levels_of(ranks), classes().ranks[ranks - 1]
    main_ranks = np.where(levels == FIVE_OF_A_KIND, -ranks, faces[:, 0])
    sizes = (5, 10, 13, 13)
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
    pairs = np.unique(shape << 16 | ids)
    yield SUBSTITUTIONS, {"shape": pairs >> 16, "made_hand": pairs & 65535}


def _includes(level: int) -> int:
    return sum(1 << lower for lower in (*_ALSO_MADE.get(level, ()), HIGH_CARD) if lower < level)


def _built_in_lines() -> Iterator[tuple[Any, ...]]:
    for path in sorted(BUILT_IN_FOLDER.glob("*.toml")):
        game = tomllib.loads(path.read_text(encoding="utf-8"))
        for position, (line, pays) in enumerate(sorted(game["pays"].items(), key=lambda item: -item[1])):
            hands = hands_named(line)
            if hands is None:
                raise ValueError(f"{path.name}: {line} is not a hand")
            yield path.stem, game["name"], game.get("wild", "none"), position, hands.name, form_of(line), pays
