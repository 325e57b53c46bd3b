"""Exact equities, from the stored macros."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.equity.tallies import tallied_rows, tally_of
from pokerdb.query.equity.work import QUICK_WORK, work_of
from pokerdb.query.kept_plans import KeptCall
from pokerdb.query.rows import Row, with_whole_counts
from pokerdb.query.session import Call
from pokerdb.query.threads import in_threads
from pokerdb.schema.cards import COMBO_IDS
from pokerdb.schema.equity_paths import CARD_PARTS, PATHS, Path
from pokerdb.schema.progress import Progress, no_progress

_COUNTS = ("wins", "ties", "losses", "total")
_STAGE = "Counting every deal"

# Less work than this is not worth splitting.
_PIECE_WORK = 300_000_000

# Less than this is done within two seconds on one core, and shows no progress.
_SILENT_WORK = QUICK_WORK // 2

Ask = Callable[[Call | KeptCall], list[Row]]


class Plan(NamedTuple):
    split: str
    path: Path
    arguments: list[Any]
    """Those that the path `takes`."""
    work: int


def plans_for(showdown: Showdown, splits: list[str]) -> list[Plan]:
    """A plan for each split. Those on one path share an estimate."""
    plans, work = [], {}
    for split in splits:
        path, arguments = next(_fitting_paths(showdown, split))
        if path.name not in work:
            work[path.name] = work_of(showdown, path)
        plans.append(Plan(split, path, arguments, work[path.name]))
    return plans


def exact_shares(ask: Ask, showdown: Showdown, plans: list[Plan], progress: Progress) -> dict[str, list[Row]]:
    """For each plan's split, a row for each part and seat."""
    if sweep := next((plan for plan in plans if plan.path.name == "split_sweep"), None):
        rows = ask(_call(showdown, sweep))
        shares = {
            "hand": [row for row in rows if row["part"] < CARD_PARTS],
            "card": [row | {"part": row["part"] - CARD_PARTS} for row in rows if row["part"] >= CARD_PARTS],
        }
        shares["none"] = _summed(row | {"part": 0} for row in shares["hand"])
        return {plan.split: shares.get(plan.split) or _shares(ask, showdown, plan, progress) for plan in plans}
    return {plan.split: _shares(ask, showdown, plan, progress) for plan in plans}


def _shares(ask: Ask, showdown: Showdown, plan: Plan, progress: Progress) -> list[Row]:
    if plan.path.takes:
        return tallied_rows(0, tally_of(ask(_shortcut(showdown, plan)), showdown.seats), showdown.seats)
    if plan.work <= _PIECE_WORK:
        return ask(_call(showdown, plan))
    return _summed(_in_pieces(ask, showdown, plan, progress if plan.work > _SILENT_WORK else no_progress))


def _in_pieces(ask: Ask, showdown: Showdown, plan: Plan, progress: Progress) -> Iterator[Row]:
    """Long work runs in pieces, for speed, memory and a progress bar. DuckDB runs each of them on one core."""
    progress(_STAGE, 0)
    pieces = list(_pieces(showdown, plan, max(_PIECE_WORK, min(plan.work // 4, QUICK_WORK // 2))))
    for done, rows in enumerate(in_threads(lambda piece: ask(_call(piece, plan)), pieces), 1):
        progress(_STAGE, done / len(pieces))
        yield from rows


def _summed(rows: Iterable[Row]) -> list[Row]:
    """One row for each part and seat."""
    summed: dict[tuple[int, int], Row] = {}
    for row in rows:
        pots = row | {"equity": row["equity"] * row["total"]}
        earlier = summed.get((row["part"], row["seat"]))
        summed[row["part"], row["seat"]] = pots | {
            name: pots[name] + earlier[name] for name in (*_COUNTS, "equity") if earlier
        }
    return [with_whole_counts(row | {"equity": row["equity"] / row["total"]}) for row in summed.values()]


def _fitting_paths(showdown: Showdown, split: str) -> Iterator[tuple[Path, list[Any]]]:
    facts = showdown.facts(split)
    for path in PATHS:
        if all(getattr(facts, fact) in values for fact, values in path.when.items()):
            taken = list(takewhile(lambda value: value is not None, (getattr(showdown, n) for n in path.takes)))
            if len(taken) == len(path.takes):
                yield path, [each for value in taken for each in (value if isinstance(value, tuple) else [value])]


def _shortcut(showdown: Showdown, plan: Plan) -> Call | KeptCall:
    seats = {} if "seats" in plan.path.when else {"seats": showdown.seats}
    call = KeptCall if plan.path.keeps_plan else Call
    return call(f"_core.showdowns_{plan.path.name}", *plan.arguments, **seats)


def _call(showdown: Showdown, plan: Plan) -> Call:
    seats = len(showdown.ranges)
    given = (showdown.named_seats or [0]) if "lone" in plan.path.when else range(seats)
    combos = ";".join(_entries(each.weights) if seat in given else "" for seat, each in enumerate(showdown.ranges))
    return Call("_core.equity_of", combos, plan.path.name, seats, showdown.board_mask, showdown.seen, plan.split)


def _entries(weights: dict[str, float]) -> str:
    return " ".join(
        str(COMBO_IDS[combo]) if weight == 1 else f"{COMBO_IDS[combo]}:{weight!r}" for combo, weight in weights.items()
    )


def _pieces(showdown: Showdown, plan: Plan, most_work: int) -> Iterator[Showdown]:
    """Halve the range with the most pairs of ranks until each piece is small. Combos of equal ranks share work."""
    by_ranks: list[dict[str, list[str]]] = [defaultdict(list) for _ in showdown.ranges]
    for groups, each in zip(by_ranks, showdown.ranges, strict=True):
        for combo in each.weights:
            groups[combo[::2]].append(combo)
    if all(len(groups) == 1 for groups in by_ranks):
        by_ranks = [{combo: [combo] for combo in each.weights} for each in showdown.ranges]
    seat = max(range(len(by_ranks)), key=lambda seat: len(by_ranks[seat]))
    alike = list(by_ranks[seat].values())
    if len(alike) == 1 or plan.work <= most_work:
        yield showdown
        return
    for half in (alike[: len(alike) // 2], alike[len(alike) // 2 :]):
        ranges = list(showdown.ranges)
        weights = {combo: ranges[seat].weights[combo] for combos in half for combo in combos}
        ranges[seat] = ranges[seat]._replace(weights=weights)
        piece = showdown._replace(ranges=ranges)
        yield from _pieces(piece, plan._replace(work=work_of(piece, plan.path)), most_work)
