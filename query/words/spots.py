"""A parsed question as a spot: what is asked, what is known, and the settings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from lark import Token, Tree

from pokerdb.query.wording import quoted
from pokerdb.query.words.names import Name
from pokerdb.query.words.parsing import Phrase
from pokerdb.query.words.vocabulary import Place, Setting
from pokerdb.schema.errors import InputError

SHOWDOWN = {"win", "lose", "tie"}
# The hands that improve by filling up.
FILLING = ("two_pair", "three_of_a_kind")


@dataclass(frozen=True)
class Thing:
    typed: str
    name: Name
    amount: str = ""
    """As an event words it: 'no', 'exactly 2', 'at least 1'."""
    or_better: bool = False
    over: Name | None = None
    """The other side of a cooler."""

    @property
    def hand(self) -> str:
        """Its range, if it can be one."""
        hand = "" if self.over or (self.amount and self.name.kind) else self.name.hand
        if hand and self.or_better:
            if hand[:1] * 2 != hand:
                raise InputError(f"{quoted(self.typed)} needs an order of hands. Write a range, such as TT+,AQs+.")
            return hand + "+"
        return hand


@dataclass(frozen=True)
class Claim:
    typed: str
    who: str = ""
    verbs: frozenset[str] = frozenset()
    places: tuple[Place, ...] = ()
    thing: Thing | None = None
    is_denied: bool = False
    is_about_board: bool = False
    join: str = ""
    """'and' or 'or', before it."""

    @property
    def name(self) -> Name:
        return self.thing.name if self.thing else Name()

    @property
    def hand(self) -> str:
        """The hole cards that it says someone has, if that is all it says."""
        is_plain = self.verbs <= {"dealt", "get", "have", "draw"} and not self.places and not self.is_denied
        return self.thing.hand if self.thing and is_plain else ""

    def refusal(self, reason: str) -> InputError:
        return InputError(f"{quoted(self.typed)} {reason}.")


@dataclass
class Spot:
    """Each setting has to be taken by the question that answers, so that no word is skipped."""

    asked: list[Claim] = field(default_factory=list)
    given: list[Claim] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    """Events that the wording takes for granted."""
    rivals: list[Thing] = field(default_factory=list)
    settings: dict[str, Phrase] = field(default_factory=dict)
    taken: set[str] = field(default_factory=set)
    leads: set[str] = field(default_factory=set)
    is_which: bool = False
    """Whether it asks which is better, as 'does a flush beat a straight' does, and not how often."""
    is_literal: bool = False
    """Whether it speaks of 'hero' or 'villain', as an event does. No hand is then assumed."""

    def put(self, name: str, typed: str, value: Any) -> None:
        if name == "players":
            name, value = "opponents", value - 1
        if name in self.settings and self.settings[name].meaning != value:
            raise InputError(f"{quoted(self.settings[name].typed)} and {quoted(typed)} cannot both hold. Give one.")
        self.settings[name] = Phrase(typed, value)

    def peek(self, name: str) -> Any:
        return self.settings[name].meaning if name in self.settings else None

    def take(self, name: str) -> Any:
        self.taken.add(name)
        return self.peek(name)

    def options(self, *names: str) -> dict[str, Any]:
        options = {name: self.take(name) for name in names}
        return options | {"game": None} if options.get("game") == "holdem" else options

    @property
    def is_holdem(self) -> bool:
        return self.peek("game") in (None, "holdem")

    def left_over(self) -> list[str]:
        idle = {"poker", "deck", *["game"] * self.is_holdem}
        return [phrase.typed for name, phrase in self.settings.items() if name not in self.taken | idle]


def read_spot(tree: Tree[Token], spot: Spot) -> Spot:
    for token in _tokens(tree):
        typed, meaning = token.value
        if isinstance(meaning, Setting):
            spot.put(meaning.name, typed, meaning.value)
        spot.is_literal |= typed.lower() in ("hero", "villain")
    if spot.peek("in_a_row"):
        _take_run(tree, spot)
    runs: list[list[Claim]] = []
    held: list[Claim] = []
    parts: list[Any] = tree.children
    for before, part in zip([None, *parts], parts, strict=False):
        if isinstance(part, Token):
            if part.type == "LEAD":
                # "I have AK, what are the odds of ...": what comes before the lead-in is known, if anything follows.
                spot.leads.add(part.value.meaning)
                if not spot.rivals:
                    held, runs = [*held, *(claim for run in runs for claim in run)], []
        elif part.data == "rival":
            spot.rivals.append(_thing(part.children[1]))
        elif part.data == "condition":
            spot.given += _claims(part.children[-1], spot, known=True)
        else:
            _check_subject(before, part)
            run = _claims(part, spot)
            if spot.rivals and runs and not (run[1:] or run[0].thing or run[0].who):
                # The verb comes after the rival, as in "AA vs KK being dealt".
                last, end = runs[-1].pop(), run[0]
                run = [*runs.pop(), replace(last, verbs=last.verbs | end.verbs, places=last.places + end.places)]
                if end.is_denied or end.verbs & SHOWDOWN - {"tie"}:
                    raise end.refusal("does not say whose. Write it like 'AA beats KK'")
                if "tie" in end.verbs and last.thing:
                    spot.given.append(last)
                    run[-1] = replace(run[-1], thing=None)
            if runs and runs[-1][-1].thing and re.fullmatch("(?i)improv.* (?:in)?to", runs[-1][-1].typed):
                # "Improving a pair to trips."
                start = runs.pop()
                spot.given += [replace(each, verbs=frozenset({"have"})) for each in start]
                run = [replace(each, verbs=frozenset({"make"})) for each in run]
            runs.append(run)
    if not runs:
        runs, held = [held], []
    spot.given += held
    for run in [run for run in runs if runs[1:] and _is_own_hand(run)][: len(runs) - 1]:
        spot.given += run
        runs.remove(run)
    if runs[1:]:
        raise _unjoined(runs[0][0].typed, runs[1][0].typed)
    spot.asked = runs[0]
    opening = next(_tokens(tree)).value.typed.lower()
    spot.is_which = "choice" in spot.leads or (opening in ("do", "does", "is", "are") and not spot.leads)
    if "choice" in spot.leads:
        spot.leads = spot.leads - {"choice"} | {"equity"}
        if not spot.rivals and all(claim.thing for claim in spot.asked):  # "Who wins, AA or KK?"
            spot.asked, spot.rivals = spot.asked[:1], [claim.thing for claim in spot.asked[1:] if claim.thing]
    if not spot.asked and len(spot.given) == 1 and spot.given[0].name.outs and not spot.rivals:
        spot.asked = [Claim(spot.given[0].typed, verbs=frozenset({"make"}))]  # "My odds with 15 outs."
    if not spot.asked and spot.given and (spot.given[1:] or spot.given[0].hand):
        spot.asked = [replace(spot.given.pop(), join="")]
    _seat_hands(spot)
    return spot


def _take_run(tree: Tree[Token], spot: Spot) -> None:
    """In '10 flush draws in a row' the number is the run. In 'drawing two kings in a row' it counts cards."""
    is_drawing = any(token.type == "VERB" and token.value.meaning == "draw" for token in _tokens(tree))
    for thing in tree.find_data("thing"):
        found = {token.type: token for token in _tokens(thing)}
        if found.keys() == {"NUMBER", "NAME"} and not found["NAME"].value.meaning.kind:
            spot.put("run", *found["NUMBER"].value)
            thing.children.remove(found["NUMBER"])
        if "NUMBER" in found and (is_drawing or spot.peek("run")):
            spot.take("in_a_row")


def _unjoined(first: str, second: str) -> InputError:
    return InputError(
        f"Cannot tell how {quoted(first)} goes with {quoted(second)}. Join them by 'and', 'with' or 'vs'."
    )


def _check_subject(before: Any, claims: Any) -> None:
    """In '3 players flop a set' the number is no setting."""
    first = next(_tokens(claims))
    if isinstance(before, Token) and before.type == "SETTING" and first.type in ("VERB", "PLACE"):
        typed, setting = before.value
        if setting.name in ("players", "opponents") and typed.lower().endswith(("players", "people", "opponents")):
            raise InputError(f"Cannot ask what {quoted(typed)} all hold. Ask about 'two players' or 'someone'.")


def _is_own_hand(run: Iterable[Claim]) -> bool:
    return all(claim.hand and claim.who in ("", "hero") for claim in run)


def _seat_hands(spot: Spot) -> None:
    """A known hand becomes a player's range. Hands joined by 'or' are one range."""
    spot.asked, given, spot.given = _merged(spot.asked), _merged(spot.given), []
    is_either = any(claim.join == "or" for claim in given)
    for claim in given:
        if claim.hand and claim.who in ("", "hero", "villain") and not is_either:
            spot.put("vs" if claim.who == "villain" else "hero", claim.typed, claim.hand)
        else:
            spot.given.append(claim)


