"""What hold'em hands go on to make, and how often outs come."""

from sqlalchemy import BigInteger, Double, Integer, SmallInteger, String

from pokerdb.schema.packs.core.tables.deck import STARTING_HANDS
from pokerdb.schema.packs.core.tables.ranks import CATEGORIES
from pokerdb.schema.storage.definitions import chance_columns, column, public_view, stored_table

DETAILS = stored_table(
    "details",
    "The finer outcomes of `improve --detail`.",
    column("level", SmallInteger, "The category.", key=True, references=CATEGORIES.c.level),
    column("hole_cards", SmallInteger, "Hole cards in its pairs or trips; 0 in other categories.", key=True),
    column("outcome", String, "Its name."),
)

IMPROVEMENTS = stored_table(
    "improvements",
    "What one combo of each starting hand holds at each street.",
    column("hand_id", SmallInteger, "The starting hand.", key=True, references=STARTING_HANDS.c.id),
    column("board_size", SmallInteger, "The cards on the board.", key=True, check="BETWEEN 3 AND 5"),
    column("level", SmallInteger, "The category.", key=True, references=CATEGORIES.c.level),
    column("hole_cards", SmallInteger, "Hole cards in its pairs or trips.", key=True),
    column("count", Integer, "The boards.", check=">= 0"),
    large=True,
)

OUT_CHANCES = stored_table(
    "out_chances",
    "The runouts that hold at least one out, for every number of unseen cards.",
    column("to_come", SmallInteger, "The cards to come.", key=True, check="IN (1, 2, 5)"),
    column("unseen", SmallInteger, "The cards that they are drawn from.", key=True),
    column("outs", SmallInteger, "The outs among those.", key=True),
    column("river_count", Integer, "Runouts with an out."),
    column("river_total", Integer, "All runouts.", check="> 0"),
    column("flop_count", Integer, "With five to come, flops with an out.", nullable=True),
    column("flop_total", Integer, "With five to come, all flops.", nullable=True),
    large=True,
)

public_view(
    "improvements",
    "The category that each starting hand holds on the flop, the turn and the river.",
    column("hand", String, "The starting hand.", key=True),
    column("street", String, "'flop', 'turn' or 'river'.", key=True),
    column("category", String, "Exactly this category, the board's own cards included.", key=True),
    *chance_columns("The boards that give it, for one combo of the hand.", "All boards from 50 cards."),
)

public_view(
    "outs_odds",
    "The chance that at least one out comes by the river.",
    column("outs", BigInteger, "The number of outs.", key=True),
    column("to_come", BigInteger, "Cards to come: 1 (of 46 unseen), 2 (of 47) or 5 (of 50).", key=True),
    *chance_columns("The runouts that hold an out.", "All runouts."),
    column("odds_against", Double, "Misses for each hit."),
)
