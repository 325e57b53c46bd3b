"""What each clause of a parsed event means, or why it means nothing or two things."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lark import Token, Tree

from pokerdb.query.events.clauses import (
    PLACES,
    PLAYERS,
    Clause,
    Compares,
    Count,
    Event,
    Holds,
    InRange,
    Joined,
    Makes,
    Not,
    Texture,
)
from pokerdb.query.events.reading.parsing import MAX_CLAUSES, Phrase, parse
from pokerdb.query.events.reading.vocabulary import RANK_WORDS, VOCABULARY
from pokerdb.query.notation.cards import as_typed, read_cards
from pokerdb.query.wording import either, quoted
from pokerdb.schema.cards import STREETS, mask_of, written
from pokerdb.schema.categories import CATEGORIES
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HAND_SIZE, Game
from pokerdb.schema.hits import DRAWS, MADE_HANDS, PARTS

STREET_NAMES = {size: name for name, size in STREETS.items()}
_FLOP, _RIVER = STREETS["flop"], STREETS["river"]
_AMOUNTS = ("BOUND", "NUMBER", "OPEN_END", "NO")
_DRAWS = (*DRAWS, "straight_draw")
_UNDERPAIRS_LEFT_OUT = (
    "'or better' follows the order of `hit`, so it leaves out pocket pairs below the board's top card. To count "
    "those above its second card, add a clause with 'has underpair below top'."
)


class Setting(NamedTuple):
    """What an event's meaning depends on, besides its words."""

    game: Game
    read_range: Callable[[str], tuple[str, Mapping[int, float], tuple[str, ...]]]
    """A range's clean text, the weight of each of its hands by mask, and notes on how it was read."""
    street: int | None = None
    """The street of a clause that names none, in place of each kind's usual one."""


def read_event(typed: str, setting: Setting) -> Event:
    tree = parse(typed)
    if (clauses := len(list(tree.find_data("clause")))) > MAX_CLAUSES:
        raise InputError(f"The event has {clauses} clauses, and the limit is {MAX_CLAUSES}. Use a range, or fewer.")
    return _event(tree, setting)


def _event(tree: Any, setting: Setting) -> Event:
    if tree.data == "clause":
        return _Sentence(tree, setting).event()
    terms = tuple(_event(child, setting) for child in tree.children)
    return Not(terms[0]) if tree.data == "negation" else Joined("or" if tree.data == "any_of" else "and", terms)


