"""Lists of combos, short enough for a cell of a table."""

from collections import defaultdict
from collections.abc import Iterable

from rich.text import Text

from pokerdb.render.parts import cards
from pokerdb.schema.cards import HAND_COMBOS, RANKS, starting_hand

COMBOS_HEADER = "hands (combos, if not all)"

_MOST_LISTED = 18


def by_starting_hand(combos: Iterable[str]) -> Text:
    """By starting hand: 'AKs' for all its combos, 'AKo(9)' for some, and a lone combo by its cards."""
    by_hand: dict[str, list[str]] = defaultdict(list)
    for combo in sorted(combos, key=_by_rank):
        by_hand[starting_hand(combo)].append(combo)
    names = [
        held[0] if len(held) == 1 else hand if len(held) == len(HAND_COMBOS[hand]) else f"{hand}({len(held)})"
        for hand, held in by_hand.items()
    ]
    if len(names) > _MOST_LISTED + 2:
        names[_MOST_LISTED:] = [f"and {len(names) - _MOST_LISTED} more"]
    return cards(" ".join(names))


def _by_rank(combo: str) -> tuple[int, int, bool]:
    return -RANKS.index(combo[0]), -RANKS.index(combo[2]), combo[1] != combo[3]
