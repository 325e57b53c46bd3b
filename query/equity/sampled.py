"""Sampled equities: the stored sample or a new one, its size, and its labels."""

from functools import partial

from pokerdb.query.answer import Answer
from pokerdb.query.equity.clashes import clash_error
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.tallies import tallied_rows
from pokerdb.query.rows import Row
from pokerdb.query.session import Session
from pokerdb.schema import SEED
from pokerdb.schema.cards import STARTING_HANDS, starting_hand
from pokerdb.schema.games import HOLDEM, Game
from pokerdb.schema.progress import Progress

# Rows of part, seat and counts, by split: 'none', and 'hand' or 'card' where asked for.
Shares = dict[str, list[Row]]


def sampled_shares(
    db: Session,
    answer: Answer,
    showdown: Showdown,
    splits: list[str],
    trials: int | None,
    seed: int | None,
    progress: Progress,
    game: Game = HOLDEM,
) -> Shares:
    """The shares, and on the answer all that labels it as a sample."""
    seats, hands = len(showdown.ranges), set(map(starting_hand, showdown.ranges[0].weights))
    stored = showdown.named_seats == [0] and len(hands) == 1 and not showdown.known.cards
    if stored and trials is None and seed is None and "combo" not in splits:
        hand = STARTING_HANDS.index(hands.pop())
        query = "SELECT winners, count FROM _core.random_showdowns WHERE opponents = $1 AND hand_id = $2"
        tally = [(row["winners"], row["count"]) for row in db.rows(query, [seats - 1, hand])]
        shares = {split: tallied_rows(hand, tally, seats, sampled=True) for split in splits}
        answer.sql = (
            f"SELECT * FROM equity_vs_opponents WHERE hand = '{STARTING_HANDS[hand]}' AND opponents = {seats - 1};"
        )
        answer.notes.append("This sample is stored in the database. `trials=` or `seed=` draws another.")
    else:
        shares = _sample(db, answer, showdown, splits, trials, SEED if seed is None else seed, progress, game)
        answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    answer.method = "sampled"
    answer.summary |= {"trials": shares["none"][0]["total"], "seed": SEED if seed is None else seed}
    return shares


def _sample(
    db: Session,
    answer: Answer,
    showdown: Showdown,
    splits: list[str],
    trials: int | None,
    seed: int,
    progress: Progress,
    game: Game,
) -> Shares:
    from pokerdb.query.sampling.ranks import load_rank_tables
    from pokerdb.query.sampling.showdowns import dealer_for, sample

    dealer = dealer_for(showdown, game)
    if not dealer.clash_free:
        raise clash_error(showdown.ranges, certain=False)
    trials = dealer.trials_for(trials, answer.notes)
    tables = db.cached(load_rank_tables) if game is HOLDEM else db.read(partial(load_rank_tables, game=game))
    tallies = sample(tables, showdown, dealer, splits, trials, seed, progress)
    return {
        split: [
            row
            for part, counts in enumerate(tally.tolist())
            for row in tallied_rows(part, enumerate(counts), len(showdown.ranges), sampled=True)
        ]
        for split, tally in tallies.items()
    }
