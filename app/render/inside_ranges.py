"""Equity combo by combo and flop by flop."""

from bisect import bisect_left
from collections import defaultdict

from rich.table import Table
from rich.text import Text

from pokerdb.query.rows import Row
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import cards, table, words
from pokerdb.schema.cards import starting_hand

_CHART_WIDTH, _CHART_STEPS = 60, 10
# For the first range, the second, and both.
MARKS = (("#", "cyan"), ("o", "yellow"), ("*", ""))


def combo_table(rows: list[Row]) -> Table:
    """A line for each starting hand, the best first. Combos that round to the same equity stand together."""
    hands: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(rows, key=lambda row: -round(row["equity"], 12)):
        hands[starting_hand(row["combo"])][f"{100 * row['equity']:.1f}"].append(row["combo"])
    return table(["", ""], [[hand, _groups(groups)] for hand, groups in hands.items()], left=(0, 1))


def _groups(by_equity: dict[str, list[str]]) -> Text:
    if len(by_equity) == 1:
        [(equity, combos)] = by_equity.items()
        return cards(f"{equity} {combos[0] if len(combos) == 1 else f'for all {len(combos)}'}")
    return cards(", ".join(f"{equity} {' '.join(combos)}" for equity, combos in by_equity.items()))


def distribution_chart(rows: list[Row]) -> Text:
    """Both ranges from their best combos to their worst, with equity going up."""
    curves = [_heights([row for row in rows if row["seat"] == seat]) for seat in (1, 2)]
    shown = Text(no_wrap=True)
    for step in range(_CHART_STEPS, -1, -1):
        shown.append(f"{step / _CHART_STEPS:>4.0%} |", "dim")
        for first, second in zip(*curves, strict=True):
            here = (first == step) + 2 * (second == step)
            shown.append(*MARKS[here - 1] if here else " ")
        shown.append("\n")
    quarters = "".join(f"{quarter / 4:>{_CHART_WIDTH // 4}.0%}" for quarter in range(1, 5))
    return shown.append(f"     +{'-' * _CHART_WIDTH}\n      best{quarters[4:]} of the range", "dim")


def _heights(rows: list[Row]) -> list[int]:
    ends = [row["cumulative"] for row in rows]
    middles = ((column + 0.5) / _CHART_WIDTH for column in range(_CHART_WIDTH))
    return [round(_CHART_STEPS * rows[bisect_left(ends, middle)]["equity"]) for middle in middles]


def texture_table(rows: list[Row]) -> Table:
    return table(
        ["texture", "flops", "equity", "best", "", "worst", ""],
        [
            [
                *(words(row["texture"]), number(row["flops"]), percent(row["equity"])),
                *(cards(row["best_flop"]), percent(row["best_equity"])),
                *(cards(row["worst_flop"]), percent(row["worst_equity"])),
            ]
            for row in rows
        ],
    )
