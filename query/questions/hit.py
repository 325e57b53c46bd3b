"""What hands flop."""

from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import check_deck, read_known
from pokerdb.query.notation.hands import live_range, one_combo_notes
from pokerdb.query.questions.arguments import AnyRange, Board, Dead
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session


def hit(db: Session, hand_range: AnyRange, *, board: Board = None, dead: Dead = None) -> Answer:
    """What a hand or range flops, or holds on a board.

    Example: pokerdb ask hit "QQ+,AK" --board Kh7h7c
    """
    known = read_known(board, dead)
    check_deck(known, 2 if known.board else 5)
    live = live_range(db, hand_range, known)
    call = Call("ask_hit", live.text, **known.options)
    notes = one_combo_notes(live, known)
    if len(known.board) == 5:
        notes.append("No card is to come, so there is no flush or straight draw.")
    if len(known.board) > 3:
        notes.append("A straight or better counts even where the board alone makes it.")
    return Answer(
        "hit",
        {"hand_range": live.text, **known.options},
        f"{'The combos that the known cards leave' if known.board else 'Every flop'}, by made hand. A count is "
        "for exactly that hand; 'or better' adds the rows above it. A pair on the board alone counts for "
        "nothing. Draws need a hole card, and overlap the made hands and each other.",
        [row if known.board else without_fields(row, "hands", "combos") for row in db.ask(call)],
        call.text,
        notes=notes,
    )
