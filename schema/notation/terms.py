"""The grammar of one range term, such as 'TT+' or 'A5s-A2s'.

The parser calls `read_term`, and the builder stores its result for every spelling, so SQL and Python agree.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pokerdb.schema.cards import CARDS, COMBOS, HAND_COMBOS, RANKS, SUITS, written
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.phrases import GROUPS, PLURALS, QUALIFIERS, RANK_WORDS
from pokerdb.schema.omaha import HAND_SIZES

EVERY_COMBO = ("random", "any", "xx")
NO_TERM = "it is not a hand or a range term. Terms look like AhKd, AKs, TT+, A5s-A2s, Ax, 15%, pairs or random"
_FOR_OMAHA = "For Omaha, give `game=omaha`"

_RANK = "[2-9tjqka]"
_COMBO = re.compile(f"({_RANK})([shdc])({_RANK})([shdc])")
_HANDS = re.compile(f"({_RANK}{_RANK})([so]?)(?:([+-])|-({_RANK}{_RANK})([so]?))?")
_WITH_ANY = re.compile(f"(?:({_RANK})x|x({_RANK}))([so]?)")
_WITH_SUIT = re.compile(f"({_RANK}|x)([shdc])x([shdc])|x([shdc])({_RANK})([shdc])")
_QUALIFIED = re.compile("({0})~(.+)|(.+)~({0})".format("|".join(QUALIFIERS)))

# Words for what the notation has another way to write.
WORDS = {
    "pairs": "22+",
    "connectors": "ak-32",
    "connector": "ak-32",
    "broadways": "broadway",
    **{word: "xx" + suffix for word, suffix in QUALIFIERS.items()},
    **{start + word: rank * 2 for word, rank in PLURALS.items() for start in ("", "pocket~")},
}


class Term(NamedTuple):
    text: str
    combos: tuple[str, ...]
    note: str = ""


@lru_cache(1024)
def read_term(spelling: str) -> Term:
    """The term for a lower-case spelling. An InputError gives the reason, and the caller names the term."""
    spelling = WORDS.get(spelling, spelling)
    if spelling in EVERY_COMBO:
        return Term("random", COMBOS)
    if spelling in ("xxs", "xxo"):
        return Term("XX" + spelling[2], _combos(_unpaired(0), spelling[2]))
    if spelling == "broadway":
        return _broadway("")
    if match := _QUALIFIED.fullmatch(spelling):
        return _qualified(match[2] or match[3], match[1] or match[4])
    if match := _WITH_SUIT.fullmatch(spelling):
        return _with_suit(match[1] or match[5], match[2] or match[6], match[3] or match[4])
    if match := _COMBO.fullmatch(spelling):
        first, second = match[1].upper() + match[2], match[3].upper() + match[4]
        if first == second:
            raise InputError(f"{first} appears twice, and the deck has one")
        combo = written((first, second))
        return Term(combo, (combo,))
    if match := _WITH_ANY.fullmatch(spelling):
        rank = RANKS.index((match[1] or match[2]).upper())
        others = [(max(rank, other), min(rank, other)) for other in range(13) if other != rank]
        name, pair = f"{RANKS[rank]}x{match[3]}", RANKS[rank] * 2
        note = "" if match[3] else f"{name} holds no pair: {pair} is a term of its own."
        return Term(name, _combos(others, match[3]), note)
    if match := _HANDS.fullmatch(spelling):
        start, suffix, direction, end, end_suffix = match.groups()
        if end:
            return _span(_ranks(start), suffix, _ranks(end), end_suffix)
        return _open_ended(_ranks(start), suffix, direction or "")
    raise InputError(_why_unreadable(spelling))


def every_term() -> Iterator[tuple[str, Term]]:
    """Every spelling that `read_term` accepts, with its term."""
    ranks, suffixes = RANKS.lower(), ("", "s", "o")
    hands = ["".join(parts) for parts in product(ranks, ranks, suffixes)]
    candidates = [
        *EVERY_COMBO,
        *WORDS,
        *("xxs", "xxo", "broadway"),
        *(f"{rank}{suit}x{other}" for rank, suit, other in product(ranks + "x", SUITS, SUITS)),
        *(f"x{other}{rank}{suit}" for rank, suit, other in product(ranks, SUITS, SUITS)),
        *("".join(cards).lower() for cards in permutations(CARDS, 2)),
        *(both + suffix for rank in ranks for both in (rank + "x", "x" + rank) for suffix in suffixes),
        *("".join(parts) for parts in product(hands, ("", "+", "-"))),
        *("-".join(ends) for ends in product(hands, hands)),
    ]
    terms = dict(_readable(candidates))
    yield from terms.items()
    bare = {*GROUPS, *RANK_WORDS, *(each for each in terms if each in EVERY_COMBO or not re.search("[sohdc]", each))}
    yield from _readable("~".join(pair) for each in product(bare, QUALIFIERS) for pair in permutations(each))


def _readable(spellings: Iterable[str]) -> Iterator[tuple[str, Term]]:
    for spelling in spellings:
        with suppress(InputError):
            yield spelling, read_term(spelling)


def _qualified(spelling: str, qualifier: str) -> Term:
    suffix = QUALIFIERS[qualifier]
    spelling = RANK_WORDS[spelling] + "x" if spelling in RANK_WORDS else WORDS.get(spelling, spelling)
    if spelling == "broadway":
        return _broadway(qualifier)
    if spelling in EVERY_COMBO:
        return read_term("xx" + suffix)
    if not (match := re.fullmatch("([2-9tjqkax]{2}(?:-[2-9tjqka]{2})?)([+-]?)", spelling)):
        raise InputError(f"'{qualifier}' narrows a term that has no suits yet, as in AK {qualifier}")
    return read_term(match[1] + suffix + match[2])


def _unpaired(lowest: int) -> list[tuple[int, int]]:
    return [(high, low) for low, high in combinations(range(lowest, len(RANKS)), 2)]


def _broadway(qualifier: str) -> Term:
    ten, name = RANKS.index("T"), f"{qualifier} broadway".strip()
    pairs = [] if qualifier else [(rank, rank) for rank in range(ten, len(RANKS))]
    note = "" if qualifier else "broadway is both cards ten or higher, pairs too."
    return Term(name, _combos(_unpaired(ten) + pairs, QUALIFIERS.get(qualifier, "")), note)


def _with_suit(rank: str, suit: str, other_suit: str) -> Term:
    firsts = [each + suit for each in RANKS if rank in ("x", each.lower())]
    pairs = product(firsts, (each + other_suit for each in RANKS))
    combos = dict.fromkeys(written(pair) for pair in pairs if pair[0] != pair[1])
    return Term(f"{rank.upper()}{suit}X{other_suit}", tuple(combos))


def _ranks(text: str) -> tuple[int, int]:
    first, second = RANKS.index(text[0].upper()), RANKS.index(text[1].upper())
    return max(first, second), min(first, second)


def _name(ranks: tuple[int, int], suffix: str) -> str:
    return RANKS[ranks[0]] + RANKS[ranks[1]] + suffix


def _combos(rank_pairs: list[tuple[int, int]], suffix: str) -> tuple[str, ...]:
    combos: list[str] = []
    for ranks in rank_pairs:
        if ranks[0] == ranks[1] and suffix:
            raise InputError(f"a pair takes no 's' or 'o'. Write {_name(ranks, '')}")
        for each in [""] if ranks[0] == ranks[1] else suffix or "so":
            combos += HAND_COMBOS[_name(ranks, each)]
    return tuple(combos)


def _open_ended(ranks: tuple[int, int], suffix: str, direction: str) -> Term:
    high, low = ranks
    name, note = _name(ranks, suffix), ""
    if not direction:
        rank_pairs = [ranks]
    elif high == low:
        rank_pairs = [(rank, rank) for rank in (range(low, 13) if direction == "+" else range(low + 1))]
    else:
        rank_pairs = [(high, kicker) for kicker in (range(low, high) if direction == "+" else range(low + 1))]
        if direction == "+" and low + 1 == high < 12:
            note = (
                f"{name}+ is {name} alone: '+' raises the kicker, which is already at its top. "
                f"For the connectors from {name} up, write AK{suffix}-{name}."
            )
    return Term(name + direction, _combos(rank_pairs, suffix), note)


def _span(start: tuple[int, int], start_suffix: str, end: tuple[int, int], end_suffix: str) -> Term:
    if start_suffix and end_suffix and start_suffix != end_suffix:
        raise InputError("one end is suited and the other offsuit. Write two terms")
    suffix = start_suffix or end_suffix
    top, bottom = max(start, end), min(start, end)
    if top[0] - top[1] == bottom[0] - bottom[1]:
        rank_pairs = [(top[0] - step, top[1] - step) for step in range(top[0] - bottom[0] + 1)]
    elif top[0] == bottom[0] != top[1]:
        rank_pairs = [(top[0], kicker) for kicker in range(bottom[1], top[1] + 1)]
    else:
        raise InputError("its ends must share the top card (A5s-A2s) or the gap (T9s-65s, 55-22)")
    return Term(f"{_name(top, suffix)}-{_name(bottom, suffix)}", _combos(rank_pairs, suffix))


def _why_unreadable(spelling: str) -> str:
    if match := re.fullmatch(f"({_RANK})x({_RANK})x", spelling):
        ranks = _ranks(match[1] + match[2])
        hand = _name(ranks, "")
        if ranks[0] == ranks[1]:
            return f"'x' is not a suit. Write {hand}"
        return f"it means suited to some tools and any suits to others. Write {hand}s or {hand}"
    if "!" in spelling:
        return "'!' goes at the start of the term to take away, as in 22+,!AA"
    if re.fullmatch(f"{_RANK}[shdc]", spelling):
        return "it is one card, and a hand has two. Add the other, as in AhKd"
    if re.fullmatch(f"(?:{_RANK}[shdc]){{3,}}", spelling):
        other_game = f". {_FOR_OMAHA}" * (len(spelling) // 2 in HAND_SIZES)
        return f"it is {len(spelling) // 2} cards, and a hand has two. A board goes after `board=`{other_game}"
    if re.fullmatch("[2-9tjqkax*]{4,6}(?:ds|ss|r)?", spelling):
        return f"a hold'em hand has two cards. {_FOR_OMAHA}"
    if match := re.fullmatch(f"{_RANK}[shdc]([a-z0-9]{{2}})|([a-z0-9]{{2}}){_RANK}[shdc]", spelling):
        place = "second" if match[1] else "first"
        return f"its {place} half is not a card. Ranks are 2-9, T, J, Q, K, A and suits s, h, d, c"
    return NO_TERM
