"""What all pages share.

Streamlit reads labels, headings, captions, metrics and alerts as Markdown. So whatever may hold a user's text goes
through st.text, st.code, or the data of a chart or table.
"""

import random
from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal, TypedDict

import streamlit as st

from pokerdb import Answer, DatabaseError, InputError
from pokerdb.dashboard.charts import Chart
from pokerdb.dashboard.reader import Reader
from pokerdb.query.rows import Row
from pokerdb.render.numbers import number, percent
from pokerdb.render.reading import reading
from pokerdb.schema.cards import CARDS, written


class _InAddress(TypedDict):
    bind: Literal["query-params"]
    persist_state: Literal["session"]


# A control with these options is part of the page's address, and keeps its value while another page shows.
IN_ADDRESS = _InAddress(bind="query-params", persist_state="session")

# Streamlit cuts a figure that is wider than its column. This moves the column to the next line instead.
_WHOLE_FIGURES = """<style>
[data-testid="stColumn"]:has([data-testid="stMetric"]):not(:has([data-testid="stColumn"])) { min-width: min-content; }
</style>"""


def render(show: Callable[[Reader], None]) -> None:
    """A page, or as much of it as its input allows, and then its SQL."""
    st.html(_WHOLE_FIGURES)
    reader = Reader()
    try:
        show(reader)
    except (InputError, DatabaseError) as error:
        with st.container(border=True):
            st.markdown(":red[:material/error: **No answer**]")
            st.text(str(error))
    if reader.queries:
        with st.expander("Show the SQL", icon=":material/code:"):
            st.caption("Paste these into a DuckDB client that has the file open, or give one to `pokerdb sql`.")
            st.code("\n\n".join(dict.fromkeys(reader.queries)), language="sql", wrap_lines=True)


def heading(title: str, caption: str) -> None:
    with st.container(gap=None):
        st.subheader(title, anchor=False)
        st.caption(caption)


def figures(*items: tuple[str, str, str]) -> None:
    """A row of figures, each a label, a value and a line under it."""
    across = len(items) if len(items) <= 5 else ceil(len(items) / 2)
    for start in range(0, len(items), across):
        for column, (label, value, detail) in zip(st.columns(across), items[start:], strict=False):
            with column.container(border=True, gap=None, height="stretch"):
                st.metric(label, value)
                st.caption(detail)


def chance_figure(label: str, row: Row, unit: str) -> tuple[str, str, str]:
    return label, percent(row["probability"]), f"{number(row['count'])} of {number(row['total'])} {unit}"


def working(answer: Answer) -> None:
    """How the input was read, and the answer's notes."""
    st.text("\n".join([f"Read as: {reading(answer, 80)}", *answer.notes]))


def method(answer: Answer, rows: list[Row]) -> str:
    """A sentence on how these rows of an answer were found."""
    if answer.method == "exact":
        return "Exact."
    return (
        f"Sampled: {answer.summary['trials']:,} trials, seed {answer.summary['seed']}, "
        f"standard errors up to {100 * max(row['stderr'] or 0 for row in rows):.2f} percentage points."
    )


def plot(chart: Chart) -> None:
    st.altair_chart(chart, width="stretch")


def plot_choices(chart: Chart, control: str) -> None:
    """A chart in which a click puts the mark's `name` into the control with that key."""
    # A chart ignores a click on its last choice, so it starts afresh once the control has moved on from that.
    state = st.session_state
    if state.get(f"{control}_clicked") not in (None, state[control]):
        state[f"{control}_clicked"], state[f"{control}_restarts"] = None, state.get(f"{control}_restarts", 0) + 1
    key = f"{control}_chart_{state.get(f'{control}_restarts', 0)}"

    def choose() -> None:
        for mark in state[key]["selection"]["choice"]:
            state[control] = state[f"{control}_clicked"] = mark["name"]

    st.altair_chart(chart, width="stretch", key=key, on_select=choose)


def deal_button(label: str, control: str, size: int) -> None:
    """A button that puts random cards into the control with that key."""

    def deal() -> None:
        st.session_state[control] = written(random.sample(CARDS, size))

    st.button(label, on_click=deal, icon=":material/shuffle:", width="stretch")


def by_outcome(rows: Sequence[Row]) -> dict[str, Row]:
    return {row["outcome"]: row for row in rows}
