"""What a flop, a turn or a river looks up, laid out so that its query has few steps."""

from sqlalchemy import ARRAY, BigInteger, Double, Integer, SmallInteger

from pokerdb.schema.packs.core.tables.boards import factor_columns
from pokerdb.schema.storage.definitions import column, stored_table

_SHAPE = "The board's number of cards in each suit, as four decimal digits."
_RANK_KEY = "The sum of its cards' rank keys."

RIVER_RANKS = stored_table(
    "river_ranks",
    "The rank_sets of five cards, with the plain rank of every pair of ranks on each.",
    column("rank_key", Integer, "The sum of their rank keys.", key=True),
    *factor_columns(),
    column("plain", ARRAY(SmallInteger), "The plain rank, at a combo's rank_pair."),
    large=True,
)

BOARD_RUNOUTS = stored_table(
    "board_runouts",
    "The runouts of a flop, a turn or a river, with the one suit in which each can bring a flush.",
    column("shape", SmallInteger, _SHAPE, key=True),
    column("mask", BigInteger, "The runout's cards.", key=True),
    column("rank_key", Integer, _RANK_KEY),
    column("shift", BigInteger, "Where the finished board's longest suit starts in a mask."),
    large=True,
)

BOARD_PATTERNS = stored_table(
    "board_patterns",
    "The runouts of a flop, a turn or a river as patterns: the plain ones, and those of each suit that bring a flush. "
    "A pattern stands for (live cards of cards_1 - repeat_1) * (live cards of cards_2 - repeat_2) * scale runouts.",
    column("shape", SmallInteger, _SHAPE, key=True),
    column("shift", BigInteger, "Where its suit starts in a mask. Past the last suit, if it is plain.", key=True),
    column("most_held", SmallInteger, "The most cards of the suit that any player holds.", key=True),
    column("cards_1", BigInteger, "What its first card can be: a card of the suit, or a rank's others.", key=True),
    column("cards_2", BigInteger, "The same for its second card. 0 past the last card.", key=True),
    column("repeat_1", SmallInteger, "0, or -1 past the last card, for a factor of 1."),
    column("repeat_2", SmallInteger, "The same, or 1 if both cards come from one set."),
    column("scale", Double, "A half if both cards come from one set, and else 1."),
    column("suit_mask", BigInteger, "Its cards of the suit."),
    column("rank_key", Integer, _RANK_KEY),
    large=True,
)
