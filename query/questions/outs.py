"""Outs: by name, by number, and against a known hand."""

import re
from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import Known, check_apart, check_deck
from pokerdb.query.notation.hands import ask_for_hands, live_range, read_known_with
from pokerdb.query.notation.names import read_category
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.pot_odds import Price, read_price
from pokerdb.query.notation.text import tidied
from pokerdb.query.questions.arguments import About, Board, CallAmount, Dead, GameName, Pot, Why
from pokerdb.query.rows import Row, without_fields
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import counted
from pokerdb.query.working.outs import explain_cards_ahead, explain_outs
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM

OVERLAP = ("flush_outs", "straight_outs", "shared_outs")


@any_game
def outs(
    db: Session,
    hand: Annotated[str | int | None, About("HAND|N", "One hand, or digits alone for a number of outs.")] = None,
    *,
    board: Board = None,
    dead: Dead = None,
    target: Annotated[str | None, About("CATEGORY", "Only outs to this or better.")] = None,
    to_come: Annotated[int | None, About("1|2|5", "With a number of outs, the cards to come: 2 by default.")] = None,
    vs: Annotated[str | None, About("HAND", "The cards that put you ahead of this hand.")] = None,
    pot: Pot = None,
    call: CallAmount = None,
    why: Why = False,
    game: GameName = "holdem",
) -> Answer:
    """A hand's outs, or the odds for a number of outs.

    With neither, the table for 1 to 21 outs. Digits alone are a number of outs, so a pair of fives is 5h5c.

    Example: pokerdb ask outs 9sTs --board 7s8s2d --target straight
    """
    price = read_price(pot, call)
    if not isinstance(hand, str) or _is_number(hand):
        for name, value in {"board": board, "dead": dead, "target": target, "vs": vs}.items():
            if value:
                raise InputError(
                    f"`{name}=` needs a hand with its suits, such as 5h5c. Digits alone are a number of outs."
                )
        answer = _outs_by_number(db, int(tidied(hand)) if isinstance(hand, str) else hand, to_come)
        return priced(explain_outs(answer, answer.input["to_come"], why), price)
    if to_come is not None:
        raise InputError("`to_come=` goes with a number of outs. For a hand, the board sets the cards to come.")
    known = read_known_with(db, [hand, vs], board, dead)
    if len(known.board) == 5:
        raise InputError("The board is complete, so no out can come. Give a flop or a turn, or ask `rank`.")
    if vs is None:
        answer = _outs_by_name(db, hand, known, None if target is None else read_category(target))
        return priced(explain_outs(answer, HOLDEM.board_cards - len(known.board), why), price)
    if target is not None:
        raise InputError("`target=` and `vs=` are two ways to say what an out is. Give one of them.")
    return explain_cards_ahead(_outs_against(db, hand, vs, known, price), why)


def _outs_by_name(db: Session, hand: str, known: Known, target: str | None) -> Answer:
    check_deck(known, 7 - len(known.board))
    held = live_range(db, hand, known)

    def call_for(text: str) -> Call:
        call = Call("ask_outs", text, **known.options, target=target)
        return call.through("_core.holdem_outs", text, *known.options.values(), target)

    call, rows, notes = ask_for_hands(db, [held], call_for)
    return Answer(
        "outs",
        {"hand": held.text, **known.options, "target": target},
        "An out is a card that gives you a better kind of hand, such as a flush. One that only improves the board, "
        "for everyone, is no out. A row counts each out to that hand or better once. For hands that need two more "
        "cards, ask `improve`.",
        [outs_row(row) for row in rows],
        call.text,
        notes=notes,
        summary={name: rows[0][name] if rows else 0 for name in OVERLAP},
        _columns_of_no_rows=[] if rows else list(_outs_by_number(db, 0, 2 if known.board else 5).rows[0]),
    )


def _outs_by_number(db: Session, outs: int | None, to_come: int | None) -> Answer:
    to_come = 2 if to_come is None else to_come
    if to_come not in (1, 2, 5):
        raise InputError(f"`to_come=` cannot be {to_come!r}. Choose 1 (the river), 2 (turn and river) or 5.")
    unseen = HOLDEM.unseen(1, HOLDEM.board_cards - to_come)
    as_hand = ""
    if outs in range(100) and re.fullmatch("[2-9]{2}", digits := str(outs)):
        as_hand = f"{outs} is read as a number of outs. For the hand, give its suits, as in {digits[0]}h{digits[1]}c."
        if int(digits) > unseen:
            raise InputError(f"{as_hand} Only {unseen} cards are unseen.")
    if outs is not None:
        check_between(f"With {unseen} cards unseen, outs", outs, 0, unseen)
    call = Call("ask_outs_odds", outs=outs, to_come=to_come)
    return Answer(
        "outs",
        {"outs": outs, "to_come": to_come},
        f"How often at least one out comes, with {counted(to_come, 'card')} to come and {unseen} unseen.",
        [outs_row(row) for row in db.ask(call)],
        call.text,
        notes=[as_hand] if as_hand else [],
    )


def _outs_against(db: Session, hand: str, vs: str, known: Known, price: Price | None) -> Answer:
    if not known.board:
        raise InputError("`vs=` needs a flop or a turn: give it with `board=`. Before the flop, ask `equity`.")
    check_deck(known, 9 - len(known.board))
    hero, villain = live_range(db, hand, known), live_range(db, vs, known)
    check_apart(hero.cards, villain.cards)

    def call_for(*texts: str) -> Call:
        call = Call("ask_outs_vs", *texts, **known.options, **(price._asdict() if price else {}))
        return call.through("_core.holdem_outs_vs", *texts, *known.options.values(), *(price or (None, None)))

    call, rows, notes = ask_for_hands(db, [hero, villain], call_for)
    return Answer(
        "outs",
        {"hand": hero.text, "vs": villain.text, **known.options, **(price._asdict() if price else {})},
        "The next cards that leave this hand ahead, or tied. On the flop, the river may still change that.",
        rows if price else [without_fields(row, "next_call_value", "river_call_value") for row in rows],
        call.text,
        notes=notes,
        summary={"break_even": price.break_even} if price else {},
    )


def priced(answer: Answer, price: Price | None) -> Answer:
    """With the value of the call if an out always wins and nothing else does."""
    if price:
        answer.input |= price._asdict()
        answer.summary["break_even"] = price.break_even
        answer.notes.append("The call's value assumes that you win if an out comes, and lose if none does.")
        for when in ("next", "river"):
            for row in answer.rows:
                row[f"{when}_call_value"] = price.value(row[f"{when}_probability"])
        answer.sql = price.with_values(answer.sql, {f"{w}_call_value": f"{w}_probability" for w in ("next", "river")})
    return answer


def _is_number(typed: str) -> bool:
    digits = tidied(typed).strip().removeprefix("-")
    return digits.isascii() and digits.isdecimal() and len(digits) < 20


def outs_row(row: Row) -> Row:
    """Without the summary's columns, and with the flop's only before the flop."""
    before_flop = row["flop_total"] is not None
    return {
        name: value
        for name, value in row.items()
        if name not in OVERLAP and (before_flop or not name.startswith("flop_"))
    }
