"""How often each player wins: exact where that is quick, and sampled past it."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.equity.clashes import check_dealable
from pokerdb.query.equity.exact import exact_shares, plans_for
from pokerdb.query.equity.sampled import Shares, sampled_shares
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.work import MAX_EXACT_WORK, QUICK_WORK
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import check_apart, check_deck, join_lone_cards
from pokerdb.query.notation.hands import check_range, live_range, read_known_with
from pokerdb.query.notation.numbers import check_between
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.questions.arguments import About, Board, CallAmount, Dead, Exact, GameName, Pot, Seed, Trials
from pokerdb.query.rows import without_fields
from pokerdb.query.sampling.trials import check_sample
from pokerdb.query.session import Call, Session
from pokerdb.schema.cards import CARDS, STARTING_HANDS, WRITING_ORDER
from pokerdb.schema.equity_paths import MAX_PLAYERS
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress, no_progress


@any_game
def equity(
    db: Session,
    *ranges: Annotated[str, About("RANGE...", "A hand or range for each player.")],
    opponents: Annotated[int | None, About("N", "Add N random hands. A lone range faces one.")] = None,
    board: Board = None,
    dead: Dead = None,
    exact: Exact = False,
    trials: Trials = None,
    seed: Seed = None,
    grid: Annotated[bool, About("", "Add the first range's equity by starting hand.")] = False,
    by_card: Annotated[bool, About("", "Add the equity after each next card.")] = False,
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
    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
    showdown = _showdown(db, ranges, opponents, board, dead)
    if by_card and showdown.to_come not in (1, 2):
        raise InputError("`by_card=` needs a next card. Give a flop or a turn with `board=`.")
    splits = ["none", *["hand"] * grid, *["card"] * by_card]
    players = [each.text for each in showdown.ranges]
    answer = Answer(
        "equity",
        {"ranges": players, **showdown.known.options, "grid": grid or None, "by_card": by_card or None},
        "A deal in which no card repeats counts at the product of its combos' weights. Wins are sole wins, and "
        "k tied winners get 1/k of the pot each.",
        [],
        _sql(players, showdown.known.options, splits),
        notes=list(dict.fromkeys(note for each in showdown.ranges for note in each.notes)),
    )
    plans = plans_for(showdown, splits)
    work = max(plan.work for plan in plans)
    if exact and work > MAX_EXACT_WORK:
        raise InputError(
            "An exact count would pass the limit of work, which is about ten minutes' worth. "
            "Narrow the ranges, or leave out `exact=` to sample."
        )
    if exact or (trials is None and work <= QUICK_WORK):
        shares = exact_shares(db.ask, showdown, plans, progress)
        if seed is not None:
            answer.notes.append("The answer is exact, so the seed is not used. `trials=` forces a sample.")
    else:
        shares = sampled_shares(db, answer, showdown, splits, trials, seed, progress)
    _fill(answer, shares, players)
    if price:
        answer.input |= price._asdict()
        answer.summary |= {"break_even": price.break_even, "call_value": price.value(answer.rows[0]["equity"])}
        if answer.method == "exact":
            answer.sql = price.with_values(answer.sql, {"call_value": "equity"})
    return answer


def _showdown(
    db: Session, ranges: tuple[str, ...], opponents: int | None, board: str | None, dead: str | None
) -> Showdown:
    typed = join_lone_cards(ranges, most=2)
    known = read_known_with(db, typed, board, dead)
    if not typed:
        raise InputError("Give at least one hand or range, as in: equity AKs QQ")
    if opponents is not None:
        check_between("`opponents=`", opponents, int(len(typed) == 1), MAX_PLAYERS - 1)
    seats = max(2, len(typed) + (opponents or 0))
    if seats > MAX_PLAYERS:
        raise InputError(f"That is {seats} players, and the limit is {MAX_PLAYERS}. Drop some.")
    check_deck(known, HOLDEM.hole_cards * seats + HOLDEM.board_cards - len(known.board))
    for each in typed[1:] if "%" in "".join(typed[:-1]) else []:
        check_range(db, each)  # A percentage opens the database, and a later player's fault should come first.
    live = [live_range(db, each, known) for each in typed + ["random"] * (seats - len(typed))]
    check_apart(*(each.cards for each in live))
    check_dealable([each for each in live if each.text != "random"])
    return Showdown(live, known)


def _sql(players: list[str], known: dict[str, str], splits: list[str]) -> str:
    """The public macros that give what the paths gave. The players' rows come last, as a client shows those."""
    macros = {"hand": "ask_equity_grid", "card": "ask_equity_by_card"}
    extra = [Call(macros[split], players, **known) for split in splits[1:]]
    main = Call("ask_equity", *(players if len(players) == 2 else [players]), **known)
    return "\n".join(call.text for call in (*extra, main))


def _fill(answer: Answer, shares: Shares, players: list[str]) -> None:
    by_seat = sorted(shares["none"], key=lambda row: row["seat"])
    if not by_seat:
        raise InputError("The weights are too small to count. Scale them up: only their ratios matter.")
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
