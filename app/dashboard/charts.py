"""The charts, in Altair. They draw rows as they come and count nothing."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from pokerdb.dashboard import palette
from pokerdb.query.rows import Row
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import words
from pokerdb.schema.cards import RANKS, STARTING_HANDS, SUITS, WRITING_ORDER
from pokerdb.schema.notation.holds import JOKER

Chart = Any  # Altair's layers and charts share no useful type.

_PERCENT_AXIS = alt.Axis(format="%", title=None, tickCount=5)
_NAME_AXIS = alt.Axis(title=None, minExtent=140, labelLimit=210, labelFontSize=13, labelColor=palette.INK)
_CARD_SCALE = "min(1, width / 370)"  # Five cards at full size take 370 pixels.


def signed(cards: Sequence[str]) -> str:
    """('Ah', 'Kd') is 'A♥ K♦'."""
    return " ".join("joker" if card == JOKER else card[0] + palette.SUITS[card[1]][0] for card in cards)


def share(row: Row, field: str = "equity") -> str:
    """A percentage, with its standard error if it was sampled."""
    return percent(row[field]) + (f" ± {100 * row['stderr']:.2f}" if row.get("stderr") else "")


def counts(row: Row) -> str:
    if "wins" in row:
        return f"wins {number(row['wins'])} and ties {number(row['ties'])} of {number(row['total'])} deals"
    return f"{number(row['count'])} of {number(row['total'])}"


def hand_grid(
    rows: Sequence[Row], field: str = "equity", *, middle: float | None = None, chosen: str | None = None
) -> Chart:
    """The 13x13 grid, coloured by a field: from low to high, or to either side of `middle`."""
    places = {hand: divmod(place, 13) for place, hand in enumerate(STARTING_HANDS)}
    return _heat_map(places, {row["hand"]: row for row in rows}, field, middle, chosen).properties(height=600)


def card_grid(rows: Sequence[Row], middle: float) -> Chart:
    """The deck by suit and rank, coloured by how far each card moves an equity from `middle`."""
    places = {signed([card]): (SUITS.index(card[1]), 12 - RANKS.index(card[0])) for card in WRITING_ORDER}
    by_name = {signed([row["card"]]): row for row in rows}
    return _heat_map(places, by_name, "equity", middle, None).properties(height=200)


def _heat_map(
    places: dict[str, tuple[int, int]], rows: dict[str, Row], field: str, middle: float | None, chosen: str | None
) -> Chart:
    values = [row[field] for row in rows.values()]
    if middle is None:
        low, high = (min(values), max(values)) if min(values) < max(values) else (0, 1)
    else:
        reach = max(0.05, *(abs(value - middle) for value in values))
        low, high = middle - reach, middle + reach
    cells = []
    for name, (line, column) in places.items():
        cell: Row = {"name": name, "line": line, "column": column, "shade": -1, "label": "", "ink": palette.FAINT}
        if row := rows.get(name):
            shade = (row[field] - low) / (high - low)
            is_light = shade > 0.52 if middle is None else abs(shade - 0.5) > 0.29
            cell |= {"shade": shade, "label": _short(row[field]), "ink": palette.NIGHT if is_light else palette.INK}
            cell |= {"chance": share(row, field), "count": counts(row)}
        cells.append({"chance": "none", "count": "not in play"} | cell)
    colours = palette.RISING if middle is None else palette.DIVERGING
    stops = [step / (len(colours) - 1) for step in range(len(colours))]
    scale = alt.Scale(domain=stops, range=list(colours), interpolate="lab")
    base = alt.Chart(pd.DataFrame(cells)).encode(
        alt.X("column:O", axis=None, scale=alt.Scale(paddingInner=0.06)),
        alt.Y("line:O", axis=None, scale=alt.Scale(paddingInner=0.06)),
        tooltip=[alt.Tooltip("name:N", title="cards"), alt.Tooltip("chance:N", title=field), "count:N"],
    )
    cursor: Any = "pointer" if chosen else "default"
    tiles = base.mark_rect(cornerRadius=4, cursor=cursor).encode(
        color=alt.when(alt.datum.shade > -1)
        .then(alt.Color("shade:Q", scale=scale, legend=None))
        .otherwise(alt.value(palette.PANEL))
    )
    ink = alt.Fill("ink:N", scale=None)
    size = alt.expr("min(13, width / 36)")
    names = base.mark_text(dy=-7, fontWeight=700, fontSize=size, cursor=cursor).encode(ink, text="name:N")
    labels = base.mark_text(dy=8, fontSize=size, opacity=0.85, cursor=cursor).encode(ink, text="label:N")
    if chosen is None:
        return tiles + names + labels
    ring = base.mark_rect(cornerRadius=4, filled=False, stroke="white", strokeWidth=3)
    return tiles.add_params(_choice()) + names + labels + ring.transform_filter(alt.datum.name == chosen)


def _short(value: float) -> str:
    """A percentage in a cell's width, which never rounds to the impossible or the certain."""
    if value in (0, 1):
        return f"{100 * value:.0f}"
    return "<0.1" if value < 0.0005 else ">99.9" if value >= 0.9995 else f"{100 * value:.1f}"


