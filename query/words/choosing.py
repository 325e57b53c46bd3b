"""The question that answers a spot."""

import re
from dataclasses import replace

from pokerdb.query.notation.cards import is_cards
from pokerdb.query.wording import quoted
from pokerdb.query.words.clauses import chance, is_texture, joined, other_player, own_ranks
from pokerdb.query.words.dealing import POCKET_PAIR, profile_as_dealt
from pokerdb.query.words.drawing import completing
from pokerdb.query.words.making import making
from pokerdb.query.words.matchups import ranking
from pokerdb.query.words.names import PAIRS, UNPAIRED
from pokerdb.query.words.notation import is_notation
from pokerdb.query.words.opposing import cooler, opponents_hand, showdown
from pokerdb.query.words.parsing import Phrase
from pokerdb.query.words.readings import Reading, asking, column
from pokerdb.query.words.shapes import lone_hand
from pokerdb.query.words.spots import SHOWDOWN, Claim, Spot
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.errors import InputError

_MAKING = {"dealt", "get", "have", "make", "draw", "come", "fill up"}
_REPEATS = ("hands", "times", "exactly", "run")
_ABOUT_OUTS = "Outs need a draw, as in 'outs for a gutshot', or cards, as in 'outs with 9sTs on 7s8s2d'."


def choose(spot: Spot) -> Reading:
    reading = _repeated(spot) if any(name in spot.settings for name in _REPEATS) else _once(spot)
    if left := spot.left_over():
        raise InputError(
            f"{quoted(left[0])} does not fit the rest, which asks `{reading.words[0]}`. Leave it out, or reword it."
        )
    if "outs" in spot.leads and (reading.words[0] != "outs" or "equity" in spot.leads):
        raise InputError(_ABOUT_OUTS)
    if spot.leads & {"count", "combos"} and reading.words[0] == "equity":
        raise InputError("'How many' does not fit a showdown. Ask 'how many combos of AK', or 'AK vs QQ'.")
    return _beside_whole_table(spot, reading)


def _beside_whole_table(spot: Spot, reading: Reading) -> Reading:
    """With no word of the hero's cards, 'someone at a table of six' may be any of the six."""
    words, opponents = reading.words, spot.peek("opponents")
    if words[0] in ("anyone", "chance") and "--opponents" in words and opponents and not reading.repeated:
        is_table = re.search("(?i)table|handed|max|ring", spot.settings["opponents"].typed)
        if is_table and opponents < 9 and not re.search("hero|villain|--vs", " ".join(words)) and not spot.rivals:
            place = words.index("--opponents") + 1
            everyone = Reading([*words[:place], str(opponents + 1), *words[place + 1 :]], figure=reading.figure)
            reading.beside(f"That leaves you out. Among all {opponents + 1} players", everyone)
    return reading


def _once(spot: Spot) -> Reading:
    if spot.leads & {"ways", "table"}:
        if spot.asked or spot.given or spot.rivals:
            raise InputError("That counts all the deals. For those of one kind, write it like 'how many combos of AK'.")
        return asking("ways") if "ways" in spot.leads else asking("dealt")
    if not spot.asked:
        if not spot.peek("hero"):
            raise InputError("That names no hand, draw or cards to ask about. Ask one like 'odds of flopping a set'.")
        spot.asked = [Claim(spot.peek("hero"))]
    claim, *others = spot.asked
    if "count" in spot.leads and claim.name.kind:
        raise claim.refusal("may be cards or hands. Write it like 'how many combos of AA', or 'odds of drawing an ace'")
    _seat_drawn_cards(spot)
    if "beats" in spot.leads or any(each.name.relative == "nuts" for each in spot.asked):
        return _beaten(spot, claim)
    if others:
        return _several(spot)
    if claim.name.between and not (spot.peek("hero") or spot.given or claim.places or claim.who or spot.rivals):
        return _part_of_category(spot, claim)
    is_hand = bool(claim.hand) and claim.who in ("", "hero") and not (claim.name.outcome and spot.peek("cards"))
    if is_hand and spot.peek("hero") and not spot.is_literal and not claim.name.outcome:
        both = f"{quoted(claim.typed)} and {quoted(spot.settings['hero'].typed)}"
        raise InputError(f"{both} are both your hand here. For a showdown, put 'vs' between them.")
    is_pairing = claim.name.outcome == "pair" or claim.name.relative == "hole card" or (claim.verbs and not claim.thing)
    if spot.peek("hero") == UNPAIRED and is_pairing and [place.name for place in claim.places] == ["flop"]:
        del spot.settings["hero"]  # One unpaired hand then stands for all.
    if "outs" in spot.leads:
        _seat_rival(spot)
        return _outs(spot, claim)
    is_contest = spot.peek("opponents") or spot.peek("vs") or spot.peek("all_in") or "equity" in spot.leads
    if claim.thing and claim.thing.over:
        if spot.rivals:
            raise claim.refusal("takes no 'vs'. Ask it alone")
        return cooler(spot, claim, claim.thing)
    is_at_table = "opponents" in spot.settings and "table" in spot.settings["opponents"].typed.lower()
    is_met = is_at_table and spot.leads == {"chance"} and not (spot.peek("all_in") or spot.peek("board"))
    if spot.rivals and is_hand and (claim.verbs & {"dealt", "get"} or (is_met and not spot.rivals[1:])):
        return _dealt_together(spot, claim)
    if claim.verbs & SHOWDOWN or (spot.rivals and not claim.verbs - {"have"} and not claim.is_denied):
        return showdown(spot, claim)
    _seat_rival(spot)
    if is_contest and (is_hand or not (claim.thing or claim.places)) and not claim.verbs - {"have"}:
        return showdown(spot, claim)
    if "equity" in spot.leads:
        raise claim.refusal("has no equity without cards. Name them, as in 'AhKh vs QQ on Qh7h2c'")
    if reading := opponents_hand(spot, claim):
        return reading
    is_pair_of = claim.name.outcome and claim.typed.split()[-2:-1] == ["of"]
    if is_hand and not (spot.given or spot.peek("hero") or spot.is_literal or spot.peek("vs") or is_pair_of):
        return _hand(spot, claim)
    return (_of_hero(spot, claim) if claim.who in ("", "hero") else None) or _event(spot, claim)


