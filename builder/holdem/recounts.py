"""Samples of the hold'em tables, counted again by dealing every card."""

from random import Random

import numpy as np

from pokerdb.builder.core.naive_ranking import Numbers, deals, scores
from pokerdb.builder.core.recounts import Comparison, Comparisons, Query, Rows, by_category, named_mask
from pokerdb.schema.cards import COMBOS, HAND_COMBOS, STARTING_HANDS


def improvements(query: Query, random: Random) -> Comparisons:
    """Two starting hands, over every flop, turn and river."""
    for hand_id in random.sample(range(169), 2):
        hand = STARTING_HANDS[hand_id]
        hole = named_mask(random.choice(HAND_COMBOS[hand]))
        for size in (3, 4, 5):
            stored = query(
                "SELECT sum(count) FROM _core.improvements WHERE hand_id = ? AND board_size = ? "
                "GROUP BY level ORDER BY level",
                [hand_id, size],
            )
            counted = by_category(deals(size, hole) | hole)
            yield Comparison("_core.improvements", f"{hand} with {size} cards", counted, [n for (n,) in stored])


def matchups(query: Query, random: Random) -> Comparisons:
    """Two pairs of combos, over every board."""
    for _ in range(2):
        hero = random.randrange(1326)
        ours = named_mask(COMBOS[hero])
        villain = _combo_beside(ours, random)
        theirs = named_mask(COMBOS[villain])
        boards = deals(5, ours | theirs)
        counted = _wins_and_ties(scores(boards | ours), scores(boards | theirs))
        stored = query("SELECT wins, ties FROM _core.matchups WHERE hero = ? AND villain = ?", [hero, villain])
        yield Comparison("_core.matchups", f"{COMBOS[hero]} against {COMBOS[villain]}", counted, stored)


def flop_equities(query: Query, random: Random) -> Comparisons:
    """Three combos on a flop, over every opponent and runout."""
    for flop_id, name in random.sample(query("SELECT id, flop FROM _core.flops ORDER BY id", []), 3):
        flop = named_mask(name)
        combo = _combo_beside(flop, random)
        hole = named_mask(COMBOS[combo])
        twos = deals(2, flop | hole)
        runout, villain = np.nonzero(twos[:, None] & twos == 0)
        counted = _wins_and_ties(scores(twos | flop | hole)[runout], scores(twos[runout] | twos[villain] | flop))
        stored = query("SELECT wins, ties FROM _core.flop_equities WHERE flop = ? AND combo = ?", [flop_id, combo])
        yield Comparison("_core.flop_equities", f"{COMBOS[combo]} on {name}", counted, stored)


RECOUNTS = (improvements, matchups, flop_equities)


def _wins_and_ties(ours: Numbers, theirs: Numbers) -> Rows:
    return [(int((ours > theirs).sum()), int((ours == theirs).sum()))]


def _combo_beside(known: int, random: Random) -> int:
    return random.choice([place for place, combo in enumerate(COMBOS) if not named_mask(combo) & known])
