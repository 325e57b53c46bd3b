"""How often something happens in a run of hands."""

from fractions import Fraction
from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.notation.chances import read_chance
from pokerdb.query.notation.hands import live_range
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.questions.arguments import About
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import printed
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.chances import MOST_HANDS

_SUMMARY = ("per_hand", "expected", "mean_wait", "median_wait")


def streak(
    db: Session,
    hand_range: Annotated[str | None, About("RANGE", "The hand or range to be dealt.")] = None,
    *,
    hands: Annotated[int, About("N", "The hands played.")],
    at_least: Annotated[int, About("K", "How many times.")] = 1,
    probability: Annotated[
        str | float | Fraction | None, About("P", "In place of a range, any chance: 0.2, 1/221, 12% or 7-to-1.")
    ] = None,
    in_a_row: Annotated[int | None, About("K", "Also the chance of a run of K or more.")] = None,
) -> Answer:
    """The chance of a hand, or any event, K times in N hands.

    Example: pokerdb ask streak AA --hands 150 --at-least 6
    """
    check_between("`hands=`", hands, 1, MOST_HANDS)
    check_between("`at_least=`", at_least, 0, MOST_HANDS)
    if in_a_row is not None:
        check_between("`in_a_row=`", in_a_row, 1, MOST_HANDS)
    if (hand_range is None) == (probability is None):
        raise InputError("Give either a range, such as AA, or a chance, as in `probability=1/221`.")
    dealt = None if hand_range is None else live_range(db, hand_range)
    chance = None if probability is None else read_chance(printed(probability))
    given = {"hand_range": dealt and dealt.text, "probability": chance, "hands": hands, "at_least": at_least}
    given |= {"in_a_row": in_a_row}
    run = ", except in the last line, where the run may start at any hand" if in_a_row else ""
    call = Call("ask_streak", **given)
    rows = db.ask(call)
    summary = {name: rows[0][name] for name in _SUMMARY}
    if summary["median_wait"] is not None and summary["median_wait"] < 2**53:
        summary["median_wait"] = int(summary["median_wait"])
    return Answer(
        "streak",
        given,
        f"Every hand has the same chance, whatever came before. The times need not come in a row{run}.",
        [without_fields(row, *_SUMMARY) for row in rows],
        call.text,
        notes=list(dealt.notes) if dealt else [],
        summary=summary,
    )
