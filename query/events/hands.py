"""The known cards and the ranges of an event, as each game reads them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pokerdb.query.equity.clashes import check_dealable
from pokerdb.query.events.deal import Weights
from pokerdb.query.games.short_deck.reading import short_known, short_range
from pokerdb.query.notation.cards import Known, check_apart, read_known
from pokerdb.query.notation.hands import live_range
from pokerdb.query.notation.omaha_ranges import RANDOM, read_omaha_ranges
from pokerdb.query.session import Session
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import mask_of, split_cards
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM, Game

MAX_OMAHA_HANDS = 300_000


class Hands(NamedTuple):
    text: str
    weights: Weights
    """With the hands that the known cards block."""
    notes: tuple[str, ...] = ()


def known_in(game: Game, board: str | None, dead: str | None) -> Known:
    return read_known(board, dead) if game.deck == HOLDEM.deck else short_known(board, dead)


def sized_for(game: Game, typed: Mapping[str, str]) -> Game:
    """Omaha is played with as many cards as the players' hands have."""
    return replace(game, hole_cards=read_omaha_ranges([*typed.values()])[0].size) if game.must_play and typed else game


def read_players(db: Session, game: Game, typed: Mapping[str, str], known: Known) -> dict[str, Hands]:
    """Refuses ranges that clash with each other or with the known cards."""
    if game.must_play:
        check_apart(known.cards, *(each.cards for each in read_omaha_ranges([RANDOM, *typed.values()])))
        return {name: _omaha_hands(db, game, each, listed=False) for name, each in typed.items()}
    read = live_range if game.deck == HOLDEM.deck else lambda db, text: short_range(db, game, text, Known())
    ranges = {name: read(db, each) for name, each in typed.items()}
    live = [each.without(known.cards) for each in ranges.values()]
    check_apart(*(each.cards for each in live))
    check_dealable(live)
    return {
        name: Hands(
            each.text, {mask_of(split_cards(hand)): weight for hand, weight in each.weights.items()}, each.notes
        )
        for name, each in ranges.items()
    }


def read_hands(db: Session, game: Game, typed: str) -> Hands:
    if game.must_play:
        return _omaha_hands(db, game, typed, listed=True)
    return read_players(db, game, {"": typed}, Known())[""]


def _omaha_hands(db: Session, game: Game, typed: str, listed: bool) -> Hands:
    """A random hand has no weights, unless they must be `listed`."""
    hands, _ = read_omaha_ranges([typed, "x" * game.hole_cards])
    if hands.size != game.hole_cards:
        raise InputError(f"{quoted(typed)} has {hands.size} cards. Give a hand of that size with `hero=` or `vs=`.")
    if hands.is_random and not listed:
        return Hands(RANDOM, {})
    if hands.cards:
        return Hands(hands.text, {mask_of(hands.cards): 1}, hands.notes)
    db.require("omaha_preflop" if "%" in hands.text else game.pack)
    query = "SELECT mask, weight FROM _core.omaha_ranges([$1], 0::BIGINT) LIMIT $2"
    rows = db.read(lambda cursor: cursor.execute(query, [hands.text, MAX_OMAHA_HANDS + 1]).fetchall())
    if len(rows) > MAX_OMAHA_HANDS:
        raise InputError(
            f"{quoted(typed)} has over {MAX_OMAHA_HANDS:,} hands. Name more cards, or count cards instead."
        )
    return Hands(hands.text, dict(sorted(rows)), hands.notes)
