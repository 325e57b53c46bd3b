"""A showdown to be counted: who holds what, which path counts it, and how much work that is."""

from collections.abc import Iterable
from math import comb, prod
from typing import NamedTuple

from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import SUITS

# Two cores do this many units of work in about two seconds. Past it, an answer is sampled unless `exact` is given.
QUICK_WORK = 2_500_000_000
MAX_EXACT_WORK = 300 * QUICK_WORK

# What a step costs: a seat in a deal, a pattern that is tested, and one that is played, for itself and per seat.
_DEAL_COST, _TEST_COST, _PLAY_COST, _SEAT_COST = 40, 2, 70, 15

# Heads-up on a board, the sweep is quicker than the patterns from about this many deals.
_SWEEP_FROM = 40_000


class _SuitKind(NamedTuple):
    board: str
    dead: str
    holdings: tuple[frozenset[tuple[str, str]], ...]
    """For each player, each combo's ranks and those of them in the suit."""


class Showdown(NamedTuple):
    ranges: list[Range]
    """Each player's live combos."""
    known: Known

    @property
    def to_come(self) -> int:
        return 5 - len(self.known.board)

    @property
    def deals(self) -> int:
        """The ways to give each player a combo, clashes included."""
        return prod(len(each.weights) for each in self.ranges)

    @property
    def named_seats(self) -> list[int]:
        """The seats, from 0, whose range is not random."""
        return [seat for seat, each in enumerate(self.ranges) if each.text != "random"]

    def path(self, split: str = "none") -> str:
        """The quickest path, as _core.equity_path chooses it, but that cannot see the sizes of the ranges."""
        seats, named = len(self.ranges), self.named_seats or [0]
        if split == "card":
            return "card_sweep" if seats == 2 else "runouts"
        if not self.known.dead:
            if len(named) == 1 and (split == "none" or named == [0]):
                if self.to_come == 5 and seats <= 3:
                    return "random"
                if self.to_come == 2 and seats == 2:
                    return "random_flop"
            if self.to_come == 5 and seats == 2:
                return "matchups"
        wide = split == "none" and seats == 2 and self.known.board and self.deals > _SWEEP_FROM
        return "sweep" if wide else "patterns"

    def work(self, split: str = "none") -> int:
        """An estimate from the ranges alone. Stored counts, and two players on a board, are always quick."""
        path, seats = self.path(split), len(self.ranges)
        if path not in ("patterns", "runouts") or (seats == 2 and self.known.board):
            return 0
        dealing = self.deals * seats * _DEAL_COST
        if path == "runouts":
            return dealing * comb(52 - len(self.known.cards), self.to_come)
        rank_deals = prod(len({combo[::2] for combo in each.weights}) for each in self.ranges)
        # Suits that look alike are merged, so each kind counts once.
        flushes = sum(self._flush_work(kind) for kind in set(map(self._suit_kind, SUITS)))
        return dealing + rank_deals * self._work_for(_multisets(self.to_come)) + flushes

    def _suit_kind(self, suit: str) -> _SuitKind:
        def ranks_in(cards: Iterable[str]) -> str:
            return "".join(card[0] for card in cards if card[1] == suit)

        holdings = [{(c[::2], ranks_in((c[:2], c[2:]))) for c in each.weights} for each in self.ranges]
        return _SuitKind(ranks_in(self.known.board), ranks_in(self.known.dead), tuple(map(frozenset, holdings)))

    def _flush_work(self, suit: _SuitKind) -> int:
        """The more cards of the suit some player holds, the more patterns bring a flush."""
        work = counted = 0
        for most_held in range(3):
            deals = prod(sum(len(held) <= most_held for _, held in each) for each in suit.holdings)
            sizes = range(max(0, 5 - len(suit.board) - most_held, self.to_come - 2), self.to_come + 1)
            patterns = sum(comb(11 - len(suit.board), size) * _multisets(self.to_come - size) for size in sizes)
            work += (deals - counted) * self._work_for(patterns) if sizes else 0
            counted = deals
        return work

    def _work_for(self, patterns: int) -> int:
        """One deal that is played on some patterns. There are about seven in all for each multiset of ranks."""
        return 7 * _multisets(self.to_come) * _TEST_COST + patterns * (_PLAY_COST + _SEAT_COST * len(self.ranges))


def _multisets(size: int) -> int:
    return comb(12 + size, size)
