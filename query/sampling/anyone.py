"""The chance that some opponent holds a combo of a range, from random deals."""

from collections.abc import Mapping, Sequence
from math import fsum, prod, sqrt

import numpy as np

from pokerdb.query.rows import Row
from pokerdb.query.sampling.combos import by_card_pair, card_pairs
from pokerdb.query.sampling.dealing import Array, Dealer
from pokerdb.schema.cards import mask_of
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress


def sample_anyone(
    weights: Mapping[str, float], seen: Sequence[str], opponents: int, trials: int, seed: int, progress: Progress
) -> Row:
    """The row `at_least_one`. A deal scores the chance that one of its hands is in the range, given their weights."""
    dealer = Dealer([HOLDEM.hole_cards] * opponents, [], HOLDEM.deck.mask & ~mask_of(seen))
    outside = 1.0 - by_card_pair(weights)

    def score(hands: Array) -> tuple[float, float]:
        scores = 1 - prod(outside.take(card_pairs(hand)) for hand in hands)
        return float(np.sum(scores)), float(np.square(scores).sum())

    count, squares = map(fsum, zip(*dealer.sample(trials, seed, score, progress), strict=True))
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
