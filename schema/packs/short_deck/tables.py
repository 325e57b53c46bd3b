"""Hold'em's rank tables and matchups, for each short-deck game."""

from typing import Any

from sqlalchemy import ARRAY, BigInteger, Column, Double, Integer, SmallInteger, String

from pokerdb.schema.storage.definitions import column, public_view, stored_table


def _game() -> Column[Any]:
    return column("game", String, "'short-deck' or 'short-deck-trips'.", key=True)


CLASSES = stored_table(
    "short_deck_classes",
    "The 1,404 classes of five-card hands from 36 cards.",
    _game(),
    column("rank", SmallInteger, "1 is the royal flush.", key=True),
    column("level", SmallInteger, "Its category, by hold'em's number for it. Only `rank` gives the order."),
    column("ranks", String, "Its five ranks, those that count most first: '9876A'."),
    column("made_ranks", SmallInteger, "For a pair, two pair or trips, the mask of those ranks; else 0."),
    column("description", String, "In words."),
    column("combos", Integer, "The five-card hands in it.", check="> 0"),
)

PLAIN_RANKS = stored_table(
    "short_deck_plain_ranks",
    "The best class in each multiset of five to seven ranks, leaving flushes aside.",
    _game(),
    column("rank_key", Integer, "The sum of the cards' rank keys.", key=True),
    column("rank", SmallInteger, "The class."),
    large=True,
)

FLUSH_RANKS = stored_table(
    "short_deck_flush_ranks",
    "The best class in five to seven cards of one suit.",
    _game(),
    column("suit_mask", SmallInteger, "The 13-bit mask of their ranks.", key=True),
    column("rank", SmallInteger, "The class."),
    large=True,
)

RANK_LISTS = stored_table(
    "short_deck_rank_lists",
    "The ranks of seven cards as two lists, laid out as in rank_lists.",
    _game(),
    column("plain", ARRAY(SmallInteger), "The plain rank, at a board's list_offset + a combo's rank_pair."),
    column("flush", ARRAY(SmallInteger), "The flush rank, at a suit mask + 1; 7463 where there is no flush."),
)

RANK_HITS = stored_table(
    "short_deck_rank_hits",
    "What each rank pair has on each multiset of three to five board ranks, laid out as in rank_hits.",
    _game(),
    column("rank_key", Integer, "The sum of the board's rank keys.", key=True),
    column("made", ARRAY(SmallInteger), "The made hand of each rank pair."),
    column("draws", ARRAY(SmallInteger), "The straight draws and overcards of each rank pair."),
    large=True,
)

CLASS_COUNTS = stored_table(
    "short_deck_class_counts",
    "How many deals of five, six or seven cards have each class as their best hand.",
    _game(),
    column("cards", SmallInteger, "The cards dealt.", key=True),
    column("rank", SmallInteger, "The class.", key=True),
    column("count", Integer, "The deals.", check="> 0"),
    large=True,
)

SETS = stored_table(
    "short_deck_sets",
    "Every set of up to five of the 36 cards.",
    column("size", SmallInteger, "Its cards.", key=True),
    column("mask", BigInteger, "Their mask.", key=True),
    column("rank_key", Integer, "The sum of their rank keys."),
    large=True,
)

MATCHUPS = stored_table(
    "short_deck_matchups",
    "Every combo against every other before the flop, out of 201,376 boards.",
    _game(),
    column("hero", SmallInteger, "The first combo's id.", key=True),
    column("villain", SmallInteger, "The other's.", key=True),
    column("wins", Integer, "The boards on which the first wins."),
    column("ties", Integer, "The boards on which they tie."),
    large=True,
)

public_view(
    "short_deck_starting_hands",
    "The 81 starting hands of short deck under each rule, against one random hand.",
    _game(),
    column("hand", String, "The starting hand.", key=True),
    column("combos", BigInteger, "Its combos."),
    column("equity", Double, "Its share of the pot, all in before the flop."),
)

public_view(
    "short_deck_preflop_equity",
    "Every short-deck starting hand against every other, all in before the flop, with blockers removed.",
    _game(),
    column("hero", String, "The first starting hand.", key=True),
    column("villain", String, "The other.", key=True),
    column("wins", BigInteger, "The deals that the first wins."),
    column("ties", BigInteger, "The deals that tie."),
    column("losses", BigInteger, "The deals that the first loses."),
    column("total", BigInteger, "All deals of both hands and a board."),
    column("equity", Double, "The first hand's share of the pot."),
)
