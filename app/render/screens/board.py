"""`pokerdb ask board`."""

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import percent
from pokerdb.render.parts import Screen, chance_headline, distribution, headline, words


def screen(answer: Answer) -> Screen:
    rows, street = {row["outcome"]: row for row in answer.rows}, answer.input["street"]
    if (overcard := rows.get("overcard")) and overcard["count"]:
        yield chance_headline(f"an overcard by the {street}", overcard["count"], overcard["total"])
    else:
        shares = (f"{words(name)} {percent(rows[name]['probability'])}" for name in ("flush_possible", "paired"))
        yield headline(f"by the {street}: {', '.join(shares)}")
    yield distribution(answer.rows, "texture")
