"""Reading the ranges and hands of a question."""

from collections.abc import Callable
from functools import partial
from itertools import product

from pokerdb.query.equity.clashes import clash_error
from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range, read_range
from pokerdb.query.rows import Row
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import either, quoted
from pokerdb.schema.cards import COMBOS, HAND_COMBOS, split_cards, starting_hand
from pokerdb.schema.errors import InputError

Asked = tuple[Call, list[Row], list[str]]


def live_range(db: Session, typed: str, known: Known = Known()) -> Range:  # noqa: B008 (immutable)
    """The range, less the combos that the known cards block."""
    return read_range(typed, partial(_top_percent, db)).without(known.cards)


def _top_percent(db: Session, percent: float) -> tuple[str, ...]:
    [row] = db.rows("SELECT combos FROM _core.top_percents WHERE above < $1 AND $1 <= up_to", [percent * 1326])
    return tuple(COMBOS[combo] for combo in row["combos"])


def ask_for_hands(db: Session, hands: list[Range], call_for: Callable[..., Call]) -> Asked:
    """The call, rows and notes where each hand is a combo, or a starting hand whose suits change no figure.

    `call_for` takes the text of each hand. The macro tries the suits, and the call returned names the first deal.
    """
    for hand in hands:
        _check_one_hand(hand)
    first = next(filter(_apart, product(*(hand.weights for hand in hands))), None)
    if first is None:
        raise clash_error(hands, certain=True)
    typed, chosen = " against ".join(hand.text for hand in hands), " against ".join(first)
    try:
        rows = db.ask(call_for(*map(hand_text, hands)))
    except InputError as refusal:
        if typed == chosen or "suits" in str(refusal):
            raise
        raise InputError(f"With {typed} in some suits: {refusal} Give the suits.") from None
    notes = [f"Suits change no figure here, so {typed} is counted as {chosen}."] if typed != chosen else []
    return call_for(*first), rows, [*(note for hand in hands for note in hand.notes), *notes]


def hand_text(hand: Range) -> str:
    """One hand as the macros take it: by its name, or as its combos."""
    return hand.text if hand.text in HAND_COMBOS else ",".join(hand.weights)


def one_combo_notes(hand_range: Range, known: Known) -> list[str]:
    """The range's own notes, and one if the macros count it for a single combo."""
    lone = hand_range.is_starting_hand and not known.cards
    return [*hand_range.notes, *([f"Counts are for one combo of {hand_range.text}."] if lone else [])]


def _check_one_hand(hand: Range) -> None:
    hands = list(dict.fromkeys(map(starting_hand, hand.weights)))
    if len(hands) > 1 or set(hand.weights.values()) != {1}:
        examples = either([*hands[:2], next(iter(hand.weights))])
        raise InputError(f"{quoted(hand.text)} is a range, and this question takes one hand, such as {examples}.")


def _apart(combos: tuple[str, ...]) -> bool:
    return len(set(split_cards("".join(combos)))) == 2 * len(combos)
