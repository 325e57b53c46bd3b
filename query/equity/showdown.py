"""A showdown to be counted: who holds what, and the canonical values that the paths take."""

from math import prod
from typing import NamedTuple

from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import COMBO_IDS, HAND_COMBOS, RANK_PAIRS, RANKS, mask_of
from pokerdb.schema.equity_paths import Facts
from pokerdb.schema.games import HOLDEM

# Heads-up on a board, the sweep is quicker than the patterns from about this many deals.
_WIDE_FROM = 40_000


class Showdown(NamedTuple):
    ranges: list[Range]
    """Each player's live combos."""
    known: Known

    def facts(self, split: str) -> Facts:
        named = self.named_seats or [0]
        lone = len(named) == 1 and (split == "none" or named == [0])
        return Facts(split, len(self.ranges), self.to_come, bool(self.known.dead), lone, self.deals > _WIDE_FROM)

    @property
    def to_come(self) -> int:
        return HOLDEM.board_cards - len(self.known.board)

    @property
    def deals(self) -> int:
        """The ways to give each player a combo, clashes included."""
        return prod(len(each.weights) for each in self.ranges)

    @property
    def named_seats(self) -> list[int]:
        """The seats, from 0, whose range is not random."""
        return [seat for seat, each in enumerate(self.ranges) if each.text != "random"]

    @property
    def board_mask(self) -> int:
        return mask_of(self.known.board)

    @property
    def seen(self) -> int:
        return mask_of(self.known.cards)

    @property
    def hero_combo(self) -> int | None:
        return _combo_id(self.ranges[0])

    @property
    def villain_combo(self) -> int | None:
        return _combo_id(self.ranges[1])

    @property
    def hero_hands(self) -> str | None:
        return _weights_by_hand(self.ranges[0])

    @property
    def villain_hands(self) -> str | None:
        return _weights_by_hand(self.ranges[1])

    @property
    def masks(self) -> list[int] | None:
        """Each player's cards, if all have one combo."""
        return None if None in map(_combo_id, self.ranges) else [mask_of(each.cards) for each in self.ranges]

    @property
    def rank_pairs(self) -> list[int]:
        """The `rank_pair` of each player's one combo."""
        pairs = (tuple(RANKS.index(card[0]) for card in each.cards[::-1]) for each in self.ranges)
        return [RANK_PAIRS.index(pair) + 1 for pair in pairs]


def _combo_id(hand: Range) -> int | None:
    """If the range is one combo, at full weight."""
    return COMBO_IDS["".join(hand.cards)] if hand.cards and 1 in hand.weights.values() else None


def _weights_by_hand(hand: Range) -> str | None:
    """Each starting hand's weight, unless one's combos differ."""
    kinds = [set(map(hand.weights.get, combos)) for combos in HAND_COMBOS.values()]
    return " ".join(repr(kind.pop() or 0) for kind in kinds) if max(map(len, kinds)) == 1 else None
