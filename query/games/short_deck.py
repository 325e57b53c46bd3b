"""The questions of short deck: hold'em's ranges, less the cards that the deck lacks."""

import re
from collections import defaultdict
from functools import partial
from itertools import accumulate
from typing import Any

from pokerdb.query.answer import Answer
from pokerdb.query.equity.clashes import check_dealable, clash_error
from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.tallies import tallied_rows
from pokerdb.query.equity.wording import WHOLE_POT, about_weights
from pokerdb.query.equity.work import MAX_EXACT_WORK, QUICK_WORK, work_of
from pokerdb.query.notation.cards import Cards, Known, check_apart, join_lone_cards, read_cards, read_known
from pokerdb.query.notation.hands import ask_for_hands, check_range, one_combo_notes
from pokerdb.query.notation.named import ranges_file
from pokerdb.query.notation.names import read_outcome, read_street
from pokerdb.query.notation.numbers import check_between, read_whole
from pokerdb.query.notation.pot_odds import read_price
from pokerdb.query.notation.ranges import Range, read_range
from pokerdb.query.notation.text import snake_case
from pokerdb.query.rows import Row, without_fields
from pokerdb.query.sampling.trials import check_sample
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import quoted
from pokerdb.schema import SEED
from pokerdb.schema.cards import HAND_COMBOS, STARTING_HANDS, STREETS, cards_in, split_cards, starting_hand
from pokerdb.schema.equity_paths import MAX_PLAYERS, Path
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM, SHORT_DECK, Game
from pokerdb.schema.progress import Progress, no_progress

_LACKING = tuple(cards_in(HOLDEM.deck.mask & ~SHORT_DECK.deck.mask))
_CATEGORIES = "A count is for exactly that hand; 'or better' adds all that beat it."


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
    pot: float | None = None,
    call: float | None = None,
    progress: Progress = no_progress,
) -> Answer:
    price, known = read_price(pot, call), short_known(board, dead)
    check_sample(trials, seed)
    if exact and trials is not None:
        raise InputError("`exact=` counts every deal and `trials=` samples them. Give one of the two.")
    live = _players(db, game, ranges, opponents, known)
    db.require(game.pack)
    showdown = Showdown(live, Known(known.board, known.dead + _LACKING))
    players = [each.text for each in live]
    calls = {
        split: Call(macro, [*map(_macro_text, live)], **known.options, game=game.name)
        for split, macro in {"hand": "ask_equity_grid", "none": "ask_equity"}.items()
        if grid or split == "none"
    }
    answer = Answer(
        "equity",
        {"ranges": players, **known.options, "grid": grid or None},
        WHOLE_POT + about_weights(players),
        [],
        "\n".join(each.text for each in calls.values()),
        notes=list(dict.fromkeys(note for each in live for note in each.notes)),
    )
    work = 0 if len(live) == 2 and not known.cards else work_of(showdown, Path("patterns", {}))
    if exact and work > MAX_EXACT_WORK:
        raise InputError("These ranges have too many deals to count. Narrow them, or leave out `exact=` to sample.")
    if exact or (trials is None and work <= QUICK_WORK):
        shares = {split: db.ask(each) for split, each in calls.items()}
        if seed is not None:
            answer.notes.append("The answer is exact, so the seed is not used. `trials=` forces a sample.")
    else:
        shares = _sample(db, game, answer, showdown, list(calls), trials, SEED if seed is None else seed, progress)
    answer.rows = [
        {"player": player, **without_fields(row, "player")} for player, row in zip(players, shares["none"], strict=True)
    ]
    if grid:
        answer.tables["grid"] = shares["hand"]
    if price:
        answer.input |= price._asdict()
        answer.summary |= {"break_even": price.break_even, "call_value": price.value(answer.rows[0]["equity"])}
        if answer.method == "exact":
            answer.sql = price.with_values(answer.sql, {"call_value": "equity"})
    return answer


def rank(db: Session, *cards: str, game: Game, board: str | None = None) -> Answer:
    known, hands = short_known(board), [read_cards(hand) for hand in join_lone_cards(cards)]
    if not hands or any(not hand or not 5 <= len(hand + known.board) <= 7 for hand in hands):
        raise InputError("Give hands of 5 to 7 cards each, counting `board=`, such as As6d7h8h9c.")
    for hand in hands:
        _check_in_deck(hand)
    check_apart(*hands, known.board)
    names = ["".join(hand) for hand in hands]
    call = Call("ask_rank", names, board=known.options["board"], game=game.name)
    definition = "The best five cards of each hand, ranked from 1 (a royal flush) to 1,404. Tied hands all win."
    return _answer(db, "rank", {"cards": names, **known.options}, definition, call)


