"""Every combo on every river against one and two random hands, exactly.

Combos are edges between cards. If a set holds n combos, of which d(c) use card c, then n * n + n - sum(d(c)^2)
ordered pairs of them share no card. One sweep down a river's ranks keeps those counts.
"""

import numpy as np

from pokerdb.builder.core.deck import COMBO_COUNT, COMBO_HANDS, DECK_SIZE, HIGH_CARDS, LOW_CARDS
from pokerdb.builder.kernels import Array, kernel
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import HOLDEM

# The columns of `against_two`: ordered pairs of opponents, by who shares the pot.
ALONE, WITH_ONE, WITH_BOTH, OPPONENTS_SPLIT = range(4)

# Wins and ties travel in one integer, so that one addition sums both.
WINS_SHIFT = 32

_LIVE_COMBOS = HOLDEM.hands_left(0, on_board=5)
_LANES = 64  # The cards, padded to whole vector registers.


@kernel
def sweep_rivers(ranks: Array, weight: int, against_one: Array, against_two: Array) -> None:
    """From ranks[rivers, 1326], fill against_one[rivers, 1326] and add to against_two[169, 4]."""
    order = np.empty(COMBO_COUNT, np.int64)
    starts = np.empty(NO_RANK + 2, np.int32)
    edges = np.zeros((DECK_SIZE, _LANES), np.int32)  # the rank of two cards, or 0 if they are no live combo
    worse, level = np.zeros(_LANES, np.int32), np.zeros(_LANES, np.int32)  # combos with each card
    split_with = np.zeros(DECK_SIZE, np.int64)  # better pairs of tied combos that use a card
    split_across = np.zeros((DECK_SIZE, _LANES), np.int32)  # the same for two cards, one in each combo
    for river in range(len(ranks)):
        _sort_by_rank(ranks[river], starts, order)
        worse.fill(0)
        split_with.fill(0)
        split_across.fill(0)
        for combo in range(COMBO_COUNT):
            high, low, live = HIGH_CARDS[combo], LOW_CARDS[combo], ranks[river, combo] != NO_RANK
            edges[high, low] = edges[low, high] = ranks[river, combo] * live
            worse[high] += live
            worse[low] += live
            against_one[river, combo] = 0

        first, splits = 0, 0
        while first < _LIVE_COMBOS:
            rank = np.int32(ranks[river, order[first]])
            end = starts[rank]
            for place in range(first, end):
                level[HIGH_CARDS[order[place]]] += 1
                level[LOW_CARDS[order[place]]] += 1
            for card in range(_LANES):
                worse[card] -= level[card]

            for place in range(first, end):
                combo = order[place]
                high, low = HIGH_CARDS[combo], LOW_CARDS[combo]
                wins = _LIVE_COMBOS - end - worse[high] - worse[low]
                ties = end - first - level[high] - level[low] + 1
                against_one[river, combo] = weight * (wins << WINS_SHIFT | ties)
                beaten, mixed, tied, shared = _card_sums(edges[high], edges[low], rank, worse, level)
                for own in (high, low):  # The hero's cards are in no opponent's hand.
                    beaten -= worse[own] ** 2
                    mixed -= worse[own] * (level[own] - 1)
                    tied -= (level[own] - 1) ** 2
                counts = against_two[COMBO_HANDS[combo]]
                counts[ALONE] += weight * (wins * wins + wins - beaten)
                counts[WITH_ONE] += weight * 2 * (wins * ties - mixed)
                counts[WITH_BOTH] += weight * (ties * ties + ties - tied)
                untouched = splits - 2 * (split_with[high] + split_with[low] - split_across[high, low] + shared)
                counts[OPPONENTS_SPLIT] += weight * untouched

            for place in range(first, end):
                high, low = HIGH_CARDS[order[place]], LOW_CARDS[order[place]]
                partners = end - first - level[high] - level[low] + 1
                splits += partners
                split_with[high] += partners
                split_with[low] += partners
            for card in range(DECK_SIZE):
                copies = level[card]
                if copies > 0:
                    for other in range(_LANES):
                        split_across[card, other] += copies * level[other]
            level.fill(0)
            first = end


@kernel
def _sort_by_rank(ranks: Array, ends: Array, order: Array) -> None:
    """A counting sort, best first. Leaves in ends[rank] where that rank's run in `order` ends."""
    ends.fill(0)
    for combo in range(COMBO_COUNT):
        ends[ranks[combo] + 1] += 1
    running = 0
    for rank in range(len(ends)):
        running += ends[rank]
        ends[rank] = running
    for combo in range(COMBO_COUNT):
        order[ends[ranks[combo]]] = combo
        ends[ranks[combo]] += 1


@kernel
def _card_sums(high: Array, low: Array, rank: np.int32, worse: Array, level: Array) -> tuple[int, int, int, int]:
    """Over all cards, less the combos that hold a hero's card: the sums of worse^2, worse * level and level^2,
    and the cards that make one better rank with either hero's card. The casts keep the lanes 32 bits wide."""
    beaten = mixed = tied = shared = np.int32(0)
    for card in range(_LANES):
        below = np.int32(worse[card] - (high[card] > rank) - (low[card] > rank))
        equal = np.int32(level[card] - (high[card] == rank) - (low[card] == rank))
        beaten = np.int32(beaten + below * below)
        mixed = np.int32(mixed + below * equal)
        tied = np.int32(tied + equal * equal)
        shared = np.int32(shared + ((high[card] == low[card]) & (high[card] < rank) & (high[card] > 0)))
    return int(beaten), int(mixed), int(tied), int(shared)
