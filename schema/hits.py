"""The made hands and draws of `hit`, and the numbers under which they are stored."""

# Best first. A holding's `made` is the index of the first that fits.
MADE_HANDS = (
    *("straight_flush", "four_of_a_kind", "full_house", "flush", "straight", "set", "trips", "two_pair"),
    *("overpair", "top_pair", "second_pair", "low_pair", "underpair", "no_pair"),
)

# A holding's `draws` is a mask with one bit for each of these, the first lowest.
DRAWS = {
    "flush_draw": "Exactly four cards of a suit, a hole card among them.",
    "nut_flush_draw": "A flush draw that holds the suit's highest card not on the board.",
    "backdoor_flush_draw": "Exactly three cards of a suit on the flop, a hole card among them.",
    "open_ended": "No straight yet, and two or more ranks fill one. Double gutshots count.",
    "gutshot": "No straight yet, and exactly one rank fills one.",
    "backdoor_straight_draw": "No straight yet and no one rank fills one, but some two do.",
    "combo_draw": "A flush draw with an open-ender or a gutshot.",
    "overcards": "No pair, with both hole cards above the board.",
}

# The made hands that `detail` splits, and their parts with the made hand of each, best first. A pocket pair lies
# between the pairs that the board's ranks make.
_BOARD_RANKS = ("top", "second", "third", "fourth", "fifth")
PAIR_PARTS = (
    *((f"top_pair_{kicker}_kicker", "top_pair") for kicker in ("top", "good", "weak")),
    ("underpair_below_top", "underpair"),
    ("second_pair", "second_pair"),
    ("underpair_below_second", "underpair"),
    *(
        part
        for rank in _BOARD_RANKS[2:]
        for part in ((f"low_pair_{rank}", "low_pair"), (f"underpair_below_{rank}", "underpair"))
    ),
)
GOOD_KICKER = "T"

MADE = {name: number for number, name in enumerate(MADE_HANDS)}
PARTS = {name: number for number, (name, _) in enumerate(PAIR_PARTS)}
DRAW_BITS = {name: 1 << bit for bit, name in enumerate(DRAWS)}