def _merged(claims: list[Claim]) -> list[Claim]:
    merged: list[Claim] = []
    for claim in claims:
        if claim.join == "or" and claim.hand and merged[-1].hand and claim.who == merged[-1].who:
            last = merged.pop()
            typed = f"{last.typed} or {claim.typed}"
            # In 'AK suited or offsuit' the last word is about AK.
            either_suits = re.fullmatch(
                r"(?i)(..)(?:[so]| suited| offsuit) or (?:suited|offsuit|unsuited)", f"{last.hand} or {claim.typed}"
            )
            hand = either_suits[1] if either_suits else f"{last.hand},{claim.hand}"
            claim = replace(last, typed=typed, thing=Thing(typed, Name(hand=hand)))
        merged.append(claim)
    return merged


def _claims(tree: Any, spot: Spot, known: bool = False) -> list[Claim]:
    """Joined claims share what they leave out: 'flopping a set or quads', 'an ace or a king on the flop'."""
    claims: list[Claim] = []
    join = ""
    for part in tree.children:
        if isinstance(part, Tree):
            claim = replace(_claim(part, spot), join=join)
            if claims and not claim.who and (last := claims[-1]) and not claim.is_about_board:
                claim = replace(claim, who="" if claim.name.kind and claim.places else last.who)
                if not claim.verbs and not claim.places:
                    if last.is_denied:
                        claim = replace(claim, is_denied=True, join="and" if join == "or" else "or")
                    elif last.thing and claim.thing and last.thing.amount == "no" and not claim.thing.amount:
                        claim = replace(claim, thing=replace(claim.thing, amount="no"), join="and")
                    claim = replace(claim, verbs=last.verbs, places=last.places, is_about_board=last.is_about_board)
                elif not claim.thing and not claim.verbs:
                    claim = replace(claim, thing=last.thing, verbs=last.verbs)
            claims.append(claim)
        elif part.type == "JOIN":
            join = part.value.meaning
    for place in reversed(range(len(claims) - 1)):
        claim, after = claims[place : place + 2]
        is_alike = bool(claim.name.kind) == bool(after.name.kind) and claim.verbs >= after.verbs
        if not claim.places and not claim.hand and is_alike and after.who == claim.who:
            claims[place] = replace(claim, places=after.places)
    if known and spot.given and any(claim.join == "or" for claim in _merged([*spot.given, *claims])):
        raise claims[0].refusal("is a second condition beside one with 'or'. Use `chance` with brackets")
    return claims


