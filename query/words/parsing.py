"""A plain question as a tree. Lark says which terminals fit at each place, and the longest phrase of those wins."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken

from pokerdb.query.notation.cards import card_word, is_cards, texture_cards
from pokerdb.query.notation.text import tidied
from pokerdb.query.words.names import Name
from pokerdb.query.words.notation import RANGE_WORDS, is_notation
from pokerdb.query.words.vocabulary import VOCABULARY, Setting

_LONGEST_PHRASE = 10
# A board may be told street by street, as in 'Kh7d2c, turn 3s'.
_NEXT_CARD = re.compile(r"(?i),? (?:and )?(?:the )?(?:turn|river)(?: is| was| comes| came| brings|:)? ")
_APOSTROPHES = re.compile("['’‘`]")


class Phrase(NamedTuple):
    """The value of a token."""

    typed: str
    meaning: Any


class Word(NamedTuple):
    key: str
    """As the vocabulary spells it."""
    start: int
    end: int

    @property
    def number(self) -> int | None:
        digits = self.key.replace(",", "")
        return int(digits) if re.fullmatch("[0-9]{1,15}", digits) else VOCABULARY["NUMBER"].get(self.key)

    @property
    def is_board(self) -> bool:
        """Ranks alone count, so that the question can ask for their suits."""
        if is_cards(self.key):
            return len(card_word(self.key)) >= len("AhKhQh")
        return bool(texture_cards(self.key) or re.fullmatch("(?=.*[tjqka])[2-9tjqka]{3,5}", self.key))


@dataclass
class UnreadError(Exception):
    words: list[Word]
    place: int
    """Of the first word that does not fit, or their number if they stop short."""
    fitting: set[str]


def parse(typed: str, own_ranges: Collection[str]) -> Tree[Token]:
    words = _words(typed)
    parser = _grammar().parse_interactive("")
    place, last, is_losing = 0, "", False
    while place < len(words):
        fitting = set(parser.choices())  # type: ignore[no-untyped-call]
        # 'Holding' is a verb after its subject, and else opens a condition.
        if words[place].key == "holding" and last in ("WHO", "LINK", "NOT"):
            fitting.discard("GIVEN")
        # After what it draws to, 'draw' is a noun.
        if words[place].key == "draw" and last == "NAME":
            fitting.discard("VERB")
        found = _phrase(typed, words[place:], fitting)
        if words[place].key == "to" and last == "NAME" and is_losing:  # "Losing with AA to KK."
            found = "VERSUS", 1, None
        # "Flop with an ace" describes a flop, and "flop with AK" does not.
        is_opening = last in ("", "LEAD", "LINK") and [word.key for word in words[place : place + 2]] == [
            "flop",
            "with",
        ]
        if is_opening and _is_asked(typed, words[place + 2 :]):
            found = "PLACE", 2, found[2]
        if words[place].key == "on" and found[1] < 2 and _is_texture(typed, words[place + 1 :]):
            found = "GIVEN", 1, None
        # "Odds against flopping a set" names no rival, and "odds on a flush" no street.
        if (
            last == "LEAD"
            and words[place].key in ("on", "against")
            and found[1] < 2
            and _is_asked(typed, words[place + 1 :])
        ):
            found = "LINK", 1, None
        length = _hand_length(typed, words[place:], own_ranges) if "NAME" in fitting else 0
        if length > found[1]:
            found = "NAME", length, _hand(typed[words[place].start : words[place + length - 1].end])
        last, length, meaning = found
        is_losing |= last == "VERB" and meaning == "lose"
        try:
            if not length:
                raise UnreadError(words, place, fitting)
            text = typed[words[place].start : words[place + length - 1].end]
            parser.feed_token(Token(last, Phrase(text, meaning)))
        except UnexpectedToken:
            raise UnreadError(words, place, fitting - {last}) from None
        place += length
    try:
        tree: Tree[Token] = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken as error:
        raise UnreadError(words, place, set(error.expected)) from None
    return tree


def _is_asked(typed: str, words: list[Word]) -> bool:
    rest = words[1:] if words and words[0].key in VOCABULARY["ARTICLE"] else words
    terminal, _, meaning = _phrase(typed, rest, ("VERB", "PLACE", "NAME", "LINK"))
    return bool(terminal) and not (terminal == "NAME" and meaning.hand)


def _is_texture(typed: str, words: list[Word]) -> bool:
    """As in 'a paired board'."""
    _, length, name = _phrase(typed, words[1:], ("NAME",))
    noun = [word.key for word in words[length + 1 : length + 2]]
    return bool(length and name.board) and words[0].key in ("a", "an") and noun in (["flop"], ["board"])


def _words(typed: str) -> list[Word]:
    """Cards side by side are one word."""
    words: list[Word] = []
    for word in _split(typed):
        before = words[-2:-1] if words and words[-1].key == "," else words[-1:]
        for board in words[-5:]:
            if board.is_board and _NEXT_CARD.fullmatch(typed, board.end, word.start):
                before = [board]
        if before and is_cards(word.key) and is_cards(before[0].key):
            words[words.index(before[0]) :] = [Word(before[0].key + word.key, before[0].start, word.end)]
        elif word.key != "the":
            words.append(word)
    while words and words[-1].key == ",":
        words.pop()
    return words


def _split(typed: str) -> Iterator[Word]:
    for match in re.finditer(r"(\S+?)([,;:.?!]*)(?=\s|$)", typed):
        key = "".join(tidied(_APOSTROPHES.sub("", match[1])).lower().split())
        start, end = match.span(1)
        if re.fullmatch(r"(?:10|[2-9tjqka])[-/](?:10|[2-9tjqka])[so]?", key) and not is_cards(key):
            yield Word(re.sub("[-/]", "", key), start, end)
        elif is_notation(key) or key[:1] == "@":
            yield Word(key, start, end)
        elif key.strip("?.!"):
            # '6-max', '6max' and 'ace-king' are two words.
            parts = r"[^\W_]+\+?" if re.search("[a-z][-/_]|[-/_][a-z]", key) else r"[0-9]+(?=max|outs|handed)|.+"
            spans = list(re.finditer(parts, key))
            if len(key) != end - start or re.search(r"[^\w+/-]", key):
                yield Word(key, start, end)
            else:
                yield from (Word(part[0], start + part.start(), start + part.end()) for part in spans)
        if match[2] and key not in ("vs", "v"):
            yield Word(",", *match.span(2))


def _phrase(typed: str, words: list[Word], fitting: Collection[str]) -> tuple[str, int, Any]:
    """The terminal, the words that it takes, which are none if nothing fits, and their meaning."""
    words = words[:_LONGEST_PHRASE]
    shapes = ["#" if word.number is not None else "@" if word.is_board else word.key for word in words]
    for length in range(len(words), 0, -1):
        spellings: list[tuple[str, int | str | None]] = [(" ".join(word.key for word in words[:length]), None)] * (
            words[0].key not in "#@"
        )
        for place, word in enumerate(words[:length]):
            if shapes[place] != word.key:
                keys = [shapes[place] if other is word else other.key for other in words[:length]]
                cards = _NEXT_CARD.sub(" ", typed[word.start : word.end])
                spellings.append((" ".join(keys), cards if word.number is None else word.number))
        for spelling, value in spellings:
            for terminal, meanings in VOCABULARY.items():
                if (
                    terminal in fitting
                    and spelling in meanings
                    and (value is not None or not set("#@") & set(spelling))
                ):
                    return terminal, length, _filled(terminal, meanings[spelling], value)
    return "", 0, None


def _filled(terminal: str, meaning: Any, value: Any) -> Any:
    if value is None:
        return meaning
    if terminal == "WHO":
        return Setting("opponents", value)
    return replace(meaning, outs=value) if terminal == "NAME" else meaning._replace(value=value)


def _hand_length(typed: str, words: list[Word], own_ranges: Collection[str]) -> int:
    """The words from here that are a range in notation. It ends where a phrase such as '25 times' begins."""
    length = 0
    for place, word in enumerate(words):
        if word.key == "," and place:
            continue
        is_term = is_notation(word.key) or word.key in own_ranges or word.key[:1] == "@"
        is_term |= word.key in RANGE_WORDS and word.key != "any"
        is_term |= word.key == "top" and any(each.key.endswith("%") for each in words[place + 1 : place + 2])
        if not is_term or (place and _phrase(typed, words[place:], ("SETTING", "PLACE", "BOUND", "LINK"))[1]):
            break
        if place and word.number is not None and _phrase(typed, words[place:], ("NAME",))[1] > 1:
            break
        length = place + 1
    return length


def _hand(typed: str) -> Name:
    text = re.sub(r"(?i)\b(10|[2-9tjqka])[-/](10|[2-9tjqka])(?=[so]?\b)", r"\1\2", _APOSTROPHES.sub("", typed))
    if is_cards(text) and len(card_word(text)) == len("Ah"):
        return Name(kind=f"of {card_word(text).capitalize()}")
    return Name(hand=text)


@cache
def _grammar() -> Lark:
    text = Path(__file__).with_name("words.lark").read_text(encoding="utf-8")
    return Lark(text, parser="lalr", lexer="basic", maybe_placeholders=False)
