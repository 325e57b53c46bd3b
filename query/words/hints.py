"""What to say about a word outside the grammar. Every hint is worked out from the words typed, and tried."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from pokerdb.query.notation.named import NAME
from pokerdb.query.wording import either, nearest, quoted
from pokerdb.query.words.notation import is_notation
from pokerdb.query.words.parsing import UnreadError, Word
from pokerdb.query.words.readings import Reading
from pokerdb.query.words.vocabulary import VOCABULARY
from pokerdb.schema.errors import InputError

_EXAMPLES = (
    "AKs vs QQ",
    "full house",
    "odds of flopping a set",
    "being dealt pocket aces",
    "hitting a flush draw by the river",
    "making a straight by the turn with JTs",
    "a paired board",
    "someone has aces when I have kings",
    "how often does AA win against 3 opponents",
    "getting aces twice in a row",
    "two hearts in 5 cards",
    "a flush in omaha",
)
_LONGEST_OFFER = 200
_MOST_LEFT_OUT = 4


def explained(
    typed: str, unread: UnreadError, read: Callable[[str], Reading], questions: Sequence[str], names_file: Path | None
) -> str:
    words, place = unread.words, unread.place
    if not words:
        return f"That is no question. {_examples(words)}"
    if place == len(words):
        return f"A hand or cards must follow {quoted(typed[words[-1].start : words[-1].end])}. {_examples(words)}"
    # A known word such as 'on' fails only because of the strange one after it.
    strange = [word for word in words[place : place + 3] if word.key not in _known_words() and word.key.isalpha()]
    word = strange[0] if strange and words[place].key in _known_words() else words[place]
    text, before = typed[word.start : word.end], typed[: word.start].split()[-3:]
    fault = f"Cannot read {quoted(text)} " + (f"after {quoted(' '.join(before))}." if before else "in a question.")

    def is_read(other: str) -> bool:
        try:
            read(other)
        except (UnreadError, InputError):
            return False
        return True

    if word.key in questions and before and word.key != "draw":  # That is a noun too.
        return f"{fault} A question's name comes first, as a word of its own. See: pokerdb ask {word.key} --help"
    if word.key not in _known_words():
        others = (_with(typed, word, word, each) for each in _respellings(word) if each not in questions)
        close = [*filter(is_read, others), *(nearest(word.key, {*questions} - {word.key}) if not before else ())]
        if close:
            return f"{fault} Did you mean {_whole(close[0])}?"
    if (
        names_file
        and text.isupper()
        and NAME.fullmatch(text)
        and 1 < len(text) < len("POCKET")
        and not is_notation(word.key)
    ):
        return f'{fault} To name a range of your own, put a line like {text} = "22+,A2s+" in {names_file}.'
    if shorter := next(filter(is_read, _shortened(typed, words, word)), None):
        return f"{fault} Without that, {_whole(shorter)} has an answer."
    return f"{fault} {_examples(words, word)}"


def _examples(words: list[Word], unread: Word | None = None) -> str:
    """Those that share most words with the text, and lack the one that was not read."""
    stems = {word.key[:4] for word in words if word is not unread and word.key[3:]}
    fitting = [each for each in _EXAMPLES if not (unread and unread.key in each.lower().split())]
    best = sorted(fitting, key=lambda each: -len(stems & {part[:4] for part in each.split()}))[:2]
    return f"Ask one like {either(map(_whole, best))}, or see: pokerdb ask --help"


def _whole(text: str) -> str:
    """Text to type again, which must not be cut short."""
    return f"'{text}'" if text.isprintable() and len(text) < _LONGEST_OFFER else quoted(text)


def _respellings(word: Word) -> list[str]:
    return nearest(word.key, _known_words() - {word.key})


def _shortened(typed: str, words: list[Word], word: Word) -> Iterator[str]:
    """The text without the word, and without as few of its neighbours as may be."""
    place = words.index(word)
    for size in range(1, _MOST_LEFT_OUT + 1):
        for first in range(min(place, len(words) - size), max(0, place - size + 1) - 1, -1):
            if first == 0 or first + size == len(words):  # A gap in the middle would change the sense.
                yield _with(typed, words[first], words[first + size - 1], "")


def _with(typed: str, first: Word, last: Word, other: str) -> str:
    return re.sub(r"(?i) (?:the|of|for)$", "", " ".join(f"{typed[: first.start]}{other}{typed[last.end :]}".split()))


@cache
def _known_words() -> set[str]:
    return {word for meanings in VOCABULARY.values() for phrase in meanings for word in phrase.split()} - {"#", "@"}