def _claim(tree: Any, spot: Spot) -> Claim:
    parts = tree.children
    typed = " ".join(token.value.typed for token in _tokens(tree) if token.type != "SETTING")
    things = [_thing(part) for part in parts if isinstance(part, Tree)]

    def meanings(terminal: str, among: Iterable[Any] = parts) -> list[Any]:
        return [part.value.meaning for part in among if isinstance(part, Token) and part.type == terminal]

    [who] = meanings("WHO") or [""]
    verbs, places = set(meanings("VERB")), meanings("PLACE")
    denials = len(meanings("NOT")) + (who == "nobody") + ("miss" in verbs)
    who = "anyone" if who == "nobody" or isinstance(who, Setting) else who
    verbs = {"make" if verb == "miss" else verb for verb in verbs}
    is_board_first = bool(meanings("PLACE", parts[:1])) and places[0].word == "" and bool(things)
    is_verb = is_board_first and not verbs and not meanings("LINK") and not re.match("(?i)a |flop with", typed)
    is_about_board = any(place.name == "board" for place in places) or (is_board_first and not is_verb)
    if isinstance(parts[0], Tree) and (things[1:] or _acts(things[0], verbs, places)):
        # The first is what the hero holds: "AK flops a pair", "a flopped set fills up".
        # In "an overcard flops to jacks" it is the last.
        holder = things.pop(
            -1 if things[0].name.relative == "overcard" and things[-1].hand and not verbs & SHOWDOWN else 0
        )
        if things and isinstance(parts[1], Tree) and not holder.hand and holder.name.outs is None:
            raise _unjoined(holder.typed, things[0].typed)
        if things and holder.hand and things[0].hand and not (verbs or places):
            if " into " not in typed.lower():
                raise _unjoined(holder.typed, things[0].typed)
            verbs = {"meet"}
        own = [place for place in places[:1] if places[1:] and place.word in ("on", "after") and not holder.hand]
        places = places[len(own) :]
        is_about_board = is_about_board and not holder.hand
        spot.given.append(Claim(holder.typed, "hero", frozenset({"have"}), tuple(own), holder))
    thing = things[0] if things else None
    if re.search("(?i)improv", typed) and thing and thing.name.outcome and not re.search(r"(?i) (?:in)?to\b", typed):
        if thing.name.outcome not in FILLING:
            raise InputError(f"{quoted(typed)} does not say to what. Write it like 'a pair improves to trips'.")
        spot.given.append(Claim(thing.typed, "hero", frozenset({"have"}), thing=thing))
        thing = None
    if thing and thing.amount == "no" and not thing.name.kind:
        denials, thing = denials + 1, replace(thing, amount="")
    if denials > 1:
        raise InputError(f"{quoted(typed)} says 'not' twice. Say it once, or not at all.")
    return Claim(typed, who, frozenset(verbs), tuple(places), thing, bool(denials), is_about_board)


