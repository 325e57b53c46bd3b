"""Compiled twins of the sampler's two inner loops. Only a large sample imports this module, and with it Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from pokerdb.query.sampling.candidates import Array
from pokerdb.query.sampling.ranks import KEY_BITS, LOWER_KEY, RankTables
from pokerdb.schema.cards import SUIT_MASK, SUIT_SHIFTS, SUIT_WIDTH

Function = TypeVar("Function", bound=Callable[..., Any])

# An index is unsigned wherever it matters, which spares Numba's test for a negative one.
_index = np.uint64

# A random word is a fraction of 57 bits. Times the cards left, its whole part picks one and the rest is used again.
# After five cards, no deal's chance is out by more than 52^5 / 2^57 of itself, or 3 in a billion.
_FRACTION_BITS, _CARDS_PER_WORD = 57, 5
_FRACTION = (1 << _FRACTION_BITS) - 1


def _kernel(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # No folder may hold the cache.
        return cast(Function, numba.njit(nogil=True)(function))


def deal_cards(generator: np.random.Generator, deck: Array, sizes: Array, taken: Array, masks: Array) -> None:
    """Fill each row of `masks` that has a size with so many cards of the deck that are not taken."""
    rows = np.repeat(np.arange(len(sizes), dtype=np.uint64), sizes)
    most_drawn = len(rows) + int(np.bitwise_count(taken & deck.sum()).max())
    words = generator.bit_generator.random_raw((len(taken), -(-most_drawn // _CARDS_PER_WORD)))
    masks[sizes > 0] = 0
    _shuffle(words.view(np.int64), deck.copy(), rows, taken, masks)


@_kernel
def _shuffle(words: Array, deck: Array, rows: Array, taken: Array, masks: Array) -> None:
    """A partial Fisher-Yates shuffle that passes over taken cards. Any order is a fair start, so none is restored."""
    for deal in range(len(taken)):
        left, dealt, word, gone = len(deck), 0, 0, taken[deal]
        while dealt < len(rows):
            fraction = words[deal, _index(word)]
            word += 1
            for _ in range(_CARDS_PER_WORD):
                fraction = (fraction & _FRACTION) * left
                place = _index(fraction >> _FRACTION_BITS)
                left -= 1
                card = deck[place]
                deck[place] = deck[_index(left)]
                deck[_index(left)] = card
                masks[rows[_index(dealt)], deal] |= card & ~gone
                dealt += card & gone == 0
                if dealt == len(rows):
                    break


def winners_of(tables: RankTables, hands: Array, boards: Array) -> Array:
    """For each deal, a bit for each seat that shares the pot. `hands` is [seats, deals]."""
    winners = np.empty(len(boards), np.int64)
    _play(*tables, hands, boards, np.empty((2, len(boards)), np.int32), np.empty(hands.shape, np.int16), winners)
    return winners


@_kernel
def _play(
    plain: Array,
    flush: Array,
    keys: Array,
    can_flush: Array,
    pairs: Array,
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
