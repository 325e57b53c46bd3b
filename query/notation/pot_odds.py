"""The price of a call."""

from numbers import Real
from typing import NamedTuple

from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.amounts import MAX_AMOUNT


class Price(NamedTuple):
    pot: float
    """What the call can win, the bet faced included."""
    call: float

    @property
    def break_even(self) -> float:
        return self.call / (self.pot + self.call)

    def value(self, share: float) -> float:
        """What calling gains on average, against folding, with this share of the final pot."""
        return share * (self.pot + self.call) - self.call

    def with_values(self, sql: str, shares: dict[str, str]) -> str:
        """The last query of `sql` with a column for the value of each column of shares."""
        before, _, after = sql.rpartition("SELECT *")
        values = (f", {share} * {self.pot + self.call!r} - {self.call!r} AS {name}" for name, share in shares.items())
        return f"{before}SELECT *{''.join(values)}{after}"


def read_price(pot: float | None, call: float | None) -> Price | None:
    if pot is None and call is None:
        return None
    if pot is None or call is None:
        raise InputError("`pot=` and `call=` go together, as in `pot=150` `call=50`. The pot includes the bet faced.")
    for name, amount in (("pot", pot), ("call", call)):
        if not isinstance(amount, Real) or not 0 <= float(amount) <= MAX_AMOUNT or pot == 0:
            raise InputError(f"`{name}=` cannot be {amount!r}. Give an amount above 0, up to {MAX_AMOUNT:.0e}.")
    return Price(*(int(amount) if amount == int(amount) else float(amount) for amount in (pot, call)))
