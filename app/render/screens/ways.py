"""`pokerdb ask ways`."""

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, table, words

_NAMES = {
    "hole": "your two cards",
    "hole_flop": "with a flop",
    "hole_board": "with a whole board",
    "by_street": "with flop, turn and river",
}


def screen(answer: Answer) -> Screen:
    yield table(
        ["", "ways", "formula"],
        [[_name(row["outcome"]), _size(row["count"]), row["formula"]] for row in answer.rows],
        left=(0, 2),
    )
    for row in answer.rows:
        if _size(row["count"]) != number(row["count"]):
            yield f"{_name(row['outcome']).capitalize()}, in full:\n{row['count']}"


def _name(outcome: str) -> str:
    return _NAMES.get(outcome, words(outcome))


def _size(count: int) -> str:
    return number(count) if count < 10**18 else f"about {count:.3e}"
