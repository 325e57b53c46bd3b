"""The working of a count, for `why`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, cards, table
from pokerdb.render.terminal import has_symbols

_MOST_CASES = 24


def working(answer: Answer) -> Screen:
    cases, times = answer.tables["why"], " × " if has_symbols() else " x "
    lines: list[list[str | Text]] = [
        [
            cards(
                ": ".join(filter(None, [row["case"], "" if row["working"].isdecimal() else row["working"]])).replace(
                    " * ", times
                )
            ),
            f"= {number(row['count'])}",
        ]
        for row in cases[:_MOST_CASES]
    ]
    if rest := cases[_MOST_CASES:]:
        lines.append([cards(f"{len(rest):,} more cases"), f"= {number(sum(row['count'] for row in rest))}"])
    if cases[1:]:
        lines.append([cards("in all"), f"= {number(sum(row['count'] for row in cases))}"])
    yield table(["why", ""], lines) if cases else "No deal fits."
