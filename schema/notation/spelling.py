"""The characters and patterns of the notation, shared by the Python reader and the SQL macros.

Each pattern means the same to Python's `re` and to DuckDB's RE2, so none looks ahead or behind.
Python backtracks, so a run of characters must have only one way to match.
"""

_TIDY = {
    "♠♤": "s",
    "♥♡": "h",
    "♦♢": "d",
    "♣♧": "c",
    "\u2010\u2011\u2012\u2013\u2014\u2212": "-",
    "\t\n\r\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\"'`\u2018\u2019\u201c\u201d\u201e": " ",
}
FANCY_CHARACTERS = "".join(_TIDY)
TIDY_CHARACTERS = "".join(tidy * len(fancy) for fancy, tidy in _TIDY.items())
INVISIBLE_CHARACTERS = "\ufe0e\ufe0f\ufeff\u200b"

CARD_SEPARATORS = r"[ ,;/|(){}\[\]-]"
_RANK, _SUIT = "(?:10|[2-9TJQKAtjqka])", "[shdcSHDC]"
CARD = _RANK + _SUIT
# Replacing each CARD_PART by RANK_FIRST turns 'c6' into '6c' and drops the separators.
CARD_PART = rf"({_RANK}){CARD_SEPARATORS}*({_SUIT})|({_SUIT})({_RANK})|{CARD_SEPARATORS}"
RANK_FIRST = r"\1\2\4\3"
# Four to six cards alone. They are one run if a gap between two pairs is no wider than a gap within a pair.
ANY_CARD = f"(?:{CARD}|{_SUIT}{_RANK})"
FOUR_TO_SIX_CARDS = f"{CARD_SEPARATORS}*(?:{ANY_CARD}{CARD_SEPARATORS}*){{4,6}}"
BREAKS = r"[\t\r\n]+"

_DECIMAL = r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+"
NUMBER = rf"(?:{_DECIMAL})(?:[eE][-+]?[0-9]+)?"


# Solvers round their weights, so one a little above 1 means 1.
MAX_WEIGHT = 1.01

# Spaces that do not separate terms, as in 'AcKc: 0.5', '22 - 55', 'TT +' and 'top 15 %', and PokerStove's outer braces.
LOOSE_SPACES = r" *([:@]) *| +(-) *| +([+%])|(!|\b[Tt][Oo][Pp]) +|^ *\{|\} *$"
_BOTH_CARDS = rf"(?:{CARD}[ ,-]*{CARD}|{_SUIT}{_RANK}[ ,-]*{_SUIT}{_RANK})"
TWO_CARDS = rf"\[ *{_BOTH_CARDS} *\]|{_BOTH_CARDS}\b"
TERM = rf"!?(?:{TWO_CARDS})[^ ,;]*|[^ ,;]+"
ROUND_GROUP = rf"({NUMBER}%?)\(([^()]*)\)"
SQUARE_GROUP = rf"\[({NUMBER})%?\]([^\[\]]*)\[/({NUMBER})%?\]"
PIECE = rf"{ROUND_GROUP}|{SQUARE_GROUP}|{TERM}"
TOP_PERCENT = rf"(?:top)?({_DECIMAL})%(?:-(?:top)?({_DECIMAL})%)?"
DECIMAL_COMMA = r"[^ ,;]*:0,[0-9]+(?:$|[ ,;])"
