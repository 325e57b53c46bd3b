"""A ranked list of hands or flops."""

from collections.abc import Callable, Mapping

import streamlit as st
from rich.text import Text

from pokerdb.dashboard.parts import inputs, markup
from pokerdb.dashboard.parts.figures import figure
from pokerdb.dashboard.parts.numbers import Numbers
from pokerdb.query.rows import Row
from pokerdb.render.parts import cards, table

_MOST_LISTED = 200


def ranking(
    name: str, title: str, caption: str, numbers: Numbers, subject: str, columns: Mapping[str, Callable[[Row], str]]
) -> None:
    """The rows come best first, each with its `place`. `columns` has the text under each heading."""
    rows = numbers.rows
    if len(rows) > _MOST_LISTED:
        caption += f" The list shows {_MOST_LISTED} of {len(rows):,}, and the download has all."
    with figure(name, title, caption, numbers, subject):
        order = inputs.switch(
            "order", "Order", {"best": "Best first", "worst": "Worst first"}, label_visibility="collapsed"
        )
        listed = (rows if order == "best" else rows[::-1])[:_MOST_LISTED]
        lines: list[list[str | Text]] = [
            [f"{row['place']:,}", *(cards(text(row)) for text in columns.values())] for row in listed
        ]
        with st.container(key="ranking"):
            markup.screen([table(["place", *columns], lines, left=(0, 1))], "wide", "scrolls")
