"""The 7,462 classes, how often each is dealt, and the tables that rank any five to seven cards."""

from sqlalchemy import ARRAY, BigInteger, Boolean, Integer, SmallInteger, String

from pokerdb.schema.storage.definitions import chance_columns, column, public_view, stored_table

CATEGORIES = stored_table(
    "categories",
    "The nine categories.",
    column("level", SmallInteger, "0 for high card, up to 8 for a straight flush.", key=True),
    column("category", String, "Its name."),
)

CLASSES = stored_table(
    "classes",
    "The 7,462 classes of five-card hands that tie with each other.",
    column("rank", SmallInteger, "1 is the royal flush.", key=True, check="BETWEEN 1 AND 7462"),
    column("level", SmallInteger, "Its category.", references=CATEGORIES.c.level),
    column("ranks", String, "Its five ranks, those that count most first: 'KK772', '5432A'."),
    column("made_ranks", SmallInteger, "For a pair, two pair or trips, the mask of those ranks; else 0."),
    column("description", String, "In words."),
    column("combos", Integer, "The five-card hands in it.", check="> 0"),
)

PLAIN_RANKS = stored_table(
    "plain_ranks",
    "The best class in each multiset of five to seven ranks, leaving flushes aside.",
    column("rank_key", Integer, "The sum of the cards' rank keys.", key=True),
    column("rank", SmallInteger, "The class.", references=CLASSES.c.rank),
    large=True,
)

FLUSH_RANKS = stored_table(
    "flush_ranks",
    "The best class in five to seven cards of one suit. Among seven cards, nothing else can beat it.",
    column("suit_mask", SmallInteger, "The 13-bit mask of their ranks.", key=True),
    column("rank", SmallInteger, "The class.", references=CLASSES.c.rank),
    large=True,
)

RANK_LISTS = stored_table(
    "rank_lists",
    "The ranks of seven cards as two lists, for queries that would otherwise join twice for each player.",
    column("id", SmallInteger, "There is one row.", key=True, check="= 1"),
    column("plain", ARRAY(SmallInteger), "The plain rank, at a board's list_offset + a combo's rank_pair."),
    column("flush", ARRAY(SmallInteger), "The flush rank, at a suit mask + 1; 7463 where there is no flush."),
)

CLASS_COUNTS = stored_table(
    "class_counts",
    "How many deals of five, six or seven cards have each class as their best hand.",
    column("cards", SmallInteger, "The cards dealt.", key=True, check="BETWEEN 5 AND 7"),
    column("rank", SmallInteger, "The class.", key=True, references=CLASSES.c.rank),
    column("count", Integer, "The deals.", check="> 0"),
    large=True,
)

public_view(
    "five_card_classes",
    "The 7,462 distinct values of a five-card hand, best first.",
    column("rank", BigInteger, "1 (a royal flush) to 7,462 (7-5-4-3-2).", key=True),
    column("category", String, "One of the nine categories."),
    column("description", String, "The hand in words."),
    column("ranks", String, "Its five ranks, those that count most first."),
    column("suited", Boolean, "Whether all five cards share a suit."),
    column("combos", BigInteger, "How many of the 2,598,960 hands have this value."),
)

public_view(
    "hand_frequencies",
    "How often the best hand among five, six or seven cards is in each category.",
    column("cards", BigInteger, "The cards dealt: 5, 6 or 7.", key=True),
    column("category", String, "Exactly this category. A royal flush is a straight flush.", key=True),
    *chance_columns("The deals whose best hand is in the category.", "All deals: C(52, cards)."),
    column("classes", BigInteger, "The distinct values that those best hands take."),
)
