"""Sampled side pots."""

from collections.abc import Sequence

import numpy as np

from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.side_pots import SidePot
from pokerdb.query.sampling.dealing import Array
from pokerdb.query.sampling.ranks import RankTables, winners_of
from pokerdb.query.sampling.showdowns import dealer_for
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress


def sample_pots(
    tables: RankTables, showdown: Showdown, pots: Sequence[SidePot], trials: int, seed: int, progress: Progress
) -> tuple[list[list[float]], list[float]]:
    """Each pot's shares, and the standard error of each player's chips. The deals are those of `sample`."""
    seats = len(showdown.ranges)
    amounts = np.array([pot.amount * (len(pot.seats) > 1) for pot in pots], float)

    def play(masks: Array) -> Array:
        """[pots + 1, seats]: the sums of the shares, and then of the squares of the chips at stake."""
        boards = np.bitwise_or.reduce(masks[seats:], initial=showdown.board_mask)
        sums, chips = np.zeros((len(pots) + 1, seats)), np.zeros((seats, len(boards)))
        for place, pot in enumerate(pots):
            winners = winners_of(tables, masks[list(pot.seats)], boards)
            for bit, seat in enumerate(pot.seats):
                share = (winners >> bit & 1) / np.bitwise_count(winners).astype(float)
                sums[place, seat] = share.sum()
                chips[seat] += amounts[place] * share
        sums[-1] = np.square(chips).sum(axis=1)
        return sums

    means = np.sum(list(dealer_for(showdown, HOLDEM).sample(trials, seed, play, progress)), axis=0) / trials
    spread = np.maximum(means[-1] - np.square(amounts @ means[:-1]), 0)
    # One trial shows no spread, so it gets the widest that the chips can have.
    errors = np.sqrt(spread / (trials - 1)) if trials > 1 else np.full(seats, amounts.sum() / 2)
    return [means[place, list(pot.seats)].tolist() for place, pot in enumerate(pots)], errors.tolist()
