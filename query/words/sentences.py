"""A question in plain words, or a bare event, as a reading."""

import re
from collections.abc import MutableMapping, Sequence
from pathlib import Path

from pokerdb.query.events.reading import parsing as events
from pokerdb.query.notation.named import read_names
from pokerdb.query.notation.names import read_game
from pokerdb.query.words.choosing import choose
from pokerdb.query.words.hints import explained
from pokerdb.query.words.parsing import UnreadError, parse
from pokerdb.query.words.readings import Reading, asking
from pokerdb.query.words.spots import Spot, read_spot
from pokerdb.schema.errors import InputError

MAX_QUESTION_LENGTH = 2_000
_TOO_LONG = f"A question in words has at most {MAX_QUESTION_LENGTH:,} characters. Use its long form."
# Options that may stand in for words.
_SETTINGS = ("hero", "vs", "board", "game", "opponents", "cards")


class NotUnderstoodError(InputError):
    """The words are outside the grammar, and not just a question with a fault."""


def read_sentence(
    typed: str, questions: Sequence[str], options: MutableMapping[str, list[str]], names_file: Path | None
) -> Reading:
    """The options that the reading includes are taken out of `options`."""
    is_event = parses_as_event(typed)
    # 'I have aces' and 'someone has aces' leave more unsaid than an event may.
    loose = "i|me" + "|anyone|someone|somebody|anybody" * ("--opponents" not in options)
    if is_event and not re.search(rf"(?i)\b(?:{loose})\b", typed):
        return asking("chance", typed)
    own_ranges = read_names(names_file) if names_file else {}

    def read(text: str) -> Reading:
        tree = parse(text[:MAX_QUESTION_LENGTH], own_ranges)  # A strange first word says more than the limit does.
        if len(text) > MAX_QUESTION_LENGTH:
            raise InputError(_TOO_LONG)
        return choose(read_spot(tree, _spot(options)))

    try:
        reading = read(typed)
    except UnreadError as unread:
        if is_event:
            return asking("chance", typed)
        if len(typed) > MAX_QUESTION_LENGTH and unread.place >= len(unread.words) - 1:
            raise InputError(_TOO_LONG) from None
        raise NotUnderstoodError(explained(typed, unread, read, questions, names_file)) from None
    for name in _SETTINGS:
        options.pop(f"--{name}", None)
    return reading


def parses_as_event(typed: str) -> bool:
    try:
        events.parse(typed)
    except InputError:
        return False
    return True


def _spot(options: MutableMapping[str, list[str]]) -> Spot:
    spot = Spot(is_literal="--given" in options)
    for name in _SETTINGS:
        for value in options.get(f"--{name}", ()):
            is_number = name in ("opponents", "cards")
            if is_number and not re.fullmatch("[0-9]{1,9}", value):
                raise InputError(f"--{name} takes a whole number.")
            meaning = int(value) if is_number else read_game(value).name if name == "game" else value
            spot.put(name, f"--{name} {value}", meaning)
    return spot
