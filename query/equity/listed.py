"""Ranges as the parallel lists that the shortcuts for a board take."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from pokerdb.query.notation.ranges import Range
from pokerdb.schema.cards import CARDS, RANK_PAIRS, RANKS, SUIT_MASK, SUIT_SHIFTS, mask_of, split_cards
from pokerdb.schema.games import HAND_SIZE, HOLDEM

# The plain patterns belong to a suit past the last, in which nobody has a card.
_NO_SUIT = len(CARDS)

Columns = tuple[Sequence[object], ...]


@cache
def combo_mask(combo: str) -> int:
    return mask_of(split_cards(combo))


@cache
def rank_pair(combo: str) -> int:
    return RANK_PAIRS.index((RANKS.index(combo[2]), RANKS.index(combo[0]))) + 1


class Suit(NamedTuple):
    """A suit that can make a flush on a board, or none."""

    shift: int
    on_board: int


# All that a suit's patterns need to know of a combo: its rank pair, its cards of the suit and the board's as a place
# in the list of flush ranks, and how many of those it holds.
SuitView = tuple[int, int, int]


def suits_of(board_mask: int) -> list[Suit]:
    to_come = HOLDEM.board_cards - board_mask.bit_count()
    on_board = {shift: board_mask >> shift & SUIT_MASK for shift in SUIT_SHIFTS}
    fewest = HAND_SIZE - HOLDEM.hole_cards - to_come
    return [
        Suit(_NO_SUIT, 0),
        *(Suit(shift, cards) for shift, cards in on_board.items() if cards.bit_count() >= fewest),
    ]


def by_seat(ranges: Sequence[Range]) -> Columns:
    """For each combo of each range: the seat, the combo's mask and rank pair, and its weight."""
    seats = [seat for seat, each in enumerate(ranges, 1) for _ in each.weights]
    combos = [combo for each in ranges for combo in each.weights]
    weights = [float(weight) for each in ranges for weight in each.weights.values()]
    return seats, list(map(combo_mask, combos)), list(map(rank_pair, combos)), weights


def by_suit(masks: list[int], live: int) -> Columns:
    """For each suit, before the flop: the fewest cards of it that make one of these hands a flush, the live cards
    in it and off it, and each hand's cards of it as a place in the list of flush ranks."""
    rows = []
    for shift in SUIT_SHIFTS:
        held = [mask >> shift & SUIT_MASK for mask in masks]
        fewest = HAND_SIZE - max(map(int.bit_count, held))
        rows.append((fewest, live >> shift & SUIT_MASK, live & ~(SUIT_MASK << shift), [each + 1 for each in held]))
    return tuple(map(list, zip(*rows, strict=True)))


def merged_deals(hero: Range, villain: Range, board_mask: int, unseen: int) -> Columns:
    """For each suit, the deals that look alike to it: its shift, each player's pair and suited, the most cards
    held, the cards that one such deal leaves, and the weight of them all."""
    deals = [
        (first, second, unseen - combo_mask(first) - combo_mask(second), first_weight * second_weight)
        for (first, first_weight), (second, second_weight) in product(hero.weights.items(), villain.weights.items())
        if not combo_mask(first) & combo_mask(second)
    ]
    rows = []
    for suit in suits_of(board_mask):
        heroes, villains = ({combo: _view(combo, suit) for combo in each.weights} for each in (hero, villain))
        weights: dict[tuple[SuitView, SuitView], float] = defaultdict(float)
        lives = {}
        for first, second, live, weight in deals:
            views = heroes[first], villains[second]
            weights[views] += weight
            lives[views] = live
        rows += [
            (suit.shift, *one[:2], *other[:2], max(one[2], other[2]), lives[one, other], weight)
            for (one, other), weight in weights.items()
        ]
    return tuple(map(list, zip(*rows, strict=True)))


def both_weights(hero: Range, villain: Range) -> Columns:
    """For each combo of either range: its mask, its rank pair, and its weight in each."""
    combos = dict.fromkeys(hero.weights | villain.weights, 0)
    weights = [list(map(float, (combos | each.weights).values())) for each in (hero, villain)]
    return list(map(combo_mask, combos)), list(map(rank_pair, combos)), *weights


@lru_cache(2**14)
def _view(combo: str, suit: Suit) -> SuitView:
    held = combo_mask(combo) >> suit.shift & SUIT_MASK
    return rank_pair(combo), (held | suit.on_board) + 1, held.bit_count()
