"""Deals tallied by who won, as a row for each seat."""

from collections.abc import Iterable
from math import sqrt

from pokerdb.query.rows import Row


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
        rows.append(row)
    return rows
