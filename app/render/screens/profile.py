"""`pokerdb ask profile`."""

from collections import defaultdict

from rich.table import Table

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row
from pokerdb.render.numbers import chance, number, percent
from pokerdb.render.parts import Screen, bar, headline, table, words

_MADE_ON_FLOP = ("straight", "flush", "set", "trips", "two_pair", "overpair", "top_pair", "top_pair_or_better")
_DRAWN_ON_FLOP = ("flush_draw", "open_ended", "gutshot", "pair_or_draw")


def screen(answer: Answer) -> Screen:
    sections: dict[str, list[Row]] = defaultdict(list)
    for row in answer.rows:
        sections[row["section"]].append(row)
    wins, ties, _, equity = sections["equity"]
    lines = [
        f"Equity against a random hand: {percent(equity['probability'])}",
        f"Wins {number(wins['count'])} and ties {number(ties['count'])} of {number(wins['total'])} deals",
    ]
    if sections["now"]:
        made, *draws = (words(row["outcome"]) for row in sections["now"])
        now = headline(f"now {made}" + (f", with {', '.join(draws)}" if draws else ""))
        yield now.append(f"\nWith the board: {answer.summary['description']}", "not bold")
        yield "\n".join(lines)
    else:
        [dealt] = sections["combos"]
        yield headline(lines[0]).append(f"\n{lines[1]}", "not bold")
        yield f"{dealt['outcome']} is dealt in {chance(dealt['count'], dealt['total'])}"
        shown = (*_MADE_ON_FLOP, *_DRAWN_ON_FLOP)
        yield _section("on the flop", [row for row in sections["flop"] if row["outcome"] in shown])
    if sections["river"][0]["total"] > 1:
        outs = [row | {"outcome": f"{row['outcome']} or better"} for row in sections["outs"]]
        yield _section("outs, next card", outs) if outs else "No outs: no single card makes a better kind of hand."
        yield _section("by the river, exactly", sections["river"])


def _section(title: str, rows: list[Row]) -> Table:
    """Padded, so that every section's columns line up."""
    return table(
        [f"{title:<26}", f"{'of ' + number(rows[0]['total']):>12}", f"{'chance':>8}", ""],
        [
            [words(row["outcome"]), number(row["count"]), percent(row["probability"]), bar(row["probability"], 28)]
            for row in rows
            if row["count"]
        ],
        left=(0, 3),
    )
