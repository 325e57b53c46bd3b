"""Exact equities, from the stored macros."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from pokerdb.query.equity.showdown import QUICK_WORK, Showdown
from pokerdb.query.equity.tallies import tallied_rows
from pokerdb.query.notation.ranges import Range
from pokerdb.query.rows import Row
from pokerdb.query.session import Call
from pokerdb.query.threads import in_threads
from pokerdb.schema.cards import CARDS, COMBO_IDS, HAND_COMBOS, RANK_PAIRS, RANKS, mask_of
from pokerdb.schema.progress import Progress

_COUNTS = ("wins", "ties", "losses", "total")

# Less work than this is not worth splitting.
_PIECE_WORK = 300_000_000


def exact_shares(ask: Callable[[Call], list[Row]], showdown: Showdown, split: str, progress: Progress) -> list[Row]:
    """A row for each part and seat. Long work runs in pieces, for speed, memory and a progress bar."""
    if split == "none" and (look_up := _look_up(showdown)):
        [row] = ask(look_up)
        return tallied_rows(0, [(0b01, row["wins"]), (0b11, row["ties"]), (0b10, row["losses"])], 2)
    if split == "none" and not showdown.known.board and all(map(_is_one_combo, showdown.ranges)):
        tally = [(row["winners"], row["count"]) for row in ask(_given_hands(showdown))]
        return tallied_rows(0, tally, len(showdown.ranges))
    work = showdown.work(split)
    if work <= _PIECE_WORK:
        return ask(_call(showdown, split))
    pieces = list(_pieces(showdown, split, max(_PIECE_WORK, min(work // 4, QUICK_WORK // 2))))
    summed: dict[tuple[int, int], Row] = {}
    # DuckDB runs each of these queries on one core.
    for done, rows in enumerate(in_threads(lambda piece: ask(_call(piece, split)), pieces), 1):
        if work > QUICK_WORK:
            progress("Counting every deal", done / len(pieces))
        for row in rows:
            row["equity"] *= row["total"]
            earlier = summed.get((row["part"], row["seat"]))
            summed[row["part"], row["seat"]] = row | {
                name: row[name] + earlier[name] for name in (*_COUNTS, "equity") if earlier
            }
    return [row | {"equity": row["equity"] / row["total"]} for row in summed.values()]


def _look_up(showdown: Showdown) -> Call | None:
    """A macro that answers at once, if there is one for this showdown."""
    hero, villain, *others = showdown.ranges
    if others or showdown.known.dead:
        return None
    if not showdown.known.board:
        if _is_one_combo(hero) and _is_one_combo(villain):
            return Call("_core.equity_of_combos", *(COMBO_IDS[combo] for combo in (*hero.weights, *villain.weights)))
        weights = [_weights_by_hand(each.weights) for each in (hero, villain)]
        return Call("_core.equity_of_hands", *weights) if all(weights) else None
    if showdown.to_come == 2 and _is_one_combo(hero) and villain.text == "random":
        return Call("_core.equity_on_flop", COMBO_IDS["".join(hero.cards)], mask_of(showdown.known.board))
    return None


def _is_one_combo(hand: Range) -> bool:
    return bool(hand.cards) and 1 in hand.weights.values()


def _weights_by_hand(weights: dict[str, float]) -> str:
    """Each starting hand's weight, or '' if one's combos differ."""
    kinds = [set(map(weights.get, combos)) for combos in HAND_COMBOS.values()]
    return " ".join(repr(kind.pop() or 0) for kind in kinds) if max(map(len, kinds)) == 1 else ""


def _given_hands(showdown: Showdown) -> Call:
    masks = [mask_of(each.cards) for each in showdown.ranges]
    ranks = [tuple(RANKS.index(card[0]) for card in each.cards[::-1]) for each in showdown.ranges]
    live = mask_of(CARDS) - sum(masks) - mask_of(showdown.known.dead)
    return Call("_core.showdowns_of_hands", masks, [RANK_PAIRS.index(pair) + 1 for pair in ranks], live)


def _call(showdown: Showdown, split: str) -> Call:
    path = showdown.path(split)
    seated = (showdown.named_seats or [0]) if path.startswith("random") else range(len(showdown.ranges))
    holdings = ";".join(_entries(each.weights) if seat in seated else "" for seat, each in enumerate(showdown.ranges))
    masks = mask_of(showdown.known.board), mask_of(showdown.known.cards)
    return Call("_core.equity_of", holdings, path, len(showdown.ranges), *masks, split == "hand")


def _entries(weights: dict[str, float]) -> str:
    return " ".join(
        str(COMBO_IDS[combo]) if weight == 1 else f"{COMBO_IDS[combo]}:{weight!r}" for combo, weight in weights.items()
    )


def _pieces(showdown: Showdown, split: str, most_work: int) -> Iterator[Showdown]:
    """Halve the range with the most pairs of ranks until each piece is small. Combos of equal ranks share work."""
    by_ranks: list[dict[str, list[str]]] = [defaultdict(list) for _ in showdown.ranges]
    for groups, each in zip(by_ranks, showdown.ranges, strict=True):
        for combo in each.weights:
            groups[combo[::2]].append(combo)
    if all(len(groups) == 1 for groups in by_ranks):
        by_ranks = [{combo: [combo] for combo in each.weights} for each in showdown.ranges]
    seat = max(range(len(by_ranks)), key=lambda seat: len(by_ranks[seat]))
    alike = list(by_ranks[seat].values())
    if len(alike) == 1 or showdown.work(split) <= most_work:
        yield showdown
        return
    for half in (alike[: len(alike) // 2], alike[len(alike) // 2 :]):
        ranges = list(showdown.ranges)
        weights = {combo: ranges[seat].weights[combo] for combos in half for combo in combos}
        ranges[seat] = ranges[seat]._replace(text="", weights=weights)
        yield from _pieces(showdown._replace(ranges=ranges), split, most_work)
