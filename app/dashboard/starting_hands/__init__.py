"""The starting hands page: every hand of a game in a heat map and a ranked list, and one in detail."""

import streamlit as st

from pokerdb.dashboard.parts import inputs
from pokerdb.dashboard.parts.labels import GAME_LABELS
from pokerdb.dashboard.reader import Reader
from pokerdb.dashboard.starting_hands import holdem, omaha, short_deck
from pokerdb.schema.games import GAMES

_VIEWS = {
    "holdem": holdem.show,
    "omaha": omaha.show,
    "short-deck": short_deck.show,
    "short-deck-trips": short_deck.show,
}


def show(reader: Reader) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Starting hands", anchor=False)
        labels = {name: GAME_LABELS[name] for name in _VIEWS}
        game = GAMES[inputs.switch("game", "Game", labels, label_visibility="collapsed")]
    inputs.set_aside(["hand", "find"], game.pack)
    _VIEWS[game.name](reader, game)
