"""Whether some opponent was dealt a combo of a range."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import Known, check_deck
from pokerdb.query.notation.hands import ask_for_hands, hand_text, live_range, read_known_with
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.opponents import without_idle_suits
from pokerdb.query.notation.ranges import Range
from pokerdb.query.notation.text import snake_case
from pokerdb.query.questions.arguments import About, AnyRange, Board, Dead, Hero, Seed, Trials
from pokerdb.query.sampling.trials import DEFAULT_TRIALS, check_sample
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import counted
from pokerdb.schema import SEED
from pokerdb.schema.cards import split_cards
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation import relations
from pokerdb.schema.progress import Progress, no_progress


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
    progress: Progress = no_progress,
) -> Answer:
    """Whether some opponent was dealt a hand in a range.

    With `hero=`, the range may be bigger-pair or dominating. The answer is exact unless the range is too wide to count
    for that many opponents, or `trials=` asks for a sample.

    Example: pokerdb ask anyone bigger-pair --hero JJ --opponents 8
    """
    check_between("`opponents=`", opponents, 1, 9)
    check_sample(trials, seed)
    relation = snake_case(hand_range)
    known = read_known_with(db, [hero, None if relation in relations.MEANINGS else hand_range], board, dead)
    check_deck(known, 2 * opponents + (2 if hero else 0))
    held = live_range(db, hero, known) if hero else None
    if relation in relations.MEANINGS:
        opposing = _relative(db, relation, held)
    else:
        opposing = live_range(db, hand_range)
        opposing.without(known.cards + (held.cards if held else ()))

    against = without_idle_suits(opposing)

    def call_for(text: str) -> Call:
        """Its count is None where the work is too great."""
        return Call("_core.anyone", against, opponents, hero=text, **known.options)

    [row], notes = ask_for_hands(db, [held], call_for)[1:] if held else (db.ask(call_for("")), [])
    combo = next(iter(held.weights)) if held else ""
    call = Call("ask_anyone", opposing.text, opponents, hero=combo, **known.options)
    seen = known.cards + split_cards(combo)
    weights = opposing.live_weights(seen)
    answer = Answer(
        "anyone",
        {"hand_range": opposing.text, "hero": held and held.text, **known.options, "opponents": opponents},
        f"Every way to deal to {counted(opponents, 'opponent')}, and those that give someone a hand in the range. "
        f"{relations.MEANINGS.get(relation, '')}".strip(),
        [row],
        call.text,
        notes=[*opposing.notes, *notes],
        summary={"combos": sum(weights.values())},
    )
    if row["count"] is None or trials is not None:
        if held and not held.cards:
            _check_suits_idle(db, held, known, against)
        _sample(answer, weights, seen, opponents, trials or DEFAULT_TRIALS, SEED if seed is None else seed, progress)
    elif row["count"] > 2**53 and set(weights.values()) != {1}:
        row["count"] = float(row["count"])  # Weights are floats, so the last digits are not known.
    return answer


def _relative(db: Session, relation: str, held: Range | None) -> Range:
    """The range before any card is removed, under the name that the macro knows. It may hold no combo."""
    name = relation.replace("_", "-")
    if held is None:
        raise InputError(f"'{name}' needs a hero to compare with. Add one, as in `hero=JJ`.")
    high, _, low, _ = tuple(next(iter(held.weights)))
    terms = relations.terms(relation, high, low)
    note = f"For {held.text}, '{name}' is {terms.replace(',', ', ') or 'no hand at all'}."
    return Range(name, live_range(db, terms).weights if terms else {}, (note,))


def _check_suits_idle(db: Session, held: Range, known: Known, against: str) -> None:
    given = [hand_text(held), "".join(known.board), "".join(known.dead), against]
    [row] = db.rows("SELECT _core.unlike_combos($1, $2, $3, $4) AS combos", given)
    if row["combos"][1:]:
        raise InputError(f"A sample cannot show whether the hero's suits matter. Give both, as in {row['combos'][0]}.")


def _sample(
    answer: Answer,
    weights: dict[str, float],
    seen: tuple[str, ...],
    opponents: int,
    trials: int,
    seed: int,
    progress: Progress,
) -> None:
    from pokerdb.query.sampling.anyone import sample_anyone

    if answer.rows[0]["count"] is None:
        answer.notes.append(f"The range is too wide to count for {opponents} opponents. Up to 3 are always exact.")
        answer.sql = f"-- Sampled outside SQL. The macro refuses this range for {opponents} opponents.\n-- {answer.sql}"
    else:
        answer.sql = f"-- Sampled outside SQL. This is the exact answer:\n{answer.sql}"
    answer.method = "sampled"
    answer.rows = [sample_anyone(weights, seen, opponents, trials, seed, progress)]
    answer.summary |= {"trials": trials, "seed": seed}
