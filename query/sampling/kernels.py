"""Compiled twins of the sampler's two inner loops, with the same results. Only a large sample loads them."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from pokerdb.query.sampling.candidates import Array
from pokerdb.query.sampling.ranks import KEY_BITS, LOWER_KEY, RankTables
from pokerdb.query.sampling.shuffling import CARDS_PER_WORD, FRACTION, FRACTION_BITS
from pokerdb.schema.cards import SUIT_MASK, SUIT_SHIFTS, SUIT_WIDTH

Function = TypeVar("Function", bound=Callable[..., Any])

# An index is unsigned wherever it matters, which spares Numba's test for a negative one.
_index = np.uint64


def _kernel(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # No folder may hold the cache.
        return cast(Function, numba.njit(nogil=True)(function))


def deal_cards(words: Array, deck: Array, taken: Array, rows: Array, masks: Array) -> None:
    _deal(words, deck, taken, rows, masks, np.empty((len(rows), masks.shape[1]), np.uint8))


@_kernel
def _deal(words: Array, deck: Array, taken: Array, rows: Array, masks: Array, places: Array) -> None:
    deals = masks.shape[1]
    for card in range(len(rows)):
        word, place, left = words[card // CARDS_PER_WORD], places[card], np.uint8(len(deck) - len(taken) - card)
        for deal in range(deals):
            word[deal] = product = (word[deal] & FRACTION) * left
            place[deal] = product >> FRACTION_BITS
    for card in range(len(rows) - 1, -1, -1):
        place, mask = places[card], masks[rows[card]]
        for step in range(card + len(taken)):
            other = places[card - 1 - step] if step < card else taken[step - card]
            for deal in range(deals):
                place[deal] += place[deal] >= other[deal]
        for deal in range(deals):
            mask[deal] |= deck[place[deal]]


def winners_of(tables: RankTables, hands: Array, boards: Array) -> Array:
    winners = np.empty(len(boards), np.int64)
    scratch, ranks = np.empty((2, len(boards)), np.int32), np.empty(hands.shape, np.int16)
    _play(
        tables.plain,
        tables.flush,
        tables.can_flush,
        tables.pairs,
        *tables.boards,
        hands,
        boards,
        scratch,
        ranks,
        winners,
    )
    return winners


@_kernel
def _play(
    plain: Array,
    flush: Array,
    can_flush: Array,
    pairs: Array,
    keys: Array,
    starts: Array,
    places: Array,
    hands: Array,
    boards: Array,
    scratch: Array,
    ranks: Array,
    winners: Array,
) -> None:
    """Each step is a short loop over all deals, so that the processor overlaps their look-ups."""
    offsets, shifts = scratch[0], scratch[1]
    for deal in range(len(boards)):
        key = flush_shift = 0
        for shift in SUIT_SHIFTS:
            suit = _index(boards[deal] >> shift & SUIT_MASK)
            key += keys[suit]
            flush_shift += can_flush[suit] * shift
        offsets[deal] = starts[_index(key >> KEY_BITS)] + places[_index(key & LOWER_KEY)]
        shifts[deal] = flush_shift
    for seat in range(len(hands)):
        for deal in range(len(boards)):
            hand = hands[seat, deal]
            folded = hand | hand >> 2 * SUIT_WIDTH
            pair = pairs[_index((folded | folded >> SUIT_WIDTH) & SUIT_MASK)]
            suited = _index((boards[deal] | hand) >> shifts[deal] & SUIT_MASK)
            ranks[seat, deal] = min(plain[_index(offsets[deal] + pair)], flush[suited])
    best = offsets
    for deal in range(len(boards)):
        best[deal], winners[deal] = ranks[0, deal], 0
    for seat in range(1, len(hands)):
        for deal in range(len(boards)):
            best[deal] = min(best[deal], ranks[seat, deal])
    for seat in range(len(hands)):
        for deal in range(len(boards)):
            winners[deal] |= (ranks[seat, deal] == best[deal]) << seat
