"""Questions about other players: who wins, what someone else was dealt, and coolers."""

from dataclasses import replace

from pokerdb.query.wording import quoted
from pokerdb.query.words.clauses import ASSUMED_TABLE, FULL_TABLE, chance, joined, other_player, own_ranks
from pokerdb.query.words.matchups import against_own, matchup, ranking
from pokerdb.query.words.names import PAIRS, Name
from pokerdb.query.words.readings import Figure, Reading, asking
from pokerdb.query.words.shapes import lone_hand
from pokerdb.query.words.spots import SHOWDOWN, Claim, Spot, Thing
from pokerdb.query.words.vocabulary import Place
from pokerdb.schema.categories import CATEGORIES, FULL_HOUSE
from pokerdb.schema.errors import InputError

_RESULTS = {"win": ("wins", "Winning outright"), "lose": ("losses", "Losing"), "tie": ("ties", "Splitting the pot")}
_MONSTERS = {*CATEGORIES[FULL_HOUSE:], "royal_flush"}
_RELATIVE = ("bigger-pair", "dominating")


def showdown(spot: Spot, claim: Claim) -> Reading:
    """`claim` is the hero's hand, or says who wins."""
    [verb, *others] = claim.verbs & SHOWDOWN or [""]
    rivals = list(spot.rivals)
    is_theirs = claim.who in ("villain", "anyone")
    is_pairing = len(rivals) == 1 and not (verb or spot.given or spot.peek("hero") or claim.name == rivals[0].name)
    if is_pairing and claim.thing and (reading := matchup(spot, claim, claim.thing, rivals[0])):
        return reading
    # In "losing AA vs KK", the hand after the verb is the hero's.
    is_own = bool(rivals) and not spot.peek("hero") and " to " not in claim.typed.lower()
    if claim.thing and (not verb or is_theirs or is_own) and claim.thing.hand:
        spot.put("hero", claim.thing.typed, claim.thing.hand)
    elif claim.thing and verb:
        rivals.insert(0, claim.thing)
    if others or (is_theirs and verb == "lose"):
        raise claim.refusal("is not clear about who wins. Write it like 'AA beats KK'")
    verb = "lose" if is_theirs and verb == "win" else verb
    rivals = [against_own(spot, each) for each in rivals]
    if spot.given or not all(each.hand for each in (*rivals, None if verb and not is_theirs else claim.thing) if each):
        return _showdown_of_holdings(spot, claim, verb, rivals)
    if any(place.name != "river" for place in claim.places):
        raise InputError(
            f"Who wins on the {claim.places[0].name} needs its cards. Give them, as in 'AK vs QQ on Kh7d2c'."
        )
    spot.take("all_in")
    if not spot.peek("board"):
        spot.take("preflop")
    hands = [spot.take("hero") or "random", *filter(None, [spot.take("vs")]), *(rival.hand for rival in rivals)]
    opponents = spot.take("opponents")
    if opponents is not None and hands[1:]:
        # "AA vs KK vs 3 opponents" adds three. "AA vs KK heads up" and "AA vs KK 6-handed" count everyone.
        is_added = spot.settings["opponents"].typed.lower().startswith(("v", "against", "--"))
        opponents = opponents if is_added else opponents - len(hands[1:]) or None
    reading = asking("equity", *hands, opponents=opponents, **spot.options("board", "game"))
    if verb and "equity" not in spot.leads:
        field, label = _RESULTS[verb]
        label = f"Not {label.lower()}" if claim.is_denied else label
        reading.figure = Figure(label, lambda rows: abs(claim.is_denied - rows[0][field] / rows[0]["total"]))
    return reading


def _showdown_of_holdings(spot: Spot, claim: Claim, verb: str, rivals: list[Thing]) -> Reading:
    if rivals[1:]:
        raise claim.refusal("has too many players without cards. Name each hand, as in 'AK vs QQ vs JTs'")
    if not verb:
        outcomes = {claim.name.outcome, *(rival.name.outcome for rival in rivals)}
        is_made = spot.leads == {"chance"} and outcomes <= _MONSTERS
        if claim.thing and rivals and (claim.name == rivals[0].name or is_made) and not spot.given:
            return cooler(spot, claim, replace(claim.thing, over=rivals[0].name))
        sides = quoted(" vs ".join([claim.typed, *(rival.typed for rival in rivals)]))
        raise InputError(
            f"{sides} depends on the cards. Name them, as in 'AhKh vs QQ on Qh7h2c'. `dealt` lists hands in order."
        )
    result = replace(claim, who="hero", verbs=frozenset({verb}), thing=None)
    if rivals and rivals[0].hand:
        spot.put("vs", rivals[0].typed, rivals[0].hand)
    elif rivals:
        theirs = Claim(rivals[0].typed, "villain", frozenset({"have"}), thing=rivals[0])
        names = [each.name for each in (*spot.given, theirs)]
        if all(name.outcome or name.between for name in names):
            is_order = spot.is_which and spot.is_holdem and len(names) == 2
            if is_order and all(name.outcome in CATEGORIES for name in names):
                return ranking(*names)
            # A bad beat: both hands are made, and one wins.
            spot.asked, spot.given = [*spot.given, theirs, result], []
            reading = chance(spot)
            return reading.noting("This is out of all deals, and not just those that make either hand.")
        spot.given.append(theirs)
    spot.asked = [result]
    return chance(spot)


