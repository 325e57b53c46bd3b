"""The working of a count, for `why`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, cards, table

_MOST_CASES = 24


def working(answer: Answer) -> Screen:
    cases = answer.tables["why"]
    lines: list[list[str | Text]] = [
        [
            cards(": ".join(filter(None, [row["case"], row["working"].replace(" * ", " x ")]))),
            f"= {number(row['count'])}",
        ]
        for row in cases[:_MOST_CASES]
    ]
    if rest := cases[_MOST_CASES:]:
        lines.append([cards(f"{len(rest):,} more cases"), f"= {number(sum(row['count'] for row in rest))}"])
    if cases[1:]:
        lines.append([cards("in all"), f"= {number(sum(row['count'] for row in cases))}"])
    yield table(["why", ""], lines) if cases else "No deal fits."
