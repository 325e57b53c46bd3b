"""Short forms: the question that a text asks, as the arguments of its long form."""

import re
from collections.abc import MutableMapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pokerdb.query.notation.ranges import any_percent, read_range
from pokerdb.query.notation.text import MAX_TEXT_LENGTH, snake_case, tidied
from pokerdb.query.words.dealing import dealt_outcome
from pokerdb.query.words.notation import is_notation
from pokerdb.query.words.readings import Reading, asking
from pokerdb.query.words.shapes import VERSUS, read_shape
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.aliases import ALIASES

# The questions whose names may also begin a sentence, as in "hit a flush by the river".
_SPOKEN = ("anyone", "board", "chance", "combos", "dealt", "draw", "equity", "hit", "improve", "outs")


def read_short_form(
    typed: str, questions: Sequence[str], options: MutableMapping[str, list[str]], names_file: Path | None = None
) -> Reading | None:
    """None for a long form. The options that a reading includes are taken out of `options`."""
    reading = _read(typed, questions, options, names_file)
    if reading and reading.trials and not {"--exact", "--trials", "--sql", "--why"} & {*options}:
        reading.words += ["--trials", str(reading.trials)]
    return _with_working(reading) if reading and "--why" in options else reading


def _with_working(reading: Reading) -> Reading:
    """One row of `hit` or `improve`, as the event that `chance` can show the working of."""
    question, *rest = reading.words
    named = dict(zip(rest[1::2], rest[2::2], strict=False))
    if question not in ("hit", "improve") or "--target" not in named:
        return reading
    made = named["--target"] + " or better" * bool(reading.figure)
    event = f"hero has {made}" if question == "hit" else f"hero makes {made} by {named['--street']}"
    # One pocket pair has a formula, and for these hands it stands for all.
    is_any_pair = rest[0] == "22+" and named["--target"] in ("set", "full house", "four of a kind")
    hero = "55" if is_any_pair and named.get("--street", "flop") == "flop" and "--board" not in named else rest[0]
    return replace(reading, words=asking("chance", event, hero=hero, board=named.get("--board")).words, figure=None)


def _read(
    typed: str, questions: Sequence[str], options: MutableMapping[str, list[str]], names_file: Path | None
) -> Reading | None:
    name, _, rest = " ".join(typed.split()).partition(" ")
    name = name.lower()
    is_lead_in = name == "chance" and rest.lower().startswith(("of ", "for "))
    if is_named := name in questions and not is_lead_in:
        if name == "dealt" and snake_case(rest) in ALIASES["outcome"].meanings:
            dealt = dealt_outcome(rest)
            return dealt if dealt.others and not options else None
        if name not in _SPOKEN or "--help" in options or _is_long_form(name, rest, names_file):
            return None
    elif "--game" not in options and (reading := read_shape(typed, options, names_file)):
        return reading
    # Loaded here, so that cards and ranges do not wait for the parser.
    from pokerdb.query.words.sentences import NotUnderstoodError, parses_as_event, read_sentence

    if not is_named:
        try:
            return read_sentence(typed, questions, options, names_file)
        except InputError:
            if "--game" in options and (reading := read_shape(typed, options, names_file)):
                return reading
            raise
    if name == "chance" and parses_as_event(rest):
        return None
    try:
        return read_sentence(typed, questions, options, names_file)
    except InputError as error:
        # Unless it reads as a sentence from the start, the question's own message says more.
        is_sentence = re.match(r"(?i)(?:of|for|that|to|an?|my|has|is) ", rest)
        if is_sentence or (name != "chance" and not options and not isinstance(error, NotUnderstoodError)):
            raise
        return None


def _is_long_form(name: str, rest: str, names_file: Path | None) -> bool:
    """Whether all that follows a question's name is what it takes."""
    if len(rest) > MAX_TEXT_LENGTH:  # Several solver ranges may be, though each is within the limit.
        return True
    if name == "chance":
        return not rest or bool(re.match(r"(?i)(?:hand|not|\()", rest))
    if name in ("dealt", "board"):
        return not rest
    if name == "anyone" and snake_case(rest) in ("bigger_pair", "dominating"):
        return True
    words = [word for word in tidied(VERSUS.sub(" ", f" {rest} ")).lower().split() if not is_notation(word)]
    if not any(re.search("[a-z]{2}", word) for word in words) or any(word[0] == "@" for word in rest.split()):
        return True
    # Another game's hands are no hold'em terms, so each stands as one that is.
    parts = tidied(VERSUS.sub(" , ", rest)).split()
    terms = " ".join("AA" if is_notation(part.lower()) and "%" not in part else part for part in parts)
    for text in (terms, " ".join(parts)):
        with suppress(InputError):
            read_range(text, any_percent, names_file)
            return True
    return False
