"""A range's equity combo by combo, and how it is spread."""

from itertools import accumulate

from pokerdb.query.equity.exact import Plan
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.notation.ranges import Range
from pokerdb.query.rows import Row, without_fields
from pokerdb.schema.cards import COMBOS


def second_first(showdown: Showdown) -> Showdown:
    """Only the first seat is ever split, so the second changes places with it."""
    first, second, *others = showdown.ranges
    return showdown._replace(ranges=[second, first, *others])


def is_long_sweep(showdown: Showdown, plans: list[Plan]) -> bool:
    """On a flop, two wide ranges take up to a second each."""
    return showdown.to_come > 1 and any(plan.path.name == "combo_sweep" for plan in plans)


def combo_rows(hand_range: Range, shares: list[Row]) -> list[Row]:
    """From the first seat's shares, split by combo."""
    own = sorted((row for row in shares if row["seat"] == 1), key=lambda row: row["part"])
    return [
        {"combo": (combo := COMBOS[row["part"]]), "weight": hand_range.weights[combo]}
        | without_fields(row, "part", "seat")
        for row in own
    ]


def distribution(seat: int, combos: list[Row]) -> list[Row]:
    """The combos from best to worst. `cumulative` is the part of the range's weight that is listed so far."""
    ordered = sorted(combos, key=lambda row: -round(row["equity"], 12))
    running = list(accumulate(row["weight"] for row in ordered))
    return [
        {"seat": seat, **without_fields(row, "wins", "ties", "losses", "total"), "cumulative": so_far / running[-1]}
        for row, so_far in zip(ordered, running, strict=True)
    ]
