"""`pokerdb ask combos`."""

from pokerdb.query.answer import Answer
from pokerdb.render.combos import labelled_ranges
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, chance_headline, grid
from pokerdb.schema.cards import HAND_COMBOS


def screen(answer: Answer) -> Screen:
    [row] = answer.rows
    size = f"{number(row['count'])} combo{'' if row['count'] == 1 else 's'}"
    yield chance_headline(f"{size} in {row['starting_hands']} of 169 starting hands", row["count"], row["total"])
    shares = {cell["hand"]: cell["count"] / len(HAND_COMBOS[cell["hand"]]) for cell in answer.tables["grid"]}
    yield grid(shares, lambda hand, share: hand + ("*" if share < 1 else ""), high=3)
    if min(shares.values()) < 1:
        yield "* in part: some of its combos are blocked, left out or weighted."
    yield labelled_ranges([("range", row["range"])])
