"""Samples of the stud tables, counted again from the rules of a low."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

from pokerdb.builder.core.recounts import Comparison, Comparisons, Query
from pokerdb.schema.cards import CARDS, RANKS, SUITS, rank_key
from pokerdb.schema.games import HAND_SIZE

_ACE_LOW = "A23456789TJQK"
_STORED_LOWS = "SELECT rank_key, ranks FROM _core.stud_low_ranks JOIN _core.stud_lows USING (rank)"


def lows(query: Query, random: Random) -> Comparisons:
    """The order of all lows, and the best five ranks of 3,000 hands, by trying every five."""
    listed = [ranks for [ranks] in query("SELECT ranks FROM _core.stud_lows ORDER BY rank", [])]
    yield Comparison("_core.stud_lows", "every low", sorted(set(listed), key=_badness), listed)
    stored: dict[int, str] = dict(query(_STORED_LOWS, []))
    for size in (5, 6, 7):
        for _ in range(1000):
            ranks = "".join(card[0] for card in random.sample(CARDS, size))
            found = stored.get(rank_key(map(RANKS.index, ranks)), "")
            yield Comparison("_core.stud_low_ranks", ranks, _best(ranks), _badness(found))


def low_counts(query: Query, random: Random) -> Comparisons:
    """How often 20 lows are the best of seven cards, by adding every two ranks to their five."""
    rows = query("SELECT ranks, count FROM _core.stud_low_counts JOIN _core.stud_lows USING (rank) WHERE cards = 7", [])
    for five, stored in random.sample(sorted(rows), 20):
        sevens = (five + "".join(more) for more in combinations_with_replacement(RANKS, 2))
        kept = (Counter(seven) for seven in sevens if _best(seven) == _badness(five))
        counted = sum(prod(comb(len(SUITS), copies) for copies in seven.values()) for seven in kept)
        yield Comparison("_core.stud_low_counts", five, counted, stored)


RECOUNTS = (lows, low_counts)


def _best(ranks: str) -> list[int]:
    return min(map(_badness, combinations(ranks, HAND_SIZE)))


def _badness(five: Iterable[str]) -> list[int]:
    """Pairs of equal cards first, of which a pair has one and a full house four, and then the ranks that count most."""
    copies = Counter(map(_ACE_LOW.index, five))
    ranks = sorted(copies, key=lambda rank: (copies[rank], rank), reverse=True)
    return [sum(comb(count, 2) for count in copies.values()), *ranks]
