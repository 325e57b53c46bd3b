"""The number of ways to deal."""

from math import comb, factorial, prod

from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema.packs.core.tables.counting import SAMPLE_SPACES

STAGE = "Counting the deals"
EFFORT = 0.1


def count(advance: Advance) -> Tables:
    spaces = {0: _one_player()} | {opponents: _dealing_in(opponents) for opponents in range(1, 26)}
    yield from_rows(
        SAMPLE_SPACES,
        [
            (opponents, position, outcome, str(ways), formula)
            for opponents, rows in spaces.items()
            for position, (outcome, ways, formula) in enumerate(rows)
        ],
    )


def _one_player() -> list[tuple[str, int, str]]:
    hole = comb(52, 2)
    return [
        ("hole", hole, "C(52,2)"),
        ("hole_flop", hole * comb(50, 3), "C(52,2) * C(50,3)"),
        ("hole_board", hole * comb(50, 5), "C(52,2) * C(50,5)"),
        ("by_street", hole * comb(50, 3) * 47 * 46, "C(52,2) * C(50,3) * 47 * 46"),
        ("shuffles", factorial(52), "52!"),
    ]


def _dealing_in(opponents: int) -> list[tuple[str, int, str]]:
    decks = range(50, 50 - 2 * opponents, -2)
    ordered = prod(comb(deck, 2) for deck in decks)
    factors = [f"C({deck},2)" for deck in decks]
    formula = " * ".join(factors if opponents <= 3 else [*factors[:2], "...", factors[-1]])
    return [
        ("ordered", ordered, formula),
        ("unordered", ordered // factorial(opponents), f"{formula} / {opponents}!"),
    ]
