"""`pokerdb ask hit`."""

from rich.table import Table

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row
from pokerdb.render.combos import COMBOS_HEADER, by_starting_hand
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import Screen, chance_headline, distribution, headline, table, words


def screen(answer: Answer) -> Screen:
    made, draws, combined = ([row for row in answer.rows if row["kind"] == k] for k in ("made", "draw", "combined"))
    on_board = "board" in answer.input
    if on_board and sum(len(row["combos"]) for row in made) == 1:
        [name], drawn = ([words(row["outcome"]) for row in rows if row["count"]] for rows in (made, draws))
        yield headline(f"{name}, with {', '.join(drawn) or 'no draw'}")
        return
    for row in combined:
        yield chance_headline(words(row["outcome"]), row["count"], row["total"])
    for label, rows in (("exactly", made), ("draw", draws)):
        if possible := [row for row in rows if row["count"]]:
            yield _with_hands(possible, label) if on_board else distribution(_set_fields(possible), label)


def _set_fields(rows: list[Row]) -> list[Row]:
    """A draw has no 'or better'."""
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def _with_hands(rows: list[Row], label: str) -> Table:
    shares = {"chance": "probability"} | ({"or better": "or_better_probability"} if label == "exactly" else {})
    return table(
        [label, f"of {number(rows[0]['total'])}", *shares, COMBOS_HEADER],
        [
            [
                words(row["outcome"]),
                number(row["count"]),
                *(percent(row[field]) for field in shares.values()),
                by_starting_hand(row["combos"]),
            ]
            for row in rows
        ],
        left=(0, 2 + len(shares)),
    )