def cooler(spot: Spot, claim: Claim, thing: Thing) -> Reading:
    """Both players make their hand, whichever is ahead."""
    other = thing.over or Name()
    if claim.verbs & SHOWDOWN:
        raise claim.refusal("is counted for either side of the cooler. Leave out who wins")
    if thing.name.hand or other.hand or claim.is_denied or not (thing.name.outcome and other.outcome):
        raise claim.refusal("is no cooler that can be counted. Write one like 'set over set', or hands like 'AA vs KK'")
    sets = [name.holdings == ("set",) for name in (thing.name, other)]
    places = claim.places or (Place("flop" if all(sets) else "river", "by"),)
    sides = [
        Claim(claim.typed, who, places=places, thing=replace(thing, name=name, over=None))
        for who, name in (("hero", thing.name), ("villain", other))
    ]
    event = joined(spot, sides)
    is_heads_up = other_player(spot) == "villain"
    pairs = {
        name: PAIRS for name, is_set in zip(("hero", "vs"), (sets[0], sets[1] and is_heads_up), strict=True) if is_set
    }
    reading = chance(spot, event, **pairs)
    whom = "one opponent" if is_heads_up else "any opponent"
    reading.noting(f"This is you and {whom}, whichever is ahead, if nobody folds.")
    if pairs:
        reading.noting("A player with a set is taken to start with a pocket pair, unless a hand is named.")
        if places[0].name == "flop" and is_heads_up and not spot.peek("hero"):
            reading.beside("With any two cards each", chance(spot, event))
    return reading


def opponents_hand(spot: Spot, claim: Claim) -> Reading | None:
    """None unless it asks only whether an opponent was dealt something."""
    hand = claim.name.relative if claim.name.relative in _RELATIVE else replace(claim, is_denied=False).hand
    if "meet" in claim.verbs and claim.thing:
        hand = hand or claim.thing.hand
    if "dominated" in claim.verbs and not claim.thing:
        hand = "dominating"
    elif claim.who not in ("villain", "anyone") and "meet" not in claim.verbs and hand not in _RELATIVE:
        return None
    if claim.name.holdings == ("overpair",) and not claim.places and not spot.peek("board"):
        hand = "bigger-pair"
    if not hand or spot.given or spot.peek("vs") or (claim.places and hand not in _RELATIVE):
        return None
    if claim.places:
        raise claim.refusal("is about hole cards, so it takes no street. Leave that out")
    spot.take("preflop")
    hero, ranks = spot.take("hero"), own_ranks(spot)
    is_range = hero and lone_hand(hero, None).words[0] != "profile"
    if is_range and ranks and hand in _RELATIVE and not spot.peek("board"):
        hero = f"{ranks}o"  # Suits change nothing here.
    if hand not in _RELATIVE and (spot.is_literal or not spot.is_holdem or is_range):
        who = "villain" if claim.who == "villain" else "anyone"
        spot.asked = [replace(claim, who=who, verbs=frozenset(), thing=Thing(hand, Name(hand=hand)))]
        return chance(spot)

    def among(opponents: int) -> Reading:
        reading = asking("anyone", hand, opponents=opponents, hero=hero, board=spot.take("board"))
        return reading.leading(
            Figure("Nobody has it", lambda rows: 1 - rows[0]["probability"]) if claim.is_denied else None
        )

    if (opponents := spot.take("opponents")) is not None:
        return among(opponents)
    if claim.who == "villain":
        return among(1).beside("Any of 8 opponents, at a full table", among(FULL_TABLE))
    return among(FULL_TABLE).noting(ASSUMED_TABLE).beside("Six-handed", among(5)).beside("Heads-up", among(1))
