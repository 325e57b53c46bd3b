"""Reading cards and ranges for a deck of 36."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from pokerdb.query.notation.cards import Known, read_known
from pokerdb.query.notation.hands import check_range, read_known_with
from pokerdb.query.notation.named import ranges_file
from pokerdb.query.notation.ranges import Range, read_range
from pokerdb.query.session import Session
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import HAND_COMBOS, cards_in, split_cards
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM, SHORT_DECK, Game

LACKING = tuple(cards_in(HOLDEM.deck.mask & ~SHORT_DECK.deck.mask))


def check_in_deck(cards: Iterable[str]) -> None:
    for card in cards:
        if card in LACKING:
            raise InputError(f"{card} is not in a short deck, which runs from 6 to ace. Change it.")


def short_known(board: str | None, dead: str | None = None) -> Known:
    known = read_known(board, dead)
    check_in_deck(known.cards)
    return known


def short_known_with(db: Session, ranges: Iterable[str | None], board: str | None, dead: str | None = None) -> Known:
    """As `short_known`, and the board may be a texture such as K87r."""
    known = read_known_with(db, ranges, board, dead)
    check_in_deck(known.cards)
    return known


def without_lacking(known: Known) -> Known:
    """Hold'em's code counts a short deck as a full one whose low cards are dead."""
    return known._replace(dead=known.dead + LACKING)


def short_range(db: Session, game: Game, typed: str, known: Known) -> Range:
    """A term such as 22+ keeps the hands that the deck has. A named card that it lacks is refused."""
    for combo in re.findall("(?:[2-9TJQKA][shdc]){2}", check_range(db, typed).text):
        check_in_deck(split_cards(combo))
    whole = read_range(typed, partial(_top_percent, db, game), ranges_file(db.path), game)
    if not (weights := whole.live_weights(LACKING)):
        raise InputError(f"{quoted(typed)} has no hand in a short deck, which runs from 6 to ace. Change it.")
    dropped = len(weights) < len(whole.weights) and whole.text != "random"
    notes = (f"Hands with a 2, 3, 4 or 5 are left out of {quoted(typed)}.",) * dropped
    return whole._replace(weights=weights, notes=whole.notes + notes).without(known.cards)


def _top_percent(db: Session, game: Game, percent: float) -> tuple[str, ...]:
    """The best starting hands, to the nearest count of combos."""
    db.require(game.pack)
    rows = db.rows("SELECT hand FROM short_deck_starting_hands WHERE game = $1 ORDER BY equity DESC, hand", [game.name])
    tops = accumulate(tuple(HAND_COMBOS[row["hand"]]) for row in rows)
    return min(tops, key=lambda top: abs(100 * len(top) - percent * game.combos))
