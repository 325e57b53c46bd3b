"""Reading numbers."""

from numbers import Integral

from pokerdb.query.wording import printed, quoted
from pokerdb.schema.errors import InputError


def check_between(name: str, value: int, lowest: int, highest: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        shown = quoted(value) if isinstance(value, str) else quoted(printed(value, repr))[1:-1]
        raise InputError(f"{name} cannot be {shown}. Give a whole number from {lowest:,} to {highest:,}.")
