"""The hero makes a hand, or flops a draw."""

from dataclasses import replace

from pokerdb.query.words.clauses import STREET_BEFORE, board_street, chance, joined, own_ranks, pairing, street_of
from pokerdb.query.words.dealing import POCKET_PAIR, dealt_outcome, flopped_set
from pokerdb.query.words.names import FLUSH_OUTS, NAMES, OPEN_OUTS, PAIRS, SUITED, UNPAIRED
from pokerdb.query.words.parsing import Phrase
from pokerdb.query.words.readings import Reading, asking, column
from pokerdb.query.words.spots import Claim, Spot, Thing
from pokerdb.query.words.vocabulary import Place
from pokerdb.schema.cards import RANK_NAMES, RANKS, STREETS
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.hits import DRAWS, MADE_HANDS

_SUITED_CARDS = "No hand is named, so this is for two suited cards."
_ANY_UNPAIRED = "No hand is named, so AK stands for any two unpaired cards."
# What a player holds who asks about each of these and names no hand.
_ASSUMED = {
    **dict.fromkeys(("set", "overpair", "underpair"), (PAIRS, POCKET_PAIR)),
    **dict.fromkeys(("flush", "flush_draw", "backdoor_flush_draw"), (SUITED, _SUITED_CARDS)),
    **dict.fromkeys(("pair", "two_pair", "trips"), ("AK", _ANY_UNPAIRED)),
}
# The hands that make each category most often.
_LIKELIEST = {
    "flush": ("With two suited cards", SUITED),
    "straight": ("With connectors from 54 to JT", "JT-54"),
    **dict.fromkeys(("three_of_a_kind", "full_house", "four_of_a_kind"), ("With a pocket pair", PAIRS)),
}


def making(spot: Spot, claim: Claim, thing: Thing) -> Reading:
    name = thing.name
    words = name.outcome.replace("_", " ") + " or better" * thing.or_better
    is_set = name.holdings == ("set",)
    is_flopped = is_set or (name.outcome == "pair" and "hit" in claim.typed.lower())
    is_plain = not (spot.peek("hero") or spot.peek("board") or spot.peek("both_cards") or spot.is_literal)
    if name.outcome and is_plain and not claim.is_denied:
        if spot.peek("cards") or spot.peek("wild") or not (spot.is_holdem or claim.places):
            if not (is_set and spot.peek("game") in ("short-deck", "short-deck-trips")):
                return _in_cards(spot, claim, words)
        elif not claim.places and not (is_flopped and "make" in claim.verbs):
            return _with_no_street(spot, claim, thing, words)
    if any(place.word == "after" for place in claim.places) and name.outcome:
        if not board_street(spot):
            raise claim.refusal("needs the board or a draw. Add one, as in 'on Kh7d2c' or 'with two pair'")
        claim = replace(claim, places=tuple(place for place in claim.places if place.word != "after"))
    reading = _on_a_street(spot, claim, thing, words)
    if name.board and claim.places == (Place("flop", "on"),) and is_plain and not (claim.verbs or claim.who):
        texture = asking("chance", name.board.format("flop", ""), **spot.options("game"))
        return reading if thing.or_better or claim.is_denied else reading.beside("Among the flop's own cards", texture)
    return reading


def _on_a_street(spot: Spot, claim: Claim, thing: Thing, words: str) -> Reading:
    name = thing.name
    is_held = name.holdings and (name.holdings == ("set",) or not name.outcome)
    if board_street(spot):
        is_now = "have" in claim.verbs or not (claim.verbs or spot.peek("hero"))
        street = street_of(claim, board_street(spot) if is_now else "river")
    else:
        street = street_of(claim, "flop" if is_held or name.outcome == "pair" else "river")
    hand, note = _ASSUMED.get(name.holdings[0] if name.holdings else name.outcome, ("", ""))
    is_open = not (spot.peek("hero") or spot.peek("board") or "omaha" in (spot.peek("game") or ""))
    if not (hand and is_open and (is_held or street == "flop")) or (hand == "AK" and not spot.is_holdem):
        return _with_any_hand(spot, claim, thing, street, words)
    with_hand = replace(spot, settings=dict(spot.settings))
    with_hand.put("hero", hand, hand)
    assumed = _timed(with_hand, claim, thing, street, words)
    anything = _made(spot, claim, thing, street, words)
    if spot.is_literal:
        return anything.beside(f"With {note.rpartition(' for ')[2].rstrip('.')}", assumed)
    return assumed.noting(note).beside("With any two cards", anything)


