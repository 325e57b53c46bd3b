"""The rank tables and preflop matchups of both short-deck games."""

from math import comb

import numpy as np

from pokerdb.builder.core.classes import classes
from pokerdb.builder.core.deck import COMBO_MASKS, all_sets, canonical
from pokerdb.builder.core.ranking import combo_ranks, flush_ranks, keys_of, pair_ranks, plain_ranks, rank_counts
from pokerdb.builder.core.tables.classes import describe
from pokerdb.builder.holdem.matchups import Matchups
from pokerdb.builder.holdem.tables.hits import rank_hits
from pokerdb.builder.kernels import Array
from pokerdb.builder.tables import Advance, Columns, Tables
from pokerdb.schema.cards import RANKS, SUIT_MASK
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.games import SHORT_DECK, SHORT_DECK_TRIPS, Game
from pokerdb.schema.packs.short_deck.tables import (
    CLASS_COUNTS,
    CLASSES,
    FLUSH_RANKS,
    MATCHUPS,
    PLAIN_RANKS,
    RANK_HITS,
    RANK_LISTS,
    SETS,
)

STAGE = "Counting short deck"
EFFORT = 4.0

_GAMES = (SHORT_DECK, SHORT_DECK_TRIPS)
_DECK = SHORT_DECK.deck
_COMBOS = np.flatnonzero(COMBO_MASKS & ~_DECK.mask == 0)


def count(advance: Advance) -> Tables:
    sets = np.concatenate([_sets(size) for size in range(SHORT_DECK.board_cards + 1)])
    yield SETS, {"size": np.bitwise_count(sets), "mask": sets, "rank_key": keys_of(sets)}
    counters = {
        CLASSES: _classes,
        PLAIN_RANKS: _plain_ranks,
        FLUSH_RANKS: _flush_ranks,
        RANK_LISTS: _rank_lists,
        RANK_HITS: _rank_hits,
        CLASS_COUNTS: _class_counts,
        MATCHUPS: _matchups,
    }
    for table, counter in counters.items():
        parts = [counter(game) for game in _GAMES]
        names = [game.name for game, part in zip(_GAMES, parts, strict=True) for _ in next(iter(part.values()))]
        yield table, {"game": names} | {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _sets(size: int) -> Array:
    masks = all_sets(size)
    return np.asarray(masks[masks & ~_DECK.mask == 0])


def _classes(game: Game) -> Columns:
    levels, ranks, combos = classes(game)
    return {
        "rank": np.arange(1, len(levels) + 1),
        "level": levels,
        "ranks": ["".join(RANKS[rank] for rank in five) for five in ranks],
        "made_ranks": classes(game).made_ranks,
        "description": list(map(describe, levels.tolist(), ranks.tolist())),
        "combos": combos,
    }


def _plain_ranks(game: Game) -> Columns:
    keys, ranks = map(np.concatenate, zip(*(plain_ranks(size, game) for size in (5, 6, 7)), strict=True))
    dealt = _in_deck(keys)
    return {"rank_key": np.sort(keys[dealt]), "rank": ranks[dealt][np.argsort(keys[dealt])]}


def _in_deck(rank_keys: Array) -> Array:
    return np.asarray(~rank_counts(rank_keys)[:, : RANKS.index(_DECK.ranks[0])].any(axis=1))


def _rank_hits(game: Game) -> Columns:
    hits = rank_hits(game)
    return {name: values[_in_deck(hits["rank_key"])] for name, values in hits.items()}


def _flush_ranks(game: Game) -> Columns:
    masks = np.flatnonzero((flush_ranks(game) != NO_RANK) & (np.arange(SUIT_MASK + 1) & ~_DECK.mask == 0))
    return {"suit_mask": masks, "rank": flush_ranks(game)[masks]}


def _rank_lists(game: Game) -> Columns:
    return {"plain": pair_ranks(game.board_cards, game).reshape(1, -1), "flush": flush_ranks(game).reshape(1, -1)}


def _boards_by_weight(size: int) -> dict[int, Array]:
    boards, weights = np.unique(canonical(_sets(size)), return_counts=True)
    return {weight: boards[weights == weight] for weight in np.unique(weights).tolist()}


def _class_counts(game: Game) -> Columns:
    deals = np.zeros((3, NO_RANK + 1), np.int64)
    for row, size in enumerate((5, 6, 7)):
        for weight, boards in _boards_by_weight(size - game.hole_cards).items():
            deals[row] += weight * np.bincount(combo_ranks(boards, game)[:, _COMBOS].ravel(), minlength=NO_RANK + 1)
        deals[row] //= comb(size, game.hole_cards)  # The ways to deal one set as a combo and a board.
    rows, ranks = np.nonzero(deals[:, :NO_RANK])
    return {"cards": rows + 5, "rank": ranks, "count": deals[rows, ranks]}


def _matchups(game: Game) -> Columns:
    matchups = Matchups()
    for weight, boards in _boards_by_weight(game.board_cards).items():
        matchups.add(combo_ranks(boards, game), weight)
    wins, masks = matchups.wins(), COMBO_MASKS[_COMBOS]
    heroes, villains = _COMBOS[np.array(np.nonzero(masks[:, None] & masks == 0))]
    won, lost = wins[heroes, villains], wins[villains, heroes]
    return {"hero": heroes, "villain": villains, "wins": won, "ties": game.runouts(2) - won - lost}
