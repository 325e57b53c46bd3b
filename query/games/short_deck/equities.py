"""Short-deck equities, by hold'em's own counting and sampling over this game's rank tables."""

from dataclasses import replace

from pokerdb.query.answer import Answer
from pokerdb.query.equity.by_combo import combo_rows, distribution, second_first
from pokerdb.query.equity.clashes import check_dealable
from pokerdb.query.equity.exact import Plan, exact_shares
from pokerdb.query.equity.sampled import Shares, sampled_shares
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.wording import WHOLE_POT, about_weights
from pokerdb.query.equity.work import MAX_EXACT_WORK, QUICK_WORK, work_of
from pokerdb.query.games.short_deck.reading import macro_text, short_known, short_range, without_lacking
from pokerdb.query.notation.cards import (
    Known,
    check_apart,
    check_deck,
    check_no_run,
    check_no_shared_board,
    join_lone_cards,
)
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.questions.equity import fill_rows, macro_calls
from pokerdb.query.rows import Row
from pokerdb.query.sampling.trials import check_sample
from pokerdb.query.session import Call, Session
from pokerdb.schema.equity_paths import MAX_PLAYERS, Path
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
    grid: bool = False,
    by_card: bool = False,
    by_combo: bool = False,
    pot: float | None = None,
    call: float | None = None,
    progress: Progress = no_progress,
) -> Answer:
    price, known = read_price(pot, call), short_known(board, dead)
    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
    showdown = _showdown(db, game, ranges, opponents, known)
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    is_stored = showdown.seats == 2 and not known.cards
    work = 0 if is_stored else work_of(showdown, Path("patterns", {}))
    if exact and work > MAX_EXACT_WORK:
        raise InputError("These ranges have too many deals to count. Narrow them, or leave out `exact=` to sample.")
    db.require(game.pack)
    players = [each.text for each in showdown.ranges]
    splits = ["none", *["hand"] * grid, *["card"] * by_card, *["combo"] * by_combo]
    asked = {"grid": grid or None, "by_card": by_card or None, "by_combo": by_combo or None}
    answer = Answer(
        "equity",
        {"ranges": players, **known.options, **asked},
        WHOLE_POT + about_weights(players),
        [],
        macro_calls([*map(macro_text, showdown.ranges)], known.options | {"game": game.name}, splits),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    is_counted = exact or (trials is None and work <= QUICK_WORK)

    def ask(by_path: Call) -> list[Row]:
        return db.ask(Call("_core.short_deck_equity_of", *by_path.values, game.name))

    def shares_of(seated: Showdown, wanted: list[str], labelled: Answer) -> Shares:
        if not is_counted:
            return sampled_shares(db, labelled, seated, wanted, trials, seed, progress, game)
        paths = {split: "stored" if is_stored else "by_card" if split == "card" else "patterns" for split in wanted}
        return exact_shares(ask, seated, [Plan(split, Path(paths[split], {}), [], work) for split in wanted], progress)

    shares = shares_of(showdown, splits, answer)
    fill_rows(answer, shares, players)
    if is_counted and seed is not None:
        answer.notes.append("The answer is exact, so the seed is not used. `trials=` forces a sample.")
    if by_combo:
        second = shares_of(second_first(showdown), ["none", "combo"], replace(answer, notes=[], summary={}))
        own, other = combo_rows(showdown.ranges[0], shares["combo"]), combo_rows(showdown.ranges[1], second["combo"])
        answer.tables |= {"by_combo": own, "distribution": distribution(1, own) + distribution(2, other)}
    if price:
        answer.input |= price._asdict()
        answer.summary |= {"break_even": price.break_even, "call_value": price.value(answer.rows[0]["equity"])}
        if is_counted:
            answer.sql = price.with_values(answer.sql, {"call_value": "equity"})
    return answer


def _showdown(db: Session, game: Game, ranges: tuple[str, ...], opponents: int | None, known: Known) -> Showdown:
    if not (typed := join_lone_cards(ranges, most=game.hole_cards)):
        raise InputError("Give at least one hand or range, as in: equity AKs QQ")
    check_no_shared_board(typed, known.options["board"], game.hole_cards)
    for each in typed:
        check_no_run(each)
    if opponents is not None:
        check_between("`opponents=`", opponents, int(len(typed) == 1), MAX_PLAYERS - 1)
    seats = max(2, len(typed) + (opponents or 0))
    if seats > MAX_PLAYERS:
        raise InputError(f"That is {seats} players, and the limit is {MAX_PLAYERS}. Drop some.")
    check_deck(without_lacking(known), game.hole_cards * seats + game.board_cards - len(known.board))
    live = [short_range(db, game, each, known) for each in typed + ["random"] * (seats - len(typed))]
    check_apart(*(each.cards for each in live))
    check_dealable([each for each in live if each.text != "random"])
    return Showdown(live, without_lacking(known))
