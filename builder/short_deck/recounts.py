"""Samples of the short-deck tables under both rules, counted again by dealing every card."""

from random import Random

import numpy as np

from pokerdb.builder.core.naive_ranking import deals, levels, mask, scores
from pokerdb.builder.core.recounts import Comparison, Comparisons, Query, named
from pokerdb.schema.cards import CARD_IDS
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.games import SHORT_DECK, SHORT_DECK_TRIPS

_GAMES = (SHORT_DECK, SHORT_DECK_TRIPS)
_CARDS = sorted(CARD_IDS[card] for card in SHORT_DECK.deck.cards)
_LACKING = ~SHORT_DECK.deck.mask

_CLASSES = "SELECT level, combos FROM _core.short_deck_classes WHERE game = $1 ORDER BY rank"
_RANKED = """
SELECT coalesce(flushes.rank, plain.rank)
FROM (SELECT unnest($2) AS mask, generate_subscripts($2, 1) AS place)
LEFT JOIN _core.short_deck_plain_ranks AS plain ON plain.game = $1 AND plain.rank_key = _core.key_of(mask)
LEFT JOIN _core.short_deck_flush_ranks AS flushes ON flushes.game = $1 AND flushes.suit_mask = _core.flush_mask(mask)
ORDER BY place
"""
_MATCHUP = """
SELECT wins, ties FROM _core.short_deck_matchups
WHERE game = $1
    AND hero = (SELECT id FROM _core.combos WHERE mask = $2) AND villain = (SELECT id FROM _core.combos WHERE mask = $3)
"""


def short_deck_ranks(query: Query, random: Random) -> Comparisons:
    """Every short-deck class, and the rank of 1,200 hands of five to seven cards under each rule."""
    for game in _GAMES:
        values, hands = np.unique(scores(deals(5, _LACKING), game), return_counts=True)
        kinds = [CATEGORIES.index(game.ranking[place]) for place in levels(values)]
        counted = list(zip(kinds, hands.tolist(), strict=True))[::-1]
        yield Comparison("_core.short_deck_classes", game.name, counted, query(_CLASSES, [game.name]))

        # Half are dealt from two suits, since flushes would otherwise be few.
        decks = (_CARDS, _CARDS[: len(_CARDS) // 2])
        dealt = [mask(random.sample(deck, size)) for deck in decks for size in (5, 6, 7) for _ in range(200)]
        places = len(values) - np.searchsorted(values, scores(np.array(dealt), game))
        tables = "_core.short_deck_plain_ranks, _core.short_deck_flush_ranks"
        for cards, rank, [stored] in zip(dealt, places.tolist(), query(_RANKED, [game.name, dealt]), strict=True):
            yield Comparison(tables, f"{named(cards)} in {game.name}", rank, stored)


def short_deck_matchups(query: Query, random: Random) -> Comparisons:
    """Three short-deck matchups under each rule, on all 201,376 boards."""
    for game in _GAMES * 3:
        cards = random.sample(_CARDS, 4)
        hero, villain = mask(cards[:2]), mask(cards[2:])
        boards = deals(game.board_cards, _LACKING | hero | villain)
        ours, theirs = scores(boards | hero, game), scores(boards | villain, game)
        yield Comparison(
            "_core.short_deck_matchups",
            f"{named(hero)} against {named(villain)} in {game.name}",
            [(int((ours > theirs).sum()), int((ours == theirs).sum()))],
            query(_MATCHUP, [game.name, hero, villain]),
        )


RECOUNTS = (short_deck_ranks, short_deck_matchups)
