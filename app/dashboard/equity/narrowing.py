"""Narrowing the first two ranges by their made hands and draws, street by street."""

from contextlib import suppress

import streamlit as st

from pokerdb import Answer, InputError
from pokerdb.dashboard.equity.spot import Spot
from pokerdb.dashboard.parts import inputs
from pokerdb.dashboard.parts.figures import figure, subject_of
from pokerdb.dashboard.parts.numbers import Numbers
from pokerdb.dashboard.reader import Reader
from pokerdb.query.notation.cards import read_known, texture_cards
from pokerdb.query.rows import Row
from pokerdb.query.session import Call
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import words
from pokerdb.schema.cards import STREETS
from pokerdb.schema.hits import DRAWS, MADE_HANDS

_SEATS = {"hero": 1, "villain": 2}
_AT_LEAST = ("two_pair_or_better", "top_pair_or_better")
_DRAWS = {"flop": [*DRAWS], "turn": [draw for draw in DRAWS if not draw.startswith("backdoor")], "river": []}


def condition(reader: Reader, spot: Spot) -> str | None:
    """The controls, and the event that they make for `given=`."""
    streets = _streets(spot.board)
    if not streets:
        st.caption("Give a flop to narrow the ranges by made hands and draws, and to see each next card.")
        return None
    clauses = []
    with st.container(border=True, key="narrowing"):
        st.markdown("**Narrow the ranges.** On each street a player keeps the combos that have any of what you choose.")
        for column, (player, seat) in zip(st.columns(len(_SEATS)), _SEATS.items(), strict=True):
            with column.container(gap="xsmall"):
                clauses += _clauses(player, _kept_by_street(reader, spot, seat, streets))
        about = "An event, as for `pokerdb ask chance`. Player 1 is hero and player 2 is villain."
        other = inputs.text("given", "Another condition", placeholder="such as: villain has a heart", help=about)
    return _all_of([*clauses, *filter(None, [other])]) or None


def _kept_by_street(reader: Reader, spot: Spot, seat: int, streets: list[str]) -> dict[str, list[str]]:
    kept = {}
    for street in streets:
        labels = {name: words(name) for name in (*_AT_LEAST, *MADE_HANDS, *_DRAWS[street])}
        label = f"Player {seat} on the {street}"
        if names := inputs.choices(f"{street}{seat}", label, labels, st.multiselect, placeholder="everything"):
            kept[street] = names
            _kept_so_far(reader, spot, seat, _all_of(_clauses("hero", kept)))
    return kept


def _clauses(player: str, kept: dict[str, list[str]]) -> list[str]:
    return [" or ".join(f"{player} has {words(name)} on the {street}" for name in kept[street]) for street in kept]


def _streets(board: str) -> list[str]:
    """A board that cannot be read keeps every control, so that a slip loses no choice."""
    try:
        dealt = len(read_known(texture_cards(board) or board, None).board)
    except InputError:
        return list(STREETS)
    return [street for street, cards in STREETS.items() if cards <= dealt]


def _all_of(clauses: list[str]) -> str:
    return " and ".join(f"({clause})" for clause in clauses) if clauses[1:] else "".join(clauses)


def _kept_so_far(reader: Reader, spot: Spot, seat: int, given: str) -> None:
    with suppress(InputError):  # The equity says what is wrong.
        known = {"board": spot.board, "dead": spot.dead or None, "game": spot.game.name}
        left = reader.ask("combos", spot.ranges[seat - 1], **known, given=given)
        st.caption(f"Keeps {_part(left.tables['narrowed'][0])}.")


def what_is_left(answer: Answer) -> None:
    rows = answer.tables["narrowed"]
    known = {name: answer.input.get(name) for name in ("board", "dead", "game")}
    lists = [Call("ask_combos", row["range"], **known).text.removesuffix(";") for row in rows]
    numbers = Numbers(rows, "\nUNION ALL\n".join(lists), "The narrowing is done beforehand. This lists what it left.")
    with figure("narrowed-ranges", "What is left of the ranges", "", numbers, subject_of(answer)):
        for row in rows:
            st.caption(f"Player {_SEATS[row['player']]} keeps {_part(row)}.")
            st.code(row["range"], language=None, wrap_lines=True)


def _part(kept: Row) -> str:
    return f"{number(kept['count'])} of {number(kept['total'])} combos, {percent(kept['share'])}"
