"""What each all-in could have paid and what it did, from the stored macros, many at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import fsum
from typing import NamedTuple

from pokerdb.query.histories.all_ins import AllIn, Deal
from pokerdb.query.session import Call, Session
from pokerdb.schema.cards import mask_of
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress

# The deals in one query: enough that planning costs little, and few enough to stay small in memory.
_PREFLOP_BATCH, _BATCH, _STORED_BATCH = 25, 1000, 10_000


class Contest(NamedTuple):
    """A deal as one pot sees it: the masks of the board, the dead cards, the player and the rivals for that pot."""

    game: str
    masks: tuple[int, ...]


class PotResult(NamedTuple):
    amount: float
    counts: dict[float, int]
    """The runouts that give the player each share of it."""
    shares: list[float]
    """The share that each runout gave."""

    @property
    def equity(self) -> float:
        return fsum(share * count for share, count in self.counts.items()) / sum(self.counts.values())

    @property
    def share(self) -> float:
        return fsum(self.shares) / len(self.shares)


def settle(db: Session, all_ins: list[AllIn], progress: Progress) -> list[list[PotResult]]:
    """Each all-in's pots. Only an Omaha all-in adds the Omaha pack."""
    wanted = (
        _contest(deal, pot.rivals) for each in all_ins for deal in (each.deal, *each.runouts) for pot in each.pots
    )
    counts = _count(db, wanted, progress)
    return [
        [
            PotResult(
                pot.amount,
                counts[_contest(each.deal, pot.rivals)],
                [max(counts[_contest(runout, pot.rivals)]) for runout in each.runouts],
            )
            for pot in each.pots
        ]
        for each in all_ins
    ]


def _contest(deal: Deal, rivals: int) -> Contest:
    hero, *others = map(mask_of, deal.hands)
    playing = [mask for seat, mask in enumerate(others) if rivals >> seat & 1]
    return Contest(deal.game, (mask_of(deal.board), sum(others) - sum(playing), hero, *playing))


def _count(db: Session, contests: Iterable[Contest], progress: Progress) -> dict[Contest, dict[float, int]]:
    counts: dict[Contest, dict[float, int]] = {contest: {} for contest in contests}
    batches = list(_batches(contest for contest in counts if contest.masks[3:]))
    for done, (call, batch) in enumerate(batches):
        if batch[0].game != HOLDEM.name:
            db.require("omaha")
        if len(batches) > 10:
            progress("Counting the all-ins", done / len(batches))
        for row in db.ask(call):
            if row["count"]:
                counts[batch[row["deal"] - 1]][row["share"]] = row["count"]
    return {contest: shares or {1: 1} for contest, shares in counts.items()}  # A pot with no rival is won.


def _batches(contests: Iterable[Contest]) -> Iterator[tuple[Call, list[Contest]]]:
    alike = defaultdict(list)
    for contest in contests:
        board, dead, *hands = contest.masks
        is_stored = contest.game == HOLDEM.name and len(hands) == 2 and not board | dead
        alike[contest.game, _STORED_BATCH if is_stored else _BATCH if board else _PREFLOP_BATCH].append(contest)
    for (game, size), group in alike.items():
        for start in range(0, len(group), size):
            batch = group[start : start + size]
            masks = [list(contest.masks) for contest in batch]
            if game != HOLDEM.name:
                yield Call("_core.omaha_all_in_shares", masks, game.endswith("hi-lo")), batch
            else:
                yield Call("_core.all_in_matchups" if size == _STORED_BATCH else "_core.all_in_shares", masks), batch
