"""What `dealt` and `ways` look up."""

from sqlalchemy import ARRAY, Boolean, SmallInteger, String

from pokerdb.schema.packs.core.tables.ranks import CLASSES
from pokerdb.schema.storage.definitions import column, stored_table

DEALT_OUTCOMES = stored_table(
    "dealt_outcomes",
    "The outcomes that `dealt` knows, each a span of classes.",
    column("name", String, "Such as 'flush', 'royal_flush' or 'pair_of_jacks'.", key=True),
    column("names", ARRAY(String), "Every name that it goes by."),
    column("is_category", Boolean, "Whether it is one of the nine categories."),
    column("best_rank", SmallInteger, "Its best class.", references=CLASSES.c.rank),
    column("worst_rank", SmallInteger, "Its worst class.", references=CLASSES.c.rank),
)

SAMPLE_SPACES = stored_table(
    "sample_spaces",
    "The number of ways to deal.",
    column("opponents", SmallInteger, "The opponents dealt in, or 0 for one player's cards.", key=True),
    column("position", SmallInteger, "The order in which rows are shown.", key=True),
    column("outcome", String, "What is dealt."),
    column("count", String, "The ways, in decimal digits: some pass 128 bits."),
    column("formula", String, "How they are counted."),
)
