"""The grammar of a pay table's lines, and the built-in games."""

from sqlalchemy import ARRAY, Double, SmallInteger, String

from pokerdb.schema.storage.definitions import column, stored_table

PAY_GRAMMAR = stored_table(
    "pay_grammar",
    "One row: how the name of a pay table's line is read.",
    column("id", SmallInteger, "Always 1.", key=True),
    column("patterns", ARRAY(String), "What each rewrite finds, in order."),
    column("replacements", ARRAY(String), "What each puts in its place."),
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
