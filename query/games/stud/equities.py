"""Equities in the stud games: exact where that takes a few seconds, and sampled past it."""

from math import sqrt

from pokerdb.query.answer import Answer
from pokerdb.query.equity.wording import WHOLE_POT
from pokerdb.query.games.stud.counting import Tally, count, most_work, work_of
from pokerdb.query.games.stud.reading import RANDOM, Table, read_table
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.rows import Row
from pokerdb.query.sampling.trials import DEFAULT_TRIALS, check_sample
from pokerdb.query.session import Call, Session
from pokerdb.schema import SEED, stud
from pokerdb.schema.equity_paths import MAX_PLAYERS
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import STUD_HI_LO, Game
from pokerdb.schema.progress import Progress, no_progress

_SPLIT = "Wins are scoops, ties are any smaller part of the pot, and equity is the share of the pot."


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
    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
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
        f"Every hand is dealt to seven cards. {_SPLIT if game is STUD_HI_LO else WHOLE_POT}",
        [],
        Call("ask_equity", table.names, **table.options, game=game.name).text,
        notes=table.notes,
    )
    if work > stud.MAX_QUERY_WORK:
        answer.sql = f"-- The macro refuses so many deals.\n-- {answer.sql}"
    if exact or (trials is None and work <= stud.QUICK_WORK):
        tally = count(db, game, table, progress)
        if seed is not None:
            answer.notes.append("The answer is exact, so the seed is not used. `trials=` forces a sample.")
    else:
        from pokerdb.query.games.stud.sampling import sample

        if trials is None and work <= most_work(table):
            answer.notes.append("`exact=` counts every deal, which takes longer.")
        trials, seed = trials or DEFAULT_TRIALS, SEED if seed is None else seed
        tally = sample(db, game, table, trials, seed, progress)
        answer.method, answer.summary = "sampled", {"trials": trials, "seed": seed}
        answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    sampled = answer.method == "sampled"
    answer.rows = [{"player": name, **_row(game, tally, 1 << seat, sampled)} for seat, name in enumerate(table.names)]
    if price:
        answer.input |= price._asdict()
        answer.summary |= {"break_even": price.break_even, "call_value": price.value(answer.rows[0]["equity"])}
        if not sampled and work <= stud.MAX_QUERY_WORK:
            answer.sql = price.with_values(answer.sql, {"call_value": "equity"})
    return answer


def _table(game: Game, typed: tuple[str, ...], opponents: int | None, dead: str | None) -> Table:
    if not typed:
        raise InputError("Give each player's known cards, as in: AsAd7c 9h8h7h")
    if opponents is not None:
        check_between("`opponents=`", opponents, int(len(typed) == 1), MAX_PLAYERS - 1)
    randoms = max(2 - len(typed), opponents or 0)
    table = read_table(game, [*typed, *[RANDOM] * randoms], dead, range(stud.CARDS + 1))
    if sum(len(hand) == 1 for hand in table.hands) > 1:
        table.notes.append("Each lone card is a player. Write one player's cards together, as in AsAd7c.")
    return table


def _row(game: Game, tally: Tally, own: int, sampled: bool) -> Row:
    """For the seat whose bit is `own`. With no low, the high takes both halves."""
    shares = [
        (sum(0.5 / winners.bit_count() for winners in (high, low or high) if winners & own), deals)
        for (high, low), deals in sorted(tally.items())
    ]
    total = tally.total()
    equity = sum(share * deals for share, deals in shares) / total
    row = {
        "wins": sum(deals for share, deals in shares if share == 1),
        "ties": sum(deals for share, deals in shares if 0 < share < 1),
        "losses": sum(deals for share, deals in shares if share == 0),
        "total": total,
        "equity": equity,
    }
    for place, half in enumerate(("high", "low") if game is STUD_HI_LO else ()):
        row[f"{half}_wins"] = wins = sum(deals for winners, deals in tally.items() if winners[place] == own)
        row[f"{half}_ties"] = sum(deals for winners, deals in tally.items() if winners[place] & own) - wins
    if sampled:
        spread = max(0, sum(share**2 * deals for share, deals in shares) / total - equity**2)
        # One trial shows no spread, so it gets the widest that a share can have.
        row["stderr"] = sqrt(spread / (total - 1)) if total > 1 else 0.5
    return row
