"""The draw page: the best hold in five-card draw or video poker, and what a pay table returns."""

from collections.abc import Callable, Iterable

import streamlit as st

from pokerdb import Answer
from pokerdb.dashboard import charts, palette
from pokerdb.dashboard.page import IN_ADDRESS, deal_button, figures, heading, plot, working
from pokerdb.dashboard.reader import Reader
from pokerdb.query.rows import Row
from pokerdb.render.numbers import number, one_in, percent
from pokerdb.render.parts import words
from pokerdb.schema.cards import split_cards
from pokerdb.schema.categories import CATEGORIES

_PLAIN_DRAW = "five-card-draw"
_HOLDS_CHARTED = 12


def show(reader: Reader) -> None:
    st.title("Draw and video poker", anchor=False)
    tables = reader.select("SELECT DISTINCT paytable, name FROM paytables ORDER BY paytable")
    games = {_PLAIN_DRAW: "Five-card draw"} | {row["paytable"]: row["name"] for row in tables}
    columns = st.columns([3, 3, 1.3], vertical_alignment="bottom")
    # A list, since a typed pay table could name a file.
    game = columns[0].selectbox(
        "Game", games, list(games).index("jacks-or-better-9-6"), games.__getitem__, key="game", **IN_ADDRESS
    )
    cards = columns[1].text_input("Cards", "KhQhJhJc4s", key="cards", **IN_ADDRESS)
    with columns[2]:
        deal_button("Deal a hand", "cards", 5)
    if game == _PLAIN_DRAW:
        _holds(reader.ask("draw", cards), "strength", percent, reversed(CATEGORIES))
    else:
        answer = reader.ask("draw", cards, paytable=game)
        _holds(answer, "expected_return", "{:,.4f}".format, [line["outcome"] for line in answer.tables["pays"]])
        st.divider()
        _paytable(reader.ask("paytable", game))


def _holds(answer: Answer, measure: str, shown: Callable[[float], str], outcomes: Iterable[str]) -> None:
    holds = {row["hold"]: row for row in answer.rows}
    best, second = answer.rows[:2]
    working(answer)
    faces, numbers = st.columns([1, 2.2], vertical_alignment="center")
    with numbers:
        figures(
            ("Best hold", _named(best["hold"]), f"over {number(best['total'])} possible draws"),
            (words(measure).capitalize(), shown(best[measure]), f"exact; the next best gives {shown(second[measure])}"),
        )
    left, right = st.columns([6, 5], gap="large")
    with right:
        st.subheader("What a hold becomes", anchor=False)
        hold = st.selectbox(
            "Hold",
            holds,
            format_func=lambda each: f"{_named(each)}  ({shown(holds[each][measure])})",
            label_visibility="collapsed",
        )
        plot(charts.chance_bars(_outcomes(holds[hold], outcomes)))
    with faces:
        plot(charts.card_faces(split_cards(answer.input["cards"]), split_cards(hold)))
    with left:
        heading(f"The best {_HOLDS_CHARTED} of 32 holds", answer.definition)
        items = [
            (
                _named(row["hold"]),
                row[measure],
                shown(row[measure]),
                f"over {number(row['total'])} draws",
                palette.GOLD if row["hold"] == hold else palette.TEAL,
            )
            for row in answer.rows[:_HOLDS_CHARTED]
        ]
        plot(charts.bars(items))


def _named(hold: str) -> str:
    return "nothing" if hold == "none" else charts.signed(split_cards(hold))


def _outcomes(hold: Row, outcomes: Iterable[str]) -> list[Row]:
    counts = {outcome: hold[outcome] for outcome in outcomes}
    counts["no_pay"] = hold["total"] - sum(counts.values())
    return [
        {"outcome": outcome, "count": count, "total": hold["total"], "probability": count / hold["total"]}
        for outcome, count in counts.items()
    ]


def _paytable(answer: Answer) -> None:
    expected = answer.summary["expected_return"]
    heading(f"{answer.summary['name']} under best play", answer.definition)
    figures(
        ("Return", f"{expected:.4%}", f"{'house' if expected <= 1 else 'player'} edge {abs(1 - expected):.4%}"),
        ("Variance", f"{answer.summary['variance']:,.2f}", "of one game, in coins squared"),
        ("Games paid", percent(answer.summary["paid_probability"]), one_in(answer.summary["paid_probability"])),
    )
    lines = [
        {
            "Hand": words(row["outcome"]),
            "Pays": row["pays"],
            "Chance": percent(row["probability"]),
            "How often": one_in(row["probability"]),
            "Part of the return": 100 * row["contribution"],
        }
        for row in answer.rows
    ]
    most = max(line["Part of the return"] for line in lines)
    bar = st.column_config.ProgressColumn(format="%.2f%%", max_value=most, color=palette.TEAL, width="large")
    st.dataframe(lines, column_config={"Part of the return": bar}, height="content")
