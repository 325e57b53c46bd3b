"""Being dealt a hand: two cards in hold'em, or five as in a classroom. It loads no grammar."""

from pokerdb.query.notation.text import snake_case
from pokerdb.query.words.readings import Reading, asking, column
from pokerdb.schema.cards import RANK_PLURALS, RANKS
from pokerdb.schema.notation.aliases import ALIASES

POCKET_PAIR = "No hand is named, so this is for a pocket pair."


def dealt_outcome(typed: str, is_dealt: bool = False, is_got: bool = False, is_asked: bool = False) -> Reading:
    """An outcome with no street, hand or number of cards. `is_asked` is whether it has a lead-in."""
    spelling = snake_case(typed).removeprefix("a_")
    outcome = ALIASES["outcome"].meanings.get(spelling, "")
    better = spelling.endswith("_or_better")
    five = asking("dealt", typed)
    if (plural := outcome.removeprefix("pair_of_")) in RANK_PLURALS:
        pair = asking("combos", RANKS[RANK_PLURALS.index(plural)] * 2 + "+" * better)
        if (is_dealt or is_got) and "_" not in spelling:
            return pair.beside(f"A pair of {plural} in five cards", five)
        return five.beside(f"Pocket {plural}{' or better' * better}, in hold'em's two cards", pair)
    if outcome == "pair":
        return five.beside("A pocket pair, in hold'em's two cards", asking("combos", "22+"))
    if spelling.removesuffix("_or_better") in ("set", "sets"):
        if is_got:
            return flopped_set(better).noting(POCKET_PAIR).beside("Three of a kind in five cards", five)
        return five.beside("A set on the flop, with a pocket pair", flopped_set(better))
    if is_asked and outcome:
        return five.beside("In seven cards, as by the river in hold'em", asking("dealt", typed, cards=7))
    return five


def flopped_set(or_better: bool) -> Reading:
    reading = asking("hit", "22+", target="set")
    if or_better:
        return reading.leading(column("A set or better", "or_better_probability"))
    third = asking("chance", "flop has at least 1 five", hero="55")
    return reading.beside("With the full houses and quads that a card of your rank makes", third)


def profile_as_dealt(reading: Reading) -> Reading:
    """A profile leads with the hand's equity, and the odds of a hand are those of being dealt it."""
    return reading.leading(column("Being dealt it", "probability"))
