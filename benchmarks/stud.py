"""Two stud hands from third street, beside a loop over phevaluator for one preflop Omaha matchup."""

import time
from collections.abc import Iterator
from itertools import combinations

from phevaluator import evaluate_omaha_cards

from benchmarks.measuring import Line
from pokerdb import Database
from pokerdb.schema.games import OMAHA


def stud(db: Database) -> Iterator[Line]:
    loop = _omaha_loop()
    db.equity("AsAd7c2h9d", "KhQhJh4s4d", game="stud")  # Adds the pack, if the file lacks it.
    for game, most in (("stud", 1), ("razz", 1), ("stud-hi-lo", None)):
        start = time.perf_counter()
        db.equity("As2d7c", "6h5h4h", game=game, exact=True)
        seconds = time.perf_counter() - start
        yield Line(f"{game}, two hands from third street", seconds, "phevaluator loop, Omaha", loop, most)


def _omaha_loop() -> float:
    """The seconds that it takes to rank two hands on every board."""
    deck, size = range(OMAHA.deck.size), OMAHA.hole_cards
    hands = tuple(deck[:size]), tuple(deck[size : 2 * size])
    start = time.perf_counter()
    for board in combinations(deck[2 * size :], OMAHA.board_cards):
        for hand in hands:
            evaluate_omaha_cards(*board, *hand)
    return time.perf_counter() - start