def _beaten(spot: Spot, claim: Claim) -> Reading:
    """What beats a hand, and the nuts."""
    is_nuts = claim.name.relative == "nuts"
    if not (spot.asked[1:] or spot.given or spot.rivals or claim.places or claim.verbs - {"have"} or claim.is_denied):
        hand = spot.peek("hero") if is_nuts else claim.hand
        if hand and spot.peek("board") and claim.who in ("", "hero") and spot.peek("hero") in (None, hand):
            spot.take("hero")
            return asking("beats", hand, **spot.options("board", "game"))
        if claim.name.outcome in CATEGORIES and spot.is_holdem and not is_nuts:
            return ranking(claim.name)
    raise claim.refusal(
        "depends on the board. Give a hand and a board, as in 'the nuts with AhKh on Qh7h2c', or name the hand to "
        "make, as in 'flop a flush with AhKh'"
    )


def _seat_drawn_cards(spot: Spot) -> None:
    """From a deck, as many cards are drawn as are asked for."""
    is_drawn = spot.peek("deck") or "draw" in spot.asked[0].verbs
    things = [each.thing for each in spot.asked if each.thing and not each.places and each.who in ("", "hero")]
    is_count = len(things) == len(spot.asked) and all(each.name.kind and not each.hand for each in things)
    if is_drawn and is_count and not (spot.peek("cards") or spot.peek("hero")):
        sizes = [max(1, int("0" + "".join(filter(str.isdigit, each.amount)))) for each in things]
        spot.put("cards", spot.asked[0].typed, sum(sizes) if spot.asked[-1].join == "and" else max(sizes))


def _part_of_category(spot: Spot, claim: Claim) -> Reading:
    """As with a whole category, it is dealt in five cards, and made in seven."""
    if spot.peek("cards") or spot.peek("board") or not spot.is_holdem:
        return chance(spot)
    five, seven = (chance(replace(spot, settings={"cards": Phrase("", cards)})) for cards in (5, 7))
    if spot.peek("game") or "make" in claim.verbs:
        return seven.beside("In five cards, as on the flop", five)
    return five.beside("In seven cards, as by the river in hold'em", seven)


def _of_hero(spot: Spot, claim: Claim) -> Reading | None:
    """What the hero completes or makes. None if it takes an event to say."""
    name, thing = claim.name, claim.thing
    if (reading := completing(spot, claim)) or spot.given:
        return reading
    if not thing:
        return _everything(spot, claim) if spot.peek("hero") and not claim.is_denied else None
    is_made = name.outcome or (name.holdings and not (name.relative and own_ranks(spot)))
    is_other = (name.kind and thing.amount) or (claim.hand and spot.is_literal) or is_texture(spot, claim)
    return making(spot, claim, thing) if is_made and not is_other and claim.verbs <= _MAKING else None


