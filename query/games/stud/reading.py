"""Reading the known cards of stud hands."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pokerdb.query.notation.cards import Cards, card_word, check_apart, read_cards
from pokerdb.query.notation.text import snake_case
from pokerdb.query.wording import counted, quoted
from pokerdb.schema import stud
from pokerdb.schema.cards import CARDS, RANKS, SUITS, mask_of, written
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import RAZZ, Game

RANDOM = "random"


class Table(NamedTuple):
    """Each player's known cards, of which a random hand has none, and the dead cards."""

    hands: list[Cards]
    dead: Cards
    notes: list[str]

    @property
    def names(self) -> list[str]:
        return [written(hand) or RANDOM for hand in self.hands]

    @property
    def masks(self) -> list[int]:
        return [mask_of(hand) for hand in self.hands]

    @property
    def live(self) -> int:
        return mask_of(CARDS) - sum(self.masks) - mask_of(self.dead)

    @property
    def to_come(self) -> list[int]:
        return [stud.CARDS - len(hand) for hand in self.hands]

    @property
    def options(self) -> dict[str, str]:
        return {"dead": "".join(self.dead)}


def read_table(
    game: Game, typed: Sequence[str], dead: str | None = None, sizes: range = range(1, stud.CARDS + 1)
) -> Table:
    """Each hand must have one of the sizes, where 0 stands for 'random'. In razz, ranks alone will do."""
    texts = [*("" if snake_case(text) == RANDOM else text for text in typed), dead or ""]
    *hands, dead_cards = groups = _with_suits(texts) if game is RAZZ else [_read(game, text) for text in texts]
    check_apart(*groups)
    for text, hand in zip(typed, hands, strict=True):
        if len(hand) not in sizes or not (hand or snake_case(text) == RANDOM):
            raise InputError(
                f"{quoted(text)} has {counted(len(hand), 'known card')}. "
                f"Here a hand of {game.name} takes {max(sizes[0], 1)} to {sizes[-1]}."
            )
    if len(hands) > (most := len(CARDS) // stud.CARDS):
        raise InputError(f"The deck serves at most {most} players with seven cards each, not {len(hands)}. Drop some.")
    if len(dead_cards) > (spare := len(CARDS) - stud.CARDS * len(hands)):
        raise InputError(
            f"The deck cannot serve {counted(len(hands), 'player')} with {len(dead_cards)} cards dead. "
            f"Give at most {spare} dead cards."
        )
    notes = ["Suits count for nothing in razz, so any that were missing are filled in."]
    return Table(hands, dead_cards, notes if any(map(is_ranks, texts)) else [])


def is_ranks(typed: str) -> bool:
    return bool(re.fullmatch(f"[{RANKS.lower()}]+", card_word(typed)))


def read_street(typed: str) -> str:
    if street := stud.STREET_SPELLINGS.get(snake_case(typed)):
        return street
    raise InputError(f"{quoted(typed)} is not a street of stud. Choose fifth, sixth or seventh.")


def _read(game: Game, typed: str) -> Cards:
    if is_ranks(typed) or re.search(r"[%+*x]", typed):
        raise InputError(f"{quoted(typed)} is not known cards, and {game.name} has no ranges. Write them as in AsAd7c.")
    return read_cards(typed)


def _with_suits(texts: Sequence[str]) -> list[Cards]:
    """A rank with no suit gets the first that is free."""
    groups = [() if is_ranks(text) else _read(RAZZ, text) for text in texts]
    for place, text in enumerate(texts):
        for rank in card_word(text).upper() if is_ranks(text) else "":
            free = [rank + suit for suit in SUITS if not any(rank + suit in group for group in groups)]
            if not free:
                raise InputError(f"{quoted(text)} needs a fifth {rank}, and the deck has four. Change one of them.")
            groups[place] += (free[0],)
    return groups
