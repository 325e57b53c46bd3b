"""The table at which an event is judged: its ranges, known cards and opponents, checked against its clauses."""

from collections.abc import Callable
from functools import cache

from pokerdb.query.events.clauses import Clause, Compares, Makes
from pokerdb.query.events.deal import Table
from pokerdb.query.events.hands import Hands, read_hands
from pokerdb.query.events.reading.meaning import Setting
from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.session import Session
from pokerdb.schema.cards import RANKS, rank_key
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HAND_SIZE, Game

MAX_OPPONENTS = 9
MAX_HAND = 13
_MOST_RANKED = 7


def setting_for(db: Session, game: Game, street: int | None = None) -> Setting:
    return Setting(game, lambda typed: read_hands(db, game, typed), street)


def classroom_table(
    db: Session, game: Game, known: Known, clauses: list[Clause], cards: int | None, others: dict[str, object]
) -> Table:
    """For the subject `hand`. `others` are the arguments that it cannot take."""
    if other := next((clause for clause in clauses if clause.subject != "hand"), None):
        raise InputError(f"'hand' is a deal of its own, and does not mix with '{other.subject}'. Write 'hero' instead.")
    if name := next((name for name, value in others.items() if value), None):
        raise InputError(f"'hand' is a deal of its own, with no `{name}=`. Leave that out, or write 'hero' for 'hand'.")
    if game.must_play and (cards is None or any(isinstance(clause, Makes) for clause in clauses)):
        raise InputError(f"'hand' is a deal of its own, with no board. In {game.name}, write 'hero' for a player.")
    cards = HAND_SIZE if cards is None else cards
    check_between("`cards=`", cards, 1, MAX_HAND)
    if any(isinstance(clause, Makes) for clause in clauses) and not HAND_SIZE <= cards <= _MOST_RANKED:
        raise InputError(f"A poker hand is made from 5 to 7 cards, not {cards}. Change `cards=`, or count cards.")
    return _checked(Table(game, known, {}, 0, cards, _spans(db, game)), cards)


def poker_table(
    db: Session, game: Game, known: Known, clauses: list[Clause], ranges: dict[str, Hands], opponents: int | None
) -> Table:
    named = {holder for clause in clauses for holder in clause.holders}
    if "anyone" in named and opponents is None:
        raise InputError("'anyone' needs the number of players it means. Add that, as in `opponents=8`.")
    if opponents is not None:
        check_between("`opponents=`", opponents, 1, MAX_OPPONENTS)
    if game.low and any(isinstance(clause, Compares) for clause in clauses):
        raise InputError(f"A pot in {game.name} has two halves. Ask `equity`, or use `game=omaha` for the high hands.")
    weights = {name: each.weights for name, each in ranges.items() if each.text != "random"}
    players = len((named | ranges.keys()) - {"anyone"}) + (opponents or 0)
    to_come = {place for clause in clauses for place in clause.places if place > len(known.board)}
    return _checked(
        Table(game, known, weights, opponents or 0, game.hole_cards, _spans(db, game)),
        players * game.hole_cards + len(to_come),
    )


def _checked(table: Table, needed: int) -> Table:
    left = table.game.deck.size - len(table.known.cards)
    if needed > left:
        raise InputError(
            f"This needs {needed} more cards, and the deck has {left} left. Give fewer dead cards or players."
        )
    return table


def _spans(db: Session, game: Game) -> Callable[[str | None, str], tuple[int, int]]:
    @cache
    def span_of(category: str | None, ranks: str) -> tuple[int, int]:
        values: list[object]
        if category is None:
            classes, values = f"{game.table('plain_ranks')} WHERE rank_key = $1", [rank_key(map(RANKS.index, ranks))]
        else:
            classes = f"{game.table('classes')} WHERE level = $1 AND starts_with(ranks, $2)"
            values = [CATEGORIES.index(category), ranks]
        [span] = db.rows(f"SELECT min(rank) AS best, max(rank) AS worst FROM {classes}", values)
        return span["best"], span["worst"]

    return span_of
