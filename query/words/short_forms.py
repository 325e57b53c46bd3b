"""Short forms: the question that a text's shape asks, as the arguments of its long form."""

import re
from collections.abc import Mapping, Sequence

from pokerdb.query.notation.cards import as_typed, card_word, is_cards
from pokerdb.query.notation.ranges import any_percent, read_range
from pokerdb.query.notation.text import snake_case, tidied
from pokerdb.query.wording import either, nearest, quoted
from pokerdb.query.words.readings import Reading
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.aliases import ALIASES

_LEAD_IN = re.compile(
    r"(?:(?:what are|what is|what s|whats) )?(?:the )?(?:odds|chances?|probability) (?:of|for) "
    r"(?:being dealt |getting )?(?:an? (?!s\b))?",
    re.IGNORECASE,
)
_OUTCOMES = ALIASES["outcome"].meanings
_OUTCOME_WORDS = {word for name in _OUTCOMES for word in name.split("_")}
_SHAPES = '"full house", "AKs", "9sTs on 7s8s2d", "AKs vs QQ", "9h9cAs5d2c hold 9h9c" or "15 outs"'

# The question that a word which cannot be read points to.
_HINTS = {
    "flop": "hit 55",
    "pocket|suited|offsuit": "combos AA",
    "win|against": "equity AKs QQ",
    "river|turn|(?:flush|straight|pair|house) on": "improve 9sTs --board 7s8s2d",
}


def long_form(typed: str, questions: Sequence[str]) -> list[str]:
    text = " ".join(tidied(typed).split()).rstrip("? ")
    if lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :]
    if match := re.fullmatch(r"([0-9]+) ?outs?", text, re.IGNORECASE):
        return ["outs", match[1]]
    if snake_case(text) in _OUTCOMES:
        return ["dealt", text.lower()]
    if match := re.search(r" (vs\.?|versus|on|hold)$", text, re.IGNORECASE):
        raise InputError(f"Cards or a range must follow {quoted(match[1])}. Short forms look like {_SHAPES}.")
    if match := re.fullmatch(r"(.+?) hold (.+)", text, re.IGNORECASE):
        return ["draw", _cards_or_typed(match[1], typed), "--hold", _cards_or_typed(match[2], typed)]

    players, *boards = re.split(" on ", text, maxsplit=1, flags=re.IGNORECASE)
    board = ["--board", _cards_or_typed(boards[0], typed)] if boards else []
    ranges = re.split(r" (?:vs\.?|v|versus) ", players, flags=re.IGNORECASE)
    size = len(card_word(players)) // 2 if is_cards(players) else 0
    if size == 5 and not board:
        return ["draw", players]
    if size in (6, 7) and not board:
        return ["rank", players]
    if size in (3, 5):
        raise InputError(
            f"{quoted(as_typed(players, typed))} is {size} cards. Give two, or five to seven without a board."
        )
    hands = [_is_one_hand(each, typed, questions) for each in ranges]
    if len(ranges) > 1:
        return ["equity", *ranges, *board]
    return ["profile" if hands[0] else "hit" if board else "combos", players, *board]


def _cards_or_typed(part: str, typed: str) -> str:
    """What may yet be refused goes on as it was typed, for the message to quote."""
    return part if is_cards(part) else as_typed(part, typed)


def _is_one_hand(text: str, typed: str, questions: Sequence[str]) -> bool:
    """Whether a range is one combo or one starting hand. If it is no range, names the word at fault."""
    if text.startswith("@"):
        return False
    try:
        hand_range = read_range(as_typed(text, typed), any_percent)
    except InputError:
        words = re.findall(r"[^ ,;]+", text)
        strange = [word for word in words if word.lower() not in _OUTCOME_WORDS and not _looks_like_cards(word)]
        if not strange and words and all(map(_looks_like_cards, words)):
            raise
        raise InputError(_not_understood(strange or words, typed, questions)) from None
    return hand_range.is_starting_hand or list(hand_range.weights.values()) == [1]


def _looks_like_cards(word: str) -> bool:
    is_term = re.fullmatch(r"(?i)[2-9tjqka]{2}[so]?|(?:[2-9tjqka][shdcx])+|random|any|xx|top", word)
    return bool(is_term or re.search(r"[^A-Za-z]|[A-Z].*[A-Z]", word))


def _not_understood(words: list[str], typed: str, questions: Sequence[str]) -> str:
    if not words:
        return f"That is no question. Ask one like {_SHAPES}."
    fault = f"Cannot read {quoted(' '.join(as_typed(word, typed) for word in words[:20]))} in a question."
    if hinted := [example for cues, example in _HINTS.items() if re.search(rf"(?i)\b(?:{cues})", typed)]:
        return f"{fault} Try: pokerdb ask {either(hinted)}"
    if named := [word.lower() for word in words if word.lower() in questions]:
        return f"{fault} A question's name comes first, as a word of its own. See: pokerdb ask {named[0]} --help"
    names = [*questions, *(name.replace("_", " ") for name in _OUTCOMES)]
    guesses = [guess.lower() for guess in (*words[:10], " ".join(words), typed)]
    close = dict.fromkeys(match for guess in guesses for match in nearest(guess, names)[:1] if match not in guesses)
    advice = f" Did you mean {either(map(quoted, close))}?" if close else ""
    return f"{fault}{advice} Short forms look like {_SHAPES}. The questions are {', '.join(questions)}."


def read_short_form(
    typed: str, questions: Sequence[str], options: Mapping[str, list[str]], named: bool
) -> Reading | None:
    return None if named else Reading(long_form(typed, questions))
