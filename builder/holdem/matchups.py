"""Every combo against every other, before the flop."""

import numpy as np

from pokerdb.builder.core.deck import COMBO_COUNT, RENAMINGS, combo_renamings
from pokerdb.builder.kernels import Array, in_parallel, kernel, slices
from pokerdb.schema.categories import NO_RANK

# Rivers at a time: they fit the second-level cache, and their wins fit 16 bits.
_TILE = 128
# The combos, padded to whole vector registers.
_LANES = -(-COMBO_COUNT // 64) * 64


class Matchups:
    def __init__(self) -> None:
        self._wins = np.zeros((COMBO_COUNT, COMBO_COUNT), np.int32)

    def add(self, ranks: Array, weight: int) -> None:
        """Count canonical rivers of one weight, from their [rivers, 1326] ranks."""
        padded = np.pad(ranks, ((0, -len(ranks) % 4), (0, 0)), constant_values=NO_RANK)
        # Blocked, a hero is worse than any villain and a villain better than any hero, so neither wins.
        villains = np.zeros((len(padded), _LANES), np.int16)
        np.multiply(padded, padded != NO_RANK, out=villains[:, :COMBO_COUNT])
        in_parallel(
            lambda part: _count_wins(padded, villains, weight, part.start, self._wins[part]), slices(COMBO_COUNT)
        )

    def wins(self) -> Array:
        """[1326, 1326]: the boards on which the row's combo beats the column's. Void where they share a card.

        The 24 renamings of a canonical river, times its weight, are each of the rivers it stands for 24 times.
        """
        return np.asarray(sum(self._wins[renamed][:, renamed] for renamed in combo_renamings()) // len(RENAMINGS))


@kernel
def _count_wins(heroes: Array, villains: Array, weight: int, first_hero: int, wins: Array) -> None:
    """The inner loop is 16-bit lanes with no branch, four rivers to a pass, so that it vectorises."""
    tally = np.zeros(_LANES, np.int16)
    for start in range(0, len(heroes), _TILE):
        for row in range(len(wins)):
            hero = first_hero + row
            for river in range(start, min(start + _TILE, len(heroes)), 4):
                a, b, c, d = (
                    heroes[river, hero],
                    heroes[river + 1, hero],
                    heroes[river + 2, hero],
                    heroes[river + 3, hero],
                )
                at_a, at_b, at_c, at_d = villains[river], villains[river + 1], villains[river + 2], villains[river + 3]
                for villain in range(_LANES):
                    tally[villain] += (
                        (a < at_a[villain]) + (b < at_b[villain]) + (c < at_c[villain]) + (d < at_d[villain])
                    )
            for villain in range(COMBO_COUNT):
                wins[row, villain] += weight * tally[villain]
                tally[villain] = 0
