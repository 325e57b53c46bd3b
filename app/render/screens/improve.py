"""`pokerdb ask improve`."""

from pokerdb.query.answer import Answer
from pokerdb.query.headlines import targets_or_better
from pokerdb.render.games import by_street, low_line
from pokerdb.render.numbers import percent
from pokerdb.render.parts import Screen, distribution, headline, target_headlines, words


def screen(answer: Answer) -> Screen:
    if "target" in answer.input:
        yield from target_headlines(answer.rows[0], targets_or_better(answer))
        return
    likeliest = max(answer.rows, key=lambda row: row["count"])
    street, outcome = answer.input["street"], words(likeliest["outcome"])
    yield headline(f"{by_street(answer, street)}, most often {outcome}: {percent(likeliest['probability'])}")
    yield distribution(answer.rows)
    yield from low_line(answer)
