"""A game is a value: kernels, SQL and questions take their constants from it."""

from dataclasses import dataclass
from math import comb

from pokerdb.schema.cards import ALL_TWOS, CARDS, RANKS, SUITS, mask_of
from pokerdb.schema.categories import CATEGORIES

HAND_SIZE = 5


@dataclass(frozen=True)
class Deck:
    ranks: str = RANKS
    """Lowest first. The ace also plays below the lowest, in a straight."""

    @property
    def size(self) -> int:
        return len(self.ranks) * len(SUITS)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for card in CARDS if card[0] in self.ranks)

    @property
    def mask(self) -> int:
        return mask_of(self.cards)

    @property
    def straights(self) -> tuple[int, ...]:
        """The mask of each straight's ranks, lowest first."""
        bits = [1 << RANKS.index(rank) for rank in self.ranks[-1] + self.ranks]
        return tuple(sum(bits[start : start + HAND_SIZE]) for start in range(len(bits) - HAND_SIZE + 1))

    def cards_of(self, rank: str) -> int:
        """The mask of a rank's four cards."""
        return ALL_TWOS << RANKS.index(rank)


@dataclass(frozen=True)
class Low:
    """A low hand: aces are low, and straights and flushes count for nothing."""

    qualifier: str | None = None
    """The highest rank of a low that splits the pot. None where the low plays alone, pairs and all."""


@dataclass(frozen=True)
class Game:
    name: str
    deck: Deck = Deck()
    hole_cards: int = 2
    must_play: int | None = None
    """How many hole cards are in the best five, where the rules fix that."""
    board_cards: int = 5
    ranking: tuple[str, ...] = CATEGORIES
    """The categories, weakest first."""
    low: Low | None = None

    @property
    def combos(self) -> int:
        return self.hands_left(0)

    def unseen(self, players: int = 1, on_board: int = 0) -> int:
        """The cards left once so many players, and so much of the board, are dealt."""
        return self.deck.size - players * self.hole_cards - on_board

    def hands_left(self, players: int, on_board: int = 0) -> int:
        """The hands that one more player could hold."""
        return comb(self.unseen(players, on_board), self.hole_cards)

    def runouts(self, players: int, on_board: int = 0) -> int:
        """The ways to finish the board: 1,712,304 for two hold'em hands before the flop."""
        return comb(self.unseen(players, on_board), self.board_cards - on_board)


HOLDEM = Game("holdem")
