"""Video poker: the hands that a pay table can tell apart."""

from sqlalchemy import Double, SmallInteger, String

from pokerdb.schema.packs.draw.tables.draw import SHAPES
from pokerdb.schema.storage.definitions import column, public_view, stored_table

MADE_HANDS = stored_table(
    "made_hands",
    "Hands as finely as a pay table names them.",
    column("id", SmallInteger, "From 0.", key=True),
    column("wilds", SmallInteger, "The wild cards in it.", check="BETWEEN 0 AND 4"),
    column("level", SmallInteger, "Its category; 9 is five of a kind."),
    column("rank", SmallInteger, "The rank that counts most: the pair, the quads, the top card. 0 is a two."),
    column("kicker", SmallInteger, "For four of a kind, the fifth card's rank.", nullable=True),
    column("includes", SmallInteger, "The mask of the lower categories that its cards also make."),
)

SUBSTITUTIONS = stored_table(
    "substitutions",
    "Each hand that a shape's wild cards can make. A shape with none makes one.",
    column("shape", SmallInteger, "The cards.", key=True, references=SHAPES.c.id),
    column("made_hand", SmallInteger, "What they can play as.", key=True, references=MADE_HANDS.c.id),
    large=True,
)

public_view(
    "paytables",
    "The built-in video poker pay tables. ask_paytable counts the return of these and of your own.",
    column("paytable", String, "The game, such as 'jacks-or-better-9-6'.", key=True),
    column("outcome", String, "The paying hand, such as 'full_house' or 'four_aces'.", key=True),
    column("pays", Double, "Coins back for each coin bet, at the maximum bet."),
    column("name", String, "The game's title."),
    column("wild", String, "Its wild cards: 'none', 'deuces' or 'joker'."),
)
