"""Who is ahead on a board."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import check_deck
from pokerdb.query.notation.hands import ask_for_hands, hand_text, live_range, read_known_with
from pokerdb.query.notation.opponents import without_idle_suits
from pokerdb.query.notation.writing import write_range
from pokerdb.query.questions.arguments import About, Dead, Hand
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session
from pokerdb.schema.errors import InputError

_ABOUT_THE_NUTS = ("description", "nuts", "nuts_combos", "nuts_left")


def beats(
    db: Session,
    hand: Hand,
    *,
    board: Annotated[str, About("CARDS", "The flop, turn or river, such as Kh7d2c.")],
    vs: Annotated[str | None, About("RANGE", "Only the holdings in this range.")] = None,
    dead: Dead = None,
) -> Answer:
    """Which holdings beat a hand right now, and the nuts.

    The table beaten_by groups those ahead by made hand.

    Example: pokerdb ask beats AhKd --board Kh7d2c
    """
    known = read_known_with(db, [hand, vs], board, dead)
    if not known.board:
        raise InputError("No hand is made before the flop. Give a board, as in `board=Kh7d2c`, or ask `equity`.")
    check_deck(known, 4)
    held, opposing = live_range(db, hand, known), live_range(db, "random" if vs is None else vs)
    opposing.without(known.cards + held.cards)
    options = {"vs": None if vs is None else opposing.text, "dead": known.options["dead"]}
    asked = options | {"vs": vs and without_idle_suits(opposing)}
    call, rows, notes = ask_for_hands(db, [held], lambda text: Call("ask_beats", text, known.options["board"], **asked))
    try:
        groups = db.ask(Call("ask_beaten_by", hand_text(held), known.options["board"], **asked))
    except InputError:
        groups = db.ask(Call("ask_beaten_by", *call.values[:2], **options))
        notes = [
            *held.notes,
            f"Suits change which hands are ahead, though not how many, so {held.text} is shown as {call.values[0]}.",
        ]
    summary = {name: rows[0][name] for name in _ABOUT_THE_NUTS}
    return Answer(
        "beats",
        {"hand": held.text, "board": known.options["board"], **options},
        "The other holdings, by their best five cards right now: draws count for nothing. Each is listed under "
        "exactly its made hand.",
        [without_fields(row, *_ABOUT_THE_NUTS) for row in rows],
        Call("ask_beats", *call.values[:2], **options).text,
        notes=[*notes, *opposing.notes],
        summary=summary | {"nuts_range": write_range(dict.fromkeys(summary["nuts_combos"], 1))},
        tables={"beaten_by": [row | {"range": write_range(opposing.weights, row["combos"])} for row in groups]},
    )
