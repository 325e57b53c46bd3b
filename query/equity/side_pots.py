"""Main and side pots, and each player's exact share of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from pokerdb.query.equity.exact import Ask, exact_shares, plans_for
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.work import MAX_EXACT_WORK
from pokerdb.schema.cards import split_cards
from pokerdb.schema.progress import Progress, no_progress

# What it costs to plan one more query, in the units of work.py.
_QUERY_WORK = 60_000_000


class SidePot(NamedTuple):
    amount: float
    seats: tuple[int, ...]
    """Those that can win it, from 0. A lone seat takes back what nobody called."""


def side_pots(stacks: Sequence[float]) -> list[SidePot]:
    """The main pot first, when everyone is all in."""
    pots = []
    for lower, upper in pairwise([0, *sorted(set(stacks))]):
        seats = tuple(seat for seat, stack in enumerate(stacks) if stack >= upper)
        pots.append(SidePot((upper - lower) * len(seats), seats))
    return pots


def pot_work(showdown: Showdown, pots: Sequence[SidePot]) -> int:
    """The work of `pot_shares` for those pots that are neither everyone's nor uncalled."""
    work = 0
    for pot in pots:
        if 1 < len(pot.seats) < len(showdown.ranges):
            deals = prod(len(showdown.ranges[seat].weights) for seat in _blocking(showdown, pot.seats))
            work += deals * _QUERY_WORK
            if work <= MAX_EXACT_WORK:  # Past that, even finding a deal may be slow.
                _, contest = next(_contests(showdown, pot.seats))
                work += deals * plans_for(contest, ["none"])[0].work
    return work


def pot_shares(ask: Ask, showdown: Showdown, seats: Sequence[int], progress: Progress = no_progress) -> list[float]:
    """Each of these seats' share of a pot that only they can win. The other players' cards are out of the deck."""
    if len(seats) == 1:
        return [1.0]
    won = [0.0] * len(seats)
    contests = list(_contests(showdown, seats))
    for done, (weight, contest) in enumerate(contests):
        if done:
            progress("Counting a side pot", done / len(contests))
        for row in exact_shares(ask, contest, plans_for(contest, ["none"]), no_progress)["none"]:
            won[row["seat"] - 1] += weight * row["total"] * row["equity"]
    return [each / sum(won) for each in won]


def _blocking(showdown: Showdown, seats: Sequence[int]) -> list[int]:
    """The other seats that matter. A random hand's cards are as good as still in the deck."""
    return [seat for seat in showdown.named_seats if seat not in seats]


def _contests(showdown: Showdown, seats: Sequence[int]) -> Iterator[tuple[float, Showdown]]:
    """For each deal to the other players: its weight, and the showdown of these seats with its cards dead."""
    for deal in product(*(showdown.ranges[seat].weights.items() for seat in _blocking(showdown, seats))):
        cards = split_cards("".join(combo for combo, _ in deal))
        if len(set(cards)) < len(cards):
            continue
        ranges = [showdown.ranges[seat]._replace(weights=showdown.ranges[seat].live_weights(cards)) for seat in seats]
        if all(each.weights for each in ranges):
            known = showdown.known._replace(dead=(*showdown.known.dead, *cards))
            yield prod(weight for _, weight in deal), showdown._replace(ranges=ranges, known=known)
