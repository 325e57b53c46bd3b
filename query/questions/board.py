"""What boards look like."""

from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import check_deck, read_known
from pokerdb.query.notation.hands import ask_for_hands, live_range
from pokerdb.query.notation.names import read_street
from pokerdb.query.questions.arguments import Dead, Hero, Street
from pokerdb.query.session import Call, Session
from pokerdb.schema.cards import STREETS


def board(db: Session, *, hero: Hero = None, street: Street = "flop", dead: Dead = None) -> Answer:
    """What the board looks like, and how often an overcard falls.

    Example: pokerdb ask board --hero JJ --street flop
    """
    known, street = read_known(dead=dead), read_street(street)
    check_deck(known, STREETS[street] + (2 if hero else 0))
    held = live_range(db, hero, known) if hero else None

    def call_for(combo: str) -> Call:
        return Call("ask_board", hero=combo, street=street, **known.options)

    call, rows, notes = ask_for_hands(db, [held], call_for) if held else (call_for(""), db.ask(call_for("")), [])
    return Answer(
        "board",
        {"street": street, "hero": held and held.text, **known.options},
        f"Every board to the {street}. Rainbow has no two cards of a suit, and two tone has two but not three. A flush "
        "is possible with three, and monotone is all one suit. Paired leaves out trips and quads. A straight "
        "is possible if some two cards would make one."
        + (" An overcard is a card above both of yours." if held else ""),
        rows,
        call.text,
        notes=notes,
    )
