"""Samples of the main tables, counted again by dealing every card. No symmetry and no shortcut is used.

Each recount yields what the table should say and what it does, with words for the sample.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pokerdb.builder.core.naive_ranking import Numbers, deals, levels, mask, scores
from pokerdb.schema.cards import CARD_IDS, COMBOS, HAND_COMBOS, STARTING_HANDS, cards_in, mask_of, rank_key, split_cards
from pokerdb.schema.categories import CATEGORIES

Rows = list[tuple[Any, ...]]
Query = Callable[[str, Sequence[object]], Rows]


class Comparison(NamedTuple):
    table: str
    sample: str
    counted: object
    stored: object


Comparisons = Iterator[Comparison]


def ranks(query: Query, random: Random) -> Comparisons:
    """Every class, and the rank of 3,000 hands of five to seven cards."""
    values, hands = _classes()
    counted = list(zip(levels(values).tolist(), hands.tolist(), strict=True))[::-1]
    stored = query("SELECT level, combos FROM _core.classes ORDER BY rank", [])
    yield Comparison("_core.classes", "every five-card hand", counted, stored)

    # Half are dealt from two suits, since flushes would otherwise be few.
    dealt = [random.sample(range(deck), size) for deck in (52, 26) for size in (5, 6, 7) for _ in range(500)]
    places = len(values) - np.searchsorted(values, scores(np.array([mask(cards) for cards in dealt])))
    plain: dict[int, int] = dict(query("FROM _core.plain_ranks", []))
    flush: dict[int, int] = dict(query("FROM _core.flush_ranks", []))
    for cards, rank in zip(dealt, places.tolist(), strict=True):
        suited = max((mask(cards) >> 13 * suit & 8191 for suit in range(4)), key=int.bit_count)
        if suited.bit_count() >= 5:
            yield Comparison("_core.flush_ranks", _named(mask(cards)), rank, flush.get(suited))
        else:
            key = rank_key(card % 13 for card in cards)
            yield Comparison("_core.plain_ranks", _named(mask(cards)), rank, plain.get(key))


def improvements(query: Query, random: Random) -> Comparisons:
    """Two starting hands, over every flop, turn and river."""
    for hand_id in random.sample(range(169), 2):
        hand = STARTING_HANDS[hand_id]
        hole = _mask(random.choice(HAND_COMBOS[hand]))
        for size in (3, 4, 5):
            stored = query(
                "SELECT sum(count) FROM _core.improvements WHERE hand_id = ? AND board_size = ? "
                "GROUP BY level ORDER BY level",
                [hand_id, size],
            )
            counted = _by_category(deals(size, hole) | hole)
            yield Comparison("_core.improvements", f"{hand} with {size} cards", counted, [n for (n,) in stored])


def matchups(query: Query, random: Random) -> Comparisons:
    """Two pairs of combos, over every board."""
    for _ in range(2):
        hero = random.randrange(1326)
        ours = _mask(COMBOS[hero])
        villain = _combo_beside(ours, random)
        theirs = _mask(COMBOS[villain])
        boards = deals(5, ours | theirs)
        counted = _wins_and_ties(scores(boards | ours), scores(boards | theirs))
        stored = query("SELECT wins, ties FROM _core.matchups WHERE hero = ? AND villain = ?", [hero, villain])
        yield Comparison("_core.matchups", f"{COMBOS[hero]} against {COMBOS[villain]}", counted, stored)


def flop_equities(query: Query, random: Random) -> Comparisons:
    """Three combos on a flop, over every opponent and runout."""
    for flop_id, name in random.sample(query("SELECT id, flop FROM _core.flops ORDER BY id", []), 3):
        flop = _mask(name)
        combo = _combo_beside(flop, random)
        hole = _mask(COMBOS[combo])
        twos = deals(2, flop | hole)
        runout, villain = np.nonzero(twos[:, None] & twos == 0)
        counted = _wins_and_ties(scores(twos | flop | hole)[runout], scores(twos[runout] | twos[villain] | flop))
        stored = query("SELECT wins, ties FROM _core.flop_equities WHERE flop = ? AND combo = ?", [flop_id, combo])
        yield Comparison("_core.flop_equities", f"{COMBOS[combo]} on {name}", counted, stored)


def draws(query: Query, random: Random) -> Comparisons:
    """Two hands of five-card draw, over every draw to each of their 32 holds."""
    hands = query("SELECT abcde, cards FROM _core.draw_hands WHERE NOT starts_with(cards, 'Jk') ORDER BY abcde", [])
    for hand_id, name in random.sample(hands, 2):
        cards = [CARD_IDS[card] for card in split_cards(name)]
        drawn = [deals(size, mask(cards)) for size in range(6)]
        rows = query(f"SELECT hold, {', '.join(CATEGORIES)} FROM _core.holds WHERE hand = ?", [hand_id])
        stored = {hold: counts for hold, *counts in rows}
        for hold in range(32):
            kept = mask(card for place, card in enumerate(cards) if hold & 16 >> place)
            counted = _by_category(drawn[5 - kept.bit_count()] | kept)
            yield Comparison("_core.holds", f"{name} holding {_named(kept) or 'none'}", counted, stored.get(hold))


RECOUNTS = (ranks, improvements, matchups, flop_equities, draws)


@cache
def _classes() -> tuple[Numbers, Numbers]:
    """Each score of five cards, worst first, and how many hands have it."""
    return np.unique(scores(deals(5)), return_counts=True)


def _by_category(sets: Numbers) -> list[int]:
    return [int(hands) for hands in np.bincount(levels(scores(sets)), minlength=len(CATEGORIES))]


def _wins_and_ties(ours: Numbers, theirs: Numbers) -> Rows:
    return [(int((ours > theirs).sum()), int((ours == theirs).sum()))]


def _combo_beside(known: int, random: Random) -> int:
    return random.choice([place for place, combo in enumerate(COMBOS) if not _mask(combo) & known])


def _mask(cards: str) -> int:
    return mask_of(split_cards(cards))


def _named(cards: int) -> str:
    return "".join(cards_in(cards))
