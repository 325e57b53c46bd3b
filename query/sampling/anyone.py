"""The chance that some opponent holds a combo of a range, from random deals."""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt

import numpy as np

from pokerdb.query.rows import Row
from pokerdb.query.sampling.dealing import deal, in_batches
from pokerdb.schema.cards import CARD_IDS, CARDS


def sample_anyone(weights: Mapping[str, float], seen: Sequence[str], opponents: int, trials: int, seed: int) -> Row:
    """The row `at_least_one`. A deal scores the chance that one of its hands is in the range, given their weights."""
    live = np.array([CARD_IDS[card] for card in CARDS if card not in seen])
    outside = np.ones((len(CARDS), len(CARDS)))
    for combo, weight in weights.items():
        first, second = CARD_IDS[combo[:2]], CARD_IDS[combo[2:]]
        outside[first, second] = outside[second, first] = 1 - weight

    def score(generator: np.random.Generator, size: int) -> tuple[float, float]:
        cards = deal(generator, live, 2 * opponents, size)
        scores = 1 - outside[cards[::2], cards[1::2]].prod(axis=0)
        return float(scores.sum()), float(np.square(scores).sum())

    count, squares = map(fsum, zip(*in_batches(trials, seed, score), strict=True))
    probability = count / trials
    return {
        "outcome": "at_least_one",
        "count": int(count) if count.is_integer() else count,
        "total": trials,
        "probability": probability,
        "odds_against": (trials - count) / count if count else None,
        # A sample in which every deal agrees is no proof, so the error is never put below one deal's worth.
        "stderr": max(sqrt(max(squares / trials - probability**2, 0) / trials), 1 / trials),
    }
