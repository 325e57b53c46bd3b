"""Short forms that are cards and ranges in a fixed shape. They load no grammar, and so answer soonest."""

import re
from collections.abc import Collection
from pathlib import Path

from pokerdb.query.notation.cards import as_typed, card_word, is_cards, texture_cards
from pokerdb.query.notation.ranges import any_percent, read_range
from pokerdb.query.notation.text import snake_case, tidied
from pokerdb.query.wording import quoted
from pokerdb.query.words.dealing import dealt_outcome, profile_as_dealt
from pokerdb.query.words.notation import is_notation
from pokerdb.query.words.readings import Reading, asking
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.aliases import ALIASES

_LEAD_IN = (
    r"(?i)(?:(?:what are|what is|what s|whats) )?(?:the )?(?:odds|chances?|probability) (?:of|for) "
    r"(?P<verb>being dealt |getting )?(?:an? (?!s\b))?"
)
VERSUS = re.compile(r" (?:vs\.?|v|versus) ", re.IGNORECASE)


def read_shape(typed: str, options: Collection[str], names_file: Path | None) -> Reading | None:
    """None for any other text. Raises InputError for a shape whose cards or ranges are wrong."""
    text = " ".join(tidied(typed).split()).rstrip("? ")
    verb = ""
    if lead_in := re.match(_LEAD_IN, text):
        text, verb = text[lead_in.end() :], (lead_in["verb"] or "").lower().strip()
    if {"--cards", "--ranks", "--wild", "--board"} & {*options}:
        verb = ""  # These options say what is dealt.
    if match := re.fullmatch(r"([0-9]+) ?outs?", text, re.IGNORECASE):
        return asking("outs", match[1])
    if snake_case(text) in ALIASES["outcome"].meanings:
        if {"--hero", "--board", "--opponents"} & {*options}:
            return None
        return dealt_outcome(text.lower(), verb == "being dealt", verb == "getting", bool(lead_in))
    if (match := re.fullmatch(r"(.+?) hold (?!up\b)(.+)", text, re.IGNORECASE)) and _is_written(match[1]):
        return asking("draw", _cards_or_typed(match[1], typed), hold=_cards_or_typed(match[2], typed))
    if re.fullmatch("(?i)(?:10|[2-9tjqka])-(?:10|[2-9tjqka])[so]?", text):
        return None  # '7-2' is one hand, which the grammar reads.
    players, *boards = re.split(" on ", text, maxsplit=1, flags=re.IGNORECASE)
    if boards and not (is_cards(boards[0]) or texture_cards(boards[0]) or _is_written(boards[0])):
        return None
    board = _cards_or_typed(boards[0], typed) if boards else None
    size = len(card_word(players)) // 2 if is_cards(players) else 0
    if size in (5, 6, 7) and not board:
        return asking("draw" if size == 5 else "rank", players)
    if size in (3, 5):
        raise InputError(
            f"{quoted(as_typed(players, typed))} is {size} cards. Give two, or five to seven without a board."
        )
    ranges = VERSUS.split(players)
    for each in ranges:
        try:
            if not each.startswith("@"):
                read_range(each, any_percent, names_file)
        except InputError:
            if all(ranges) and all(map(_is_written, ranges)) and not (size == 1 and lead_in):
                read_range(as_typed(each, typed), any_percent, names_file)  # Raises, quoting what was typed.
                raise
            return None
    if ranges[1:]:
        reading = asking("equity", *ranges, board=board)
        if verb and not ranges[2:] and not board and not re.search("[ @:]", "".join(ranges)):
            together = asking("chance", f"hero has {ranges[0]} and villain has {ranges[1]}")
            reading.beside("Being dealt the first while one opponent has the second", together)
        return reading
    reading = lone_hand(players, board)
    if reading.words == ["profile", players] and "--board" not in options:
        if verb:
            return asking("combos", players)
        if lead_in or not _is_written(players):
            return profile_as_dealt(reading)
    return reading


def lone_hand(hand: str, board: str | None, game: str | None = None) -> Reading:
    """One hand gets its profile, and a range its combos or what it holds on the board."""
    try:
        read = read_range(hand, any_percent)
        is_one = read.is_starting_hand or list(read.weights.values()) == [1]
    except InputError:
        is_one = False
    if game and not game.startswith("short-deck"):
        is_one = is_cards(hand) and "omaha" in game
    return asking("profile" if is_one else "hit" if board else "combos", hand, board=board, game=game)


def _is_written(text: str) -> bool:
    """Whether it is all meant as cards or ranges, rightly or not."""
    words = re.findall(r"[^ ,;]+", text)
    return all(is_notation(word.lower()) or re.fullmatch(r"[2-9TJQKA][A-Z][so]?\+?|[\W\d]+", word) for word in words)


def _cards_or_typed(part: str, typed: str) -> str:
    """What may yet be refused goes on as it was typed, for the message to quote."""
    return part if is_cards(part) else as_typed(part, typed)