def dealt(db: Session, outcome: str | None = None, *, game: Game, cards: int = 5) -> Answer:
    cards, name = read_whole("`cards=`", cards, 5, 7), None if outcome is None else read_outcome(outcome)
    or_better = outcome is not None and snake_case(outcome).endswith("_or_better")
    given = {"outcome": name, "or_better": or_better or None, "cards": cards}
    definition = f"Every set of {cards} cards, by its best five-card hand. {_CATEGORIES}"
    return _answer(db, "dealt", given, definition, Call("ask_dealt", outcome=name, cards=cards, game=game.name))


def improve(
    db: Session,
    hand_range: str,
    *,
    game: Game,
    board: str | None = None,
    dead: str | None = None,
    street: str = "river",
) -> Answer:
    known, street = short_known(board, dead), read_street(street)
    if len(known.board) > STREETS[street]:
        raise InputError(f"The board {''.join(known.board)} is already past the {street}. Choose a later street.")
    live = short_range(db, game, hand_range, known)
    text = starting_hand(next(iter(live.weights))) if live.is_starting_hand else _macro_text(live)
    call = Call("ask_improve", text, **known.options, street=street, game=game.name)
    given = {"hand_range": live.text, **known.options, "street": street}
    definition = f"Every deal to the {street}, by the best five cards of hand and board. {_CATEGORIES}"
    return _answer(db, "improve", given, definition, call, notes=one_combo_notes(live, known))


def outs(
    db: Session,
    hand: str | int | None = None,
    *,
    game: Game,
    board: str | None = None,
    dead: str | None = None,
    vs: str | None = None,
    pot: float | None = None,
    call: float | None = None,
) -> Answer:
    price, known = read_price(pot, call), short_known(board, dead)
    if not isinstance(hand, str) or vs is None or len(known.board) not in (STREETS["flop"], STREETS["turn"]):
        raise InputError("Outs in short deck take a hand, another with `vs=`, and a flop or a turn with `board=`.")
    hero, villain = (short_range(db, game, each, known) for each in (hand, vs))
    check_apart(hero.cards, villain.cards)
    db.require(game.pack)
    options = {**known.options, **(price._asdict() if price else {})}
    query, rows, notes = ask_for_hands(db, [hero, villain], partial(Call, "ask_outs_vs", **options, game=game.name))
    return Answer(
        "outs",
        {"hand": hero.text, "vs": villain.text, **options},
        "The unseen cards after which this hand is the better one, or level, one card later.",
        rows if price else [without_fields(row, "next_call_value", "river_call_value") for row in rows],
        query.text,
        notes=notes,
        summary={"break_even": price.break_even} if price else {},
    )


def combos(db: Session, hand_range: str, *, game: Game, board: str | None = None, dead: str | None = None) -> Answer:
    known = short_known(board, dead)
    live = short_range(db, game, hand_range, known)
    by_hand: dict[str, float] = defaultdict(int)
    for combo, weight in live.weights.items():
        by_hand[starting_hand(combo)] += weight
    return _answer(
        db,
        "combos",
        {"hand_range": live.text, **known.options},
        "The range's combos, each at its weight, out of all pairs of unseen cards.",
        Call("ask_combos", _macro_text(live), **known.options, game=game.name),
        notes=list(live.notes),
        tables={"grid": [{"hand": hand, "count": count} for hand, count in by_hand.items()]},
    )


def profile(db: Session, hand: str, *, game: Game, board: str | None = None) -> Answer:
    known = short_known(board)
    held = short_range(db, game, hand, known)
    if not held.cards and (known.board or not held.is_starting_hand):
        raise InputError(f"{quoted(hand)} is more than one hand here. Give one with its suits, such as AsKs.")
    first = next(iter(held.weights))
    answer = _answer(
        db,
        "profile",
        {"hand": held.text, **known.options},
        "A count is for exactly that hand. Equity is against one random hand, all in.",
        Call("ask_profile", first, **known.options, game=game.name),
        notes=one_combo_notes(held, known),
    )
    answer.summary["equity"] = next(row["probability"] for row in answer.rows if row["outcome"] == "equity")
    if known.board:
        answer.summary["description"] = rank(db, first, game=game, board=board).rows[0]["description"]
    return answer


def _answer(db: Session, question: str, given: dict[str, Any], definition: str, call: Call, **rest: Any) -> Answer:
    db.require(SHORT_DECK.pack)
    return Answer(question, given, definition, db.ask(call), call.text, **rest)


