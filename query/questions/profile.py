"""One screen on a hand."""

from pokerdb.query.answer import Answer
from pokerdb.query.games import any_game
from pokerdb.query.notation.hands import ask_for_hands, live_range, read_known_with
from pokerdb.query.questions.arguments import Board, GameName, Hand
from pokerdb.query.session import Call, Session


@any_game
def profile(
    db: Session,
    hand: Hand,
    *,
    board: Board = None,
    game: GameName = "holdem",
) -> Answer:
    """One screen on a hand: outs, what it makes, and equity.

    Example: pokerdb ask profile 9sTs --board 7s8s2d
    """
    known = read_known_with(db, [hand], board)
    held = live_range(db, hand, known)
    first = next(iter(held.weights))  # Before the flop the macro would count equity over all of a hand's combos.

    def call_for(text: str) -> Call:
        text = text if known.board else first
        return Call("ask_profile", text, **known.options).through("_core.holdem_profile", text, known.options["board"])

    call, rows, notes = ask_for_hands(db, [held], call_for)
    [equity] = (row["probability"] for row in rows if row["outcome"] == "equity")
    summary = {"equity": equity}
    if known.board:
        [best] = db.ask(Call("_core.rank_hands", [first], known.options["board"]))
        summary["description"] = best["description"]
    return Answer(
        "profile",
        {"hand": held.text, **known.options},
        "A row of outs counts each card once that makes that hand or better. Other rows are for exactly that hand. "
        * (len(known.board) < 5)
        + "A pair on the board alone is not your pair, except in the counts by the river. "
        "Equity is against one random hand, all in.",
        rows,
        call.text,
        notes=notes,
        summary=summary,
    )
