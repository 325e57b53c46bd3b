"""The terms of a range."""

from sqlalchemy import ARRAY, SmallInteger, String

from pokerdb.schema.storage.definitions import column, stored_table

RANGE_TERMS = stored_table(
    "range_terms",
    "Every spelling of a range term, so that SQL expands a range by splitting and joining.",
    column("spelling", String, "In lower case, with 't' for a ten and '~' between words.", key=True),
    column("combos", ARRAY(SmallInteger), "The ids of its combos."),
    large=True,
)