def _check_in_deck(cards: Cards) -> None:
    for card in cards:
        if card in _LACKING:
            raise InputError(f"{card} is not in a short deck, which runs from 6 to ace. Change it.")


def short_known(board: str | None, dead: str | None = None) -> Known:
    known = read_known(board, dead)
    _check_in_deck(known.cards)
    return known


def short_range(db: Session, game: Game, typed: str, known: Known) -> Range:
    """A term such as 22+ keeps the hands that the deck has. A named card that it lacks is refused."""
    for combo in re.findall("(?:[2-9TJQKA][shdc]){2}", check_range(db, typed).text):
        _check_in_deck(split_cards(combo))
    whole = read_range(typed, partial(_top_percent, db, game), ranges_file(db.path))
    if not (weights := whole.live_weights(_LACKING)):
        raise InputError(f"{quoted(typed)} has no hand in a short deck, which runs from 6 to ace. Change it.")
    dropped = len(weights) < len(whole.weights) and whole.text != "random"
    notes = (f"Hands with a 2, 3, 4 or 5 are left out of {whole.text}.",) * dropped
    return whole._replace(weights=weights, notes=whole.notes + notes).without(known.cards)


def _top_percent(db: Session, game: Game, percent: float) -> tuple[str, ...]:
    """The best starting hands, to the nearest count of combos."""
    db.require(game.pack)
    rows = db.rows("SELECT hand FROM short_deck_starting_hands WHERE game = $1 ORDER BY equity DESC, hand", [game.name])
    tops = accumulate(tuple(HAND_COMBOS[row["hand"]]) for row in rows)
    return min(tops, key=lambda top: abs(100 * len(top) - percent * game.combos))


def _macro_text(live: Range) -> str:
    """The macros know only hold'em's percentages, so those go as their combos."""
    if "%" not in live.text:
        return live.text
    return ",".join(combo if weight == 1 else f"{combo}:{weight!r}" for combo, weight in live.weights.items())


def _players(db: Session, game: Game, ranges: tuple[str, ...], opponents: int | None, known: Known) -> list[Range]:
    if not (typed := join_lone_cards(ranges, most=game.hole_cards)):
        raise InputError("Give at least one hand or range, as in: equity AKs QQ")
    if opponents is not None:
        check_between("`opponents=`", opponents, int(len(typed) == 1), MAX_PLAYERS - 1)
    seats = max(2, len(typed) + (opponents or 0))
    most = min(MAX_PLAYERS, (game.deck.size - game.board_cards - len(known.dead)) // game.hole_cards)
    if seats > most:
        raise InputError(f"That is {seats} players, and the limit here is {most}. Drop some, or some dead cards.")
    live = [short_range(db, game, each, known) for each in typed + ["random"] * (seats - len(typed))]
    check_apart(*(each.cards for each in live))
    check_dealable([each for each in live if each.text != "random"])
    return live


def _sample(
    db: Session,
    game: Game,
    answer: Answer,
    showdown: Showdown,
    splits: list[str],
    trials: int | None,
    seed: int,
    progress: Progress,
) -> dict[str, list[Row]]:
    """Rows as the macros give them, and on the answer all that labels it as a sample."""
    import numpy as np

    from pokerdb.query.sampling.ranks import rank_tables
    from pokerdb.query.sampling.showdowns import dealer_for, sample

    dealer, seats = dealer_for(showdown, game), len(showdown.ranges)
    if not dealer.clash_free:
        raise clash_error(showdown.ranges, certain=False)
    trials = dealer.trials_for(trials, answer.notes)
    [lists] = db.rows("SELECT plain, flush FROM _core.short_deck_rank_lists WHERE game = $1", [game.name])
    [boards] = db.rows("SELECT list(rank_key ORDER BY list_offset) AS keys FROM _core.rank_sets WHERE list_offset >= 0")
    tables = rank_tables(np.array(lists["plain"]), np.array(lists["flush"]), np.array(boards["keys"]))
    shares: dict[str, list[Row]] = {split: [] for split in splits}
    for split, tally in sample(tables, showdown, dealer, splits, trials, seed, progress).items():
        for part, counts in enumerate(tally.tolist()):
            rows = [without_fields(row, "part", "seat") for row in tallied_rows(part, enumerate(counts), seats, True)]
            shares[split] += rows if split == "none" else [{"hand": STARTING_HANDS[part], **row} for row in rows[:1]]
    answer.method = "sampled"
    answer.summary |= {"trials": shares["none"][0]["total"], "seed": seed}
    answer.sql = "-- This answer was sampled, which is not done in SQL. The exact count is:\n" + answer.sql
    return shares
