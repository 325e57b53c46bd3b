"""Stacks and antes."""

import re
from collections.abc import Iterable
from numbers import Real
from typing import NamedTuple

from pokerdb.query.wording import counted, printed, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.amounts import MAX_AMOUNT
from pokerdb.schema.notation.spelling import NUMBER
from pokerdb.schema.push_fold import BIG_BLIND, MAX_STACK, ROUNDING


class Stakes(NamedTuple):
    stack: float
    ante: float

    @property
    def options(self) -> dict[str, float | None]:
        return {"stack": self.stack, "ante": self.ante or None}

    @property
    def notes(self) -> list[str]:
        all_in = self.stack <= BIG_BLIND + self.ante + ROUNDING
        return ["The big blind is all in from posting, so at a table it would never fold."] * all_in


def read_stakes(stack: float, ante: float) -> Stakes:
    for name, amount in (("stack", stack), ("ante", ante)):
        if isinstance(amount, bool) or not isinstance(amount, Real) or not 0 <= amount <= MAX_STACK:
            raise InputError(
                f"`{name}=` cannot be {quoted(printed(amount))}. Give a number of big blinds, up to {MAX_STACK:,}."
            )
    if stack < BIG_BLIND + ante - ROUNDING:
        posted = "the big blind and the ante" if ante else "the big blind"
        raise InputError(
            f"`stack={stack:g}` is too short to post {posted}, which leaves nobody a fold to win. "
            f"Give a stack of at least {BIG_BLIND + ante:g} big blinds, or ask `equity` for the showdown."
        )
    return Stakes(_plain(stack), _plain(ante))


def read_stacks(typed: str | Iterable[float], players: int) -> list[float]:
    """A stack for each player, from numbers or from text such as '20,100,50'."""
    is_list = isinstance(typed, Iterable) and not isinstance(typed, str)
    words = list(map(printed, typed)) if is_list else re.findall(r"[^\s,;]+", printed(typed))
    for word in words:
        if not re.fullmatch(NUMBER, word) or not 0 < float(word) <= MAX_AMOUNT or re.match("0[0-9]", word):
            raise InputError(
                f"A stack cannot be {quoted(word)}. Give amounts above 0 and up to {MAX_AMOUNT:.0e}, "
                "with commas only between them, as in `stacks=1500,62.5`."
            )
    if len(words) != players:
        raise InputError(
            f"`stacks=` has {counted(len(words), 'stack')} for {players} players. "
            "Give one for each, in their order, with commas only between them."
        )
    return [_plain(float(word)) for word in words]


def _plain(amount: float) -> float:
    return int(amount) if amount == int(amount) else float(amount)
