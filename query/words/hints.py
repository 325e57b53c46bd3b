"""What to say about a word outside the grammar. Every hint is worked out from the words typed, and tried."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from pokerdb.query.notation.named import NAME
from pokerdb.query.wording import nearest, quoted
from pokerdb.query.words.parsing import UnreadError, Word
from pokerdb.query.words.readings import Reading
from pokerdb.query.words.vocabulary import VOCABULARY
from pokerdb.schema.errors import InputError

_SHAPES = '"AKs vs QQ", "flush draw by the river" or "odds of flopping a set"'
_MOST_LEFT_OUT = 4


def explained(
    typed: str, unread: UnreadError, read: Callable[[str], Reading], questions: Sequence[str], names_file: Path | None
) -> str:
    words, place = unread.words, unread.place
    if not words:
        return f"That is no question. Ask one like {_SHAPES}."
    if place == len(words):
        return f"A hand or cards must follow {quoted(typed[words[-1].start : words[-1].end])}. Ask one like {_SHAPES}."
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

    if word.key in questions and before:
        return f"{fault} A question's name comes first, as a word of its own. See: pokerdb ask {word.key} --help"
    if word.key not in _known_words():
        others = (_with(typed, word, word, each) for each in _respellings(word) if each not in questions)
        close = [*filter(is_read, others), *(nearest(word.key, {*questions} - {word.key}) if not before else ())]
        if close:
            return f"{fault} Did you mean {quoted(close[0])}?"
    hints = [
        f"Without that, {quoted(other)} has an answer." for other in _shortened(typed, words, word) if is_read(other)
    ]
    hints = hints[:1]
    if not hints and word.key not in _known_words():
        hints = [
            f"The nearest word is {quoted(each)}." for each in _respellings(word)[:1] if len(word.key) > len("nuts")
        ]
    if names_file and text.isupper() and NAME.fullmatch(text):
        hints = [f'To name a range of your own, put a line like {text} = "22+,A2s+" in {names_file}.']
    return " ".join([fault, *(hints or [f"Ask one like {_SHAPES}, or see: pokerdb ask --help"])])


def _respellings(word: Word) -> list[str]:
    return nearest(word.key, _known_words() - {word.key})


def _shortened(typed: str, words: list[Word], word: Word) -> Iterator[str]:
    """The text without the word, and without as few of its neighbours as may be."""
    place = words.index(word)
    for size in range(1, _MOST_LEFT_OUT + 1):
        for first in range(min(place, len(words) - size), max(0, place - size + 1) - 1, -1):
            yield _with(typed, words[first], words[first + size - 1], "")


def _with(typed: str, first: Word, last: Word, other: str) -> str:
    return re.sub(r"(?i) (?:the|of|for)$", "", " ".join(f"{typed[: first.start]}{other}{typed[last.end :]}".split()))


@cache
def _known_words() -> set[str]:
    return {word for meanings in VOCABULARY.values() for phrase in meanings for word in phrase.split()} - {"#", "@"}
