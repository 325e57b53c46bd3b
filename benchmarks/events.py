"""`chance` on an open connection, beside a whole `pokerdb ask equity AKs QQ`."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks import measuring
from benchmarks.measuring import Line, run_process
from benchmarks.processes import POKERDB, shell_lookup
from pokerdb import Database

_QUADS = "hero makes quads and villain makes quads"

# For each kind, its target and some events. The slowest is reported.
_KINDS: dict[str, tuple[float, dict[str, dict[str, Any]]]] = {
    "card counts": (
        1,
        {
            "hand has at least 1 ace and hand has exactly 2 hearts": {},
            "hand has at least 2 aces": {"given": "hand has As"},
            "hand has 4 aces or hand has no hearts": {"cards": 13},
        },
    ),
    "one player": (
        5,
        {
            "hand makes full house": {"given": "hand has no face cards", "cards": 6},
            "hero makes flush": {"given": "hero has flush draw", "hero": "AhKh"},
            "hero has top pair or better or hero has flush draw": {"hero": "AJs,KQo"},
            "board is paired on turn and hero makes two pair or better on turn": {"hero": "Ks9d", "dead": "Kc"},
        },
    ),
    "two players on the flop": (
        15,
        {
            "hero has set and villain has set": {"hero": "22+", "vs": "22+"},
            "villain makes flush on flop": {"given": "hero makes flush on flop", "hero": "8h7h"},
            "hero beats villain on flop": {},
        },
    ),
    "quads against quads": (100, {_QUADS: {}}),
}


def events(db: Database) -> Iterator[Line]:
    baseline = shell_lookup(db)
    for kind, (target, questions) in _KINDS.items():
        slowest = max(median(_seconds(db, *question) for _ in range(3)) for question in questions.items())
        yield Line(f"`chance`, {kind}", slowest, "`ask equity AKs QQ`", baseline, target)
    runs = [
        run_process([POKERDB, "ask", "chance", each, "--db", db.path])
        for each in (_QUADS, "hero beats villain on flop")
    ]
    yield Line("its peak memory", max(run.megabytes for run in runs), "limit", 2000, 1, "MB")


def _seconds(db: Database, event: str, options: dict[str, Any]) -> float:
    start = measuring.clock()
    if db.chance(event, **options).method != "exact":
        raise SystemExit(f"'{event}' was sampled.")
    return measuring.clock() - start