def _outs(spot: Spot, claim: Claim) -> Reading:
    if reading := completing(spot, claim):
        return reading
    hand, target = spot.take("hero") or claim.hand, claim.name.outcome.replace("_", " ")
    if not (hand and spot.peek("board")) or spot.given or claim.places or claim.is_denied:
        raise InputError(_ABOUT_OUTS)
    target = "" if hand == claim.hand else target or (claim.thing.typed if claim.thing else "")
    return asking("outs", hand, target=target or None, **spot.options("board", "vs", "game"))


def _seat_rival(spot: Spot) -> None:
    for rival in spot.rivals:
        if not rival.hand:
            raise InputError(f"{quoted(rival.typed)} is no hand to play against. Name one, as in 'vs QQ'.")
        spot.put("vs", rival.typed, rival.hand)
    spot.rivals = []


def _hand(spot: Spot, claim: Claim) -> Reading:
    if not claim.verbs and not spot.leads and not spot.peek("preflop"):
        reading = lone_hand(claim.hand, spot.take("board"), spot.options("game")["game"])
        is_named = reading.words[0] == "profile" and not spot.peek("board") and not is_notation(claim.typed.lower())
        return profile_as_dealt(reading) if is_named and not is_cards(claim.typed) else reading
    if spot.peek("board") and not claim.verbs:
        return lone_hand(claim.hand, spot.take("board"), spot.options("game")["game"])
    spot.take("preflop")
    reading = asking("combos", claim.hand, **spot.options("board", "game"))
    if claim.name.outcome and spot.is_holdem and not spot.peek("board"):
        words = claim.name.outcome.replace("_", " ") + " or better" * claim.hand.endswith("+")
        reading.beside(f"A {words} in five cards", asking("dealt", words))
    if (opponents := spot.take("opponents")) and opponents < 9 and spot.is_holdem:
        table = asking("anyone", claim.hand, opponents=opponents + 1, board=spot.peek("board"))
        reading.beside(f"Any of the {opponents + 1} players", table)
    return reading


def _dealt_together(spot: Spot, claim: Claim) -> Reading:
    if spot.rivals[1:] and all(rival.hand for rival in spot.rivals):
        event = " and ".join([f"hero has {claim.hand}", *(f"anyone has {rival.hand}" for rival in spot.rivals)])
        raise InputError(f'For so many hands in one deal, ask: pokerdb ask chance "{event}" --opponents 8')
    _seat_rival(spot)
    theirs = spot.settings.pop("vs")
    spot.take("preflop")
    who = other_player(spot)
    reading = chance(spot, f"{joined(spot, [claim])} and {who} has {theirs.meaning}")
    reading.noting(f"This is how often you are dealt {claim.hand} while an opponent has {theirs.meaning}.")
    if who == "anyone" and spot.peek("opponents") < 9 and spot.is_holdem:
        event = f"anyone has {claim.hand} and anyone has {theirs.meaning}"
        if claim.hand != theirs.meaning:
            reading.beside("Between any two players", asking("chance", event, opponents=spot.peek("opponents") + 1))
    return reading.beside("Your equity if it happens", asking("equity", claim.hand, theirs.meaning))


def _everything(spot: Spot, claim: Claim) -> Reading | None:
    """A hand and a street, with nothing to make: the whole table."""
    streets = [place.name for place in claim.places]
    if claim.verbs & {"pair", "fill up"} or (claim.verbs and streets == ["flop"] and own_ranks(spot)):
        return None
    if not streets and not claim.verbs:
        return lone_hand(spot.take("hero"), spot.take("board"), spot.options("game")["game"])
    if streets == ["flop"] and spot.is_holdem:
        return asking("hit", spot.take("hero"), board=spot.take("board"))
    if len(streets) < 2 and streets != ["board"] and not (claim.verbs and own_ranks(spot) and not spot.peek("board")):
        street = streets[0].removeprefix("turn or ") if streets else None
        return asking("improve", spot.take("hero"), street=street, **spot.options("board", "game"))
    return None


