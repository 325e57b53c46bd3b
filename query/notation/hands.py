"""Reading the ranges and hands of a question."""

from collections.abc import Callable
from functools import partial
from itertools import permutations, product

from pokerdb.query.equity.clashes import clash_error
from pokerdb.query.notation.cards import Known
from pokerdb.query.notation.ranges import Range, read_range
from pokerdb.query.rows import Row
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import either, quoted
from pokerdb.schema.cards import COMBOS, SUITS, split_cards, starting_hand, written
from pokerdb.schema.errors import InputError

Asked = tuple[Call, list[Row], list[str]]


def live_range(db: Session, typed: str, known: Known = Known()) -> Range:  # noqa: B008 (immutable)
    """The range, less the combos that the known cards block."""
    return read_range(typed, partial(_top_percent, db)).without(known.cards)


def _top_percent(db: Session, percent: float) -> tuple[str, ...]:
    [row] = db.rows("SELECT combos FROM _core.top_percents WHERE above < $1 AND $1 <= up_to", [percent * 1326])
    return tuple(COMBOS[combo] for combo in row["combos"])


def ask_for_hand(db: Session, hand: Range, known: Known, call_for: Callable[[str], Call]) -> Asked:
    """The call, rows and notes for one combo, or for a starting hand whose suits change no figure."""
    return ask_for_hands(db, [hand], known, call_for)


def ask_for_hands(db: Session, hands: list[Range], known: Known, call_for: Callable[..., Call]) -> Asked:
    """The same for several players: `call_for` takes a combo for each."""
    for hand in hands:
        _check_one_hand(hand)
    deals = [deal for deal in product(*(hand.weights for hand in hands)) if _apart(deal)]
    if not deals:
        raise clash_error(hands, certain=True)
    first, *others = _unlike_in_suits(deals, known)
    call = call_for(*first)
    rows = _rows_or_refusal(db, call)
    typed, chosen = " against ".join(hand.text for hand in hands), " against ".join(first)
    for other in others:
        if _figures(_rows_or_refusal(db, call_for(*other))) != _figures(rows):
            raise InputError(
                f"Suits change the answer for {typed} here: {chosen} differs from {' against '.join(other)}. "
                "Give the suits."
            )
    if isinstance(rows, InputError):
        raise InputError(f"With {typed} as {chosen}: {rows}") if typed != chosen else rows
    notes = [f"Suits change no figure here, so {typed} is counted as {chosen}."] if typed != chosen else []
    return call, rows, [*(note for hand in hands for note in hand.notes), *notes]


def _rows_or_refusal(db: Session, call: Call) -> list[Row] | InputError:
    """Some suits may be possible where others are not."""
    try:
        return db.ask(call)
    except InputError as refusal:
        return refusal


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


def _unlike_in_suits(deals: list[tuple[str, ...]], known: Known) -> list[tuple[str, ...]]:
    """One deal of each kind, where a renaming of suits that keeps the known cards makes two alike."""
    if len(deals) == 1:
        return deals
    renamings = [str.maketrans(SUITS, "".join(order)) for order in permutations(SUITS)]
    keeping = [r for r in renamings if all({card.translate(r) for card in part} == set(part) for part in known)]
    kinds: dict[str, tuple[str, ...]] = {}
    for deal in deals:
        kinds.setdefault(min("".join(written(split_cards(c.translate(r))) for c in deal) for r in keeping), deal)
    return list(kinds.values())


def _figures(rows: list[Row] | InputError) -> list[list[object]] | None:
    """The numbers of each row, and its outcome: all but the names of cards."""
    if isinstance(rows, InputError):
        return None
    return [
        [value for name, value in row.items() if name == "outcome" or isinstance(value, int | float)] for row in rows
    ]