def _acts(thing: Thing, verbs: set[str], places: list[Place]) -> bool:
    """Whether a thing with no object is held, as in 'AK misses the flop', or asked for, as in 'AK is dealt'."""
    if verbs & {*SHOWDOWN, "fill up", "dominated", "meet"}:
        return True
    return bool(thing.hand and (verbs & {"make", "pair"} or (places and not thing.name.board and not thing.name.kind)))


def _thing(tree: Any) -> Thing:
    typed = " ".join(token.value.typed for token in _tokens(tree))
    found = {part.type: part.value.meaning for part in tree.children if isinstance(part, Token)}
    over = next(([*_tokens(part)][-1].value.meaning for part in tree.children if isinstance(part, Tree)), None)
    name: Name = found["NAME"]
    number = found.get("NUMBER", 1 if "ARTICLE" in found else None)
    bound = found.get("BOUND") or {"or more": "at least", None: ""}.get(found.get("OPEN_END"), "at most")
    or_better = "BETTER" in found
    amount = "no" * ("NO" in found)
    if name.kind or name.relative == "overcard":
        if "NUMBER" in found or ("ARTICLE" in found and not name.hand):
            amount = f"{bound or ('exactly' if 'NUMBER' in found else 'at least')} {number}"
        or_better |= bound == "at least" and not amount
    elif "NUMBER" in found and (number != 1 or bound not in ("", "at least")):
        raise InputError(f"Cannot count in {quoted(typed)}. Only cards are counted, as in 'two hearts'.")
    elif bound not in ("", "exactly", "at least"):
        raise InputError(f"Cannot read {quoted(bound)} in {quoted(typed)}. Write 'or better', or name the hands.")
    else:
        or_better |= bound == "at least" and name.relative != "hole card"
    return Thing(typed, name, amount, or_better, over)


def _tokens(tree: Any) -> Iterator[Token]:
    return tree.scan_values(lambda value: isinstance(value, Token))  # type: ignore[no-any-return]
