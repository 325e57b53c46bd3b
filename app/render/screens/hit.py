"""`pokerdb ask hit`."""

from rich.table import Table

from pokerdb.query.answer import Answer
from pokerdb.query.headlines import targets_or_better
from pokerdb.query.rows import Row
from pokerdb.render.combos import labelled_ranges
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import Screen, bar, chance_headline, distribution, headline, table, target_headlines, words

_HEADINGS = {"combined": "", "made": "exactly", "draw": "draw"}


def screen(answer: Answer) -> Screen:
    if "vs" in answer.input:
        yield from _side_by_side(answer)
        return
    made, draws, combined = ([row for row in answer.rows if row["kind"] == k] for k in ("made", "draw", "combined"))
    if "target" in answer.input:
        yield from target_headlines(answer.rows[0], targets_or_better(answer))
        yield from _ranges(answer.rows)
        return
    if "board" in answer.input and sum(len(row["combos"]) for row in made) == 1:
        [name], drawn = ([words(row["outcome"]) for row in rows if row["count"]] for rows in (made, draws))
        yield headline(f"{name}, with {', '.join(drawn) or 'no draw'}")
        return
    for row in combined:
        yield chance_headline(words(row["outcome"]), row["count"], row["total"])
    for label, rows in (("exactly", made), ("draw", draws)):
        if possible := [row for row in rows if row["count"]]:
            yield distribution(_set_fields(possible), label)
    yield from _ranges(made + draws)


def _set_fields(rows: list[Row]) -> list[Row]:
    """A draw has no 'or better'."""
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def _ranges(rows: list[Row]) -> Screen:
    if held := [(words(row["outcome"]), row["range"]) for row in rows if row.get("range")]:
        yield labelled_ranges(held)


def _side_by_side(answer: Answer) -> Screen:
    half = len(answer.rows) // 2
    pairs = list(zip(answer.rows[:half], answer.rows[half:], strict=True))
    for kind, heading in _HEADINGS.items():
        shown = [
            (one, other)
            for one, other in pairs
            if one["kind"] == kind and (one["count"] or other["count"] or "target" in answer.input)
        ]
        if shown:
            yield _compared(shown, heading)


def _compared(pairs: list[tuple[Row, Row]], heading: str) -> Table:
    most = max(row["probability"] for pair in pairs for row in pair) or 1
    first, second = (
        [f"of {number(row['total'])}", name, ""] for row, name in zip(pairs[0], ("first", "second"), strict=True)
    )
    cells = [
        [
            words(pair[0]["outcome"]),
            *(
                cell
                for row in pair
                for cell in (number(row["count"]), percent(row["probability"]), bar(row["probability"] / most, 6))
            ),
        ]
        for pair in pairs
    ]
    return table([heading, *first, *second], cells, left=(0, 3, 6))
