"""Each starting hand against three to nine random hands, by sampling.

Every river is dealt in proportion to its weight, with random opponents and a random renaming of suits. One deal
serves every starting hand whose first combo it leaves free, and every number of opponents. Covering all rivers
can only lower the variance, so the standard error of independent trials is an upper bound.
"""

import numpy as np

from pokerdb.builder.core.deck import (
    COMBO_COUNT,
    DECK_SIZE,
    FIRST_COMBOS,
    HAND_COUNT,
    HIGH_CARDS,
    LOW_CARDS,
    RENAMINGS,
    combo_renamings,
)
from pokerdb.builder.kernels import Array, kernel
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import HOLDEM

FEWEST_OPPONENTS, MOST_OPPONENTS = 3, 9

# Deals for every four rivers: the fewest that bring the standard error of aces against nine under 0.0005.
_DEALS_PER_FOUR = 5
_OFF_BOARD = HOLDEM.unseen(0, on_board=5)

# [24, 169, 3]: each renamed first combo, and its cards. Unsigned indices spare Numba a test for negative ones.
_HEROES = np.stack([np.arange(COMBO_COUNT), HIGH_CARDS, LOW_CARDS], 1)[combo_renamings()[:, FIRST_COMBOS]].astype(
    np.uint16
)
_COMBO_OF = np.zeros((DECK_SIZE, DECK_SIZE), np.uint16)
_COMBO_OF[HIGH_CARDS, LOW_CARDS] = _COMBO_OF[LOW_CARDS, HIGH_CARDS] = np.arange(COMBO_COUNT)


def new_changes() -> Array:
    """[opponents, winners, starting hand]: how each tally differs from that for one opponent fewer.

    Winners has a bit for each seat, and the hero's is 1. A further opponent seldom changes it, so changes are few.
    """
    return np.zeros((MOST_OPPONENTS + 2, 2 << MOST_OPPONENTS, HAND_COUNT), np.int32)


def draws_for(rivers: int, weight: int, generator: np.random.Generator) -> Array:
    """[rivers, deals, 19]: the swaps of a partial Fisher-Yates shuffle of 47 cards, then the renaming."""
    places = np.arange(2 * MOST_OPPONENTS)
    shape = (rivers, weight * _DEALS_PER_FOUR // 4, len(places) + 1)
    return generator.integers([*places, 0], [*np.full_like(places, _OFF_BOARD), len(RENAMINGS)], shape, np.uint8)


@kernel
def sample_rivers(rivers: Array, ranks: Array, draws: Array, changes: Array) -> None:
    cards, seat_of = np.empty(_OFF_BOARD, np.uint64), np.empty(DECK_SIZE, np.uint64)
    hero_ranks, blocked_at = np.empty(HAND_COUNT, np.int64), np.empty(HAND_COUNT, np.uint64)
    for river in range(len(rivers)):
        size = 0
        for card in range(DECK_SIZE):
            seat_of[card] = 0
            if not rivers[river] >> card & 1:
                cards[size] = card
                size += 1
        for deal in range(draws.shape[1]):
            for place in range(_OFF_BOARD):
                if place < 2 * MOST_OPPONENTS:
                    swap = draws[river, deal, place]
                    cards[place], cards[swap] = cards[swap], cards[place]
                seat_of[cards[place]] = min(place // 2, MOST_OPPONENTS) + 1
            renaming = draws[river, deal, 2 * MOST_OPPONENTS]
            for hand in range(HAND_COUNT):
                hero_ranks[hand] = ranks[river, _HEROES[renaming, hand, 0]]
                blocked_at[hand] = min(seat_of[_HEROES[renaming, hand, 1]], seat_of[_HEROES[renaming, hand, 2]])

            best, winners, since = NO_RANK, 0, FEWEST_OPPONENTS
            for seat in range(1, MOST_OPPONENTS + 2):
                rank = 0
                if seat <= MOST_OPPONENTS:
                    rank = ranks[river, _COMBO_OF[cards[2 * seat - 2], cards[2 * seat - 1]]]
                if rank <= best:
                    if seat > since:
                        for hand in range(HAND_COUNT):
                            seats = np.uint64((hero_ranks[hand] <= best) | (hero_ranks[hand] >= best) * winners)
                            changes[min(np.uint64(since), blocked_at[hand]), seats, hand] += 1
                            changes[min(np.uint64(seat), blocked_at[hand]), seats, hand] -= 1
                        since = seat
                    best, winners = rank, 1 << seat | (rank == best) * winners
