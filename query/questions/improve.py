"""What a hold'em hand goes on to make."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import check_deck
from pokerdb.query.notation.hands import live_range, one_combo_notes, read_known_with
from pokerdb.query.notation.names import read_street, read_target
from pokerdb.query.questions.arguments import About, AnyRange, Board, Dead, GameName, Street
from pokerdb.query.session import Call, Session
from pokerdb.schema.cards import STREETS
from pokerdb.schema.errors import InputError


@any_game
def improve(
    db: Session,
    hand_range: AnyRange,
    *,
    board: Board = None,
    dead: Dead = None,
    street: Street = "river",
    detail: Annotated[bool, About("", "Split pairs and trips by the hole cards in them.")] = False,
    target: Annotated[str | None, About("NAME", "Only this row, such as flush.")] = None,
    game: GameName = "holdem",
) -> Answer:
    """What a hand or range makes by the flop, turn or river.

    Example: pokerdb ask improve 55 --street flop --detail
    """
    known, street = read_known_with(db, [hand_range], board, dead), read_street(street)
    if len(known.board) > STREETS[street]:
        raise InputError(f"The board {''.join(known.board)} is already past the {street}. Choose a later street.")
    check_deck(known, 2 + STREETS[street] - len(known.board))
    live = live_range(db, hand_range, known)
    options = known.options | {"street": street, "detail": detail or None, "target": read_target(target)}
    call = Call("ask_improve", live.text, **options)
    # A refusal quotes the target as typed.
    call.through("_core.holdem_improve", live.text, *known.options.values(), street, detail, target)
    return Answer(
        "improve",
        {"hand_range": live.text, **options},
        f"Every deal to the {street}, by the best five cards of hand and board. A count is for exactly "
        "that hand; 'or better' adds the rows above it.",
        db.ask(call),
        call.text,
        notes=one_combo_notes(live, known),
    )
