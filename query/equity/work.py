"""How much work an exact count is, estimated from the ranges alone."""

from collections.abc import Iterable
from math import comb, prod
from typing import NamedTuple

from pokerdb.query.equity.showdown import Showdown
from pokerdb.schema.cards import SUITS
from pokerdb.schema.equity_paths import Path
from pokerdb.schema.games import HAND_SIZE, HOLDEM

# Two cores do this many units of work in about two seconds. Past it, an answer is sampled unless `exact` is given.
QUICK_WORK = 2_500_000_000
MAX_EXACT_WORK = 300 * QUICK_WORK

# What a step costs: a seat in a deal, a pattern that is tested, and one that is played, for itself and per seat.
_DEAL_COST, _TEST_COST, _PLAY_COST, _SEAT_COST = 40, 2, 70, 15
_RANKS = len(HOLDEM.deck.ranks)


class _SuitKind(NamedTuple):
    board: str
    dead: str
    combos: tuple[frozenset[tuple[str, str]], ...]
    """For each player, each combo's ranks and those of them in the suit."""


def work_of(showdown: Showdown, path: Path) -> int:
    """Stored counts, and two players on a board, are always quick."""
    seats = len(showdown.ranges)
    if path.name not in ("patterns", "runouts") or (seats == 2 and showdown.known.board):
        return 0
    dealing = showdown.deals * seats * _DEAL_COST
    if path.name == "runouts":
        return dealing * comb(HOLDEM.deck.size - len(showdown.known.cards), showdown.to_come)
    rank_deals = prod(len({combo[::2] for combo in each.weights}) for each in showdown.ranges)
    # Suits that look alike are merged, so each kind counts once.
    flushes = sum(_flush_work(showdown, kind) for kind in {_suit_kind(showdown, suit) for suit in SUITS})
    return dealing + rank_deals * _deal_work(showdown, _multisets(showdown.to_come)) + flushes


def _suit_kind(showdown: Showdown, suit: str) -> _SuitKind:
    def ranks_in(cards: Iterable[str]) -> str:
        return "".join(card[0] for card in cards if card[1] == suit)

    combos = [{(c[::2], ranks_in((c[:2], c[2:]))) for c in each.weights} for each in showdown.ranges]
    return _SuitKind(ranks_in(showdown.known.board), ranks_in(showdown.known.dead), tuple(map(frozenset, combos)))


def _flush_work(showdown: Showdown, suit: _SuitKind) -> int:
    """The more cards of the suit some player holds, the more patterns bring a flush."""
    work, counted, to_come = 0, 0, showdown.to_come
    live = _RANKS - HOLDEM.hole_cards - len(suit.board)
    for most_held in range(HOLDEM.hole_cards + 1):
        deals = prod(sum(len(held) <= most_held for _, held in each) for each in suit.combos)
        sizes = range(max(0, HAND_SIZE - len(suit.board) - most_held, to_come - 2), to_come + 1)
        patterns = sum(comb(live, size) * _multisets(to_come - size) for size in sizes)
        work += (deals - counted) * _deal_work(showdown, patterns) if sizes else 0
        counted = deals
    return work


def _deal_work(showdown: Showdown, patterns: int) -> int:
    """One deal that is played on some patterns. There are about seven in all for each multiset of ranks."""
    return 7 * _multisets(showdown.to_come) * _TEST_COST + patterns * (_PLAY_COST + _SEAT_COST * len(showdown.ranges))


def _multisets(size: int) -> int:
    return comb(_RANKS - 1 + size, size)
