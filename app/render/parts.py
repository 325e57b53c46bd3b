"""The parts that screens are made of: headlines, cards, bars, tables and the 13x13 grid."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from pokerdb.query.rows import Row
from pokerdb.render.numbers import chance, number, odds, one_in, percent
from pokerdb.render.terminal import has_symbols
from pokerdb.schema.cards import hand_in_grid

Screen = Iterator[RenderableType]

# A four-colour deck. Spades keep the terminal's own colour, which shows on any background.
_SUITS = {
    "s": ("♠", "bold"),
    "h": ("♥", "bold red"),
    "d": ("♦", "bold dodger_blue2"),
    "c": ("♣", "bold green"),
}
_CARD_RUN = re.compile(r"\b((?:[2-9TJQKA][shdc])+)\b")
_HEAT = (17, 19, 26, 32, 37, 71, 107, 149, 185, 227)

EMPTY_CELL = Text(f"{'.':^6}", "dim")


def words(name: str) -> str:
    """'full_house' is 'full house'."""
    return name.replace("_", " ")


def cards(text: str) -> Text:
    """Text in clean notation, with every card in its suit's colour and sign."""
    shown = Text()
    for place, part in enumerate(_CARD_RUN.split(text)):
        if place % 2 == 0:
            shown.append(part)
            continue
        for rank, suit in zip(part[::2], part[1::2], strict=True):
            sign, style = _SUITS[suit]
            shown.append(rank + (sign if has_symbols() else suit), style)
    return shown


def headline(text: str) -> Text:
    """The figure that was asked for."""
    shown = cards(text[:1].upper() + text[1:])
    shown.stylize("bold")
    return shown


def chance_headline(label: str, count: float, total: float) -> Text:
    """A headline with its chance, and under it the same chance in every form."""
    return Text("\n").join([headline(f"{label}: {percent(count / total)}"), Text(chance(count, total))])


def target_headlines(row: Row, better_first: bool) -> Screen:
    """The one row that was asked for, and 'or better' where that is more."""
    name, or_better = words(row["outcome"]), row["or_better_count"]
    shown = [chance_headline(name if or_better is None else f"exactly {name}", row["count"], row["total"])]
    if or_better is not None and (better_first or or_better > row["count"]):
        shown.insert(not better_first, chance_headline(f"{name} or better", or_better, row["total"]))
    yield from shown


def bar(share: float, width: int = 12) -> Text:
    eighths = round(8 * width * min(share, 1))
    if not has_symbols():
        return Text("#" * round(eighths / 8), "cyan")
    return Text("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip(), "cyan")


def table(headers: Sequence[str], rows: Iterable[Sequence[str | Text]], left: Iterable[int] = (0,)) -> Table:
    """Columns without rules. Those numbered in `left` hold words; the others hold figures and never wrap."""
    shown = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headers))
    wordy = set(left)
    for place, header in enumerate(headers):
        figures = place not in wordy
        shown.add_column(Text(header), justify="right" if figures else "left", no_wrap=figures, overflow="fold")
    for row in rows:
        shown.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return shown


def distribution(rows: Sequence[Row], label: str = "exactly") -> Table:
    """Rows with outcome, count, total and probability, each with a bar. 'Or better' shows where they have it."""
    most = max((row["probability"] for row in rows), default=0) or 1
    cumulative = bool(rows) and "or_better_probability" in rows[0]
    last = "or better" if cumulative else "odds against"
    headers = [label, f"of {number(rows[0]['total'])}" if rows else "count", "chance", "1 in", last, ""]
    cells = [
        [
            words(row["outcome"]),
            number(row["count"]),
            percent(row["probability"]),
            one_in(row["probability"]).removeprefix("1 in "),
            percent(row["or_better_probability"]) if cumulative else odds(row["probability"]),
        ]
        for row in rows
    ]
    # The bars take what the figures leave of 80 columns.
    room = 80 - sum(max(map(len, column)) + 2 for column in zip(headers[:-1], *cells, strict=True))
    bars = [bar(row["probability"] / most, max(0, min(room, 20))) for row in rows]
    return table(headers, [[*row, each] for row, each in zip(cells, bars, strict=True)], left=(0, 5))


def grid(
    values: Mapping[str, float], cell: Callable[[str, float], str], low: float = 0, high: float = 1, ranks: int = 13
) -> Text:
    """The 13x13 grid, or its top ranks. A hand shows `cell(hand, value)`, five wide, coloured from low to high."""
    shown = Text(no_wrap=True)
    shown.append("  " + "".join(f"{hand_in_grid(0, column)[1]:^6}" for column in range(ranks)).rstrip(), "dim")
    for row in range(ranks):
        shown.append(f"\n{hand_in_grid(row, row)[0]} ", "dim")
        for hand in (hand_in_grid(row, column) for column in range(ranks)):
            if hand in values:
                shown.append(heat_cell(cell(hand, values[hand]), (values[hand] - low) / (high - low or 1)))
            else:
                shown.append(EMPTY_CELL)
    return shown


def heat_cell(text: str, heat: float) -> Text:
    """Six wide, from cold at 0 to hot at 1."""
    step = min(9, max(0, int(10 * heat)))
    return Text(f"{text:^6}", f"{'bright_white' if step < 4 else 'color(16)'} on color({_HEAT[step]})")
