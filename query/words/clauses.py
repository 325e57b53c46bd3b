"""A spot's claims in the event language."""

from dataclasses import replace

from pokerdb.query.events.reading.vocabulary import VOCABULARY as EVENTS
from pokerdb.query.notation.cards import card_word, is_cards, texture_cards
from pokerdb.query.notation.ranges import any_percent, read_range
from pokerdb.query.words.readings import Reading, asking
from pokerdb.query.words.spots import FILLING, SHOWDOWN, Claim, Spot, Thing
from pokerdb.query.words.vocabulary import Place
from pokerdb.schema.cards import RANK_NAMES, RANKS, STREETS, SUITS
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.errors import InputError

FULL_TABLE = 8
ASSUMED_TABLE = f"No number of players is given, so this is a full table: you and {FULL_TABLE} opponents."
STREET_BEFORE = {"turn": "flop", "river": "turn", "turn or river": "flop"}
_FLOP = Place("flop", "on")
_COMPARISONS = {"win": "beats", "lose": "loses to", "tie": "ties"}


def chance(spot: Spot, event: str = "", **assumed: str | None) -> Reading:
    """The spot as a `chance`. `assumed` holds ranges for players who have none."""
    event = event or joined(spot, spot.asked)
    known = [*filter(None, [joined(spot, spot.given, is_known=True)]), *dict.fromkeys(spot.conditions)]
    given = " and ".join(f"({each})" if known[1:] and " or " in each else each for each in known) or None
    options = spot.options("hero", "vs", "board", "game")
    options |= {name: hand for name, hand in assumed.items() if not options[name]}
    notes = []
    if "hand " in event:
        options["cards"] = spot.take("cards")
    if "anyone" in f"{event} {given}":
        options["opponents"] = FULL_TABLE if spot.peek("opponents") is None else spot.take("opponents")
        notes = [ASSUMED_TABLE] * (spot.peek("opponents") is None)
    elif spot.peek("opponents") == 1 and "villain" in f"{event} {given}":
        spot.take("opponents")
    return replace(asking("chance", event, given=given, **options), notes=notes)


def joined(spot: Spot, claims: list[Claim], is_known: bool = False) -> str:
    text = ""
    for claim in claims:
        clause = _clause(spot, claim, is_known)
        if claim.is_denied and clause == "flop is paired":  # Nobody means to count trips as unpaired.
            claim, clause = replace(claim, is_denied=False), "flop is unpaired"
        is_compound = " and " in clause or " or " in clause.replace(" or better", "")
        clause = f"({clause})" if is_compound and (claims[1:] or claim.is_denied) else clause
        text += f" {claim.join or 'and'} " * bool(text) + "not " * claim.is_denied + clause
    return text


def own_ranks(spot: Spot) -> str:
    """The hero's two ranks, higher first, or '' unless all the hero's combos have the same."""
    try:
        combos = read_range(spot.peek("hero") or "random", any_percent).weights
    except InputError:
        return ""  # A named range, another game's hand, or a fault that the question will name.
    ranks = {combo[::2] for combo in combos}
    return ranks.pop() if len(ranks) == 1 else ""


def board_street(spot: Spot) -> str:
    board = spot.peek("board") or ""
    size = len(card_word(board if is_cards(board) else texture_cards(board))) // 2
    return next((name for name, cards in STREETS.items() if cards == size), "")


def street_of(claim: Claim, usual: str) -> str:
    streets = {place.name.removeprefix("turn or ") for place in claim.places} - {"board"}
    if len(streets) > 1:
        raise claim.refusal("names two streets. Name one")
    return streets.pop() if streets else usual


def other_player(spot: Spot) -> str:
    return "anyone" if (spot.peek("opponents") or 1) > 1 else "villain"


