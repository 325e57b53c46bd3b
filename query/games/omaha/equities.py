"""Omaha equities: exact where that is quick, and sampled past it."""

from collections import defaultdict
from collections.abc import Iterable

from pokerdb.query.answer import Answer
from pokerdb.query.equity.options import UNUSED_SEED, add_price, check_method, seated
from pokerdb.query.equity.wording import TINY_WEIGHTS, about_weights
from pokerdb.query.games.omaha.showdown import MAX_EXACT_WORK, QUICK_WORK, Outcome, Showdown
from pokerdb.query.games.outcomes import about_equity, player_rows
from pokerdb.query.notation.cards import check_apart, check_deck, check_no_shared_board, read_known
from pokerdb.query.notation.omaha_ranges import join_hands, read_omaha_ranges
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.rows import Row
from pokerdb.query.session import Call, Session
from pokerdb.schema import SEED
from pokerdb.schema.cards import WRITING_ORDER, mask_of
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import Game
from pokerdb.schema.progress import Progress, no_progress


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
    check_method(exact, trials, seed)
    showdown = _showdown(game, ranges, opponents, board, dead)
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    db.require("omaha")
    players, options = [each.text for each in showdown.ranges], showdown.known.options
    macros = [*["ask_equity_by_card"] * by_card, "ask_equity"]
    answer = Answer(
        "equity",
        {"ranges": players, **options, "by_card": by_card or None},
        about_equity(game) + about_weights(players),
        [],
        "\n".join(Call(macro, players, **options, game=game.name).text for macro in macros),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    if trials is None and _is_counted(showdown.work(db, by_card), exact, progress):
        whole, split = showdown.outcomes(db, False), showdown.outcomes(db, True) if by_card else []
        if seed is not None:
            answer.notes.append(UNUSED_SEED)
    else:
        from pokerdb.query.games.omaha.sampling import sample

        seed = SEED if seed is None else seed
        whole, split = sample(db, showdown, by_card, trials, seed, answer.notes, progress)
        answer.method = "sampled"
        answer.summary = {"trials": sum(outcome.deals for outcome in whole), "seed": seed}
        answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    answer.rows = _rows(game, showdown, whole, answer.method == "sampled")
    if by_card:
        answer.tables["by_card"] = _by_card(game, showdown, split, answer.method == "sampled")
    add_price(answer, price)
    return answer


def _showdown(
    game: Game, ranges: tuple[str, ...], opponents: int | None, board: str | None, dead: str | None
) -> Showdown:
    check_no_shared_board(ranges, board, game.hole_cards)
    known, typed = read_known(board, dead), join_hands(ranges)
    if not typed:
        raise InputError("Give at least one hand or range, as in: AsAhKsKh 9d8d7c6c")
    players = seated(typed, opponents)
    showdown = Showdown(read_omaha_ranges(players), known, game.is_split)
    check_apart(known.cards, *(each.cards for each in showdown.ranges))
    seats, size = len(players), showdown.ranges[0].size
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


def _by_card(game: Game, showdown: Showdown, outcomes: Iterable[Outcome], sampled: bool) -> list[Row]:
    after = defaultdict(list)
    for outcome in outcomes:
        after[outcome.shown ^ showdown.board_mask].append(outcome)
    cards = [card for card in WRITING_ORDER if mask_of([card]) in after]
    return [{"card": card, **row} for card in cards for row in _rows(game, showdown, after[mask_of([card])], sampled)]


def _rows(game: Game, showdown: Showdown, outcomes: Iterable[Outcome], sampled: bool) -> list[Row]:
    tally: dict[tuple[int, int], float] = defaultdict(int)
    for outcome in outcomes:
        tally[outcome.high, outcome.low] += outcome.deals
    if not tally:
        raise InputError("These hands cannot be dealt together: every deal repeats a card. Widen a range or drop one.")
    if not any(tally.values()):
        raise InputError(TINY_WEIGHTS)
    return player_rows(game, [each.text for each in showdown.ranges], tally, sampled)
