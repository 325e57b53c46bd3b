"""`pokerdb ask shove`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row
from pokerdb.render.numbers import chance, percent
from pokerdb.render.parts import Screen, cards, grid, headline, table
from pokerdb.schema.cards import HAND_COMBOS

# More starting hands than these go in a grid.
_MOST_LISTED = 20


def screen(answer: Answer) -> Screen:
    rows, summary = answer.rows, answer.summary
    values = f"{summary['shove_value']:+z.3f} big blinds, against {summary['fold_value']:+.3f} for folding"
    if len(rows) == 1:
        opening = f"Shoving {rows[0]['hand']}: {values}"
        detail = f"Folds to it: {chance(rows[0]['fold_count'], rows[0]['total'])}"
    else:
        opening = f"Shoving them all: {values}"
        detail = f"Shoving beats folding with {sum(_gain(row) > 0 for row in rows)} of these {len(rows)} hands"
    yield Text("\n").join([headline(opening), Text(detail)])
    gains = {row["hand"]: _gain(row) for row in rows if row["hand"] in HAND_COMBOS}
    if len(gains) > _MOST_LISTED:
        yield "What shoving gains over folding, in big blinds. Suited is above the pairs."
        widest = max(map(abs, gains.values()))
        decimals = 2 if widest < 9.99 else 1 if widest < 99.9 else 0
        yield grid(gains, lambda hand, gain: f"{gain:+.{decimals}f}", -1, 1)
        rows = [row for row in rows if row["hand"] not in gains]
    if rows:
        yield table(["hand", "gets a fold", "equity if called", "shove", "fold", "gain"], map(_cells, rows))


def _gain(row: Row) -> float:
    gain: float = row["shove_value"] - row["fold_value"]
    return gain


def _cells(row: Row) -> list[str | Text]:
    equity = "never called" if row["equity"] is None else percent(row["equity"])
    values = (f"{value:+z.3f}" for value in (row["shove_value"], row["fold_value"], _gain(row)))
    return [cards(row["hand"]), percent(row["fold_probability"]), equity, *values]
