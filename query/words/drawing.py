"""Completing a draw."""

import re
from dataclasses import replace

from pokerdb.query.words.clauses import board_street, chance
from pokerdb.query.words.names import GUTSHOT_OUTS, NAMES, SUITED, Name
from pokerdb.query.words.readings import Reading, asking, column
from pokerdb.query.words.spots import Claim, Spot, Thing
from pokerdb.query.words.vocabulary import Place
from pokerdb.schema.games import HAND_SIZE

_TARGETS = {
    "flush_draw": "flush",
    "nut_flush_draw": "flush",
    "overcards": "pair",
    **dict.fromkeys(("open_ended", "gutshot", "straight_draw"), "straight"),
}


def completing(spot: Spot, claim: Claim) -> Reading | None:
    """None unless the hero has a draw, and asks whether it comes in."""
    streets = [place.name for place in claim.places]
    drawn, places = claim, claim.places
    if len(spot.given) == 1 and (spot.given[0].name.outs is not None or spot.given[0].name.runners):
        drawn = spot.given[0]
        is_target = claim.name.outcome == _target(drawn.name) != "" and not (claim.thing and claim.thing.or_better)
        if drawn.is_denied or drawn.who not in ("", "hero") or (claim.thing and not is_target):
            return None
        places = (*(place._replace(word="after") for place in drawn.places), *places)
    elif spot.given or claim.is_about_board or (claim.thing and claim.thing.or_better):
        return None
    elif claim.name.outcome in ("flush", "straight") and _implies_draw(spot, claim):
        drawn = replace(claim, thing=Thing(claim.typed, NAMES[f"{claim.name.outcome} draw"]))
    elif claim.name.holdings and "outs" not in spot.leads:
        is_flopped = streets == ["flop"] and places[0].word != "after"
        is_picked_up = claim.verbs & {"get", "have", "dealt"} and streets in ([], ["turn"]) and not claim.name.runners
        is_bare = spot.peek("hero") and not board_street(spot) and not streets and not claim.verbs
        if is_flopped or is_picked_up or is_bare or places == (Place("turn", ""),):
            return None
    elif claim.name.outs and Place("flop", "") in places:
        raise claim.refusal("is known only by its outs. Flop a 'flush draw', an 'open-ender' or a 'gutshot'")
    if drawn.name.runners:
        return _runners(spot, claim, drawn.name)
    if drawn.name.outs is None or claim.verbs - {"make", "get", "come", "have", "draw"}:
        return None
    return _outs(spot, claim, drawn, places)


def _implies_draw(spot: Spot, claim: Claim) -> bool:
    """As in 'completing a flush', or 'a straight with one card to come'."""
    is_after = any(place.word == "after" for place in claim.places) or spot.peek("to_come") or spot.peek("next")
    is_said = re.search(r"(?i)complet|\bdraw\w* to |\b(?:my|your) |\bcom\w+ in\b|\bget\w* there", claim.typed)
    is_said = None if any(place.name == "flop" for place in claim.places) else is_said
    return bool(is_after or is_said or "outs" in spot.leads) and not board_street(spot)


def _target(name: Name) -> str:
    return name.runners or min(
        (_TARGETS.get(each, "") for each in name.holdings), key="pair straight flush".find, default=""
    )


