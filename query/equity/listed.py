"""Ranges as the parallel lists that the shortcuts for a board take."""

from collections.abc import Sequence
from functools import cache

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


def flush_suits(board_mask: int) -> Columns:
    """For no suit, and for each that can make a flush on a board: where it starts in a mask, the board's cards of
    it, and the fewest that a player needs."""
    to_come = HOLDEM.board_cards - board_mask.bit_count()
    rows = [(_NO_SUIT, 0, 0)]
    for shift in SUIT_SHIFTS:
        on_board = board_mask >> shift & SUIT_MASK
        if (fewest := HAND_SIZE - to_come - on_board.bit_count()) <= HOLDEM.hole_cards:
            rows.append((shift, on_board, fewest))
    return tuple(map(list, zip(*rows, strict=True)))


def by_seat(ranges: Sequence[Range]) -> Columns:
    """For each combo of each range: the seat, the combo's mask and rank pair, and its weight."""
    seats = [seat for seat, each in enumerate(ranges, 1) for _ in each.weights]
    combos = [combo for each in ranges for combo in each.weights]
    weights = [float(weight) for each in ranges for weight in each.weights.values()]
    return seats, list(map(combo_mask, combos)), list(map(rank_pair, combos)), weights


def by_suit(masks: list[int], live: int) -> Columns:
    """For each suit, before the flop: the fewest cards of it that make one of these hands a flush, the cards gone
    from it, the live cards off it, and each hand's cards of it as a place in the list of flush ranks."""
    rows = []
    for shift in SUIT_SHIFTS:
        held = [mask >> shift & SUIT_MASK for mask in masks]
        fewest = HAND_SIZE - max(map(int.bit_count, held))
        rows.append((fewest, ~live >> shift & SUIT_MASK, live & ~(SUIT_MASK << shift), [each + 1 for each in held]))
    return tuple(map(list, zip(*rows, strict=True)))


def both_weights(hero: Range, villain: Range) -> Columns:
    """For each combo of either range: its mask, its rank pair, and its weight in each."""
    combos = dict.fromkeys(hero.weights | villain.weights, 0)
    weights = [list(map(float, (combos | each.weights).values())) for each in (hero, villain)]
    return list(map(combo_mask, combos)), list(map(rank_pair, combos)), *weights
