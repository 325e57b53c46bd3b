"""Sampled showdowns, for what is too much work to count. Hands are ranked by the stored rank lists."""

from typing import NamedTuple

import duckdb
import numpy as np

from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.sampling.dealing import Array, deal, in_batches
from pokerdb.query.sampling.range_dealing import RangeDealer, combo_code
from pokerdb.schema.cards import (
    CARD_IDS,
    CARDS,
    RANK_PAIRS,
    STARTING_HANDS,
    SUIT_MASK,
    SUIT_SHIFTS,
    SUIT_WIDTH,
    rank_key,
)
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress

_DECK = np.arange(len(CARDS))
_CARD_MASKS = 1 << _DECK
_PAIR_MASKS = (_CARD_MASKS[:, None] | _CARD_MASKS).ravel()
_CARD_KEYS = np.array([rank_key([card % SUIT_WIDTH]) for card in range(len(CARDS))], np.int32)

# How many deals each set of winners had, by split ('none', 'hand' or 'card'): [part, winners].
Tallies = dict[str, Array]


class RankTables(NamedTuple):
    plain: Array
    flush: Array
    board_keys: Array  # ascending: a board's ranks start at its place times the number of rank pairs
    rank_pairs: Array  # by combo_code
    hands: Array  # likewise


def load_rank_tables(cursor: duckdb.DuckDBPyConnection) -> RankTables:
    def columns(query: str) -> list[Array]:
        return [np.asarray(column) for column in cursor.execute(query).fetchnumpy().values()]

    high, low, pair, hand = columns("SELECT high_card, low_card, rank_pair - 1, hand_id FROM _core.combos")
    by_cards = np.zeros((2, len(CARDS), len(CARDS)), np.intp)
    by_cards[:, high, low] = by_cards[:, low, high] = pair, hand
    [plain] = columns("SELECT unnest(plain) FROM _core.rank_lists")
    [flush] = columns("SELECT unnest(flush) FROM _core.rank_lists")
    [keys] = columns("SELECT rank_key FROM _core.rank_sets WHERE list_offset IS NOT NULL ORDER BY list_offset")
    return RankTables(plain, flush, keys, by_cards[0].ravel(), by_cards[1].ravel())


def sample(
    tables: RankTables,
    showdown: Showdown,
    dealer: RangeDealer,
    splits: list[str],
    trials: int,
    seed: int,
    progress: Progress,
) -> Tallies:
    seats, to_come = len(showdown.ranges), showdown.to_come
    live = np.setdiff1d(_DECK, [CARD_IDS[card] for card in showdown.known.cards] + dealer.fixed_cards)
    board_mask = showdown.board_mask
    board_key = rank_key(CARD_IDS[card] % SUIT_WIDTH for card in showdown.known.board)
    sizes = {"none": 1, "hand": len(STARTING_HANDS), "card": len(CARDS)}

    def play(generator: np.random.Generator, size: int) -> Tallies:
        combos, taken = dealer.deal(generator, size)
        dealt = deal(generator, live, to_come + HOLDEM.hole_cards * (seats - len(combos)), size, taken).astype(np.intp)
        runout, random_cards = dealt[:to_come], iter(dealt[to_come:])
        for seat in range(seats):
            if seat not in combos:
                combos[seat] = combo_code(next(random_cards), next(random_cards))
        boards = _CARD_MASKS.take(runout).sum(axis=0) + board_mask
        keys = _CARD_KEYS.take(runout).sum(axis=0, dtype=np.int32) + board_key
        winners = _winners(tables, [combos[seat] for seat in range(seats)], boards, keys)
        parts: dict[str, Array | int] = {"none": 0, "hand": tables.hands[combos[0]], "card": runout}
        return {
            split: np.bincount(np.ravel(parts[split] << seats | winners), minlength=sizes[split] << seats)
            for split in splits
        }

    tallies = {split: np.zeros(sizes[split] << seats, np.int64) for split in splits}
    for batch in in_batches(trials, seed, play):
        for split, counts in batch.items():
            tallies[split] += counts
        progress("Sampling", tallies["none"].sum() / trials)
    return {split: counts.reshape(-1, 1 << seats) for split, counts in tallies.items()}


def _winners(tables: RankTables, combos: list[Array], boards: Array, keys: Array) -> Array:
    """A bit for each seat that shares the pot. A combo is its combo_code."""
    offsets = len(RANK_PAIRS) * np.searchsorted(tables.board_keys, keys)
    # Only a suit with three cards on the board can make a flush; where there is none, any suit will do.
    shifts = np.zeros(len(boards), np.int64)
    for shift in SUIT_SHIFTS[1:]:
        shifts += (np.bitwise_count(boards & SUIT_MASK << shift) >= 3) * np.uint8(shift)
    ranks = [
        np.minimum(
            tables.plain.take(offsets + tables.rank_pairs.take(combo)),
            tables.flush.take((boards | _PAIR_MASKS.take(combo)) >> shifts & SUIT_MASK),
        )
        for combo in combos
    ]
    best = np.minimum.reduce(ranks)
    winners = np.zeros(len(boards), np.uint16)
    for seat, rank in enumerate(ranks):
        winners |= (rank == best) * np.uint16(1 << seat)
    return winners.astype(np.intp)
