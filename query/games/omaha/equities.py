"""Omaha equities: exact where that is quick, and sampled past it."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt

from pokerdb.query.answer import Answer
from pokerdb.query.equity.wording import WHOLE_POT, about_weights
from pokerdb.query.games.omaha.showdown import MAX_EXACT_WORK, QUICK_WORK, Outcome, Showdown
from pokerdb.query.notation.cards import check_apart, check_deck, check_no_shared_board, read_known
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.omaha_ranges import RANDOM, join_hands, read_omaha_ranges
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.rows import Row
from pokerdb.query.sampling.trials import check_sample
from pokerdb.query.session import Call, Session
from pokerdb.schema import SEED
from pokerdb.schema.cards import WRITING_ORDER, mask_of
from pokerdb.schema.equity_paths import MAX_PLAYERS
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import Game
from pokerdb.schema.progress import Progress, no_progress

_SPLIT = "Wins are scoops, ties are any smaller part of the pot, and equity is the share of the pot."


def equity(
    db: Session,
    *ranges: str,
    game: Game,
    opponents: int | None = None,
    board: str | None = None,
    dead: str | None = None,
    exact: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    by_card: bool = False,
    pot: float | None = None,
    call: float | None = None,
    progress: Progress = no_progress,
) -> Answer:
    price = read_price(pot, call)
    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
    showdown = _showdown(game, ranges, opponents, board, dead)
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    db.require("omaha")
    players, options = [each.text for each in showdown.ranges], showdown.known.options
    macros = [*["ask_equity_by_card"] * by_card, "ask_equity"]
    answer = Answer(
        "equity",
        {"ranges": players, **options, "by_card": by_card or None},
        (_SPLIT if showdown.with_low else WHOLE_POT) + about_weights(players),
        [],
        "\n".join(Call(macro, players, **options, game=game.name).text for macro in macros),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    if trials is None and _is_counted(showdown.work(db, by_card), exact, progress):
        whole, split = showdown.outcomes(db, False), showdown.outcomes(db, True) if by_card else []
        if seed is not None:
            answer.notes.append("The answer is exact, so the seed is not used. `trials=` forces a sample.")
    else:
        from pokerdb.query.games.omaha.sampling import sample

        seed = SEED if seed is None else seed
        whole, split = sample(db, showdown, by_card, trials, seed, answer.notes, progress)
        answer.method = "sampled"
        answer.summary = {"trials": sum(outcome.deals for outcome in whole), "seed": seed}
        answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    answer.rows = _rows(showdown, whole, answer.method == "sampled")
    if by_card:
        answer.tables["by_card"] = _by_card(showdown, split, answer.method == "sampled")
    if price:
        answer.input |= price._asdict()
        answer.summary |= {"break_even": price.break_even, "call_value": price.value(answer.rows[0]["equity"])}
        if answer.method == "exact":
            answer.sql = price.with_values(answer.sql, {"call_value": "equity"})
    return answer


def _showdown(
    game: Game, ranges: tuple[str, ...], opponents: int | None, board: str | None, dead: str | None
) -> Showdown:
    check_no_shared_board(ranges, board, game.hole_cards)
    known, typed = read_known(board, dead), join_hands(ranges)
    if not typed:
        raise InputError("Give at least one hand or range, as in: AsAhKsKh 9d8d7c6c")
    if opponents is not None:
        check_between("`opponents=`", opponents, int(len(typed) == 1), MAX_PLAYERS - 1)
    seats = max(2, len(typed) + (opponents or 0))
    if seats > MAX_PLAYERS:
        raise InputError(f"That is {seats} players, and the limit is {MAX_PLAYERS}. Drop some.")
    showdown = Showdown(read_omaha_ranges(typed + [RANDOM] * (seats - len(typed))), known, game.low is not None)
    check_apart(known.cards, *(each.cards for each in showdown.ranges))
    size = showdown.ranges[0].size
    if seats * size + game.board_cards > game.deck.size:
        most = (game.deck.size - game.board_cards) // size
        raise InputError(f"The deck serves at most {most} players with {size} cards each, not {seats}. Drop some.")
    check_deck(known, seats * size + showdown.to_come)
    return showdown


def _is_counted(work: float, exact: bool, progress: Progress) -> bool:
    if exact and work > MAX_EXACT_WORK:
        raise InputError("These ranges have too many deals to count. Narrow them, or leave out `exact=` to sample.")
    if exact and work > QUICK_WORK:
        progress("Counting every deal", 0)
    return exact or work <= QUICK_WORK


def _by_card(showdown: Showdown, outcomes: Iterable[Outcome], sampled: bool) -> list[Row]:
    after = defaultdict(list)
    for outcome in outcomes:
        after[outcome.shown ^ showdown.board_mask].append(outcome)
    cards = [card for card in WRITING_ORDER if mask_of([card]) in after]
    return [{"card": card, **row} for card in cards for row in _rows(showdown, after[mask_of([card])], sampled)]


def _rows(showdown: Showdown, outcomes: Iterable[Outcome], sampled: bool) -> list[Row]:
    tally = list(outcomes)
    if not (total := sum(outcome.deals for outcome in tally)):
        raise InputError("These hands cannot be dealt together: every deal repeats a card. Widen a range or drop one.")
    rows = []
    for seat, player in enumerate(showdown.ranges):
        own = 1 << seat
        shares = [(_share(own, outcome), outcome.deals) for outcome in tally]
        equity = sum(share * deals for share, deals in shares) / total
        row = {
            "player": player.text,
            "wins": sum(deals for share, deals in shares if share == 1),
            "ties": sum(deals for share, deals in shares if 0 < share < 1),
            "losses": sum(deals for share, deals in shares if share == 0),
            "total": total,
            "equity": equity,
        }
        for half in ("high", "low") if showdown.with_low else ():
            winning = [(getattr(outcome, half), outcome.deals) for outcome in tally if getattr(outcome, half) & own]
            row[f"{half}_wins"] = sum(deals for winners, deals in winning if winners == own)
            row[f"{half}_ties"] = sum(deals for winners, deals in winning if winners != own)
        if sampled:
            spread = max(0, sum(share**2 * deals for share, deals in shares) / total - equity**2)
            # One trial shows no spread, so it gets the widest that a share can have.
            row["stderr"] = sqrt(spread / (total - 1)) if total > 1 else 0.5
        rows.append(row)
    return rows


def _share(own: int, outcome: Outcome) -> float:
    halves = (outcome.high, outcome.low or outcome.high)
    return sum(0.5 / winners.bit_count() for winners in halves if winners & own)
