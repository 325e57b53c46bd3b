"""Going all in from the small blind: what it is worth, and the equilibrium."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.equity.wording import about_weights
from pokerdb.query.notation.hands import live_range
from pokerdb.query.notation.stakes import read_stakes
from pokerdb.query.questions.arguments import About, AnyRange
from pokerdb.query.session import Call, Session
from pokerdb.schema.cards import STARTING_HANDS
from pokerdb.schema.push_fold import MEETINGS, STORED_STACKS, equilibrium

Stack = Annotated[float, About("S", "The effective stack in big blinds, before posting.")]
Ante = Annotated[float, About("A", "What each player antes, in big blinds.")]

_REVIEW = """
WITH solved AS (
    SELECT $1::DOUBLE AS stack, unnest(range(len($3))) AS hand_id, unnest($3) AS push, unnest($4) AS call
)
SELECT * EXCLUDE (stack) FROM _core.push_fold_review('solved', $2)
"""


def shove(
    db: Session,
    hand_range: AnyRange,
    *,
    vs: Annotated[str, About("RANGE", "The hands with which the big blind calls.")],
    stack: Stack,
    ante: Ante = 0,
) -> Answer:
    """What going all in from the small blind is worth, heads-up, beside folding.

    A row for each whole starting hand in the range, and for each other combo.

    Example: pokerdb ask shove K7o --vs "22+,A2+,KT+" --stack 10
    """
    stakes = read_stakes(stack, ante)
    shoving, calling = live_range(db, hand_range), live_range(db, vs)
    call = Call("ask_shove", shoving.text, calling.text, stakes.stack, ante=stakes.ante or None)
    rows = db.ask(call)
    combos = sum(row["combos"] for row in rows)
    return Answer(
        "shove",
        {"hand_range": shoving.text, "vs": calling.text, **stakes.options},
        "Values are the big blinds that you win or lose on average, counted from before you post. The big blind is "
        "dealt any two of the other 50 cards, and calls with those in the range." + about_weights([calling.text]),
        rows,
        call.text,
        notes=[*dict.fromkeys(shoving.notes + calling.notes), *stakes.notes],
        summary={
            "shove_value": sum(row["combos"] / combos * row["shove_value"] for row in rows),
            "fold_value": rows[0]["fold_value"],
        },
    )


def nash(db: Session, *, stack: Stack, ante: Ante = 0) -> Answer:
    """The heads-up push/fold equilibrium: which hands go all in, and which call.

    Example: pokerdb ask nash --stack 10
    """
    stakes = read_stakes(stack, ante)
    strategies = equilibrium(db.read(lambda cursor: cursor.execute(MEETINGS).fetchnumpy()), *stakes)
    [summary] = db.rows(_REVIEW, [*stakes, *strategies])
    if stakes.stack in STORED_STACKS and not stakes.ante:
        sql = f"-- `pokerdb build push_fold` stores this.\n{Call('ask_nash', stakes.stack).text}"
    else:
        sql = f"-- This answer was solved, which is not done in SQL. It was solved from:{MEETINGS.rstrip()};"
    return Answer(
        "nash",
        stakes.options,
        "The small blind goes all in or folds, and the big blind calls or folds. Both play for chips, with blockers "
        "counted. Exploitability is what the two could gain by playing otherwise, so 0 is perfect play.",
        [
            {"hand": hand, "push": push, "call": call}
            for hand, push, call in zip(STARTING_HANDS, *strategies, strict=True)
        ],
        sql,
        notes=stakes.notes,
        summary=summary,
    )
