"""What a condition left of each range."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.render.combos import labelled_ranges
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import Screen


def narrowing(answer: Answer) -> Screen:
    kept = answer.tables["narrowed"]
    yield Text(
        "\n".join(
            f"{row['player'].capitalize()} keeps {number(row['count'])} of {number(row['total'])} live combos "
            f"({percent(row['share'])})."
            for row in kept
        )
    )
    if answer.question != "combos":  # Its own screen ends with the range.
        yield labelled_ranges((row["player"], row["range"]) for row in kept)
