"""Short-deck equities, by hold'em's own counting and sampling over this game's rank tables."""

from dataclasses import replace

from pokerdb.query.answer import Answer
from pokerdb.query.equity.by_combo import combo_rows, distribution, second_first
from pokerdb.query.equity.by_flop import add_flops, check_by_flop
from pokerdb.query.equity.clashes import check_dealable
from pokerdb.query.equity.exact import Plan, exact_shares
from pokerdb.query.equity.options import UNUSED_SEED, add_price, check_method, seated
from pokerdb.query.equity.sampled import Shares, sampled_shares
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.wording import WHOLE_POT, about_weights
from pokerdb.query.equity.work import MAX_EXACT_WORK, QUICK_WORK, work_of
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.games.short_deck.reading import short_known_with, short_range, without_lacking
from pokerdb.query.kept_plans import KeptCall
from pokerdb.query.notation.cards import (
    Known,
    check_apart,
    check_deck,
    check_no_run,
    check_no_shared_board,
    join_lone_cards,
)
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.questions.equity import fill_rows, macro_calls
from pokerdb.query.rows import Row
from pokerdb.query.session import Call, Session
from pokerdb.schema.equity_paths import Path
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
    given: str | None = None,
    exact: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    grid: bool = False,
    by_card: bool = False,
    by_combo: bool = False,
    by_flop: bool = False,
    pot: float | None = None,
    call: float | None = None,
    progress: Progress = no_progress,
) -> Answer:
    price = read_price(pot, call)
    check_method(exact, trials, seed)
    whole, known = _showdown(db, game, ranges, opponents, board, dead)
    narrowed = narrow(db, whole.ranges, given, known, board=board, one_deal=True, game=game)
    showdown = whole._replace(ranges=narrowed.ranges)
    check_dealable([each for each in showdown.ranges if each.text != "random"])
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    if by_flop:
        check_by_flop(showdown, trials)
    is_stored = showdown.seats == 2 and not known.cards
    work = 0 if is_stored else work_of(showdown, Path("patterns", {}))
    if exact and work > MAX_EXACT_WORK:
        raise InputError("These ranges have too many deals to count. Narrow them, or leave out `exact=` to sample.")
    db.require(game.pack)
    players = [each.text for each in showdown.ranges]
    splits = ["none", *["hand"] * grid, *["card"] * by_card, *["combo"] * by_combo]
    asked = {"grid": grid or None, "by_card": by_card or None, "by_combo": by_combo or None, "by_flop": by_flop or None}
    answer = Answer(
        "equity",
        {"ranges": [each.text for each in whole.ranges], **known.options, **asked},
        WHOLE_POT + about_weights(players),
        [],
        macro_calls(players, known.options | {"game": game.name}, splits),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    is_counted = exact or (trials is None and work <= QUICK_WORK)

    def ask(by_path: Call | KeptCall) -> list[Row]:
        return db.ask(Call("_core.short_deck_equity_of", *by_path.values, game.name))

    def shares_of(seating: Showdown, wanted: list[str], labelled: Answer) -> Shares:
        if not is_counted:
            return sampled_shares(db, labelled, seating, wanted, trials, seed, progress, game)
        paths = {split: "stored" if is_stored else "by_card" if split == "card" else "patterns" for split in wanted}
        return exact_shares(ask, seating, [Plan(split, Path(paths[split], {}), [], work) for split in wanted], progress)

    shares = shares_of(showdown, splits, answer)
    fill_rows(answer, shares, players)
    if is_counted and seed is not None:
        answer.notes.append(UNUSED_SEED)
    if by_combo:
        second = shares_of(second_first(showdown), ["none", "combo"], replace(answer, notes=[], summary={}))
        own, other = combo_rows(showdown.ranges[0], shares["combo"]), combo_rows(showdown.ranges[1], second["combo"])
        answer.tables |= {"by_combo": own, "distribution": distribution(1, own) + distribution(2, other)}
    if by_flop:
        add_flops(db, answer, showdown, progress, game)
    add_price(answer, price)
    return narrowed.shown_in(answer)


def _showdown(
    db: Session, game: Game, ranges: tuple[str, ...], opponents: int | None, board: str | None, dead: str | None
) -> tuple[Showdown, Known]:
    """The showdown, in which the cards that the deck lacks are dead, and the cards that were typed."""
    if not (typed := join_lone_cards(ranges, most=game.hole_cards)):
        raise InputError("Give at least one hand or range, as in: equity AKs QQ")
    check_no_shared_board(typed, board, game.hole_cards)
    for each in typed:
        check_no_run(each)
    known, players = short_known_with(db, typed, board, dead), seated(typed, opponents)
    check_deck(without_lacking(known), game.hole_cards * len(players) + game.board_cards - len(known.board))
    live = [short_range(db, game, each, known) for each in players]
    check_apart(*(each.cards for each in live))
    return Showdown(live, without_lacking(known)), known
