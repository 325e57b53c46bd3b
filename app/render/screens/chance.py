"""`pokerdb ask chance`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import chance, number, percent
from pokerdb.render.parts import Screen, chance_headline, headline


def screen(answer: Answer) -> Screen:
    [row] = answer.rows
    if answer.method == "exact":
        yield chance_headline("chance", row["count"], row["total"])
        return
    sample = f"Sampled: {answer.summary['trials']:,} trials, seed {answer.summary['seed']}"
    if row["at_most"] is None and row["at_least"] is None:
        figure = f"about {percent(row['probability'])} +/- {percent(row['stderr']).rstrip('%')}"
        lines = [chance(row["count"], row["total"]), f"{sample}, +/- one standard error"]
    else:
        figure = f"under {percent(row['at_most'])}" if row["at_most"] else f"over {percent(row['at_least'])}"
        lines = [f"It held in {number(row['count'])} of {number(row['total'])} deals. The bound is 95% sure.", sample]
    yield Text("\n").join([headline(f"chance: {figure}"), *map(Text, lines)])
