"""The starting hands page: all 169 in a heat map, and one in detail."""

import streamlit as st

from pokerdb.dashboard import charts, palette
from pokerdb.dashboard.page import IN_ADDRESS, by_outcome, chance_figure, figures, heading, plot, plot_choices
from pokerdb.dashboard.reader import Reader
from pokerdb.query.rows import Row
from pokerdb.query.wording import counted
from pokerdb.render.numbers import one_in
from pokerdb.render.parts import words
from pokerdb.schema.cards import STARTING_HANDS
from pokerdb.schema.hits import DRAWS, MADE_HANDS

_OUTCOMES = ("top_pair_or_better", "pair_or_draw", *MADE_HANDS, *DRAWS)


def show(reader: Reader) -> None:
    st.title("Starting hands", anchor=False)
    left, right = st.columns([6, 5], gap="large")
    with right:
        hand = st.selectbox("Hand", STARTING_HANDS, index=1, key="hand", **IN_ADDRESS)
    with left:
        _heat_map(reader, hand)
    profile = reader.ask("profile", hand).rows
    with right:
        _summary(reader, hand, profile)
    st.divider()
    left, right = st.columns([6, 5], gap="large")
    with left:
        heading(f"{hand} against each starting hand", "Its equity all in before the flop, in percent. All exact.")
        matchups = reader.select(
            "SELECT villain AS hand, wins, ties, total, equity FROM preflop_equity WHERE hero = $1", hand
        )
        plot(charts.hand_grid(matchups, middle=0.5))
    with right:
        flopped = [row for row in profile if row["section"] == "flop"]
        heading(f"What {hand} flops", "Made hands, then draws, which overlap them.")
        plot(charts.chance_bars([row for row in flopped if row["outcome"] in MADE_HANDS]))
        plot(charts.chance_bars([row for row in flopped if row["outcome"] in DRAWS], palette.BLUE))


def _heat_map(reader: Reader, hand: str) -> None:
    mode, option = st.columns(2)
    measure = mode.segmented_control(
        "Colour by", ["Equity", "What it flops"], default="Equity", required=True, key="measure", **IN_ADDRESS
    )
    if measure == "Equity":
        opponents = option.slider("Opponents", 1, 9, key="opponents", **IN_ADDRESS)
        rows = reader.select("SELECT * FROM equity_vs_opponents WHERE opponents = $1", opponents)
        field, caption = (
            "equity",
            f"Equity against {counted(opponents, 'random hand')}, in percent. {_stored_method(rows)}",
        )
    else:
        outcome = option.selectbox("Outcome", _OUTCOMES, format_func=words, key="outcome", **IN_ADDRESS)
        rows = reader.select("SELECT * FROM flop_hits WHERE outcome = $1", outcome)
        field, caption = "probability", f"The percentage of flops that give {words(outcome)}. Exact."
    plot_choices(charts.hand_grid(rows, field, chosen=hand), "hand")
    st.caption(f"{caption} Click a hand for its profile and matchups.")


def _summary(reader: Reader, hand: str, profile: list[Row]) -> None:
    [dealt] = (row for row in profile if row["section"] == "combos")
    flopped = by_outcome([row for row in profile if row["section"] == "flop"])
    equities = reader.select("SELECT * FROM equity_vs_opponents WHERE hand = $1 ORDER BY opponents", hand)
    figures(
        ("Equity", charts.share(equities[0]), "against a random hand"),
        ("Dealt", one_in(dealt["probability"]), f"{charts.counts(dealt)} combos"),
        chance_figure("Top pair or better", flopped["top_pair_or_better"], "flops"),
    )
    sampled = [row for row in equities if row["method"] == "sampled"]
    heading(
        f"{hand} against 1 to 9 opponents",
        f"The dashes mark an even share. Exact up to {sampled[0]['opponents'] - 1}. {_stored_method(sampled)}",
    )
    plot(charts.opponents_line(equities))
    st.subheader("By the river", anchor=False)
    plot(charts.chance_bars([row for row in profile if row["section"] == "river"]))


def _stored_method(rows: list[Row]) -> str:
    if rows[0]["method"] == "exact":
        return "Exact."
    error = 100 * max(row["stderr"] for row in rows)
    return f"Sampled with seed {rows[0]['seed']}: standard errors up to {error:.2f} percentage points."