def _clause(spot: Spot, claim: Claim, is_known: bool) -> str:
    name, thing = claim.name, claim.thing
    if claim.who == "both":
        return " and ".join(_clause(spot, replace(claim, who=who), is_known) for who in ("hero", "villain"))
    who = other_player(spot) if claim.who == "villain" else claim.who or "hero"
    is_paired = not thing or name.kind or name.relative == "hole card" or name.outcome == "pair"
    if claim.verbs & {"dominated", "meet"} or ("pair" in claim.verbs and not is_paired):
        raise claim.refusal("does not fit with the rest. Ask it alone, or write an event for `chance`")
    if verbs := claim.verbs & SHOWDOWN:
        return _comparison(spot, claim, who, *verbs)
    if ("fill up" in claim.verbs and (not thing or name.outcome == "full_house")) or _improves(spot, claim):
        return f"{who} makes full house or better by {street_of(claim, 'river')}"
    if (not thing and claim.verbs & {"make", "pair"}) or name.relative == "hole card" or "pair" in claim.verbs:
        if claim.is_about_board and not thing:
            return _board_pairing(spot, claim)
        if not name.kind:
            return pairing(spot, claim)
    if not thing:
        raise claim.refusal("does not say what. Name a hand, a draw or cards, as in 'flop a set'")
    if thing.over:
        raise claim.refusal("is a question of its own. Ask it alone, or about 'hero' and 'villain'")
    if name.between:
        return _between(spot, claim, thing, who)
    if name.relative == "overcard" and (own_ranks(spot) or not name.holdings):
        return _overcard(spot, claim, thing)
    if name.kind and (thing.amount or not name.hand):
        return _count(spot, claim, thing, who)
    if is_texture(spot, claim):
        return _board(spot, claim, thing)
    if thing.hand and not claim.places and not ("make" in claim.verbs and name.outcome) and not spot.peek("cards"):
        spot.take("preflop")
        return f"{who} has {thing.hand}"
    if name.outcome == "pair" and not claim.places and (spot.take("preflop") or "dealt" in claim.verbs):
        return f"{who} has a pocket pair"
    return _made(spot, claim, thing, who, is_known)


def _improves(spot: Spot, claim: Claim) -> bool:
    is_filling = any(each.name.outcome in FILLING for each in spot.given)
    return is_filling and not claim.thing and "improv" in claim.typed.lower()


def _between(spot: Spot, claim: Claim, thing: Thing, who: str) -> str:
    who = "hand" if is_classroom(spot, claim) else "board" if claim.is_about_board else who
    if who == "anyone" and not thing.or_better:
        raise claim.refusal("is counted for one player. Ask about 'my opponent', or add 'or better'")
    street = street_of(claim, ("have" in claim.verbs and board_street(spot)) or "river")
    both = " with both cards" * bool(spot.take("both_cards"))
    when = "" if who == "hand" else f" by {street}"
    worst, above = thing.name.between
    return f"{who} makes {worst} or better{both}{when}" + f" and not {who} makes {above} or better{when}" * (
        not thing.or_better
    )


def is_texture(spot: Spot, claim: Claim) -> bool:
    name = claim.name
    is_held = name.outcome or name.holdings or (name.hand and not claim.places)
    is_noun = any(not place.word for place in claim.places) and claim.typed.lower().endswith(" flop")
    return claim.is_about_board or bool(name.board and (not is_held or is_noun))


def _comparison(spot: Spot, claim: Claim, who: str, verb: str, *others: str) -> str:
    if others or claim.thing:
        raise claim.refusal("says two things at once. Join them with 'and'")
    other = other_player(spot) if who == "hero" else "hero"
    street = street_of(claim, "river")
    if other == "anyone" and verb != "lose":
        ahead = f"not anyone beats hero by {street}"
        return f"{ahead} and {'not ' * (verb == 'win')}anyone ties hero by {street}"
    return f"{who} {_COMPARISONS[verb]} {other} by {street}"


