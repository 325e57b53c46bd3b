"""Many phrases from one pattern."""

from itertools import product
from typing import TypeVar

_Meaning = TypeVar("_Meaning")


def phrases(meaning: _Meaning, *patterns: str) -> dict[str, _Meaning]:
    """Each word of a pattern is a choice: 'up| to|and_down' is 'up to', 'up and down', 'to' or 'and down'."""
    spellings = (
        " ".join(filter(None, words)).replace("_", " ")
        for pattern in patterns
        for words in product(*(choice.split("|") for choice in pattern.split()))
    )
    return dict.fromkeys(filter(None, spellings), meaning)
