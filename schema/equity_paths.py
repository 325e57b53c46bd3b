"""The paths to an exact equity, quickest first. Python and the stored macros both take the first that fits.

A path is an entry here and a macro `_core.showdowns_NAME`. That gives `count` and `winners`, which has a bit for each
seat that shares the pot. A shortcut's row may have as many bits again above those: the real winners of deals that
another row gave to the lower bits, flushes aside.
"""

from collections.abc import Mapping
from math import lcm
from typing import NamedTuple

MAX_PLAYERS = 10
SEATS = range(2, MAX_PLAYERS + 1)

# Any number of winners can split a pot of so many parts.
POT_PARTS = lcm(*SEATS)

# The stored showdowns against up to so many random hands are exact, and the rest are samples.
EXACT_OPPONENTS = 2

# Heads-up, `winners` for the first seat's wins, ties and losses.
WIN_TIE_LOSS = (0b01, 0b11, 0b10)

# Where a path gives both splits, a next card's part is this plus its id.
CARD_PARTS = 1000

# A macro cannot sample or work in pieces, so it refuses more than these, which would take hours: deals, deals that
# are played on every runout, and deals of unlike ranks that are played on the patterns.
MACRO_LIMITS = {"deals": 10**10, "by_card": 10**7, "preflop": 10**5, "on_board": 10**7}


class Facts(NamedTuple):
    """What the choice of a path depends on."""

    split: str
    """'none', or 'hand', 'combo' or 'card' for a `part` for each that the first seat holds, or each next card."""
    seats: int
    to_come: int
    has_dead: bool
    lone: bool
    """All ranges but one are random, and that is the first if there is a split. The path gets only that range."""
    wide: bool
    """The ranges have many combos. A macro chooses before it has read them, so it says no."""


class Path(NamedTuple):
    name: str
    when: Mapping[str, tuple[object, ...]]
    """The values that some of the facts must have."""
    takes: tuple[str, ...] = ()
    """A shortcut's arguments: properties of Python's Showdown, none of which may be None. A tuple gives several. It
    plans several times quicker than the other paths, which all take the ranges as a table (see paths.sql)."""
    keeps_plan: bool = False
    """The shortcut is planned only once: see query/kept_plans.py."""


_WHOLE = {"split": ("none",)}
_BY_CARD = {"split": ("card",), "to_come": (1, 2)}
_ALL_RUNOUTS = {"split": ("none", "hand", "combo")}
_PREFLOP = {"seats": (2,), "to_come": (5,), "has_dead": (False,)}
_LONE_ON_FLOP = {"seats": (2,), "to_come": (2,), "has_dead": (False,), "lone": (True,)}
_ON_BOARD = {"to_come": (0, 1, 2)}
_NARROW = _WHOLE | _ON_BOARD | {"wide": (False,)}
_WIDE_PAIR = _ON_BOARD | {"seats": (2,), "wide": (True,)}
_SHORT_SWEEP = _WHOLE | _WIDE_PAIR | {"to_come": (0, 1)}

PATHS = (
    Path("two_combos", _WHOLE | _PREFLOP, takes=("hero_combo", "villain_combo")),
    Path("whole_hands", _WHOLE | _PREFLOP, takes=("hero_hands", "villain_hands"), keeps_plan=True),
    Path("combo_on_flop", _WHOLE | _LONE_ON_FLOP, takes=("hero_combo", "board_mask")),
    Path("given_hands", _WHOLE | {"to_come": (5,)}, takes=("given_hands",), keeps_plan=True),
    Path("random_flop", _ALL_RUNOUTS | _LONE_ON_FLOP),
    Path("combos_on_board", _NARROW | {"seats": (2,)}, takes=("board_keys", "combos_on_board"), keeps_plan=True),
    Path("narrow_ranges", _NARROW, takes=("board_keys", "unseen", "flush_suits", "by_seat"), keeps_plan=True),
    Path("short_sweep", _SHORT_SWEEP, takes=("board_keys", "board_mask", "seen", "both_weights"), keeps_plan=True),
    Path("card_sweep", _BY_CARD | {"seats": (2,)}),
    Path("runouts", _BY_CARD),
    Path("random", _ALL_RUNOUTS | _PREFLOP | {"seats": tuple(SEATS[:EXACT_OPPONENTS]), "lone": (True,)}),
    Path("matchups", _ALL_RUNOUTS | _PREFLOP),
    Path("sweep", _WHOLE | _WIDE_PAIR),
    Path("split_sweep", {"split": ("hand",)} | _WIDE_PAIR),
    Path("combo_sweep", {"split": ("combo",)} | _WIDE_PAIR),
    Path("three_on_river", _ALL_RUNOUTS | {"seats": (3,), "to_come": (0,)}),
    Path("patterns", _ALL_RUNOUTS),
)
