"""Reading numbers."""

import re
from numbers import Integral

from pokerdb.query.wording import printed, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.spelling import NUMBER


def check_between(name: str, value: int, lowest: int, highest: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        shown = quoted(value) if isinstance(value, str) else quoted(printed(value, repr))[1:-1]
        raise InputError(f"{name} cannot be {shown}. Give a whole number from {lowest:,} to {highest:,}.")


def read_whole(name: str, typed: int | str, lowest: int, highest: int) -> int:
    """A whole number within bounds, given as a number or as text."""
    text = printed(typed).strip()
    is_whole = re.fullmatch(rf"\+?{NUMBER}", text) and float(text).is_integer() and lowest <= float(text) <= highest
    if not is_whole:
        raise InputError(f"{name} cannot be {quoted(text)}. Give a whole number from {lowest:,} to {highest:,}.")
    return int(float(text))