def _on_board(spot: Spot, claim: Claim, looks: str) -> str:
    """`looks` is an event about {0}, on the street {1}."""
    street = street_of(claim, "river")
    is_one_card = not any(place.word == "by" or place.name == "board" for place in claim.places) and claim.places
    if any(place.name == "turn or river" for place in claim.places):
        raise claim.refusal("needs one street. Write 'on the turn', 'on the river' or 'by the river'")
    return looks.format(street, "") if street == "flop" or is_one_card else looks.format("board", f" on {street}")


def _counted(spot: Spot, claim: Claim, amount: str, kinds: list[str]) -> str:
    """Some card of these kinds comes, or none does, or so many of the one kind."""
    subjects = ["turn", "river"] if any(place.name == "turn or river" for place in claim.places) else ["{0}"]
    if subjects[1:] and amount not in ("no", "at least 1"):
        raise claim.refusal("counts over two streets. Write 'on the turn and on the river'")
    when = "{1}" * (not subjects[1:])
    clauses = (f"{subject} has {amount} {kind}{when}" for subject in subjects for kind in kinds)
    looks = (" and " if amount == "no" else " or ").join(clauses)
    return looks if subjects[1:] else _on_board(spot, claim, looks)


def _count(spot: Spot, claim: Claim, thing: Thing, who: str) -> str:
    if thing.or_better:
        raise claim.refusal("ranks single cards. Name each, as in 'an ace or a king'")
    amount, kind = thing.amount or "at least 1", thing.name.kind
    if not amount.endswith(" 1") and kind in EVENTS["KIND"]:
        kind = EVENTS["KIND"][kind].plural
    if is_classroom(spot, claim):
        return f"hand has {amount} {kind}"
    if not (claim.places or claim.verbs or claim.who) and any(is_texture(spot, each) for each in spot.given):
        raise claim.refusal("may mean a hole card or one on the board. Add 'I have', or a street")
    if not claim.places and not claim.verbs & {"make", "come", "pair"}:
        spot.take("preflop")
        plural = EVENTS["KIND"][kind].plural if kind in EVENTS["KIND"] else ""
        # To be dealt hearts is to be dealt two.
        return f"{who} has exactly 2 {plural}" if thing.typed.lower() == plural else f"{who} has {amount} {kind}"
    if who != "hero":
        raise claim.refusal("may mean a hole card or one on the board. Leave out the street, or the player")
    if "pair" in claim.verbs and kind not in [RANK_NAMES[RANKS.index(rank)] for rank in own_ranks(spot)]:
        raise claim.refusal("needs a hand that holds that card. Add one, as in 'with AK'")
    if board_street(spot) and not claim.places:
        raise claim.refusal("needs a street. Add 'on the turn', 'on the river' or 'on the turn or river'")
    return _counted(spot, claim, amount, [kind])


def is_classroom(spot: Spot, claim: Claim) -> bool:
    return bool(spot.peek("cards") and not claim.places and claim.who in ("", "hero"))


def _overcard(spot: Spot, claim: Claim, thing: Thing) -> str:
    if not (ranks := own_ranks(spot)):
        raise claim.refusal("needs your hand. Add one, as in 'with pocket jacks'")
    if not (above := RANKS[RANKS.index(ranks[0]) + 1 :]):
        raise claim.refusal("never comes: no card is above an ace")
    claim = claim if claim.places else replace(claim, places=(_FLOP,))
    amount = thing.amount or "at least 1"
    if amount in ("no", "at least 1"):
        return _counted(spot, claim, amount, [RANK_NAMES[RANKS.index(rank)] for rank in above])
    return _counted(spot, claim, amount, ["of " + ",".join(rank + suit for rank in above for suit in SUITS)])


