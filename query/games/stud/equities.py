"""Equities in the stud games: exact where that takes a few seconds, and sampled past it."""

from pokerdb.query.answer import Answer
from pokerdb.query.equity.options import UNUSED_SEED, add_price, check_method, seated
from pokerdb.query.games.outcomes import about_equity, player_rows
from pokerdb.query.games.stud.counting import count, most_work, work_of
from pokerdb.query.games.stud.reading import Table, read_table
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.sampling.trials import DEFAULT_TRIALS
from pokerdb.query.session import Call, Session
from pokerdb.schema import SEED, stud
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import Game
from pokerdb.schema.progress import Progress, no_progress


def equity(
    db: Session,
    *ranges: str,
    game: Game,
    opponents: int | None = None,
    dead: str | None = None,
    exact: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    pot: float | None = None,
    call: float | None = None,
    progress: Progress = no_progress,
) -> Answer:
    price = read_price(pot, call)
    check_method(exact, trials, seed)
    table = _table(game, ranges, opponents, dead)
    work = work_of(game, table)
    if exact and work > most_work(table):
        raise InputError(
            f"With {sum(table.to_come)} cards to come, these hands have too many deals to count. "
            "Give more of their cards, or leave out `exact=` to sample."
        )
    db.require("stud")
    answer = Answer(
        "equity",
        {"ranges": table.names, **table.options},
        f"Every hand is dealt to seven cards. {about_equity(game)}",
        [],
        Call("ask_equity", table.names, **table.options, game=game.name).text,
        notes=table.notes,
    )
    if work > stud.MAX_QUERY_WORK:
        answer.sql = f"-- The macro refuses so many deals.\n-- {answer.sql}"
    if exact or (trials is None and work <= stud.QUICK_WORK):
        tally = count(db, game, table, progress)
        if seed is not None:
            answer.notes.append(UNUSED_SEED)
    else:
        from pokerdb.query.games.stud.sampling import sample

        if trials is None and work <= most_work(table):
            answer.notes.append("`exact=` counts every deal, which takes longer.")
        trials, seed = trials or DEFAULT_TRIALS, SEED if seed is None else seed
        tally = sample(db, game, table, trials, seed, progress)
        answer.method, answer.summary = "sampled", {"trials": trials, "seed": seed}
        answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    answer.rows = player_rows(game, table.names, tally, answer.method == "sampled")
    add_price(answer, price)
    return answer


def _table(game: Game, typed: tuple[str, ...], opponents: int | None, dead: str | None) -> Table:
    if not typed:
        raise InputError("Give each player's known cards, as in: AsAd7c 9h8h7h")
    table = read_table(game, seated(typed, opponents), dead, range(stud.CARDS + 1))
    if sum(len(hand) == 1 for hand in table.hands) > 1:
        table.notes.append("Each lone card is a player. Write one player's cards together, as in AsAd7c.")
    return table
