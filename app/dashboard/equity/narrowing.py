"""Narrowing the first two ranges by their made hands and draws, street by street."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pokerdb import Answer, InputError
from pokerdb.dashboard.equity.spot import Spot
from pokerdb.dashboard.parts import inputs
from pokerdb.dashboard.parts.figures import figure, subject_of
from pokerdb.dashboard.parts.numbers import Numbers
from pokerdb.dashboard.reader import Reader
from pokerdb.query.notation.cards import read_known, texture_cards
from pokerdb.query.notation.writing import write_range
from pokerdb.query.rows import Row
from pokerdb.query.session import Call
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import words
from pokerdb.schema.cards import STREETS
from pokerdb.schema.hits import DRAWS, MADE_HANDS

_SEATS = {"hero": 1, "villain": 2}
_AT_LEAST = ("two_pair_or_better", "top_pair_or_better")
_DRAWS = {"flop": [*DRAWS], "turn": [draw for draw in DRAWS if not draw.startswith("backdoor")], "river": []}


class Step(NamedTuple):
    """What one player keeps on one street, and the place under its control."""

    player: str
    street: str
    names: list[str]
    place: DeltaGenerator


def controls(spot: Spot) -> tuple[list[Step], str | None]:
    """The steps that were chosen, and any other condition."""
    streets = _streets(spot.board)
    if not streets:
        st.caption("Give a flop to narrow the ranges by made hands and draws, and to see each next card.")
        return [], None
    steps = []
    with st.container(border=True, key="narrowing"):
        st.markdown("**Narrow the ranges.** On each street a player keeps the combos that have any of what you choose.")
        for column, (player, seat) in zip(st.columns(len(_SEATS)), _SEATS.items(), strict=True):
            with column.container(gap="xsmall"):
                for street in streets:
                    if names := _chosen(seat, street):
                        steps.append(Step(player, street, names, st.container(gap="xsmall")))
        about = "An event, as for `pokerdb ask chance`. Player 1 is hero and player 2 is villain."
        other = inputs.text("given", "Another condition", placeholder="such as: villain has a heart", help=about)
    return steps, other or None


def _chosen(seat: int, street: str) -> list[str]:
    labels = {name: words(name) for name in (*_AT_LEAST, *MADE_HANDS, *_DRAWS[street])}
    label = f"Player {seat} on the {street}"
    return inputs.choices(f"{street}{seat}", label, labels, st.multiselect, placeholder="everything")


def narrowed(reader: Reader, spot: Spot, steps: list[Step]) -> tuple[Spot, dict[str, Row]]:
    """The spot with what is left of its ranges, and each player's part.

    Each step is asked apart, since together they can be longer than an event may be.
    """
    typed, kept, noted = list(spot.typed), dict[str, Row](), set[str]()
    for step in steps:
        seat, answer = _SEATS[step.player], _alone(reader, spot, step)
        [row] = answer.tables["narrowed"]
        before = reader.weights(kept.get(step.player, row)["range"], spot.game)
        left = {combo: weight for combo, weight in reader.weights(row["range"], spot.game).items() if combo in before}
        if not left:
            raise InputError(f"Player {seat} has no combo left on the {step.street}. Choose more there, or before it.")
        typed[seat - 1] = text = write_range(left)
        row = row | {"player": step.player, "count": sum(left.values()), "range": text}
        kept[step.player] = _out_of(row["total"], row)
        step.place.caption(f"Keeps {_part(kept[step.player])}.")
        # The equity sees only what is left, so it cannot say how the range was read.
        if notes := [note for note in answer.notes if note not in noted]:
            step.place.text("\n".join(notes))
        noted.update(notes)
    return spot._replace(typed=typed), kept


def _alone(reader: Reader, spot: Spot, step: Step) -> Answer:
    seat, known = _SEATS[step.player], {"board": spot.board, "dead": spot.dead or None, "game": spot.game.name}
    given = " or ".join(f"hero has {words(name)} on the {step.street}" for name in step.names)
    try:
        return reader.ask("combos", spot.ranges[seat - 1], **known, given=given)
    except InputError as error:  # To `combos`, any range is hero's.
        raise InputError(str(error).replace("hero has", f"player {seat} has")) from None


def _out_of(total: float, row: Row) -> Row:
    return row | {"total": total, "share": row["count"] / total}


def _streets(board: str) -> list[str]:
    """A board that cannot be read keeps every control, so that a slip loses no choice."""
    try:
        dealt = len(read_known(texture_cards(board) or board, None).board)
    except InputError:
        return list(STREETS)
    return [street for street, cards in STREETS.items() if cards <= dealt]


def what_is_left(kept: dict[str, Row], answer: Answer) -> None:
    """After the steps, and then after any other condition."""
    further = answer.tables.get("narrowed", [])
    rows = [*(kept | {row["player"]: _out_of(kept.get(row["player"], row)["total"], row) for row in further}).values()]
    if not rows:
        return
    known = {name: answer.input.get(name) for name in ("board", "dead", "game")}
    lists = [Call("ask_combos", row["range"], **known).text.removesuffix(";") for row in rows]
    numbers = Numbers(rows, "\nUNION ALL\n".join(lists), "The narrowing is done beforehand. This lists what it left.")
    with figure("narrowed-ranges", "What is left of the ranges", "", numbers, subject_of(answer)):
        for row in rows:
            st.caption(f"Player {_SEATS[row['player']]} keeps {_part(row)}.")
            st.code(row["range"], language=None, wrap_lines=True)


def _part(kept: Row) -> str:
    return f"{number(kept['count'])} of {number(kept['total'])} combos, {percent(kept['share'])}"
