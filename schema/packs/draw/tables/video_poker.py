"""Video poker: the hands that a pay table can tell apart, the grammar of their names, and the built-in games."""

from sqlalchemy import ARRAY, Double, SmallInteger, String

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

PAY_GRAMMAR = stored_table(
    "pay_grammar",
    "One row: how the name of a pay table's line is read.",
    column("form", String, "The pattern that a rewritten name must match.", key=True),
    column("patterns", ARRAY(String), "What each rewrite finds, in order."),
    column("replacements", ARRAY(String), "What each puts in its place."),
    column("categories", ARRAY(String), "The categories as forms spell them, weakest first."),
)

PAYTABLES = stored_table(
    "paytables",
    "The lines of the built-in pay tables.",
    column("paytable", String, "The game's built-in name.", key=True),
    column("name", String, "Its title."),
    column("wild", String, "Its wild cards.", check="IN ('none', 'deuces', 'joker')"),
    column("position", SmallInteger, "The line's place, the highest pay first.", key=True),
    column("outcome", String, "The line's clean name."),
    column("form", String, "That name, rewritten by the grammar."),
    column("pays", Double, "Coins back for each coin bet.", check=">= 0"),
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
