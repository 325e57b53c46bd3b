"""Kinds of hand against each other, where no cards are named."""

from dataclasses import replace
from itertools import combinations

from pokerdb.query.words.clauses import chance, own_ranks
from pokerdb.query.words.names import PAIRS, SUITED, Name
from pokerdb.query.words.readings import Reading, asking
from pokerdb.query.words.spots import Claim, Spot, Thing
from pokerdb.query.words.vocabulary import Place
from pokerdb.schema.cards import RANKS
from pokerdb.schema.categories import CATEGORIES

# Hands that stand for each pairing of kinds before the flop.
_TYPICAL = {("pair", "overcards"): ("88", "AKo"), ("overpair", "underpair"): ("QQ", "88")}
_TYPICAL |= {("pair", "overpair"): ("88", "QQ"), ("pair", "underpair"): ("QQ", "88")}
_TYPICAL |= {kinds[::-1]: hands[::-1] for kinds, hands in _TYPICAL.items()}
_TRIALS = 1_000_000
_HELD_WITH = dict.fromkeys(("set", "overpair", "underpair"), PAIRS) | {"flush_draw": SUITED, "nut_flush_draw": SUITED}


def _kind(name: Name) -> str:
    if name.hand == PAIRS or name.outcome == "pair":
        return "pair"
    return "overpair" if name.relative == "bigger-pair" else "+".join(name.holdings)


def against_own(spot: Spot, rival: Thing) -> Thing:
    """Before the flop, overcards, an overpair and an underpair are ranges that the hero's ranks settle."""
    if not (ranks := own_ranks(spot)) or spot.peek("board"):
        return rival
    above, below = RANKS[RANKS.index(ranks[0]) + 1 :], RANKS[: RANKS.index(ranks[1])]
    hand = {
        "overcards": ",".join(high + low for low, high in combinations(above, 2)),
        "overpair": ",".join(rank * 2 for rank in above),
        "underpair": ",".join(rank * 2 for rank in below),
    }.get(_kind(rival.name))
    return Thing(rival.typed, Name(hand=hand)) if hand else rival


def matchup(spot: Spot, claim: Claim, ours: Thing, theirs: Thing) -> Reading | None:
    """As in 'flush draw vs top pair'. None if the kinds of hand do not say enough."""
    names = ours.name, theirs.name
    if ours.or_better or theirs.or_better or not spot.is_holdem:
        return None
    hands = _TYPICAL.get((_kind(ours.name), _kind(theirs.name)))
    if hands and not (claim.places or spot.peek("board")):
        spot.options("preflop", "all_in")
        return asking("equity", *hands).noting(f"No cards are named, so {hands[0]} and {hands[1]} stand for these.")
    if all(name.outcome in CATEGORIES for name in names) and (spot.is_which or not spot.leads) and not claim.places:
        return ranking(ours.name, theirs.name)
    if not all(name.holdings for name in names) or all(name.outcome for name in names):
        return None
    spot.take("all_in")
    held = replace(claim, verbs=frozenset({"have"}), places=claim.places or (Place("flop", "on"),))
    for who, thing in (("hero", ours), ("villain", theirs)):
        # A draw that is named alone has no pair beside it.
        things = [thing, Thing("", Name(holdings=("no_pair",)))] if thing.name.outs else [thing]
        spot.given += [replace(held, who=who, thing=each) for each in things]
    hero, villain = (_HELD_WITH.get(name.holdings[0]) for name in names)
    reading = chance(spot, "hero beats villain by river", hero=hero, vs=villain)
    return replace(reading, trials=0 if spot.peek("board") else _TRIALS).noting(
        "No cards are named, so this is how often the first wins outright, over all such deals, with any "
        "overcards and other draws. For one deal, write it like 'AhKh vs QsJs on Qh7h2c'."
    )


def ranking(*names: Name) -> Reading:
    """The order of hands: which of two is better, or all that beat one."""
    low, *others = sorted(CATEGORIES.index(name.outcome) for name in names)
    better = [CATEGORIES[place] for place in others or range(low + 1, len(CATEGORIES)) if place > low]
    note = f"{CATEGORIES[low].capitalize()} is beaten by: {', '.join(better) or 'a higher one'}."
    return asking("dealt").noting(note.replace("_", " "))
