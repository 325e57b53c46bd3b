"""What hands flop."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.notation.cards import check_deck
from pokerdb.query.notation.hands import live_range, one_combo_notes, read_known_with
from pokerdb.query.notation.names import read_target
from pokerdb.query.notation.writing import write_range
from pokerdb.query.questions.arguments import About, AnyRange, Board, Dead, Given
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session
from pokerdb.schema.hits import MADE, PARTS


def hit(
    db: Session,
    hand_range: AnyRange,
    *,
    board: Board = None,
    dead: Dead = None,
    given: Given = None,
    vs: Annotated[str | None, About("RANGE", "A second range, to show beside the first.")] = None,
    detail: Annotated[bool, About("", "Split top pair by kicker, and put each pocket pair in its place.")] = False,
    target: Annotated[str | None, About("NAME", "Only this row, such as set or flush draw.")] = None,
) -> Answer:
    """What a hand or range flops, or holds on a board.

    Example: pokerdb ask hit "QQ+,AK" --board Kh7h7c
    """
    known = read_known_with(db, [hand_range, vs], board, dead)
    check_deck(known, 2 if known.board else 5)
    whole = [live_range(db, each, known) for each in (hand_range, vs) if each is not None]
    narrowed = narrow(db, whole, given, known, board=board)
    live, other = narrowed.ranges[0], narrowed.ranges[-1]
    if (row_name := read_target(target)) and not detail:
        detail = row_name.removesuffix("_or_better") in PARTS.keys() - MADE.keys()
    options = known.options | {
        "vs": None if vs is None else other.text,
        "detail": detail or None,
        "target": row_name,
    }
    call = Call("ask_hit", live.text, **options)
    if vs is None and target is None:
        rows = db.ask(Call("_core.hit_parts" if detail else "_core.hit_lines", live.text, *known.options.values()))
    else:
        rows = db.ask(Call("ask_hit", live.text, **options | {"target": target}))  # A refusal quotes it as typed.
    notes = list(dict.fromkeys([*one_combo_notes(live, known), *one_combo_notes(other, known)]))
    if vs is not None:
        notes.append("Each range is counted alone: neither blocks the other's cards.")
    if detail:
        notes.append("A top kicker is the best that the board leaves, and a good one is any other from ten up.")
    if len(known.board) == 5:
        notes.append("No card is to come, so there is no flush or straight draw.")
    if len(known.board) > 3:
        notes.append("A straight or better counts even where the board alone makes it.")
    weights = {other.text: other.weights, None: live.weights, live.text: live.weights}
    answer = Answer(
        "hit",
        {"hand_range": whole[0].text, **options, "vs": vs and whole[-1].text},
        f"{'The combos that the known cards leave' if known.board else 'Every flop'}, by made hand. A count is "
        "for exactly that hand; 'or better' adds the rows above it. A pair on the board alone counts for "
        "nothing. A draw must use one of your cards, and a hand may have a pair and several draws at once.",
        [
            row | {"range": write_range(weights[row.get("player")], row["combos"])}
            if known.board
            else without_fields(row, "hands", "combos")
            for row in rows
        ],
        call.text,
        notes=notes,
    )
    return narrowed.shown_in(answer)
