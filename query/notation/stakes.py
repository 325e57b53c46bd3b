"""The stack and the ante of a push/fold game."""

from numbers import Real
from typing import NamedTuple

from pokerdb.query.wording import printed, quoted
from pokerdb.schema.errors import InputError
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
    return Stakes(*(int(amount) if amount == int(amount) else float(amount) for amount in (stack, ante)))
