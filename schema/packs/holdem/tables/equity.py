"""Showdowns: heads-up before the flop, and against random hands."""

from typing import Any

from sqlalchemy import BigInteger, Column, Double, Integer, SmallInteger, String

from pokerdb.schema.packs.core.tables.boards import FLOPS
from pokerdb.schema.packs.core.tables.deck import COMBOS, STARTING_HANDS
from pokerdb.schema.storage.definitions import column, public_view, stored_table

MATCHUPS = stored_table(
    "matchups",
    "Every combo against every other before the flop, over the 1,712,304 boards that they leave.",
    column("hero", SmallInteger, "A combo.", key=True, references=COMBOS.c.id),
    column("villain", SmallInteger, "A combo with no card in common.", key=True, references=COMBOS.c.id),
    column("wins", Integer, "Boards that the hero wins alone.", check=">= 0"),
    column("ties", Integer, "Boards that they split.", check=">= 0"),
    large=True,
)

HAND_MATCHUPS = stored_table(
    "hand_matchups",
    "The matchups summed by starting hands, so each pair of combos that can be dealt counts once.",
    column("hero", SmallInteger, "A starting hand.", key=True, references=STARTING_HANDS.c.id),
    column("villain", SmallInteger, "A starting hand.", key=True, references=STARTING_HANDS.c.id),
    column("wins", Integer, "Deals that the hero wins alone.", check=">= 0"),
    column("ties", Integer, "Deals that they split.", check=">= 0"),
    column("total", Integer, "All deals.", check="> 0"),
    large=True,
)

RANDOM_SHOWDOWNS = stored_table(
    "random_showdowns",
    "Who wins when one combo of a starting hand meets random hands: every deal for 1 and 2 opponents, and a "
    "sample from the seed in `metadata` for 3 to 9.",
    column("opponents", SmallInteger, "How many random hands.", key=True, check="BETWEEN 1 AND 9"),
    column("hand_id", SmallInteger, "The starting hand.", key=True, references=STARTING_HANDS.c.id),
    column("winners", SmallInteger, "A bit for each seat that shares the pot. The hand's is 1.", key=True),
    column("count", BigInteger, "The deals.", check="> 0"),
    large=True,
)

FLOP_EQUITIES = stored_table(
    "flop_equities",
    "Each combo on each canonical flop against a random hand, over 1,081 hands times 990 runouts.",
    column("flop", SmallInteger, "The canonical flop.", key=True, references=FLOPS.c.id),
    column("combo", SmallInteger, "A combo that the flop does not block.", key=True, references=COMBOS.c.id),
    column("wins", Integer, "Deals that the combo wins alone.", check=">= 0"),
    column("ties", Integer, "Deals that it splits.", check=">= 0"),
    large=True,
)


def _showdown_columns(player: str) -> list[Column[Any]]:
    return [
        column("hero", String, f"The hero's {player}.", key=True),
        column("villain", String, f"The villain's {player}.", key=True),
        column("wins", BigInteger, "Deals that the hero wins alone."),
        column("ties", BigInteger, "Deals that they split."),
        column("losses", BigInteger, "Deals that the villain wins alone."),
        column("total", BigInteger, "All deals: 1,712,304 boards for each pair of combos that can be dealt."),
        column("equity", Double, "The hero's share of the pot: (wins + ties / 2) / total."),
    ]


public_view(
    "preflop_equity",
    "Every starting hand against every other, all in before the flop, with blockers removed.",
    *_showdown_columns("starting hand"),
)

public_view(
    "preflop_matchups",
    "Every combo against every other, all in before the flop.",
    *_showdown_columns("combo"),
)

public_view(
    "equity_vs_opponents",
    "Each starting hand against 1 to 9 random hands, all in before the flop.",
    column("hand", String, "The starting hand.", key=True),
    column("opponents", BigInteger, "How many random hands it meets.", key=True),
    column("wins", BigInteger, "Deals that it wins alone."),
    column("ties", BigInteger, "Deals in which it shares the pot."),
    column("losses", BigInteger, "Deals in which it gets nothing."),
    column("total", BigInteger, "All deals for one combo if exact; the trials if sampled."),
    column("equity", Double, "Its average share of the pot. A tie splits the pot."),
    column("method", String, "'exact' for 1 and 2 opponents, 'sampled' for more."),
    column("stderr", Double, "The standard error of the equity: 0 if exact, at most 0.0005 if sampled."),
    column("seed", BigInteger, "The seed of the sample, if sampled.", nullable=True),
)
