"""`pokerdb ask ways`."""

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, table, words


def screen(answer: Answer) -> Screen:
    yield table(
        ["", "ways", "formula"],
        [[words(row["outcome"]), _size(row["count"]), row["formula"]] for row in answer.rows],
        left=(0, 2),
    )
    for row in answer.rows:
        if _size(row["count"]) != number(row["count"]):
            yield f"{words(row['outcome']).capitalize()}, in full:\n{row['count']}"


def _size(count: int) -> str:
    return number(count) if count < 10**18 else f"about {count:.3e}"
