"""What each player expects to hold after an all-in."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec

from pokerdb.query.answer import Answer
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.side_pots import SidePot, pot_shares, side_pots
from pokerdb.query.notation.cards import is_cards
from pokerdb.query.notation.names import read_game
from pokerdb.query.notation.stakes import read_stacks
from pokerdb.query.session import Session
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress

_Arguments = ParamSpec("_Arguments")


def stacks_in_any_game(equity: Callable[_Arguments, Answer]) -> Callable[_Arguments, Answer]:
    """Outside hold'em, a side pot is the equity of its players, with the other players' cards dead."""
    count: Callable[..., Answer] = equity

    @wraps(equity)
    def ask(*arguments: Any, **options: Any) -> Answer:
        if options.get("stacks") is None or read_game(options.get("game")) is HOLDEM:
            return count(*arguments, **options)
        check_no_price(options.get("pot"), options.get("call"))
        typed = options.pop("stacks")
        answer = _counted(count(*arguments, **options))
        players = answer.input["ranges"]
        answer.input["stacks"] = stacks = read_stacks(typed, len(players))
        kept = {name: options[name] for name in ("game", "board", "exact", "progress") if name in options}

        def shares_of(pot: SidePot) -> list[float]:
            if len(pot.seats) == 1:
                return [1.0]
            others = [hand for seat, hand in enumerate(players) if seat not in pot.seats and hand != "random"]
            if ranged := [hand for hand in others if not is_cards(hand)]:
                raise InputError(
                    f"In {answer.input['game']}, `stacks=` needs the cards of each player who is out of a side pot. "
                    f"Give them for {quoted(ranged[0])}."
                )
            dead = "".join([answer.input.get("dead", ""), *others]) or None
            contest = count(arguments[0], *(players[seat] for seat in pot.seats), dead=dead, **kept)
            return [row["equity"] for row in _counted(contest).rows]

        _pay_out(answer, stacks, [[row["equity"] for row in answer.rows], *map(shares_of, side_pots(stacks)[1:])], [])
        return answer

    return ask


def check_no_price(pot: float | None, call: float | None) -> None:
    if pot is not None or call is not None:
        raise InputError(
            "`stacks=` makes the pots from the players' chips, and `pot=` prices a call. Give one of them."
        )


def _counted(answer: Answer) -> Answer:
    if answer.method != "exact":
        raise InputError(f"In {answer.input['game']}, `stacks=` needs an exact count. Give `exact=` and no `trials=`.")
    return answer


def add_chips(db: Session, answer: Answer, showdown: Showdown, stacks: Sequence[float], progress: Progress) -> None:
    """Give the answer's rows their `chips`, by the answer's own method, and add the table of pots."""
    pots = side_pots(stacks)
    errors: list[float] = []
    if answer.method == "exact":
        main = [row["equity"] for row in answer.rows]
        shares = [main, *(pot_shares(db.ask, showdown, pot.seats, progress) for pot in pots[1:])]
    else:
        from pokerdb.query.sampling.ranks import load_rank_tables
        from pokerdb.query.sampling.side_pots import sample_pots

        trials, seed = answer.summary["trials"], answer.summary["seed"]
        shares, errors = sample_pots(db.cached(load_rank_tables), showdown, pots, trials, seed, progress)
    _pay_out(answer, stacks, shares, errors)


def _pay_out(answer: Answer, stacks: Sequence[float], shares: list[list[float]], errors: list[float]) -> None:
    """From each pot's shares, and the standard errors of a sample."""
    answer.tables["pots"] = claims = [
        {"pot": place, "amount": pot.amount, "seat": seat + 1, "player": answer.rows[seat]["player"], "equity": share}
        for place, (pot, own) in enumerate(zip(side_pots(stacks), shares, strict=True), 1)
        for seat, share in zip(pot.seats, own, strict=True)
    ]
    for seat, row in enumerate(answer.rows):
        row["stack"] = stacks[seat]
        row["chips"] = sum(claim["amount"] * claim["equity"] for claim in claims if claim["seat"] == seat + 1)
        row |= {"chips_stderr": errors[seat]} if errors else {}
    answer.sql = f"-- This gives the shares of the main pot. Side pots are added up outside SQL.\n{answer.sql}"