@dataclass
class _Sentence:
    tree: Tree[Token]
    setting: Setting

    def __post_init__(self) -> None:
        first, self.verb, *others = self.tree.scan_values(lambda value: isinstance(value, Token))
        self.is_nobody = first.value.meaning == "nobody"
        self.subject: str = "anyone" if self.is_nobody else first.value.meaning
        self.phrases: dict[str, Phrase] = {token.type: token.value for token in others}
        self.typed = " ".join(token.value.typed for token in (first, self.verb, *others) if token.type != "STREET")
        self.whole: str = first.value.event
        self.better = " or better" * ("BETTER" in self.phrases)
        if len(self.phrases) < len(others):
            raise self.refusal("has two streets, or says something twice. Say each once")

    def event(self) -> Event:
        named = self.phrases.keys()
        if self.verb.type == "COMPARES":
            clause = self.compares()
        elif "TEXTURE" in named:
            clause = self.texture()
        elif self.verb.type == "IS" and self.subject not in ("turn", "river"):
            raise self.refusal(f"is not about one card. Write '{self.subject} has ...'")
        elif "KIND" in named or "CARDS" in named:
            clause = self.count()
        else:
            clause = self.in_range() if "RANGE" in named else self.hand()
        if not self.verb.value.meaning and self.subject == "anyone":
            raise self.refusal(f'is unclear for several players. If none of them does, write "not {clause.words}"')
        return Not(clause) if self.is_nobody or not self.verb.value.meaning else clause

    def meaning(self, terminal: str, default: Any = None) -> Any:
        return self.phrases[terminal].meaning if terminal in self.phrases else default

    def refusal(self, reason: str) -> InputError:
        return InputError(f"{quoted(as_typed(self.typed, self.whole))} {reason}.")

    def two_readings(self, *readings: str) -> InputError:
        offered = either(f'"{self.subject} {reading}"' for reading in readings)
        return self.refusal(f"can be read more than one way. Write {offered}")

    def street(self, usual: int, takes_one: bool = True) -> tuple[int, str]:
        """The cards of the board that the clause looks at, and the words for that."""
        if not takes_one:
            if "STREET" in self.phrases:
                raise self.refusal(
                    "is about its own cards, so it takes no street. Leave that out, or ask about 'board'"
                )
            return 0, ""
        size: int = self.meaning("STREET", self.setting.street or usual)
        return size, f" {'on' if size == _FLOP else 'by'} the {STREET_NAMES[size]}"

    def compares(self) -> Clause:
        other, operator = self.meaning("SUBJECT"), self.verb.value.meaning
        if self.subject == other or not {self.subject, other} <= set(PLAYERS):
            raise self.refusal("needs two different players, of hero, villain and anyone")
        street, when = self.street(_RIVER)
        verb = {"<": "beats", "=": "ties", ">": "loses to"}[operator]
        notes = ["'anyone' is at least one of the opponents, not each of them."] * (other == "anyone")
        words = f"{self.subject} {verb} {other}{when}"
        return Compares(self.subject, street, words, other, operator, notes=tuple(notes))

    def texture(self) -> Clause:
        if self.subject not in ("flop", "board"):
            raise self.refusal("is no texture of a board. Write 'flop is ...' or 'board is ...'")
        street, when = self.street(_RIVER, self.subject == "board")
        name = self.meaning("TEXTURE")
        notes = [f"Paired leaves out trips and quads. For any repeated rank, write '{self.subject} is not unpaired'."]
        words = f"{self.subject} is {name.replace('_', ' ')}{when}"
        return Texture(self.subject, street, words, name, notes=tuple(notes * (name == "paired")))

    def count(self) -> Clause:
        if "KIND" in self.phrases:
            singular, noun, cards = self.meaning("KIND")
            self.check_one_reading(noun)
        else:
            listed = read_cards(self.meaning("CARDS"))
            cards, noun = mask_of(listed), ",".join(listed)
            singular = noun = f"of {noun}"
            if not self.phrases.keys() & {"NUMBER", "NO"}:
                return self.named_cards(listed)
        self.check_in_deck(cards, noun, every="CARDS" in self.phrases)
        number = self.meaning("NUMBER", self.meaning("NO", 1))
        usual = (0, None) if "ARTICLE" in self.phrases else (0, 0)
        below, above = self.meaning("BOUND", self.meaning("OPEN_END", usual))
        least, most = 0 if below is None else number + below, None if above is None else number + above
        if most is not None and most < 0:
            raise self.refusal("never holds. Ask for more")
        bound, number = ("at least", least) if most is None else ("exactly" if least == most else "at most", most)
        street, when = self.street(_RIVER, self.subject == "board")
        words = f"{self.subject} has {bound} {number} {singular if number == 1 else noun}{when}"
        return Count(self.subject, street, words, cards, least, most, noun)

    def check_one_reading(self, noun: str) -> None:
        """Ks is the king of spades, and also the plural of K. Only a number above one tells which."""
        typed = self.phrases["KIND"].typed
        if re.fullmatch("(?i)[tjqka]s", typed) and self.meaning("NUMBER", 0) < 2:
            amount = " ".join(each.typed for name, each in self.phrases.items() if name in _AMOUNTS)
            when = self.street(_RIVER, self.subject == "board")[1]
            of_one = "none" if "NO" in self.phrases else amount
            raise self.two_readings(f"has {amount} {noun}{when}", f"has {of_one} of {typed}{when}")

    def named_cards(self, cards: tuple[str, ...]) -> Clause:
        """All of them, unless they are a list of a player's hands."""
        sizes = {"flop": _FLOP, "board": self.meaning("STREET", _RIVER), "hand": len(cards)}
        room = self.setting.game.hole_cards if self.subject in PLAYERS else sizes.get(self.subject, 1)
        if len(cards) > room:
            if self.subject in PLAYERS and all(word[3:] for word in self.meaning("CARDS").replace(",", " ").split()):
                return self.in_range()
            raise self.refusal(f"names too many cards. For any of them, write 'at least 1 of {','.join(cards)}'")
        self.check_in_deck(mask_of(cards), written(cards), every=True)
        street, when = self.street(_RIVER, self.subject == "board")
        words = f"{self.subject} has {written(cards)}{when}"
        return Count(self.subject, street, words, mask_of(cards), len(cards), None, f"of {','.join(cards)}")

    def check_in_deck(self, cards: int, noun: str, every: bool) -> None:
        present = cards & self.setting.game.deck.mask
        if not present or (every and present != cards):
            raise self.refusal(f"names {noun.removeprefix('of ')}, but {self.setting.game.name} lacks such a card")

    def in_range(self) -> Clause:
        typed, meant, _ = self.phrases.get("RANGE") or self.phrases["CARDS"]
        if self.subject not in PLAYERS:
            if typed.lower() in VOCABULARY["KIND"]:
                raise self.two_readings(*(f"has {amount} {typed}" for amount in ("at least 1", "exactly 2")))
            raise self.refusal(f"names hole cards, which only a player has. Count cards: '{self.subject} has 2 aces'")
        self.street(0, takes_one=False)
        if self.setting.game.must_play and typed != meant and len(meant) > len("AA"):
            raise self.refusal(
                "names hands of two cards. In Omaha write a range such as AAxx or JT98ds, or count cards"
            )
        text, weights, notes = self.setting.read_range(meant)
        if set(weights.values()) != {1}:
            raise self.refusal("has a weight. Give weighted ranges with `hero=` and `vs=`")
        return InRange(self.subject, 0, f"{self.subject} has {text}", frozenset(weights), notes=notes)

    def hand(self) -> Clause:
        if "FIVE_RANKS" in self.phrases:
            ranks = self.meaning("FIVE_RANKS")
            if len(set(ranks)) == 1 or not set(ranks) <= set(self.setting.game.deck.ranks):
                raise self.refusal("names cards that the deck lacks. Give five ranks, such as AAAJJ")
            return self.makes(None, ranks, ranks)
        typed, name, _ = self.phrases.get("HOLDING") or self.phrases["OUTCOME"]
        if self.subject not in PLAYERS:
            return self.outcome(VOCABULARY["OUTCOME"].get(typed.lower(), name))
        when = self.street(_FLOP if self.verb.type == "HAS" else _RIVER)[1]
        if self.verb.type == "MAKES" and typed.lower() in ("set", "sets"):
            raise self.two_readings(f"has set{self.better}{when}", f"makes three of a kind{self.better}{when}")
        if self.verb.type == "MAKES" and name in CATEGORIES:
            return self.outcome(name)
        if name in (*MADE_HANDS, *PARTS, *_DRAWS):
            return self.holds(name)
        if self.verb.type == "MAKES" or name == "royal_flush":
            return self.outcome(name)
        pocket = RANK_WORDS.get(name.rpartition("_")[2], "") * 2
        own = {
            "pair": ["a pocket pair"],
            "three_of_a_kind": [f"{each}{self.better}{when}" for each in ("set", "trips")],
        }
        hole = own.get(name) or [pocket + "+" * bool(self.better) if pocket else f"no pair{when}"]
        raise self.two_readings(*(f"has {each}" for each in hole), f"makes {name.replace('_', ' ')}{self.better}{when}")

    def holds(self, name: str) -> Clause:
        street, when = self.street(_FLOP if self.verb.type == "HAS" else _RIVER)
        if self.setting.game.must_play:
            raise self.refusal(f"is a holding of two hole cards. In {self.setting.game.name}, write 'makes'")
        if "BOTH" in self.phrases:
            raise self.refusal("takes no 'with both cards'. That goes with a category, as in 'makes flush'")
        if name in _DRAWS and self.better:
            raise self.refusal("ranks a draw, and draws have no order. Join what you mean with 'or'")
        if name in _DRAWS and name != "overcards" and street > (_FLOP if "backdoor" in name else _RIVER - 1):
            raise self.refusal(f"cannot be so{when}: too few cards are to come. Name an earlier street")
        words = f"{self.subject} has {name.replace('_', ' ')}{self.better}{when}"
        notes = (_UNDERPAIRS_LEFT_OUT,) if self.better and name in ("second_pair", "low_pair") else ()
        return Holds(self.subject, street, words, name, bool(self.better), notes=notes)

    def outcome(self, name: str) -> Clause:
        words = name.replace("_", " ")
        if name == "royal_flush":
            return self.makes("straight_flush", "A", words)
        if name.startswith("pair_of_"):
            rank = RANK_WORDS[name.rpartition("_")[2]]
            self.check_in_deck(self.setting.game.deck.cards_of(rank), words, every=True)
            return self.makes("pair", rank, words)
        if name not in CATEGORIES:
            raise self.refusal("needs hole cards and a board. Ask about hero, or name a category such as 'two pair'")
        return self.makes(name, "", words)

    def makes(self, category: str | None, ranks: str, name: str) -> Clause:
        both = "BOTH" in self.phrases
        usual = _FLOP if self.verb.type == "HAS" and self.subject in PLAYERS else _RIVER
        street, when = self.street(usual, self.subject != "hand")
        if self.subject in PLACES or (self.subject == "board" and street < HAND_SIZE):
            raise self.refusal("needs five cards. For a pair on the board, write 'flop is paired'")
        if self.subject == "board" and self.verb.type == "HAS" and category in ("pair", "three_of_a_kind"):
            texture = "paired" if category == "pair" else "trips"
            raise self.two_readings(f"is {texture}", "is not unpaired", f"makes {name}{self.better}")
        if both and self.subject not in PLAYERS:
            raise self.refusal("has no hole cards. Leave out 'with both cards'")
        words = f"{self.subject} makes {name}{self.better}{' with both cards' * both}{when}"
        return Makes(self.subject, street, words, category, ranks, bool(self.better), both)