def _event(spot: Spot, claim: Claim) -> Reading:
    name, thing = claim.name, claim.thing
    is_count = name.kind and not claim.places and claim.who in ("", "hero") and not spot.peek("hero")
    is_pairing = not name.kind and (name.relative == "hole card" or (not thing and claim.verbs & {"make", "pair"}))
    if is_pairing and not (spot.peek("hero") or spot.given or claim.is_about_board) and (thing or claim.places):
        spot.put("hero", "AK", "AK")
        return chance(spot).noting("No hand is named, so AK stands for any two unpaired cards.")
    if claim.who == "both" and name.holdings == ("set",) and not spot.peek("hero"):
        return chance(spot, hero=PAIRS, vs=PAIRS).noting(POCKET_PAIR).beside("With any two cards each", chance(spot))
    if _needs_pocket_pair(spot, claim) and all(is_texture(spot, each) for each in spot.given):
        return chance(spot, hero=PAIRS).noting(POCKET_PAIR)
    reading = chance(spot)
    if claim.who == "both" and other_player(spot) == "anyone":
        reading.noting("This is you and at least one opponent, and not any two at the table.")
    event, options = reading.words[1], reading.words[2:]
    amount = thing.amount if thing else ""
    if is_count and event.startswith(("hero", "not hero")) and not (spot.settings.keys() - {"poker"} or spot.given):
        five = asking("chance", event.replace("hero", "hand"))
        if amount.endswith((" 3", " 4", " 5")):
            return five.noting("No number of cards is given, so this is for five.")
        reading.beside("In five cards", five)
    elif event == "flop is paired":
        reading.beside("With three of a kind too", Reading(["chance", "not flop is unpaired", *options]))
    elif spot.given and name.outcome == "full_house" and "or better" not in event:
        better = event.replace("full house", "full house or better")
        reading.beside("A full house or better", Reading(["chance", better, *options]))
    elif (
        amount in ("exactly 1", "exactly 2")
        and "exactly" not in claim.typed.lower()
        and claim.verbs != {"draw"}
        and "hero" not in event
    ):
        reading.beside(f"{amount[-1]} or more", Reading(["chance", event.replace("exactly", "at least"), *options]))
    return reading


def _needs_pocket_pair(spot: Spot, claim: Claim) -> bool:
    return claim.name.holdings == ("set",) and claim.who in ("", "hero") and not (spot.peek("hero") or spot.is_literal)


def _several(spot: Spot) -> Reading:
    _seat_rival(spot)
    first, *rest = spot.asked
    if first.hand and first.who in ("", "hero") and all(claim.join == "and" for claim in rest) and not spot.is_literal:
        # "I have kings and someone has aces": the first may be known, or part of the coincidence.
        known = replace(spot, asked=[replace(rest[0], join=""), *rest[1:]], settings=dict(spot.settings))
        known.put("hero", first.typed, first.hand)
        if not rest[0].hand or rest[0].who in ("villain", "anyone"):
            if "have" in first.verbs:
                return _once(known).noting(f"This takes it as known that you have {first.hand}.")
            return chance(spot).beside(f"Once you have {first.hand}", _once(known))
    if all(claim.hand and claim.who == first.who for claim in spot.asked) and rest[0].join == "and":
        raise InputError(
            f"One player cannot hold both {quoted(first.typed)} and {quoted(rest[0].typed)}. "
            "Join them with 'or' for a range, or 'vs' for a showdown."
        )
    if _needs_pocket_pair(spot, first):
        return chance(spot, hero=PAIRS).noting(POCKET_PAIR)
    return chance(spot)


def _repeated(spot: Spot) -> Reading:
    hands, times, exactly, run = map(spot.take, _REPEATS)
    if hands is None and run is None:
        raise InputError("That needs a number of hands. Add one, as in 'in 100 hands', or write 'in a row'.")
    if 0 in (hands, times, exactly, run):
        raise InputError("Hands and times start from 1. For none at all, write it like 'no aces in 100 hands'.")
    if sum(each is not None for each in (run, times, exactly)) > 1:
        raise InputError("That says how often in two ways. Give one, as in '3 times in 100 hands' or 'twice in a row'.")
    options = {"hands": hands or run, "at_least": times or exactly or (None if hands else run)}
    options |= {"in_a_row": run if hands else None}
    figure = column(f"Exactly {exactly} times", "probability", 1) if exactly else None
    if len(spot.asked) == 1 and (thing := spot.asked[0].thing) and thing.amount == "no" and thing.name.hand:
        spot.asked = [replace(spot.asked[0], thing=replace(thing, amount=""), is_denied=True)]
    if len(spot.asked) == 1 and spot.asked[0].is_denied and not (run or times or exactly):
        spot.asked = [replace(spot.asked[0], is_denied=False)]
        figure = column(f"Never in {hands:,} hands", "probability", 2)
    if len(spot.asked) == 1 and spot.asked[0].hand and not spot.asked[0].verbs and not spot.rivals:
        spot.asked = [replace(spot.asked[0], verbs=frozenset({"dealt"}))]
    each = _once(spot)
    if each.words[0] == "combos" and not each.words[2:]:
        return asking("streak", each.words[1], **options).leading(figure)
    each.repeated = asking("streak", **options).leading(figure)
    return each