def _choice() -> Any:
    return alt.selection_point("choice", fields=["name"], toggle=False, clear=False)


def chance_bars(rows: Sequence[Row], colour: str = palette.TEAL) -> Chart:
    """A bar for each outcome that can happen."""
    return bars(
        [
            (words(row["outcome"]), row["probability"], percent(row["probability"]), counts(row), colour)
            for row in rows
            if row["count"]
        ]
    )


def bars(items: Sequence[tuple[str, float, str, str, str]]) -> Chart:
    """Bars in the order given, each a name, a length, a label, a count and a colour."""
    data = pd.DataFrame(items, columns=["name", "length", "figure", "count", "colour"])
    longest = max((item[1] for item in items), default=0) or 1
    base = alt.Chart(data).encode(
        alt.X("length:Q", axis=None, scale=alt.Scale(domain=[0, 1.3 * longest], nice=False)),
        alt.Y("name:N", sort=None, axis=_NAME_AXIS),
        tooltip=["name:N", "figure:N", "count:N"],
    )
    return (
        base.mark_bar(cornerRadiusEnd=3, height=16).encode(alt.Color("colour:N", scale=None))
        + base.mark_text(align="left", dx=6, color=palette.INK, fontSize=12).encode(text="figure:N")
    ).properties(height=alt.Step(26))


def showdown_bars(rows: Sequence[Row]) -> Chart:
    """Each player's wins, ties and losses."""
    results = {"wins": palette.TEAL, "ties": palette.GOLD, "losses": palette.LINE}
    data = pd.DataFrame(
        {
            "player": f"{seat}: {row['player'][:60]}",
            "result": result,
            "order": order,
            "part": row[result] / row["total"],
            "chance": percent(row[result] / row["total"]),
            "count": f"{number(row[result])} of {number(row['total'])}",
        }
        for seat, row in enumerate(rows, 1)
        for order, result in enumerate(results)
    )
    colours = alt.Scale(domain=list(results), range=list(results.values()))
    return (
        alt.Chart(data, height=alt.Step(34))
        .mark_bar(height=22)
        .encode(
            alt.X("part:Q", axis=_PERCENT_AXIS, scale=alt.Scale(domain=[0, 1])),
            alt.Y("player:N", sort=None, axis=_NAME_AXIS),
            alt.Color("result:N", scale=colours, legend=alt.Legend(title=None, orient="top")),
            alt.Order("order:Q"),
            tooltip=["player:N", "result:N", "chance:N", "count:N"],
        )
    )


