"""Reading a chance."""

import re

from pokerdb.query.notation.text import tidied
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.chances import ADVICE, CHANCE, MAX_LENGTH


def read_chance(typed: str) -> float:
    text = " ".join(tidied(typed).lower().split())
    if len(text) <= MAX_LENGTH and (match := re.fullmatch(CHANCE, text)):
        first, percent, _, odds, second = (group.replace(",", "") for group in match.groups(""))
        one, other = float(first), float(second or 1)
        hits, chances = (other, one + other) if odds else (one, 100 if percent else other)
        if hits <= chances and 0 < chances < float("inf"):
            return hits / chances
    raise InputError(f"{quoted(typed)} is not a probability. {ADVICE}")
