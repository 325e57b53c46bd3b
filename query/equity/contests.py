"""Many showdowns of known hands at once, in any game with a board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import fsum
from typing import NamedTuple

from pokerdb.query.session import Call, Session
from pokerdb.schema.games import GAMES, HOLDEM, Game
from pokerdb.schema.progress import Progress

# The deals in one query: enough that planning costs little, and few enough to stay small in memory.
_PREFLOP_BATCH, _BATCH, _STORED_BATCH = 25, 1000, 10_000

# The runouts that give a player each share of a pot.
ShareCounts = dict[float, int]


class Contest(NamedTuple):
    """A deal as one pot sees it: the masks of the board, the dead cards, the player and the rivals for that pot."""

    game: str
    masks: tuple[int, ...]


def mean_share(counts: ShareCounts) -> float:
    return fsum(share * count for share, count in counts.items()) / sum(counts.values())


def count_contests(db: Session, contests: Iterable[Contest], progress: Progress) -> dict[Contest, ShareCounts]:
    """Adds only the packs that these contests need."""
    counts: dict[Contest, ShareCounts] = {contest: {} for contest in contests}
    batches = list(_batches(contest for contest in counts if contest.masks[3:]))
    for done, (call, batch) in enumerate(batches):
        db.require(GAMES[batch[0].game].pack)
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
        is_stored = not GAMES[contest.game].must_play and len(hands) == 2 and not board | dead
        alike[contest.game, _STORED_BATCH if is_stored else _BATCH if board else _PREFLOP_BATCH].append(contest)
    for (name, size), group in alike.items():
        for start in range(0, len(group), size):
            batch = group[start : start + size]
            yield _call(GAMES[name], [list(contest.masks) for contest in batch], size == _STORED_BATCH), batch


def _call(game: Game, masks: list[list[int]], is_stored: bool) -> Call:
    macro = "all_in_matchups" if is_stored else "all_in_shares"
    if game is HOLDEM:
        return Call(f"_core.{macro}", masks)
    return Call(f"_core.{game.pack}_{macro}", masks, game.is_split if game.must_play else game.name)
