"""Every combo on every flop against a random hand: the sum over the rivers that follow it."""

from itertools import combinations

import numpy as np

from pokerdb.builder.core import deck
from pokerdb.builder.core.deck import COMBO_COUNT, DECK_SIZE, RENAMINGS
from pokerdb.builder.holdem.random_hands import WINS_SHIFT
from pokerdb.builder.kernels import THREADS, Array, in_parallel, kernel


class FlopEquities:
    def __init__(self) -> None:
        self._flops = deck.all_sets(3)
        self._sums = np.zeros((len(self._flops), COMBO_COUNT), np.int64)

    def add(self, rivers: Array, against_one: Array) -> None:
        """Add each river's weighted wins and ties to the ten flops inside it."""
        cards = 1 << np.nonzero(rivers[:, None] >> np.arange(DECK_SIZE) & 1)[1].reshape(-1, 5)
        flops = np.searchsorted(self._flops, cards[:, list(combinations(range(5), 3))].sum(axis=2))
        # In flop order, a sum stays in cache for all its rivers.
        order = np.argsort(flops, axis=None)
        sources, targets = order // 10, flops.ravel()[order]
        mine = [targets % THREADS == thread for thread in range(THREADS)]
        in_parallel(lambda part: _add_rows(against_one, sources[part], self._sums, targets[part]), mine)

    def wins_and_ties(self) -> tuple[Array, Array]:
        """[1755, 1326] each. As for matchups, the 24 renamings count every river 24 times."""
        canonical = deck.canonical_sets(3)[0]
        packed = np.zeros((len(canonical), COMBO_COUNT), np.int64)
        for renaming, combos in zip(RENAMINGS, deck.combo_renamings(), strict=True):
            packed += self._sums[np.searchsorted(self._flops, deck.renamed(canonical, renaming))].take(combos, axis=1)
        return (packed >> WINS_SHIFT) // len(RENAMINGS), packed % (1 << WINS_SHIFT) // len(RENAMINGS)


@kernel
def _add_rows(rows: Array, sources: Array, sums: Array, targets: Array) -> None:
    for index in range(len(sources)):
        row, total = rows[sources[index]], sums[targets[index]]
        for combo in range(COMBO_COUNT):
            total[combo] += row[combo]
