"""The number of ways to deal."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.notation.numbers import read_whole
from pokerdb.query.questions.arguments import About
from pokerdb.query.session import Call, Session
from pokerdb.schema.games import HOLDEM


def ways(
    db: Session,
    *,
    opponents: Annotated[
        int | None, About("N", "Count the ways to deal N opponents in once you hold two cards.")
    ] = None,
) -> Answer:
    """The number of ways to deal.

    Example: pokerdb ask ways --opponents 3
    """
    if opponents is not None:
        opponents = read_whole("`opponents=`", opponents, 1, HOLDEM.unseen() // HOLDEM.hole_cards)
    call = Call("ask_ways", opponents=opponents)
    return Answer(
        "ways",
        {"opponents": opponents},
        "Order does not matter within a hand, a flop or a whole board. It does between the flop, turn and river."
        if opponents is None
        else "Two cards each from the 50 that you do not hold. Ordered counts who gets which hand; unordered does not.",
        [row | {"count": int(row["count"])} for row in db.ask(call)],
        call.text,
    )
