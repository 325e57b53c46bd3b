"""The cards that may come to a stud hand."""

from sqlalchemy import BigInteger, Integer, SmallInteger

from pokerdb.schema.storage.definitions import column, stored_table
from pokerdb.schema.stud import STORED_SET

STUD_CARD_SETS = stored_table(
    "stud_card_sets",
    "Every set of up to four cards.",
    column("size", SmallInteger, "How many cards.", check=f"BETWEEN 0 AND {STORED_SET}"),
    column("mask", BigInteger, "Its cards.", key=True),
    column("rank_key", Integer, "The sum of their rank keys."),
    *(
        column(f"card_{place}", BigInteger, "The mask of one of its cards, the lowest first; 0 past the last.")
        for place in range(1, STORED_SET + 1)
    ),
    large=True,
)
