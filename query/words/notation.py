"""Telling cards and ranges from words, without loading a grammar."""

import re

from pokerdb.schema.notation.phrases import GROUPS, QUALIFIERS

RANGE_WORDS = {*GROUPS, *QUALIFIERS, "pairs", "random", "any"}

_TERM = r"(?:(?:10|[2-9tjqkax*])[shdc]?){2,7}(?:ds|ss|[sorm])?|(?:10|[2-9tjqka])[shdc]"


def is_notation(word: str) -> bool:
    """Whether a word in lower case looks like cards or a range. It may yet be a wrong one."""
    if len(word) > 60 or re.search(r"[%:()\[\]!]", word):
        return not re.search("[b-gil-nu-wyz]{2}|^%$|^[^0-9a-z]*$", word.replace("dc", "").replace("cd", ""))
    terms = [term for term in re.split("[-+,;/]", word) if term]
    return bool(terms) and all(re.fullmatch(_TERM, term) for term in terms)
