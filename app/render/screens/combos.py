"""`pokerdb ask combos`."""

from pokerdb.query.answer import Answer
from pokerdb.query.wording import counted
from pokerdb.render.combos import labelled_ranges
from pokerdb.render.games import game_of
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, cards, chance_headline, grid
from pokerdb.schema.cards import HAND_COMBOS

_SHOWN = 40


def screen(answer: Answer) -> Screen:
    [row] = answer.rows
    size = f"{number(row['count'])} combo{'' if row['count'] == 1 else 's'}"
    if "grid" not in answer.tables:
        hands = f" in {counted(row['starting_hands'], 'starting hand')}" if row["starting_hands"] else ""
        yield chance_headline(size + hands, row["count"], row["total"])
        if (listed := row["combos"] or [])[1:]:
            more = f" and {len(listed) - _SHOWN:,} more. --format json lists all." if listed[_SHOWN:] else ""
            yield cards(" ".join(listed[:_SHOWN]) + more)
        return
    ranks = len(game_of(answer).deck.ranks)
    yield chance_headline(f"{size} in {row['starting_hands']} of {ranks**2} starting hands", row["count"], row["total"])
    shares = {cell["hand"]: cell["count"] / len(HAND_COMBOS[cell["hand"]]) for cell in answer.tables["grid"]}
    yield grid(shares, lambda hand, share: hand + ("*" if share < 1 else ""), high=3, ranks=ranks)
    if min(shares.values()) < 1:
        yield "* in part: some of its combos are blocked, left out or weighted."
    yield labelled_ranges([("range", row["range"])])
