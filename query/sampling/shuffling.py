"""Turning random words into cards, for a whole batch of deals at once."""

import numpy as np

from pokerdb.query.sampling.candidates import Array

# A random word is a fraction of 57 bits. Times the cards left, its whole part picks one and the rest is used again.
# After five cards, no deal's chance is out by more than 52^5 / 2^57 of itself, or 3 in a billion.
FRACTION_BITS, CARDS_PER_WORD = 57, 5
FRACTION = (1 << FRACTION_BITS) - 1


def places_of(taken: Array, deck: Array) -> Array:
    """[cards, deals]: where in the deck each deal's taken cards lie, in order. All deals must take as many."""
    whole = deck.sum()
    taken = taken & whole
    places = np.empty((int(taken[0]).bit_count(), len(taken)), np.uint8)
    for place in places:
        below = taken - 1
        np.bitwise_count(below & ~taken & whole, out=place)
        taken &= below
    return places


def deal_cards(words: Array, deck: Array, taken: Array, rows: Array, masks: Array) -> None:
    """Add a card of the deck to `masks[row]` for each of the rows, in every deal. `taken` is from `places_of`.

    Each card is picked by its place among those left. Putting the earlier cards back, last first, moves it up by one
    for each that is not above it, which gives its place in the whole deck.
    """
    places = np.empty((len(rows), masks.shape[1]), np.uint8)
    for card, place in enumerate(places):
        word = words[card // CARDS_PER_WORD]
        word &= FRACTION
        word *= len(deck) - len(taken) - card
        place[:] = word >> FRACTION_BITS
    for card in reversed(range(1, len(rows))):
        places[card:] += (places[card:] >= places[card - 1]).view(np.uint8)
    for place in taken:
        places += (places >= place).view(np.uint8)
    for row, place in zip(rows, places, strict=True):
        masks[row] |= deck.take(place, mode="clip")