def _in_cards(spot: Spot, claim: Claim, words: str) -> Reading:
    if claim.places:
        raise claim.refusal("has a street, which does not go with a number of cards or wild cards. Give one of them")
    options = spot.options("cards", "wild", "game")
    reading = asking("dealt", words, **options)
    if (options["game"] or "").startswith("short-deck") and not options["cards"]:
        seven = asking("dealt", words, **options | {"cards": 7})
        return seven.beside("In five cards, as on the flop", reading)
    return reading


def _with_no_street(spot: Spot, claim: Claim, thing: Thing, words: str) -> Reading:
    is_holdem, outcome = bool(spot.take("game")), thing.name.outcome
    is_hole_cards = outcome.startswith("pair") and "make" not in claim.verbs
    if is_hole_cards and (spot.take("preflop") or is_holdem):
        return asking("combos", thing.hand or PAIRS).beside("In five cards", asking("dealt", words))
    is_set = thing.name.holdings == ("set",)
    if is_set or not (is_holdem or "make" in claim.verbs):
        spelling = "set" + " or better" * thing.or_better if is_set else words
        is_got = bool(claim.verbs & {"get", "have"} or (is_set and is_holdem))
        return dealt_outcome(spelling, is_got=is_got, is_asked=True)
    reading = asking("dealt", words, cards=7).noting("No street is named, so this is by the river, in seven cards.")
    return _beside_likeliest(reading.beside("In five cards, as on the flop", asking("dealt", words)), thing, "river")


def _with_any_hand(spot: Spot, claim: Claim, thing: Thing, street: str, words: str) -> Reading:
    if thing.name.holdings == ("set",) and len(set(own_ranks(spot))) > 1 and not spot.is_literal:
        trips = replace(thing, name=NAMES["trips"])
        reading = _timed(spot, replace(claim, thing=trips), trips, street, words)
        return reading.noting("A set needs a pocket pair, so this is for trips: one hole card, and two on the board.")
    reading = _timed(spot, claim, thing, street, words)
    if reading.words[0] == "dealt" and spot.is_holdem:
        outs = {"flush": FLUSH_OUTS, "straight": OPEN_OUTS}.get(thing.name.outcome)
        if outs and street != "flop" and claim.places and claim.places[0].word != "by":
            draw = asking("outs", str(outs), to_come=1 if street == "river" else None)
            reading.beside(
                f"With a draw of {outs} outs, on that one card", draw.leading(column("", "next_probability"))
            )
        return _beside_likeliest(reading, thing, street)
    if not claim.places and not spot.peek("board") and spot.is_holdem and not claim.is_denied:
        other = "river" if street == "flop" else "flop"
        if not thing.name.outs and not thing.name.runners and (thing.name.outcome or other == "flop"):
            reading.beside(_when(other).capitalize(), _made(spot, claim, thing, other, words))
    return reading


def _timed(spot: Spot, claim: Claim, thing: Thing, street: str, words: str) -> Reading:
    """'On the turn' may mean by then, or with that very card."""
    reading = _made(spot, claim, thing, street, words)
    is_that_card = any(place.name == street and place.word != "by" for place in claim.places) and street != "flop"
    if not is_that_card or not spot.peek("hero") or spot.peek("board") or spot.is_literal or thing.name.outs:
        return reading
    earlier = replace(claim, thing=replace(thing, or_better=True), places=(Place(STREET_BEFORE[street], "by"),))
    if thing.name.holdings == ("set",) and (ranks := _pocket_rank(spot)):
        lacking = f"board has no {ranks} on {STREET_BEFORE[street]}"
    else:
        lacking = joined(spot, [replace(earlier, is_denied=True)])
    then = _made(replace(spot, conditions=[lacking]), claim, thing, street, words)
    if claim.places[0].word:
        return reading.beside("With that very card, if you lack it until then", then)
    return then.beside(f"At any point by the {street}", reading)


