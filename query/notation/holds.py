"""Reading a draw hand and the cards held from it."""

import re
from collections.abc import Sequence

from pokerdb.query.notation.cards import Cards, card_word, read_cards
from pokerdb.query.notation.text import checked_text, tidied
from pokerdb.query.wording import counted, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.notation.holds import JOKER, JOKER_NAMES, KEEP_ALL, KEEP_NONE


def read_draw_hand(arguments: Sequence[str], *, joker: bool) -> Cards:
    """Five cards, in the order typed. `joker` says whether the deck has one."""
    hand = _read(" ".join(map(checked_text, arguments)))
    if len(hand) != HAND_SIZE:
        fault = f"{quoted(' '.join(arguments))} is {counted(len(hand), 'card')}" if hand else "No cards are given"
        raise InputError(f"{fault}. A draw hand has five, such as 9h9cAs5d2c.")
    if JOKER in hand and not joker:
        raise InputError(
            "This game has no joker. Name another card, or a pay table with one: joker-poker-kings-or-better."
        )
    return hand


def read_hold(typed: str, hand: Cards) -> str:
    """The cards held, in the hand's order, or 'none'."""
    word = card_word(typed)
    if not word:
        raise InputError("The hold is empty. Name its cards, or give 'none' to draw five.")
    if word in KEEP_NONE:
        return "none"
    kept = hand if word == KEEP_ALL else _read(typed)
    for card in kept:
        if card not in hand:
            raise InputError(f"{card} is not in the hand {''.join(hand)}. Hold some of those cards, or 'none'.")
    return "".join(card for card in hand if card in kept)


def _read(typed: str) -> Cards:
    """Cards, of which one may be the joker."""
    first, *others = re.split(JOKER_NAMES, tidied(typed))
    if not others:
        return read_cards(typed)
    if others[1:]:
        raise InputError("The joker appears twice, and the deck has one. Change one of them.")
    before = read_cards(first)
    naturals = read_cards(" ".join([*before, *others]))
    return (*before, JOKER, *naturals[len(before) :])
