"""What each player expects to hold after an all-in."""

from collections.abc import Sequence

from pokerdb.query.answer import Answer
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.side_pots import pot_shares, side_pots
from pokerdb.query.session import Session
from pokerdb.schema.progress import Progress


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
    answer.tables["pots"] = claims = [
        {"pot": place, "amount": pot.amount, "seat": seat + 1, "player": answer.rows[seat]["player"], "equity": share}
        for place, (pot, own) in enumerate(zip(pots, shares, strict=True), 1)
        for seat, share in zip(pot.seats, own, strict=True)
    ]
    for seat, row in enumerate(answer.rows):
        row["stack"] = stacks[seat]
        row["chips"] = sum(claim["amount"] * claim["equity"] for claim in claims if claim["seat"] == seat + 1)
        row |= {"chips_stderr": errors[seat]} if errors else {}
    answer.sql = f"-- This gives the shares of the main pot. Side pots are added up outside SQL.\n{answer.sql}"
