"""The values of a low hand, how often each is dealt, and the table that ranks any five to seven cards as a low."""

from sqlalchemy import Integer, SmallInteger, String

from pokerdb.schema.storage.definitions import column, stored_table
from pokerdb.schema.stud import LOW_CLASS_COUNT

STUD_LOWS = stored_table(
    "stud_lows",
    "The 6,175 values of five cards when aces are low, and straights and flushes count for nothing.",
    column("rank", SmallInteger, "1 is 5-4-3-2-A.", key=True, check=f"BETWEEN 1 AND {LOW_CLASS_COUNT}"),
    column("outcome", String, "From 'five_low' to 'king_low', and then the category of a paired hand."),
    column("ranks", String, "Its five ranks, those that count most first: '8532A', '22K94'."),
    column("description", String, "In words."),
)

STUD_LOW_RANKS = stored_table(
    "stud_low_ranks",
    "The best low in each multiset of five to seven ranks.",
    column("rank_key", Integer, "The sum of the cards' rank keys.", key=True),
    column("rank", SmallInteger, "The low.", references=STUD_LOWS.c.rank),
    large=True,
)

STUD_LOW_COUNTS = stored_table(
    "stud_low_counts",
    "How many deals of five, six or seven cards have each value as their best low.",
    column("cards", SmallInteger, "The cards dealt.", key=True, check="BETWEEN 5 AND 7"),
    column("rank", SmallInteger, "The low.", key=True, references=STUD_LOWS.c.rank),
    column("count", Integer, "The deals.", check="> 0"),
    large=True,
)