def pairing(spot: Spot, claim: Claim) -> str:
    """A card of one of the hero's ranks comes."""
    if claim.who not in ("", "hero") or not (ranks := own_ranks(spot)):
        raise claim.refusal("needs your hand, or what you hit. Write it like 'AK hits the flop' or 'flop a set'")
    if board_street(spot):
        raise claim.refusal("does not say what to hit. Name it, as in 'make two pair', or ask `outs`")
    streets = [place._replace(word="by") for place in claim.places if place.name != "board"] or [_FLOP]
    kinds = [RANK_NAMES[RANKS.index(rank)] for rank in dict.fromkeys(ranks)]
    return _counted(spot, replace(claim, places=tuple(streets)), "at least 1", kinds)


def _board(spot: Spot, claim: Claim, thing: Thing) -> str:
    name = thing.name
    street = street_of(claim, "river" if claim.places else "flop")
    if name.board and not thing.or_better:
        if is_classroom(spot, claim) and " is " not in name.board:
            return name.board.format("hand", "")
        if not claim.places or street == "flop":
            return name.board.format("flop", "")
        if name.outcome in ("pair", "") and " is paired" in name.board:
            return _board_pairing(spot, claim)
        return name.board.format("board", f" on {street}")
    if name.outcome and street == "river":
        return f"board makes {name.outcome.replace('_', ' ')}{' or better' * thing.or_better}"
    raise claim.refusal("is nothing that a board can be. Try 'paired', 'monotone', 'rainbow' or 'two hearts'")


def _board_pairing(spot: Spot, claim: Claim) -> str:
    """The turn or the river pairs a board that was unpaired before it."""
    street = street_of(claim, "river")
    for place in claim.places:
        if place.name in STREET_BEFORE and place.word != "by":
            spot.conditions.append(f"board is unpaired on {STREET_BEFORE[place.name]}")
    return f"not board is unpaired on {street}"


def _is_on_flop(spot: Spot, claim: Claim) -> bool:
    """As in 'a pair and a flush draw', or 'he has a flush on a monotone flop'."""
    is_with_draw = any(each.name.outs and each.name.holdings for each in spot.asked)
    is_on_texture = any(is_texture(spot, each) and street_of(each, "river") == "flop" for each in spot.given)
    return (is_with_draw or is_on_texture) and "make" not in claim.verbs


def _made(spot: Spot, claim: Claim, thing: Thing, who: str, is_known: bool) -> str:
    name, better = thing.name, " or better" * thing.or_better
    outcome = name.outcome.replace("_", " ")
    if outcome and is_classroom(spot, claim):
        return f"hand makes {outcome}{better}"
    is_now = is_known or ("have" in claim.verbs and "make" not in claim.verbs)
    # What "fills up on the river" is held on the turn.
    is_last_card = is_known and [place for each in spot.asked for place in each.places] == [Place("river", "on")]
    start = "turn" if is_last_card and not name.runners else "flop"
    if name.holdings and (not name.outcome or name.holdings == ("set",)):
        street = street_of(claim, "river" if board_street(spot) and not is_now else board_street(spot) or start)
        if name.outs and (street == "river" or ("make" in claim.verbs and street != "flop")):
            raise claim.refusal("completes a draw, which is a question of its own. Name the hand that it makes")
        return " and ".join(f"{who} has {each.replace('_', ' ')}{better} on {street}" for each in name.holdings)
    if not outcome:
        raise claim.refusal("does not fit with the rest. Ask it alone, or write an event for `chance`")
    is_drawing = is_known and not any(each.verbs & SHOWDOWN or each.who not in ("", "hero") for each in spot.asked)
    usual = start if is_drawing or (not is_known and _is_on_flop(spot, claim)) else "river"
    street = street_of(claim, (is_now and board_street(spot)) or usual)
    both = " with both cards" * bool(spot.take("both_cards"))
    if is_known and name.holdings and spot.is_holdem and not both and name.outcome in CATEGORIES:
        return f"{who} has {name.holdings[0].replace('_', ' ')}{better} on {street}"
    return f"{who} makes {outcome}{better}{both} by {street}"
