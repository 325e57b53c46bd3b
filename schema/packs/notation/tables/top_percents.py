"""The best starting hands, by percent."""

from sqlalchemy import ARRAY, Integer, SmallInteger

from pokerdb.schema.storage.definitions import column, stored_table

TOP_PERCENTS = stored_table(
    "top_percents",
    "What '15%' means: the best starting hands by equity against a random hand, nearest to that percent.",
    column("hands", SmallInteger, "How many starting hands.", key=True),
    column("above", Integer, "This row is the nearest when percent * 1326 lies above this..."),
    column("up_to", Integer, "...and at most at this."),
    column("combos", ARRAY(SmallInteger), "Their combos, best first."),
)
