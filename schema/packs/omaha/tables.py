"""The best that two hole cards make with three of a board, and the four-card hands."""

from sqlalchemy import ARRAY, BigInteger, Integer, SmallInteger

from pokerdb.schema.packs.core.tables.ranks import CLASSES
from pokerdb.schema.storage.definitions import column, stored_table

BOARDS = stored_table(
    "omaha_boards",
    "For each multiset of three to five board ranks, the best that each pair of hole ranks makes with three of them.",
    column("rank_key", Integer, "The sum of the board's rank keys.", key=True),
    column("plain", ARRAY(SmallInteger), "The class, flushes aside, at a combo's rank_pair."),
    column("low", ARRAY(SmallInteger), "The low as a mask of ranks from the ace up, at a rank_pair; 256 for none."),
    large=True,
)

FLUSHES = stored_table(
    "omaha_flushes",
    "For three to five board cards of one suit, the best that two hole cards of that suit make with three of them.",
    column("suit_mask", SmallInteger, "The 13-bit mask of the board's ranks in the suit.", key=True),
    column("flush", ARRAY(SmallInteger), "The class, at a combo's rank_pair; 7463 where a card would repeat."),
    large=True,
)

PAIRS = stored_table(
    "omaha_pairs",
    "For each multiset of two to six hole ranks, the places to look at in omaha_boards and omaha_flushes.",
    column("rank_key", Integer, "The sum of the rank keys.", key=True),
    column("suit_mask", SmallInteger, "The 13-bit mask of the ranks if none repeats, else 0."),
    column("pairs", ARRAY(SmallInteger), "The rank_pair of every two of the cards."),
    large=True,
)

HANDS = stored_table(
    "omaha_hands",
    "The 270,725 four-card hands.",
    column("mask", BigInteger, "Its cards.", key=True),
    column("rank_key", Integer, "The sum of their rank keys."),
    column("canonical", BigInteger, "Its starting hand: the same cards with the suit masks sorted."),
    large=True,
)

IMPROVEMENTS = stored_table(
    "omaha_improvements",
    "What each four-card starting hand makes by the river, over the 1,712,304 boards.",
    column("mask", BigInteger, "Its canonical combo.", key=True),
    column("by_level", ARRAY(Integer), "The boards for each category of its high hand, from high card up."),
    column("lows", Integer, "The boards on which it makes a low.", check=">= 0"),
    large=True,
)

CLASS_COUNTS = stored_table(
    "omaha_class_counts",
    "How many deals of four hole cards and a board have each class as their best hand.",
    column("rank", SmallInteger, "The class.", key=True, references=CLASSES.c.rank),
    column("count", BigInteger, "The deals.", check="> 0"),
    large=True,
)

LOW_COUNTS = stored_table(
    "omaha_low_counts",
    "How many deals of four hole cards and a board have each low as their best.",
    column("low", SmallInteger, "The low, as in omaha_boards; 256 for none.", key=True),
    column("count", BigInteger, "The deals.", check="> 0"),
)
