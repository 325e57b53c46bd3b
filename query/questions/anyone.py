"""Whether some opponent was dealt a combo of a range."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import Known, check_deck, read_known
from pokerdb.query.notation.hands import ask_for_hand, live_range
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.opponents import relative_range, suit_markers
from pokerdb.query.notation.ranges import Range
from pokerdb.query.notation.text import snake_case
from pokerdb.query.questions.arguments import About, AnyRange, Board, Dead, Hero, Seed, Trials
from pokerdb.query.rows import Row
from pokerdb.query.sampling.trials import DEFAULT_TRIALS, check_sample
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import counted
from pokerdb.schema import SEED
from pokerdb.schema.cards import split_cards
from pokerdb.schema.errors import InputError

_RELATIONS = {
    "bigger_pair": "A bigger pair is a pocket pair above both of the hero's cards.",
    "dominating": "A pair is dominated by a bigger pair. Any other hand is dominated by one that shares a rank with "
    "it and has a higher other card, and by a pair of its lower rank or above.",
}


def anyone(
    db: Session,
    hand_range: AnyRange,
    *,
    opponents: Annotated[int, About("N", "The opponents dealt in: 1 to 9.")],
    hero: Hero = None,
    board: Board = None,
    dead: Dead = None,
    trials: Trials = None,
    seed: Seed = None,
) -> Answer:
    """Whether some opponent was dealt a hand in a range.

    With `hero=`, the range may be bigger-pair or dominating. The answer is exact unless the range is too wide to count
    for that many opponents, or `trials=` asks for a sample.

    Example: pokerdb ask anyone bigger-pair --hero JJ --opponents 8
    """
    check_between("`opponents=`", opponents, 1, 9)
    check_sample(trials, seed)
    known = read_known(board, dead)
    check_deck(known, 2 * opponents + (2 if hero else 0))
    held = live_range(db, hero, known) if hero else None
    relation = snake_case(hand_range)
    if relation in _RELATIONS:
        opposing = _relative(db, relation, held)
    else:
        opposing = live_range(db, hand_range)
        opposing.without(known.cards + (held.cards if held else ()))

    heroes, row, notes = _count_anyone(db, opposing, opponents, held, known)
    call = Call("ask_anyone", opposing.text, opponents, hero=heroes[0], **known.options)
    seen = known.cards + split_cards(heroes[0])
    weights = opposing.live_weights(seen)
    answer = Answer(
        "anyone",
        {"hand_range": opposing.text, "hero": held and held.text, **known.options, "opponents": opponents},
        f"The deals to {counted(opponents, 'opponent')} in which at least one gets a combo of the range. "
        f"{_RELATIONS.get(relation, '')}".strip(),
        [row],
        call.text,
        notes=[*opposing.notes, *notes],
        summary={"combos": sum(weights.values())},
    )
    if row["count"] is None or trials is not None:
        if heroes[1:]:
            raise InputError(f"A sample cannot show whether the hero's suits matter. Give both, as in {heroes[0]}.")
        _sample(answer, weights, seen, opponents, trials or DEFAULT_TRIALS, SEED if seed is None else seed)
    elif row["count"] > 2**53 and set(weights.values()) != {1}:
        row["count"] = float(row["count"])  # Weights are floats, so the last digits are not known.
    return answer


def _relative(db: Session, relation: str, held: Range | None) -> Range:
    """The range before any card is removed, under the name that the macro knows. It may hold no combo."""
    name = relation.replace("_", "-")
    if held is None:
        raise InputError(f"'{name}' needs a hero to compare with. Add one, as in `hero=JJ`.")
    terms = relative_range(relation, next(iter(held.weights)))
    note = f"For {held.text}, '{name}' is {terms.replace(',', ', ') or 'no hand at all'}."
    return Range(name, live_range(db, terms).weights if terms else {}, (note,))


def _count_anyone(
    db: Session, opposing: Range, opponents: int, held: Range | None, known: Known
) -> tuple[list[str], Row, list[str]]:
    """The hero's combos that were tried (or ''), the row, whose count is None if too hard, and notes."""
    heroes: list[str] = []

    def call_for(combo: str) -> Call:
        heroes.append(combo)
        return Call("_core.anyone", opposing.text, opponents, hero=combo, **known.options)

    if held is None:
        return heroes, db.ask(call_for(""))[0], []
    _, [row], notes = ask_for_hand(db, held, suit_markers(known, opposing), call_for)
    return heroes, row, notes


def _sample(
    answer: Answer, weights: dict[str, float], seen: tuple[str, ...], opponents: int, trials: int, seed: int
) -> None:
    from pokerdb.query.sampling.anyone import sample_anyone

    if answer.rows[0]["count"] is None:
        answer.notes.append(f"The range is too wide to count for {opponents} opponents. Up to 3 are always exact.")
        answer.sql = f"-- Sampled outside SQL. The macro refuses this range for {opponents} opponents.\n-- {answer.sql}"
    else:
        answer.sql = f"-- Sampled outside SQL. This is the exact answer:\n{answer.sql}"
    answer.method = "sampled"
    answer.rows = [sample_anyone(weights, seen, opponents, trials, seed)]
    answer.summary |= {"trials": trials, "seed": seed}
