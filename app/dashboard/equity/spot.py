"""The fields that give a spot, and the grid in which a range is clicked together."""

from typing import NamedTuple

import streamlit as st

from pokerdb import Answer, InputError
from pokerdb.dashboard.parts import grids, inputs
from pokerdb.dashboard.parts.labels import GAME_LABELS, OMAHA_HELP, RANGE_HELP
from pokerdb.dashboard.reader import Reader
from pokerdb.render.numbers import number, percent
from pokerdb.schema.equity_paths import MAX_PLAYERS
from pokerdb.schema.games import GAMES, HOLDEM, Game

_SEATS = range(1, MAX_PLAYERS + 1)

# By pack: the help, and what the first two players start with.
_NOTATIONS = {
    "holdem": (
        RANGE_HELP,
        ("22+,A2s+,K7s+,Q8s+,J8s+,T8s+,98s-54s,A8o+,KTo+,QTo+,JTo", "55+,A9s+,KTs+,QTs+,JTs,AJo+,KQo"),
    ),
    "short_deck": (RANGE_HELP, ("TT+,ATs+,KQs,JTs,AQo+", "QQ+,AK")),
    "omaha": (f"{OMAHA_HELP} Left empty, it is a random hand.", ("AsAhKsKh", "9d8d7c6c")),
    "stud": ("The player's cards so far, such as `As2s3s`. Left empty, none is known.", ("As2s3s4d", "KhKd9h7c")),
}


class Spot(NamedTuple):
    game: Game
    typed: list[str]
    board: str
    dead: str
    given: str | None = None

    @property
    def ranges(self) -> list[str]:
        return [each or "random" for each in self.typed]

    @property
    def has_grid(self) -> bool:
        return self.game.hole_cards == HOLDEM.hole_cards

    def equity(self, reader: Reader, **splits: bool) -> Answer:
        known = {"board": self.board or None, "dead": self.dead or None, "given": self.given}
        return reader.ask("equity", *self.ranges, game=self.game.name, **known, **splits)


def spot_fields() -> Spot:
    games, players = st.columns(2)
    with games:
        game = GAMES[inputs.choice("game", "Game", GAME_LABELS)]
    inputs.set_aside(["players", *(f"player{seat}" for seat in _SEATS), "board", "dead"], game.pack)
    # An address that names a third player need not also say how many there are.
    if named := [seat for seat in _SEATS[2:] if inputs.is_given(f"player{seat}")]:
        inputs.imply("players", max(named))
    with players:
        seats = inputs.amount("players", "Players", _SEATS[1:], 2, st.number_input)
    about, examples = _NOTATIONS[game.pack]
    typed = []
    for seat in _SEATS[:seats]:
        if seat % 2:
            pair = st.columns(2)
        with pair[(seat - 1) % 2]:
            example = "".join(examples[seat - 1 : seat])
            typed.append(inputs.text(f"player{seat}", f"Player {seat}", example, placeholder="random", help=about))
    boards, deads = st.columns(2)
    with boards:
        board = inputs.text("board", "Board", placeholder="none, or such as Qh7h6c") if game.board_cards else ""
    with deads if game.board_cards else boards:
        dead = inputs.text("dead", "Dead cards", placeholder="none")
    return Spot(game, typed, board, dead)


def range_picker(reader: Reader, spot: Spot) -> None:
    seats = {str(seat): f"Player {seat}" if len(spot.typed) < 5 else str(seat) for seat in _SEATS[: len(spot.typed)]}
    seat = inputs.switch("edit", "Click or drag to change the range of", seats)
    typed, write = spot.typed[int(seat) - 1], inputs.setter(f"player{seat}")
    try:
        weights = reader.weights(typed, spot.game) if typed else {}
    except InputError:
        weights, size = {}, "The range cannot be read. A click starts a new one."
    else:
        combos = sum(weights.values())
        size = f"{number(combos)} of {spot.game.combos:,} combos, {percent(combos / spot.game.combos)}"
    with st.container(gap=None):
        grids.range_grid(f"range-{spot.game.pack}-{seat}", weights, spot.game.deck, write)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(size if typed else "With no hand chosen, it is a random hand.")
            st.button("Clear", on_click=write, args=[""], icon=":material/backspace:")
