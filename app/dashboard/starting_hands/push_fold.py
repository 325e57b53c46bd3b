"""The heads-up push/fold charts."""

import streamlit as st

from pokerdb.dashboard.parts import grids, inputs
from pokerdb.dashboard.parts.figures import figure, key_numbers
from pokerdb.dashboard.parts.numbers import numbers_of
from pokerdb.dashboard.reader import Reader
from pokerdb.render.numbers import percent
from pokerdb.schema.push_fold import STORED_STACKS

_ACTIONS = {"push": "The small blind goes all in", "call": "The big blind calls"}


def stack_slider() -> float:
    about = "The shorter of the two stacks, before the blinds are posted."
    return inputs.amount("stack", "Stack in big blinds", STORED_STACKS, 10.0, st.slider, format="%.1f", help=about)


def show(reader: Reader, stack: float) -> None:
    answer = reader.ask("nash", stack=stack)
    summary = answer.summary
    key_numbers(
        ("Push", percent(summary["push_share"]), "of the small blind's hands"),
        ("Call", percent(summary["call_share"]), "of the big blind's hands"),
        ("The small blind makes", f"{summary['value']:+z.4f}", "big blinds a hand"),
    )
    for column, (action, title) in zip(st.columns(2, gap="large"), _ACTIONS.items(), strict=True):
        played = numbers_of(answer).only("hand", action)._replace(note="")
        caption = "How often, in percent. Two players are left, and neither can win more chips by playing otherwise."
        with column, figure(action, title, caption, played, f"at {stack:g} big blinds"):
            grids.hand_grid(action, played.rows, action)
