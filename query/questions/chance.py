"""The chance of any event."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.games import with_rules
from pokerdb.query.notation.names import read_game
from pokerdb.query.questions.arguments import About, Board, Dead, Exact, GameName, Seed, Trials, Why
from pokerdb.query.sampling.trials import check_sample
from pokerdb.query.session import Session
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress, no_progress


def chance(
    db: Session,
    event: Annotated[str, About("EVENT", "Clauses such as 'hero makes flush', joined by not, and, or.")],
    *,
    given: Annotated[str | None, About("EVENT", "Count only the deals in which this holds.")] = None,
    hero: Annotated[str | None, About("RANGE", "The hero's hand or range. Random by default.")] = None,
    vs: Annotated[str | None, About("RANGE", "The villain's hand or range. Random by default.")] = None,
    opponents: Annotated[int | None, About("N", "How many random players 'anyone' means.")] = None,
    board: Board = None,
    dead: Dead = None,
    cards: Annotated[int | None, About("1-13", "How many cards 'hand' has: 5 by default.")] = None,
    why: Why = False,
    exact: Exact = False,
    trials: Trials = None,
    seed: Seed = None,
    game: GameName = "holdem",
    progress: Progress = no_progress,
) -> Answer:
    """The chance of any event, about any cards or players.

    A clause is about hero, villain, anyone, flop, turn, river, board or hand. It says what that has, makes or is, or
    whom it beats: "flop has an ace", "hero has top pair or better", "board is paired on turn", "villain beats hero".

    Example: pokerdb ask chance "hero makes flush" --given "hero has flush draw" --hero AhKh
    """
    # Loaded here, so that other questions do not wait for the parser.
    from pokerdb.query.events import answering, clauses, hands, seating
    from pokerdb.query.events.reading.meaning import read_event

    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
    typed = {name: text for name, text in (("hero", hero), ("villain", vs)) if text is not None}
    rules = hands.sized_for(read_game(game), typed)
    if not rules.board_cards:
        raise InputError(f"Events need a board, and {rules.name} has none. Ask `dealt`, `improve` or `equity`.")
    known = hands.known_in(rules, board, dead)
    setting = seating.setting_for(db, rules)
    asked, condition = read_event(event, setting), clauses.ALWAYS if given is None else read_event(given, setting)
    named = clauses.clauses_in(clauses.all_of(asked, condition))
    ranges = hands.read_players(db, rules, typed, known)
    is_classroom = any(clause.subject == "hand" for clause in named)
    if is_classroom:
        others: dict[str, object] = {"hero": hero, "vs": vs, "opponents": opponents, "board": board}
        table = seating.classroom_table(db, rules, known, named, cards, others)
    elif cards is not None:
        raise InputError("`cards=` is the size of 'hand', which this event does not name. Leave it out.")
    else:
        table = seating.poker_table(db, rules, known, named, ranges, opponents)
    texts = {option: ranges[name].text for option, name in (("hero", "hero"), ("vs", "villain")) if name in ranges}
    read = {"event": clauses.in_words(asked), "given": clauses.in_words(condition), **texts, "opponents": opponents}
    notes = [note for each in ranges.values() for note in each.notes] + clauses.notes_on(asked)
    notes += clauses.notes_on(condition)
    answer = Answer(
        "chance",
        {**read, **known.options, "cards": table.hand_size if is_classroom else None},
        "",
        [],
        "",
        notes=list(dict.fromkeys(notes)),
    )
    if opponents and not any("anyone" in clause.holders for clause in named):
        answer.notes.append("No clause names 'anyone', so the opponents change nothing: their cards are unseen.")
    db.require(rules.pack)
    if trials is None and answering.answer_exactly(db, answer, table, asked, condition, exact, why, progress):
        answer.notes += ["The answer is exact, so the seed is not used. `trials=` forces a sample."] * (
            seed is not None
        )
    else:
        answering.answer_by_sample(db, answer, table, asked, condition, trials, seed, progress)
        answer.notes += ["A sample has no working to show."] * why
    return answer if rules is HOLDEM else with_rules(answer, rules)