def _outs(spot: Spot, claim: Claim, drawn: Claim, places: tuple[Place, ...]) -> Reading:
    name = drawn.name
    if spot.peek("cards") == HAND_SIZE and not (places or spot.peek("hero") or claim.is_denied):
        # In five-card draw, one card comes from the 47 unseen, as the turn does.
        spot.take("cards")
        reading = asking("outs", str(name.outs)).leading(column("Drawing one card", "next_probability"))
        return reading.noting(f"No hand is named, so this is for four cards with {name.outs} outs.")
    to_come, is_next = _cards_to_come(spot, claim, places)
    label = {(2, True): "on the turn", (2, False): "by the river"}.get((to_come, is_next), "on the river")
    label = f"{'Missing' if claim.is_denied else 'Hitting'} {label}"
    figure = column(label, "next_probability" if is_next else "river_probability", is_denied=claim.is_denied)
    if spot.peek("hero") and name.holdings:
        if board_street(spot):
            if board_street(spot) == "turn" and any(place == Place("turn", "on") for place in claim.places):
                raise claim.refusal("asks about the turn, which the board already has")
            if board_street(spot) == "flop" and to_come == 1:
                figure = column(f"{label.split()[0]} by the river", "river_probability", is_denied=claim.is_denied)
            target = _target(name)
            return asking("outs", spot.take("hero"), target=target, **spot.options("board", "game")).leading(figure)
        held = replace(drawn, places=(Place("flop" if to_come == 2 else "turn", "on"),), is_denied=False)
        spot.given = [replace(held, verbs=frozenset({"have"}))]
        better = " or better" * (len(name.holdings) > 1)
        event = f"hero makes {_target(name)}{better} by {'turn' if is_next and to_come == 2 else 'river'}"
        return chance(spot, "not " * claim.is_denied + event)
    if not spot.is_holdem:
        raise drawn.refusal(f"has its usual outs only in hold'em. For {spot.peek('game')}, name the hand and the board")

    def outs(number: int | None, cards: int = to_come) -> Reading:
        return asking("outs", str(number), to_come=cards if cards == 1 else None)

    reading = outs(name.outs).leading(figure if claim.is_denied or (is_next and to_come == 2) else None)
    if name.holdings or "out" not in drawn.typed.lower():
        reading.noting(f"No hand is named, so the draw has its usual {name.outs} outs.")
    if name.holdings == ("straight_draw",):
        reading.beside("That is an open-ended draw. With a gutshot", outs(GUTSHOT_OUTS).leading(figure))
    if not claim.is_denied and not spot.peek("to_come"):
        if Place("turn", "on") in places and drawn is claim:
            reading.beside("With the turn already dealt, on the river", outs(name.outs, 1))
        elif places == (Place("river", "on"),):
            reading.beside("From the flop, on the turn or the river", outs(name.outs, 2))
        elif not places and not claim.verbs and name.holdings == ("flush_draw",):
            reading.beside("Flopping one, with suited cards", asking("hit", SUITED, target="flush draw"))
    return reading


def _cards_to_come(spot: Spot, claim: Claim, places: tuple[Place, ...]) -> tuple[int, bool]:
    """How many cards are to come, and whether only the next one counts."""
    *start, end = places or (Place("river", "by"),)
    if end.word == "after" or end.name == "flop":
        start, end = [*start, end], Place("river", "by")
    stood = {place.name for place in start}
    if len(stood) > 1 or not stood <= {"flop", "turn"} or end.name == "board" or end.name in stood:
        raise claim.refusal("names streets that do not follow each other. Write 'by the river' or 'on the turn'")
    usual = 1 if stood == {"turn"} or (end.name == "river" and end.word != "by" and not stood) else 2
    to_come = spot.take("to_come") or usual
    if to_come not in (1, 2):
        raise claim.refusal("has one or two cards to come")
    return to_come, bool(spot.take("next")) or end.name == "turn"


def _runners(spot: Spot, claim: Claim, name: Name) -> Reading:
    if any(place.name == "turn" for place in claim.places):
        raise claim.refusal("needs both the turn and the river")
    if spot.peek("board") and not spot.peek("hero"):
        raise claim.refusal("needs your hand on that board. Add one, as in 'with AhKh'")
    denial = "not " * claim.is_denied
    spot.given = []
    is_open = not spot.peek("hero") and not spot.peek("board") and spot.is_holdem
    if name.runners == "straight" and is_open:
        event = f"{denial}hero makes straight by river"
        reading = asking("chance", event, hero="9s8h", board="7d2cKs")
        reading.noting("No hand is named, so these cards stand for three ranks in a row on the flop.")
        for label, board in (("With one gap", "6d2cKs"), ("With two gaps", "5dAcKs")):
            reading.beside(label, asking("chance", event, hero="9s8h", board=board))
        return reading
    if is_open:
        event = "turn has a heart and river has a heart"
        reading = asking("chance", f"not ({event})" if denial else event, hero="AhKh", board="7h8s2c")
        return reading.noting("No hand is named, so these cards stand for any three to a flush on the flop.")
    if not board_street(spot):
        spot.given = [Claim(claim.typed, "hero", thing=claim.thing and replace(claim.thing, name=name))]
    return chance(spot, f"{denial}hero makes {name.runners} by river")
