"""A showdown to be counted: who holds what, and the canonical values that the paths take."""

from math import prod
from typing import NamedTuple

from pokerdb.query.equity import listed
from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import COMBO_IDS, HAND_COMBOS, RANKS, mask_of, rank_key
from pokerdb.schema.equity_paths import Facts
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.patterns import board_shape

# On a board, up to so many deals times seats are always quick. Past it, a sweep is quicker for two players.
_WIDE_FROM = 80_000


class Showdown(NamedTuple):
    ranges: list[Range]
    """Each player's live combos."""
    known: Known

    def facts(self, split: str) -> Facts:
        named = self.named_seats or [0]
        lone = len(named) == 1 and (split == "none" or named == [0])
        wide = self.deals * self.seats > _WIDE_FROM
        return Facts(split, self.seats, self.to_come, bool(self.known.dead), lone, wide)

    @property
    def seats(self) -> int:
        return len(self.ranges)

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
    def unseen(self) -> int:
        return HOLDEM.deck.mask - self.seen

    @property
    def board_keys(self) -> tuple[int, int]:
        """The board's rank key and its shape."""
        return rank_key(RANKS.index(card[0]) for card in self.known.board), board_shape(self.board_mask)

    @property
    def hero_combo(self) -> int | None:
        return _combo_id(self.ranges[0])

    @property
    def villain_combo(self) -> int | None:
        return _combo_id(self.ranges[1])

    @property
    def hero_hands(self) -> list[float] | None:
        return _weights_by_hand(self.ranges[0])

    @property
    def villain_hands(self) -> list[float] | None:
        return _weights_by_hand(self.ranges[1])

    @property
    def masks(self) -> list[int] | None:
        """Each player's cards, if all have one combo."""
        return None if None in map(_combo_id, self.ranges) else [mask_of(each.cards) for each in self.ranges]

    @property
    def rank_pairs(self) -> list[int]:
        """The `rank_pair` of each player's one combo."""
        return [listed.rank_pair(next(iter(each.weights))) for each in self.ranges]

    @property
    def given_hands(self) -> tuple[object, ...] | None:
        """If all have one combo: their rank pairs, the cards that are left, and the lists by suit."""
        if not (masks := self.masks):
            return None
        live = self.unseen - sum(masks)
        return self.rank_pairs, live, *listed.by_suit(masks, live)

    @property
    def combos_on_board(self) -> tuple[int, ...] | None:
        """If all have one combo: the cards taken, each player's cards with the board, and each one's rank pair."""
        if not (masks := self.masks):
            return None
        return self.seen + sum(masks), *(mask | self.board_mask for mask in masks), *self.rank_pairs

    @property
    def flush_suits(self) -> listed.Columns:
        return listed.flush_suits(self.board_mask)

    @property
    def by_seat(self) -> listed.Columns:
        return listed.by_seat(self.ranges)

    @property
    def both_weights(self) -> listed.Columns:
        return listed.both_weights(*self.ranges)


def _combo_id(hand: Range) -> int | None:
    """If the range is one combo, at full weight."""
    return COMBO_IDS["".join(hand.cards)] if hand.cards and 1 in hand.weights.values() else None


def _weights_by_hand(hand: Range) -> list[float] | None:
    """Each starting hand's weight, unless one's combos differ."""
    kinds = [set(map(hand.weights.get, combos)) for combos in HAND_COMBOS.values()]
    return [float(kind.pop() or 0) for kind in kinds] if max(map(len, kinds)) == 1 else None
