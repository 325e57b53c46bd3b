"""Patterns, for both `re` and RE2, that tell how much typed text says about suits."""

from pokerdb.schema.cards import RANKS, SUITS

_RANK = f"[{RANKS}]"
COMBO = f"(?:{_RANK}[{SUITS}]){{2}}"
TWO_RANKS = f"(?i){_RANK}{{2}}"

# Found in any range that names a combo. An s alone may mean suited.
NAMED = f"(?i)[0{RANKS}](?:[hdc]|s[ ,-]*(?:10|{_RANK})s)"
