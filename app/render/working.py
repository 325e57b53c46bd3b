"""The working of a count, for `why`."""

import re

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, cards, table
from pokerdb.render.terminal import has_symbols

_MOST_CASES = 24


def working(answer: Answer) -> Screen:
    """A line for each case, with its count first, so that a long one wraps under itself."""
    cases, total = answer.tables["why"], answer.summary.get("total_formula")
    if not cases:
        yield "No deal fits, so there is nothing to count."
        return
    lines = [(row["count"], _in_words(row)) for row in cases[:_MOST_CASES]]
    if rest := cases[_MOST_CASES:]:
        lines.append((sum(row["count"] for row in rest), f"{len(rest):,} more cases"))
    if cases[1:]:
        lines.append((sum(row["count"] for row in cases), "in all"))
    if total and not total.isdecimal() and total != cases[0]["formula"]:
        lines.append((answer.rows[0]["total"], f"the total that it is out of: {total}"))
    times = " × " if has_symbols() else " x "
    shown: list[list[str | Text]] = [[number(count), cards(text.replace(" * ", times))] for count, text in lines]
    yield table(["ways", "how they are counted"], shown, left=[1])
    if binomial := re.search(r"C\((\d+),(\d+)\)", " ".join(text for _, text in lines)):
        yield Text(f"{binomial[0]} is the number of ways to choose {binomial[2]} things from {binomial[1]}.", "dim")


def _in_words(row: Row) -> str:
    if row["working"].isdecimal() or not (row["working"] or row["case"]):
        return row["case"] or row["working"] or "the known cards"
    return ": ".join(filter(None, [row["case"], row["working"]]))
