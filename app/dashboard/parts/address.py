"""A page's inputs as the query of its address, however that was written."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from pokerdb.query.wording import quoted

Values = dict[str, list[str]]

_STREAMLITS_OWN = ("embed", "embed_options")

# A browser writes a space as "+", and a person means QQ+ by it. Only what stands around it tells them apart.
_HAND = r"(?<![a-z\d])(?:[2-9tjqka]{2}[so]?|[2-9tjqka](?P<suit>[shdc])[2-9tjqka](?P=suit))"
_PLUS = re.compile(rf"{_HAND}\+(?=$|[,:;+\")\]])", re.IGNORECASE)
_EITHER = re.compile(r"(?<![a-z\d])[2-9tjqka]{2}[so]?\+(?=!?[\dtjqka][\dtjqkashdcx%])", re.IGNORECASE)


class Address(NamedTuple):
    values: Values
    doubts: list[str]


def read_address(query: str) -> Address:
    address = Address({}, [])
    for pair in filter(None, query.split("&")):
        written_name, _, written = pair.partition("=")
        name, value = unquote(written_name), unquote(written)
        if name in _STREAMLITS_OWN:
            continue
        if "%2B" in written.upper():  # Its writer has a way to write a plus.
            value = unquote(written.replace("+", " "))
        elif " " not in value:
            typed, pluses = value, {plus.end() - 1 for plus in _PLUS.finditer(value)}
            value = "".join(" " if char == "+" and place not in pluses else char for place, char in enumerate(typed))
            if _EITHER.search(typed):
                address.doubts.append(f"{quoted(typed)} was read as {quoted(value)}. Write %2B for a plus.")
        address.values.setdefault(name, []).append(value)
    return address


def write_query(values: Mapping[str, list[str]]) -> str:
    """With no "+", so that it reads back in only one way."""
    return urlencode(values, doseq=True, safe=",:", quote_via=quote)
