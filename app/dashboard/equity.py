"""The equity page: ranges and a board in; shares, a grid and the next card out."""

import streamlit as st

from pokerdb.dashboard import charts
from pokerdb.dashboard.page import IN_ADDRESS, figures, heading, method, plot, working
from pokerdb.dashboard.reader import Reader
from pokerdb.query.rows import Row
from pokerdb.render.numbers import percent
from pokerdb.schema.cards import split_cards
from pokerdb.schema.equity_paths import MAX_PLAYERS

_EXAMPLES = {1: "22+,A2s+,K7s+,Q8s+,J8s+,T8s+,98s-54s,A8o+,KTo+,QTo+,JTo", 2: "55+,A9s+,KTs+,QTs+,JTs,AJo+,KQo"}
_NOTATION = "A hand or a range: `AhKh`, `QQ+,AK`, `A5s-A2s`, `15%`, `JJ:0.5`. Left empty, it is a random hand."


def show(reader: Reader) -> None:
    st.title("Equity", anchor=False)
    ranges, known = _inputs()
    answer = reader.ask("equity", *ranges, **known)
    board = split_cards(answer.input.get("board", ""))
    working(answer)
    figures(*(_figure(seat, row) for seat, row in enumerate(answer.rows, 1)))
    st.caption(f"{method(answer, answer.rows)} {answer.definition}")

    # Asked apart, since the splits can need a sample where the shares alone are exact.
    has_next_card = len(board) in (3, 4)
    split = reader.ask("equity", *ranges, **known, grid=True, by_card=has_next_card)
    grid = split.tables["grid"]
    left, right = st.columns([1, 1], gap="large")
    # A grid of one hand would only repeat the first figure.
    if len(grid) > 1:
        with left:
            heading("Player 1 by starting hand", f"Equity in percent. {method(split, grid)}")
            plot(charts.hand_grid(grid, middle=1 / len(answer.rows)))
    with right if len(grid) > 1 else left:
        st.subheader("Showdown", anchor=False)
        if board:
            plot(charts.card_faces(board))
        plot(charts.showdown_bars(answer.rows))
    with right:
        if has_next_card:
            own = split.tables["by_card"][:: len(answer.rows)]
            heading(
                f"Player 1 after each {'turn' if len(board) == 3 else 'river'} card",
                f"Equity in percent: teal cards help and orange ones hurt. {method(split, own)}",
            )
            plot(charts.card_grid(own, answer.rows[0]["equity"]))
        elif not board:
            heading("Player 1 by the river", "The hand that it ends with, leaving aside the others' cards. Exact.")
            plot(charts.chance_bars(reader.ask("improve", answer.rows[0]["player"], dead=known["dead"]).rows))
            st.caption("Give a flop or a turn to see the equity after each next card.")


def _inputs() -> tuple[list[str], dict[str, str]]:
    seats = st.container()
    columns = st.columns(3)
    known = {
        "board": columns[0].text_input("Board", placeholder="none, or such as Qh7h2c", key="board", **IN_ADDRESS),
        "dead": columns[1].text_input("Dead cards", placeholder="none", key="dead", **IN_ADDRESS),
    }
    # An address that names a third player need not also say how many there are.
    named = [seat for seat in range(3, MAX_PLAYERS + 1) if f"player{seat}" in st.query_params]
    if named and "players" not in st.query_params and "players" not in st.session_state:
        st.session_state["players"] = max(named)
    players = columns[2].number_input("Players", 2, MAX_PLAYERS, key="players", **IN_ADDRESS)
    ranges = []
    for seat in range(1, players + 1):
        if seat % 2:
            pair = seats.columns(2)
        typed = pair[(seat - 1) % 2].text_input(
            f"Player {seat}",
            _EXAMPLES.get(seat, ""),
            placeholder="random",
            help=_NOTATION,
            key=f"player{seat}",
            **IN_ADDRESS,
        )
        ranges.append(typed.strip() or "random")
    return ranges, known


def _figure(seat: int, row: Row) -> tuple[str, str, str]:
    error = f"± {100 * row['stderr']:.2f}, " if "stderr" in row else ""
    return f"Player {seat}", percent(row["equity"]), error + charts.counts(row)
