"""A hand as it was played, and the reasons for which one is left out."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

Cards = tuple[str, ...]

REASONS = {
    "cut_off": "cut off",
    "cancelled": "cancelled",
    "other_game": "of another game",
    "does_not_add_up": "not adding up",
    "unreadable": "unreadable",
    "duplicate": "counted already",
    "no_player": "without the player",
    "other_site": "from another site",
    "not_a_history": "not a hand history",
}


class Skip(Exception):
    """A hand or a file is left out, for one of `REASONS`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Heading(NamedTuple):
    site: str
    number: str
    time: datetime
    game: str
    currency: str
    big_blind: int


@dataclass(slots=True)
class Player:
    """Amounts are in hundredths."""

    name: str
    stack: int
    cards: Cards = ()
    was_dealt: bool = False
    """The history was written for this player, so it has their cards whether or not they were shown."""
    took_part: bool = False
    folded_at: int | None = None
    """The cards on the board when they folded."""
    is_all_in: bool = False
    cashed_out: bool = False
    ante: int = 0
    dead: int = 0
    bets: int = 0
    collected: int = 0
    cash_out: int = 0
    cash_out_risk: int = 0
    """What a cash-out cost, where the cards held. It can be paid on several streets."""
    forfeits: bool = False
    """The site keeps what they would have won."""

    @property
    def paid(self) -> int:
        return self.ante + self.dead + self.bets

    @property
    def net(self) -> int:
        return self.collected + self.cash_out - self.cash_out_risk - self.paid


@dataclass(slots=True)
class Hand:
    heading: Heading
    players: dict[str, Player] = field(default_factory=dict)
    boards: dict[str, Cards] = field(default_factory=dict)
    """One for each runout."""
    board: Cards = ()
    """The first of those."""
    last_action_at: int = 0
    """The cards on the board when betting ended."""
    cash_drop: int = 0
    pot: int = 0
    fees: int = 0

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.players.values() if player.took_part and player.folded_at is None]
