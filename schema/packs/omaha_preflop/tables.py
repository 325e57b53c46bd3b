"""The four-card starting hands against a random hand."""

from sqlalchemy import BigInteger, Double, SmallInteger, String

from pokerdb.schema.storage.definitions import column, public_view, stored_table

STARTING_HANDS = stored_table(
    "omaha_starting_hands",
    "The 16,432 four-card hands that differ in more than suit names, each against every other hand on every board.",
    column("mask", BigInteger, "Its canonical combo.", key=True),
    column("hand", String, "That combo's cards, in writing order."),
    column("combos", SmallInteger, "How many combos it has.", check="> 0"),
    column("wins", BigInteger, "Deals that one combo wins alone.", check="> 0"),
    column("ties", BigInteger, "Deals that it splits.", check=">= 0"),
    large=True,
)

public_view(
    "omaha_starting_hands",
    "The 16,432 four-card Omaha starting hands, each with its exact equity against one random hand.",
    column("hand", String, "One of its combos, such as 'AsAhKsKh'. canonical_cards finds it for any other.", key=True),
    column("combos", BigInteger, "How many of the 270,725 combos differ from it only in suit names."),
    column("wins", BigInteger, "Deals that this one combo wins alone."),
    column("ties", BigInteger, "Deals that it splits."),
    column("total", BigInteger, "Its deals: every other hand with every board."),
    column("equity", Double, "Its share of the pot, from 0 to 1."),
    column("percentile", Double, "The percentage of all combos with this equity or more. The range 15% is up to 15."),
)
