"""The heads-up push/fold equilibrium, without antes."""

from typing import Any

from sqlalchemy import Column, Double, SmallInteger, String

from pokerdb.schema.packs.core.tables.deck import STARTING_HANDS
from pokerdb.schema.storage.definitions import column, public_view, stored_table

_STACK = "The effective stack in big blinds, before posting."


def _strategy_columns(check: str | None = None) -> list[Column[Any]]:
    return [
        column("push", Double, "How often the small blind goes all in with it, from 0 to 1.", check=check),
        column("call", Double, "How often the big blind calls with it, from 0 to 1.", check=check),
    ]


EQUILIBRIA = stored_table(
    "equilibria",
    "Both players' strategies at each stack, solved from hand_matchups.",
    column("stack", Double, _STACK, key=True),
    column("hand_id", SmallInteger, "The starting hand.", key=True, references=STARTING_HANDS.c.id),
    *_strategy_columns("BETWEEN 0 AND 1"),
    large=True,
)

public_view(
    "push_fold",
    "The heads-up push/fold equilibrium without antes, from 1 to 25 big blinds in steps of a half.",
    column("stack", Double, _STACK, key=True),
    column("hand", String, "The starting hand.", key=True),
    *_strategy_columns(),
)
