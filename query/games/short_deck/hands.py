"""What short-deck hands are, what they make and what they draw to."""

from collections import defaultdict
from functools import partial
from typing import Any

from pokerdb.query.answer import Answer
from pokerdb.query.equity.wording import about_weights
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.games.short_deck.reading import (
    check_in_deck,
    short_known,
    short_known_with,
    short_range,
    without_lacking,
)
from pokerdb.query.notation.cards import check_apart, check_deck, check_no_shared_board, join_lone_cards, read_cards
from pokerdb.query.notation.hands import ask_for_hands, one_combo_notes
from pokerdb.query.notation.names import read_category, read_outcome, read_street, read_target
from pokerdb.query.notation.numbers import read_whole
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.notation.text import snake_case
from pokerdb.query.notation.writing import write_range
from pokerdb.query.questions.outs import OVERLAP, outs_row, priced
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session
from pokerdb.query.working.combos import combo_terms
from pokerdb.query.working.dealt import explain_dealt
from pokerdb.query.working.terms import add_working
from pokerdb.schema.cards import STREETS, mask_of, starting_hand
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import SHORT_DECK, Game

_CATEGORIES = "A count is for exactly that hand; 'or better' adds all that beat it."
_AN_OUT = "An out is a card that gives you a better kind of hand. One that only improves the board is no out."


def rank(db: Session, *cards: str, game: Game, board: str | None = None) -> Answer:
    check_no_shared_board(cards, board)
    known, hands = short_known(board), [read_cards(hand) for hand in join_lone_cards(cards)]
    if not hands or any(not hand or not 5 <= len(hand + known.board) <= 7 for hand in hands):
        raise InputError("Give hands of 5 to 7 cards each, counting `board=`, such as As6d7h8h9c.")
    for hand in hands:
        check_in_deck(hand)
    check_apart(*hands, known.board)
    names = ["".join(hand) for hand in hands]
    call = Call("ask_rank", names, board=known.options["board"], game=game.name)
    definition = "The best five cards of each hand, ranked from 1 (a royal flush) to 1,404. Tied hands all win."
    return _answer(db, "rank", {"cards": names, **known.options}, definition, call)


def dealt(db: Session, outcome: str | None = None, *, game: Game, cards: int = 5, why: bool = False) -> Answer:
    cards, name = read_whole("`cards=`", cards, 5, 7), None if outcome is None else read_outcome(outcome)
    or_better = outcome is not None and snake_case(outcome).endswith("_or_better")
    given = {"outcome": name, "or_better": or_better or None, "cards": cards}
    definition = f"Every set of {cards} cards, by its best five-card hand. {_CATEGORIES}"
    answer = _answer(db, "dealt", given, definition, Call("ask_dealt", outcome=name, cards=cards, game=game.name))
    explain_dealt(db, answer, game, why)
    return answer


def improve(
    db: Session,
    hand_range: str,
    *,
    game: Game,
    board: str | None = None,
    dead: str | None = None,
    street: str = "river",
    target: str | None = None,
) -> Answer:
    known, street = short_known_with(db, [hand_range], board, dead), read_street(street)
    if len(known.board) > STREETS[street]:
        raise InputError(f"The board {''.join(known.board)} is already past the {street}. Choose a later street.")
    check_deck(without_lacking(known), game.hole_cards + STREETS[street] - len(known.board))
    live = short_range(db, game, hand_range, known)
    text = starting_hand(next(iter(live.weights))) if live.is_starting_hand else live.text
    options = known.options | {"street": street, "target": read_target(target)}
    call = Call("ask_improve", text, **options, game=game.name)
    given = {"hand_range": live.text, **options}
    definition = f"Every deal to the {street}, by the best five cards of hand and board. {_CATEGORIES}"
    return _answer(db, "improve", given, definition, call, notes=one_combo_notes(live, known))


