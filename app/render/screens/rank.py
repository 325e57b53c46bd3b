"""`pokerdb ask rank`."""

from pokerdb.query.answer import Answer
from pokerdb.render import parts
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, headline, table


def screen(answer: Answer) -> Screen:
    winners = [row for row in answer.rows if row["winner"]]
    made = winners[0]["description"]
    if len(answer.rows) == 1:
        yield headline(made)
    else:
        names = " and ".join(row["hand"] for row in winners)
        yield headline(f"{names} {'tie' if winners[1:] else 'wins'}: {made}")
    yield table(
        ["hand", "best five", "makes", "rank of 7,462"],
        [
            [parts.cards(row["hand"]), parts.cards(row["best_five"]), row["description"], number(row["rank"])]
            for row in answer.rows
        ],
        left=(0, 1, 2),
    )
