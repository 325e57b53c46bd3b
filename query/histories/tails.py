"""How unusual a result is: the distribution of a sum, by convolution."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import hypot, lgamma, log
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from pokerdb.query.histories.shares import PotResult

Chances = NDArray[numpy.float64]

# The grid has this many steps in the root of the summed squares of the pots, so its size never grows.
_STEPS = 1 << 16
_NEGLIGIBLE = 1e-13


class _Spread(NamedTuple):
    """The chance of each step of the grid, from `first` on."""

    first: int
    chances: Chances


def worse_and_better(all_ins: list[list[PotResult]]) -> tuple[float, float]:
    """The chances of winning less, and more. Each runout counts as an all-in of its own, for its part of the pot."""
    step = hypot(*(sum(pot.amount for pot in pots) for pots in all_ins)) / _STEPS or 1
    won = 0
    stack: list[tuple[int, _Spread]] = []
    for pots in sorted(all_ins, key=lambda pots: sum(pot.amount for pot in pots)):
        runouts = len(pots[0].shares)
        sizes = [pot.amount / runouts / step for pot in pots]
        won += sum(round(size * share) for size, pot in zip(sizes, pots, strict=True) for share in pot.shares)
        for spread in [_spread(pots, sizes)] * runouts:
            # Sums of equally many are added, as in a binary counter, so that most convolutions are short.
            terms = 1
            while stack and stack[-1][0] == terms:
                spread, terms = _added(stack.pop()[1], spread), 2 * terms
            stack.append((terms, spread))
    total = stack.pop()[1]
    while stack:
        total = _added(stack.pop()[1], total)
    places, chances = total.first + numpy.arange(len(total.chances)), total.chances / total.chances.sum()
    return round(float(chances[places < won].sum()), 10), round(float(chances[places > won].sum()), 10)


def _spread(pots: list[PotResult], sizes: list[float]) -> _Spread:
    """The cards that win the main pot win the side pots too, so the pots' shares are matched from worst to best."""
    ladders = [list(_ladder(pot.counts)) for pot in pots]
    outcomes, below = [], 0.0
    for rung in sorted({up_to for ladder in ladders for up_to, _ in ladder}):
        shares = (next(share for up_to, share in ladder if up_to >= rung) for ladder in ladders)
        outcomes.append((sum(round(size * share) for size, share in zip(sizes, shares, strict=True)), rung - below))
        below = rung
    places, chances = zip(*outcomes, strict=True)
    return _Spread(0, numpy.bincount(places, chances).astype(float))


def _ladder(counts: Mapping[float, int]) -> Iterator[tuple[float, float]]:
    """Each share, after the chance of it or less."""
    shares, total = sorted(counts), sum(counts.values())
    return zip((count / total for count in accumulate(counts[share] for share in shares)), shares, strict=True)


def _added(one: _Spread, other: _Spread) -> _Spread:
    length = len(one.chances) + len(other.chances) - 1
    size = 1 << length.bit_length()
    chances = numpy.fft.irfft(numpy.fft.rfft(one.chances, size) * numpy.fft.rfft(other.chances, size), size)[:length]
    start, stop = numpy.flatnonzero(chances > _NEGLIGIBLE * chances.max())[[0, -1]]
    return _Spread(one.first + other.first + int(start), chances[start : stop + 1].clip(0))


def binomial_tails(tries: Mapping[float, int], seen: int) -> tuple[float, float]:
    """The chances of at most and at least `seen` hits, from so many tries at each chance."""
    total = numpy.ones(1)
    for chance, count in tries.items():
        log_factorials = numpy.array([lgamma(number + 1) for number in range(count + 1)])
        hits = numpy.arange(count + 1)
        log_ways = log_factorials[-1] - log_factorials - log_factorials[::-1]
        total = numpy.convolve(total, numpy.exp(log_ways + hits * log(chance) + hits[::-1] * log(1 - chance)))
    return min(float(total[: seen + 1].sum() / total.sum()), 1), min(float(total[seen:].sum() / total.sum()), 1)
