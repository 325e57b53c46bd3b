"""Five cards from a stripped deck, or from one with wild cards."""

from sqlalchemy import Integer, SmallInteger, String

from pokerdb.schema.storage.definitions import column, stored_table

OTHER_DECKS = stored_table(
    "other_decks",
    "How many five-card deals of each other deck have each class as their best hand.",
    column("ranks", SmallInteger, "The deck keeps this many ranks, from the ace down.", key=True),
    column("wild", String, "Its wild cards.", key=True, check="IN ('none', 'deuces', 'joker')"),
    column("rank", SmallInteger, "The class. Five of a kind runs from -12 for aces to 0 for twos.", key=True),
    column("count", Integer, "The deals.", check="> 0"),
    large=True,
)
