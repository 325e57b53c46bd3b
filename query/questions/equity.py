"""How often each player wins: exact where that is quick, and sampled past it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.equity.by_combo import combo_rows, distribution, is_long_sweep, second_first
from pokerdb.query.equity.by_flop import add_flops, check_by_flop
from pokerdb.query.equity.chips import add_chips, check_no_price, stacks_in_any_game
from pokerdb.query.equity.clashes import check_dealable
from pokerdb.query.equity.exact import exact_shares, plans_for
from pokerdb.query.equity.options import UNUSED_SEED, add_price, check_method, seated
from pokerdb.query.equity.sampled import Shares, sampled_shares
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.side_pots import pot_work, side_pots
from pokerdb.query.equity.wording import TINY_WEIGHTS, WHOLE_POT, about_weights
from pokerdb.query.equity.work import MAX_EXACT_WORK, QUICK_WORK
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import check_apart, check_deck, check_no_run, check_no_shared_board, join_lone_cards
from pokerdb.query.notation.hands import check_range, live_range, read_known_with
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.notation.stakes import read_stacks
from pokerdb.query.questions.arguments import About, Board, CallAmount, Dead, Exact, GameName, Given, Pot, Seed, Trials
from pokerdb.query.rows import without_fields
from pokerdb.query.session import Call, Session
from pokerdb.schema import SEED
from pokerdb.schema.cards import CARDS, STARTING_HANDS, WRITING_ORDER
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress, no_progress


@stacks_in_any_game
@any_game
def equity(
    db: Session,
    *ranges: Annotated[str, About("RANGE...", "A hand or range for each player.")],
    opponents: Annotated[int | None, About("N", "Add N random hands. A lone range faces one.")] = None,
    board: Board = None,
    dead: Dead = None,
    given: Given = None,
    exact: Exact = False,
    trials: Trials = None,
    seed: Seed = None,
    grid: Annotated[bool, About("", "Add the first range's equity by starting hand.")] = False,
    by_card: Annotated[bool, About("", "Add the equity after each next card.")] = False,
    by_combo: Annotated[bool, About("", "Add the first range's equity by combo, and how two ranges spread.")] = False,
    by_flop: Annotated[bool, About("", "Add the first range's equity on every flop, by texture.")] = False,
    stacks: Annotated[
        str | Sequence[float] | None, About("A,B,...", "Each player's chips. Adds what each expects to hold after.")
    ] = None,
    pot: Pot = None,
    call: CallAmount = None,
    game: GameName = "holdem",
    progress: Progress = no_progress,
) -> Answer:
    """How often each of 2 to 10 hands or ranges wins.

    It is exact unless that would take more than about two seconds. `exact=` then forces the count.

    Example: pokerdb ask equity AhKh "QQ+,AK" --board Qh7h2c --by-card
    """
    price = read_price(pot, call)
    check_method(exact, trials, seed)
    whole = _showdown(db, ranges, opponents, board, dead)
    narrowed = narrow(db, whole.ranges, given, whole.known, board=board, one_deal=True)
    showdown = whole._replace(ranges=narrowed.ranges)
    if narrowed.kept:
        check_dealable([each for each in showdown.ranges if each.text != "random"])
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    if by_flop:
        check_by_flop(showdown, trials)
    if stacks is not None:
        check_no_price(pot, call)
    chips = [] if stacks is None else read_stacks(stacks, len(showdown.ranges))
    splits = ["none", *["hand"] * grid, *["card"] * by_card, *["combo"] * by_combo]
    asked = {"grid": grid, "by_card": by_card, "by_combo": by_combo, "by_flop": by_flop, "stacks": chips}
    players = [each.text for each in showdown.ranges]
    answer = Answer(
        "equity",
        {
            "ranges": [each.text for each in whole.ranges],
            **whole.known.options,
            **{name: on for name, on in asked.items() if on},
        },
        WHOLE_POT + about_weights(players),
        [],
        macro_calls(players, showdown.known.options, splits),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    plans = plans_for(showdown, splits) if trials is None else []
    second_plans = plans_for(second_first(showdown), ["combo"]) if by_combo else []
    work = max([pot_work(showdown, side_pots(chips)), *(plan.work for plan in plans + second_plans)])
    if exact and work > MAX_EXACT_WORK:
        raise InputError(
            "An exact count would pass the limit of work, which is about ten minutes' worth. "
            "Narrow the ranges, or leave out `exact=` to sample."
        )
    if exact or (trials is None and work <= QUICK_WORK):
        shares = exact_shares(db.ask, showdown, plans, progress)
        if is_long_sweep(showdown, second_plans):
            progress("Counting the second range", 1 / 2)
        second = [exact_shares(db.ask, second_first(showdown), [plan], progress)["combo"] for plan in second_plans]
        if seed is not None:
            answer.notes.append(UNUSED_SEED)
    else:
        # The stored sample has no side pots.
        seed = SEED if chips and seed is None else seed
        shares = sampled_shares(db, answer, showdown, splits, trials, seed, progress)
        unlabelled = replace(answer, notes=[], summary={})
        second = [
            sampled_shares(db, unlabelled, second_first(showdown), ["none", "combo"], trials, seed, progress)["combo"]
            for _ in second_plans
        ]
    fill_rows(answer, shares, players)
    if by_combo:
        own, other = combo_rows(showdown.ranges[0], shares["combo"]), combo_rows(showdown.ranges[1], *second)
        answer.tables |= {"by_combo": own, "distribution": distribution(1, own) + distribution(2, other)}
    if by_flop:
        add_flops(db, answer, showdown, progress)
    if chips:
        add_chips(db, answer, showdown, chips, progress)
    add_price(answer, price)
    return narrowed.shown_in(answer)


def _showdown(
    db: Session, ranges: tuple[str, ...], opponents: int | None, board: str | None, dead: str | None
) -> Showdown:
    typed = join_lone_cards(ranges, most=2)
    check_no_shared_board(typed, board, hole_cards=2)
    for each in typed:
        check_no_run(each)
    known = read_known_with(db, typed, board, dead)
    if not typed:
        raise InputError("Give at least one hand or range, as in: equity AKs QQ")
    players = seated(typed, opponents)
    check_deck(known, HOLDEM.hole_cards * len(players) + HOLDEM.board_cards - len(known.board))
    for each in typed[1:] if "%" in "".join(typed[:-1]) else []:
        check_range(db, each)  # A percentage opens the database, and a later player's fault should come first.
    live = [live_range(db, each, known) for each in players]
    check_apart(*(each.cards for each in live))
    check_dealable([each for each in live if each.text != "random"])
    return Showdown(live, known)


def macro_calls(players: list[str], known: dict[str, str], splits: list[str]) -> str:
    """The public macros that give what the paths gave. The players' rows come last, as a client shows those."""
    macros = {"hand": "ask_equity_grid", "card": "ask_equity_by_card", "combo": "ask_equity_by_combo"}
    extra = [Call(macros[split], players, **known) for split in splits[1:]]
    main = Call("ask_equity", *(players if len(players) == 2 else [players]), **known)
    return "\n".join(call.text for call in (*extra, main))


def fill_rows(answer: Answer, shares: Shares, players: list[str]) -> None:
    by_seat = sorted(shares["none"], key=lambda row: row["seat"])
    if not by_seat:
        raise InputError(TINY_WEIGHTS)
    answer.rows = [{"player": players[row["seat"] - 1], **without_fields(row, "part", "seat")} for row in by_seat]
    if "hand" in shares:
        rows = sorted((row for row in shares["hand"] if row["seat"] == 1), key=lambda row: row["part"])
        answer.tables["grid"] = [
            {"hand": STARTING_HANDS[row["part"]], **without_fields(row, "part", "seat")} for row in rows
        ]
    if "card" in shares:
        rows = sorted(shares["card"], key=lambda row: (WRITING_ORDER.index(CARDS[row["part"]]), row["seat"]))
        answer.tables["by_card"] = [
            {"card": CARDS[row["part"]], "player": players[row["seat"] - 1], **without_fields(row, "part", "seat")}
            for row in rows
        ]
