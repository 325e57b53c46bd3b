"""Deals tallied by who won, as a row for each seat."""

from collections import defaultdict
from collections.abc import Iterable
from math import fsum, sqrt

from pokerdb.query.rows import Row, with_whole_counts

# Shortcuts add and take away, and weights can leave a rounding error of this share where the count is zero.
_ROUNDING = 1e-13


def tally_of(rows: Iterable[Row], seats: int) -> list[tuple[int, float]]:
    """Pairs of winners and deals, from the rows of a shortcut."""
    parts = defaultdict(list)
    for row in rows:
        moved_to, winners = divmod(row["winners"], 1 << seats)
        if moved_to != winners:
            parts[winners].append(-row["count"] if moved_to else row["count"])
        if moved_to not in (0, winners):
            parts[moved_to].append(row["count"])
    return [(winners, fsum(each)) for winners, each in parts.items() if fsum(each) > _ROUNDING * sum(map(abs, each))]


def tallied_rows(part: int, tally: Iterable[tuple[int, float]], seats: int, sampled: bool = False) -> list[Row]:
    """From pairs of winners (a bit for each seat that shares the pot) and deals. A sample has standard errors."""
    counts = [(winners, deals) for winners, deals in tally if deals]
    total = sum(deals for _, deals in counts)
    rows = []
    for seat in range(seats if total else 0):
        pots = [(winners.bit_count(), deals) for winners, deals in counts if winners >> seat & 1]
        equity = sum(deals / ways for ways, deals in pots) / total
        row = {
            "part": part,
            "seat": seat + 1,
            "wins": sum(deals for ways, deals in pots if ways == 1),
            "ties": sum(deals for ways, deals in pots if ways > 1),
            "losses": sum(deals for winners, deals in counts if not winners >> seat & 1),
            "total": total,
            "equity": equity,
        }
        if sampled:
            spread = max(0, sum(deals / ways**2 for ways, deals in pots) / total - equity**2)
            # One trial shows no spread, so it gets the widest that a share can have.
            row["stderr"] = sqrt(spread / (total - 1)) if total > 1 else 0.5
        rows.append(with_whole_counts(row))
    return rows
