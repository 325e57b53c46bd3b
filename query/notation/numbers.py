"""Reading numbers and chances."""

import re
from numbers import Integral

from pokerdb.query.notation.text import tidied
from pokerdb.query.wording import printed, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.spelling import NUMBER

_CHANCE = re.compile(rf"({NUMBER}) *(?:(%)|(/|:|-?in-?|-?to-?) *({NUMBER})(?: against)?)?")

_THOUSANDS = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,]| *%)")


def check_between(name: str, value: int, lowest: int, highest: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        shown = quoted(value) if isinstance(value, str) else quoted(printed(value, repr))[1:-1]
        raise InputError(f"{name} cannot be {shown}. Give a whole number from {lowest:,} to {highest:,}.")


def read_chance(typed: str) -> float:
    text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), " ".join(tidied(typed).lower().split()))
    if len(text) < 100 and (match := _CHANCE.fullmatch(text)):
        one, percent, other = float(match[1]), match[2], float(match[4] or 1)
        is_odds = (match[3] or "").strip("-") in (":", "to")
        hits, chances = (other, one + other) if is_odds else (one, 100 if percent else other)
        if hits <= chances and 0 < chances < float("inf"):
            return hits / chances
    raise InputError(f"{quoted(typed)} is not a probability. Write one from 0 to 1, such as 0.2, 12%, 1/221 or 7-to-1.")