def outs(
    db: Session,
    hand: str | int | None = None,
    *,
    game: Game,
    board: str | None = None,
    dead: str | None = None,
    target: str | None = None,
    vs: str | None = None,
    pot: float | None = None,
    call: float | None = None,
) -> Answer:
    if not isinstance(hand, str) or hand.strip().isdecimal():
        raise InputError("Outs in short deck need a hand with its suits, such as Ts9s, and `board=`.")
    price, known = read_price(pot, call), short_known_with(db, [hand, vs], board, dead)
    if len(known.board) not in (STREETS["flop"], STREETS["turn"]):
        raise InputError("Outs in short deck need a flop or a turn: give it with `board=`. Otherwise, ask `equity`.")
    if vs is not None and target is not None:
        raise InputError("`target=` and `vs=` are two ways to say what an out is. Give one of them.")
    hands = [short_range(db, game, each, known) for each in ([hand] if vs is None else [hand, vs])]
    check_apart(*(each.cards for each in hands))
    check_deck(without_lacking(known), game.hole_cards * len(hands) + game.board_cards - len(known.board))
    target = None if target is None else read_category(target)
    db.require(game.pack)
    if vs is None:
        options: dict[str, Any] = {**known.options, "target": target}
        query, rows, notes = ask_for_hands(db, hands, partial(Call, "ask_outs", **options, game=game.name))
        answer = Answer(
            "outs",
            {"hand": hands[0].text, **options},
            f"{_AN_OUT} A row counts each out to that hand or better once.",
            [outs_row(row) for row in rows],
            query.text,
            notes=notes,
            summary={name: rows[0][name] if rows else 0 for name in OVERLAP},
        )
        return priced(answer, price)
    options = {**known.options, **(price._asdict() if price else {})}
    query, rows, notes = ask_for_hands(db, hands, partial(Call, "ask_outs_vs", **options, game=game.name))
    return Answer(
        "outs",
        {"hand": hands[0].text, "vs": hands[1].text, **options},
        "The unseen cards after which this hand is the better one, or level, one card later.",
        rows if price else [without_fields(row, "next_call_value", "river_call_value") for row in rows],
        query.text,
        notes=notes,
        summary={"break_even": price.break_even} if price else {},
    )


def combos(
    db: Session,
    hand_range: str,
    *,
    game: Game,
    board: str | None = None,
    dead: str | None = None,
    given: str | None = None,
    why: bool = False,
) -> Answer:
    known = short_known_with(db, [hand_range], board, dead)
    whole = short_range(db, game, hand_range, known)
    narrowed = narrow(db, [whole], given, known, board=board, game=game)
    [live] = narrowed.ranges
    by_hand: dict[str, float] = defaultdict(int)
    for combo, weight in live.weights.items():
        by_hand[starting_hand(combo)] += weight
    answer = _answer(
        db,
        "combos",
        {"hand_range": whole.text, **known.options},
        "A combo is two cards with their suits. These are the range's, out of all that the unseen cards make."
        + about_weights([live.text]),
        Call("ask_combos", live.text, **known.options, game=game.name),
        notes=list(live.notes),
        tables={"grid": [{"hand": hand, "count": count} for hand, count in by_hand.items()]},
    )
    answer.rows[0]["range"] = write_range(live.weights)
    add_working(answer, combo_terms(live.weights, game.deck.mask & ~mask_of(known.cards)), why)
    return narrowed.shown_in(answer)


def profile(db: Session, hand: str, *, game: Game, board: str | None = None) -> Answer:
    known = short_known_with(db, [hand], board)
    held = short_range(db, game, hand, known)
    db.require(game.pack)
    call, rows, notes = ask_for_hands(db, [held], partial(Call, "ask_profile", **known.options, game=game.name))
    summary = {"equity": next(row["probability"] for row in rows if row["outcome"] == "equity")}
    if known.board:
        summary["description"] = rank(db, next(iter(held.weights)), game=game, board=known.options["board"]).rows[0][
            "description"
        ]
    definition = f"{_AN_OUT} Outs are to that category or better. " * (0 < len(known.board) < game.board_cards)
    definition += "Each category's count is for exactly that hand. Equity is against one random hand, all in."
    return Answer("profile", {"hand": held.text, **known.options}, definition, rows, call.text, "exact", notes, summary)


def _answer(db: Session, question: str, given: dict[str, Any], definition: str, call: Call, **rest: Any) -> Answer:
    db.require(SHORT_DECK.pack)
    return Answer(question, given, definition, db.ask(call), call.text, **rest)
