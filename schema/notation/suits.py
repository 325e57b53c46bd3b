"""Patterns, for both `re` and RE2, that tell how much typed text says about suits."""

from pokerdb.schema.cards import RANKS, SUITS

_RANK = f"[{RANKS}]"
COMBO = f"(?:{_RANK}[{SUITS}]){{2}}"
TWO_RANKS = f"(?i){_RANK}{{2}}"

# Found in any range that names a combo. An s alone may mean suited.
_ANY_RANK = f"(?:10|[X{RANKS}])"
NAMED = rf"(?i)(?:^|[^a-z]){_ANY_RANK}(?:[hdc]|s[ ,-]*{_ANY_RANK}[{SUITS}])|\b[{SUITS}](?:10|{_RANK})"