def _pocket_rank(spot: Spot) -> str:
    """The name of the rank of the hero's pocket pair. Fives stand for any pair."""
    ranks = "55" if spot.peek("hero") == PAIRS else own_ranks(spot)
    return RANK_NAMES[RANKS.index(ranks[0])] if ranks and ranks[0] == ranks[1] else ""


def _beside_likeliest(reading: Reading, thing: Thing, street: str) -> Reading:
    outcome = thing.name.outcome
    if outcome in _LIKELIEST:
        label, hand = _LIKELIEST[outcome]
        reading.beside(label, _improving(hand, thing, street))
    if outcome == "flush" and street == "river":
        reading.beside("With a flush draw on the flop", asking("outs", str(FLUSH_OUTS)))
    return reading


def _improving(hand: str, thing: Thing, street: str, board: str | None = None) -> Reading:
    words = thing.name.outcome.replace("_", " ")
    reading = asking("improve", hand, board=board, street=street, target=words)
    figure = column(f"{words.capitalize()} or better {_when(street)}", "or_better_probability")
    return reading.leading(figure if thing.or_better else None)


def _when(street: str) -> str:
    return "on the flop" if street == "flop" else f"by the {street}"


def _made(spot: Spot, claim: Claim, thing: Thing, street: str, words: str) -> Reading:
    """The quickest question that answers."""
    name, hero = thing.name, spot.peek("hero")
    claim = replace(claim, places=(Place(street, "by"),))
    is_simple = not (
        spot.is_literal or claim.is_denied or spot.peek("both_cards") or spot.peek("vs") or spot.conditions
    )
    if name.holdings == ("set",) and street != "flop" and not spot.is_literal and (rank := _pocket_rank(spot)):
        # By then many sets are full houses, which nobody means to leave out.
        hero = spot.take("hero")
        paired = replace(spot, settings={**spot.settings, "hero": Phrase(hero, "55" if hero == PAIRS else hero)})
        reading = chance(paired, f"board has {'no' if claim.is_denied else 'at least 1'} {rank} on {street}")
        return reading.noting("This is for a card of your pair's rank, so it counts full houses and quads too.")
    ranks = own_ranks(spot)
    is_unpaired = hero == UNPAIRED or ranks[:1] != ranks[1:]
    if is_unpaired and spot.is_holdem and not spot.peek("board") and not (spot.peek("both_cards") or spot.is_literal):
        counted_as_dealt = _improving(hero, thing, street)
        if name.outcome == "pair" and ranks and not thing.or_better:
            event = pairing(spot, claim)
            reading = chance(spot, f"not ({event})" if claim.is_denied else event)
            reading.noting("This is the chance that the board pairs a hole card, whatever else it makes.")
            return reading.beside("Exactly one pair, the board's too", counted_as_dealt) if is_simple else reading
        if name.outcome == "pair" and thing.or_better:
            name = replace(name, holdings=("low_pair",))
        if name.holdings and name.outcome and name.holdings != ("set",):
            thing = replace(thing, name=replace(name, outcome=""))
            reading = _made(spot, replace(claim, thing=thing), thing, street, words)
            return reading.beside("Counting the board's own pairs", counted_as_dealt) if is_simple else reading
    is_held = name.holdings and (not name.outcome or name.holdings == ("set",))
    if is_simple and spot.is_holdem and is_held and street == "flop" and not spot.peek("board"):
        if hero == PAIRS and name.holdings == ("set",):
            spot.take("hero")
            return flopped_set(thing.or_better)
        if not thing.or_better and name.holdings[1:] == () and name.holdings[0] in (*MADE_HANDS, *DRAWS):
            return asking("hit", spot.take("hero") or "random", target=name.holdings[0].replace("_", " "))
    if is_simple and not is_held:
        if hero and spot.is_holdem and name.outcome in CATEGORIES and board_street(spot) not in (street, "river"):
            return _improving(spot.take("hero"), thing, street, spot.take("board"))
        if not hero and not spot.peek("board"):
            if "omaha" not in (spot.peek("game") or ""):
                return asking("dealt", words, cards=STREETS[street] + 2, **spot.options("game"))
            if street == "river":
                return asking("dealt", words, **spot.options("game"))
    return chance(spot, joined(spot, [claim]))
