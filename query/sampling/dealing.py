"""Seeded random deals, vectorised. A seed gives the same deals whatever the number of threads."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from pokerdb.query.threads import in_threads
from pokerdb.schema.cards import CARDS

Array = NDArray[Any]
Result = TypeVar("Result")

# Trials that share one stream of random numbers. Changing it changes every sampled answer.
BATCH = 1 << 14


def in_batches(trials: int, seed: int, task: Callable[[np.random.Generator, int], Result]) -> Iterator[Result]:
    """`task(generator, size)` for each batch of the trials, in order. Each batch has its own stream."""

    def run(start: int) -> Result:
        generator = np.random.Generator(np.random.SFC64([seed, start // BATCH]))
        return task(generator, min(BATCH, trials - start))

    return in_threads(run, range(0, trials, BATCH))


def deal(generator: np.random.Generator, live: Array, count: int, trials: int, taken: Array | None = None) -> Array:
    """[count, trials]: for each trial, `count` of the `live` card ids, by a partial Fisher-Yates shuffle.

    `taken` is [n, trials]: live cards that each trial has already dealt, and must not deal again.
    """
    decks = np.tile(live.astype(np.uint8), trials)
    starts = np.arange(trials) * len(live)
    size = len(live)
    if taken is not None:
        home = np.zeros(len(CARDS), np.intp)
        home[live] = np.arange(size)
        # From the highest place down, so that the last card is never one that is still to be taken.
        for places in np.sort(home[taken], axis=0)[::-1]:
            size -= 1
            decks[starts + places] = decks[size :: len(live)].copy()
    dealt = np.empty((count, trials), np.uint8)
    for cards in dealt:
        places = starts + generator.integers(size, size=trials, dtype=np.uint32)
        size -= 1
        decks.take(places, out=cards, mode="clip")
        decks[places] = decks[size :: len(live)].copy()
    return dealt
