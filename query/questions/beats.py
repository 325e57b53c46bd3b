"""Who is ahead on a board."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.notation.cards import check_deck
from pokerdb.query.notation.hands import ask_for_hands, hand_text, live_range, read_known_with
from pokerdb.query.notation.opponents import without_idle_suits
from pokerdb.query.notation.writing import write_range
from pokerdb.query.questions.arguments import About, Dead, Given, Hand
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
    given: Given = None,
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
    read = {"hand": held.text, "board": known.options["board"], "vs": vs and opposing.text}
    narrowed = narrow(db, [held, opposing], given, known, board=board, one_deal=True)
    held, opposing = narrowed.ranges
    is_limited = vs is not None or opposing.text != "random"
    options = {"vs": opposing.text if is_limited else None, "dead": known.options["dead"]}
    asked = options | {"vs": without_idle_suits(opposing) if is_limited else None}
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
    answer = Answer(
        "beats",
        {**read, "dead": options["dead"]},
        "Every two cards that an opponent can hold, as if the hand ended now: draws count for nothing. Each is listed "
        "once, under the hand that it makes.",
        [without_fields(row, *_ABOUT_THE_NUTS) for row in rows],
        Call("ask_beats", *call.values[:2], **options).text,
        notes=[*notes, *opposing.notes],
        summary=summary | {"nuts_range": write_range(dict.fromkeys(summary["nuts_combos"], 1))},
        tables={"beaten_by": [row | {"range": write_range(opposing.weights, row["combos"])} for row in groups]},
    )
    return narrowed.shown_in(answer)
