"""Dealing each player a combo from a range, so that every deal without a repeated card is equally likely."""

from typing import Any, NamedTuple

import numpy as np

from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.sampling.dealing import Array
from pokerdb.schema.cards import CARD_IDS, CARDS

_MOST_JOINED = 400_000
_MOST_AT_ONCE = 1 << 18
_PILOT_CLASH_FREE, _PILOT_ROUNDS = 50, 80


def combo_code(card: Any, other: Any) -> Any:
    """One number for two card ids, or for two arrays of them."""
    return len(CARDS) * card + other


class _Group(NamedTuple):
    """Every clash-free deal to some seats."""

    seats: list[int]
    combos: Array  # [seats, deals], as combo_code
    masks: Array
    weights: Array


class RangeDealer:
    """A clash redraws the whole deal: redrawing one player would favour the earlier seats.

    Narrow ranges are joined beforehand into groups, inside which nothing clashes. Random hands are left out, since
    they can be dealt from what remains in the same number of ways after any deal.
    """

    def __init__(self, showdown: Showdown) -> None:
        given = {seat: showdown.ranges[seat] for seat in showdown.named_seats}
        self.fixed_cards = [CARD_IDS[card] for each in given.values() for card in each.cards]
        self._fixed = {seat: combo_code(*map(CARD_IDS.get, r.cards)) for seat, r in given.items() if r.cards}
        self._groups: list[_Group] = []
        fixed_mask = sum(1 << card for card in self.fixed_cards)
        for seat in sorted(given.keys() - self._fixed, key=lambda seat: (len(given[seat].weights), seat)):
            group = _group_of(seat, given[seat].weights, fixed_mask)
            if self._groups and len(self._groups[-1].masks) * len(group.masks) <= _MOST_JOINED:
                group = _joined(self._groups.pop(), group)
            self._groups.append(group)
        self._cumulative = [
            None if np.ptp(group.weights) == 0 else np.cumsum(group.weights / group.weights.sum())[:-1]
            for group in self._groups
        ]
        self.clash_free = self._pilot() if len(self._groups) > 1 else 1.0
        """About what fraction of draws has no clash. 0 if too few to measure."""

    def deal(self, generator: np.random.Generator, trials: int) -> tuple[dict[int, Array], Array | None]:
        """Each named seat's combos, as combo_code, and the cards that are not fixed as [cards, trials]."""
        combos = {seat: np.full(trials, combo) for seat, combo in self._fixed.items()}
        if not self._groups:
            return combos, None
        found, missing = [], trials
        while missing > 0:
            found.append(self._draw(generator, min(int(missing / self.clash_free * 1.05) + 8, _MOST_AT_ONCE)))
            missing -= found[-1].shape[1]
        picks = np.concatenate(found, axis=1)[:, :trials]
        drawn = np.concatenate([group.combos[:, pick] for group, pick in zip(self._groups, picks, strict=True)])
        combos.update(zip([seat for group in self._groups for seat in group.seats], drawn, strict=True))
        return combos, np.concatenate(np.divmod(drawn, len(CARDS)))

    def _draw(self, generator: np.random.Generator, attempts: int) -> Array:
        """[groups, deals]: the attempts that had no clash. Each is dropped at its first."""
        picks: list[Array] = []
        taken = np.zeros(attempts, np.int64)
        for group, cumulative in zip(self._groups, self._cumulative, strict=True):
            if cumulative is None:
                pick = generator.integers(len(group.masks), size=len(taken))
            else:
                pick = np.searchsorted(cumulative, generator.random(len(taken)), side="right")
            masks = group.masks[pick]
            kept = np.flatnonzero(taken & masks == 0)
            picks, taken = [each[kept] for each in (*picks, pick)], (taken | masks)[kept]
        return np.stack(picks)

    def _pilot(self) -> float:
        generator, found = np.random.default_rng(0), 0
        for rounds in range(1, _PILOT_ROUNDS + 1):
            found += len(self._draw(generator, _MOST_AT_ONCE // 4)[0])
            if found >= _PILOT_CLASH_FREE:
                return found / (rounds * _MOST_AT_ONCE // 4)
        return found / (_PILOT_ROUNDS * _MOST_AT_ONCE // 4) if found >= 10 else 0


def _group_of(seat: int, weights: dict[str, float], blocked: int) -> _Group:
    high, low = np.array([(CARD_IDS[combo[:2]], CARD_IDS[combo[2:]]) for combo in sorted(weights)]).T
    masks = 1 << high | 1 << low
    live = masks & blocked == 0
    sizes = np.array([weights[combo] for combo in sorted(weights)], float)[live]
    return _Group([seat], combo_code(high, low)[None, live], masks[live], sizes / sizes.max())


def _joined(one: _Group, other: _Group) -> _Group:
    left, right = np.nonzero(one.masks[:, None] & other.masks == 0)
    return _Group(
        one.seats + other.seats,
        np.concatenate([one.combos[:, left], other.combos[:, right]]),
        one.masks[left] | other.masks[right],
        one.weights[left] * other.weights[right],
    )