def opponents_line(rows: Sequence[Row]) -> Chart:
    """Equity by number of opponents, above or below an even share of the pot."""
    data = pd.DataFrame(
        row | {"even": 1 / (row["opponents"] + 1), "share": share(row), "label": _short(row["equity"])} for row in rows
    )
    base = alt.Chart(data, height=215).encode(
        alt.X("opponents:O", axis=alt.Axis(labelAngle=0, title=None)),
        alt.Y("equity:Q", axis=_PERCENT_AXIS),
        tooltip=["opponents:O", alt.Tooltip("share:N", title="equity"), "method:N"],
    )
    return (
        base.mark_line(color=palette.MUTED, strokeDash=[4, 4], strokeWidth=1).encode(y="even:Q")
        + base.mark_line(color=palette.GOLD, point=alt.OverlayMarkDef(color=palette.GOLD, size=55))
        + base.mark_text(dy=-13, dx=5, color=palette.INK, fontSize=12).encode(text="label:N")
    )


def flop_swarm(rows: Sequence[Row]) -> Chart:
    """A dot for each flop, by its high card and a hand's equity on it."""
    suits = {"rainbow": palette.TEAL, "two tone": palette.GOLD, "monotone": palette.CORAL}
    data = pd.DataFrame(
        {
            "name": row["flop"],
            "high card": row["flop"][0],
            "depth": _depth(row["flop"]),
            "suits": row["suits"],
            "equity": row["equity"],
            "share": percent(row["equity"]),
            "weight": row["weight"],
        }
        for row in rows
    )
    return (
        alt.Chart(data, height=520)
        .mark_circle(size=36, opacity=0.75, cursor="pointer")
        .encode(
            alt.X("equity:Q", axis=_PERCENT_AXIS, scale=alt.Scale(zero=False)),
            alt.Y("high card:N", sort=list(reversed(RANKS)), axis=alt.Axis(labelFontSize=13)),
            alt.YOffset("depth:Q"),
            alt.Color(
                "suits:N",
                scale=alt.Scale(domain=list(suits), range=list(suits.values())),
                legend=alt.Legend(title=None, orient="top"),
            ),
            tooltip=[
                alt.Tooltip("name:N", title="flop"),
                alt.Tooltip("share:N", title="equity"),
                alt.Tooltip("weight:Q", title="flops like it"),
            ],
        )
        .add_params(_choice())
    )


def _depth(flop: str) -> float:
    """A flop's place within the band of its high card, which keeps the dots apart."""
    high, middle, low = (RANKS.index(rank) + 1 for rank in flop[::2])
    return (middle + low / middle) / (high + 1)


def card_faces(cards: Sequence[str], held: Sequence[str] | None = None) -> Chart:
    """Playing cards in a row. With `held`, the others are dimmed."""
    faces = []
    for place, card in enumerate(cards):
        sign, ink = palette.SUITS.get(card[1], ("★", "#8a4fc7"))
        rank = card if card == JOKER else card[0].replace("T", "10")
        ink, paper = (ink, "#f8f6f0") if held is None or card in held else (palette.FAINT, palette.PANEL)
        faces.append({"place": place, "rank": rank, "sign": sign, "ink": ink, "paper": paper})

    def fitted(pixels: int) -> Any:
        return alt.expr(f"{pixels} * {_CARD_SCALE}")

    base = (
        alt.Chart(pd.DataFrame(faces))
        .transform_calculate(left=f"74 * datum.place * {_CARD_SCALE}")
        .encode(alt.X("left:Q", scale=None, axis=None))
    )
    papers = base.mark_rect(width=fitted(66), height=fitted(92), xOffset=fitted(33), y=fitted(46), cornerRadius=7)
    ranks = base.mark_text(dx=fitted(8), y=fitted(22), align="left", fontSize=fitted(28), fontWeight=700)
    signs = base.mark_text(dx=fitted(42), y=fitted(64), fontSize=fitted(44))
    ink_colour = alt.Color("ink:N", scale=None)
    return (
        papers.encode(alt.Color("paper:N", scale=None))
        + ranks.encode(ink_colour, text="rank:N")
        + signs.encode(ink_colour, text="sign:N")
    ).properties(height=100, padding=0, autosize=alt.AutoSizeParams(type="none"))
