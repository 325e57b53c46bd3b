"""A game is a value: kernels, SQL and questions take their constants from it."""

from dataclasses import dataclass, replace
from math import comb

from pokerdb.schema.cards import ALL_TWOS, CARDS, RANKS, SUITS, mask_of
from pokerdb.schema.categories import CATEGORIES, FLUSH, FULL_HOUSE, STRAIGHT, TRIPS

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
    pack: str = "holdem"
    """The pack that answers for it."""
    hand_sizes: tuple[int, ...] = (2,)
    """How many cards a typed hand may have."""
    aliases: tuple[str, ...] = ()
    """Its other names, in snake case."""
    rules: str = ""

    @property
    def combos(self) -> int:
        return self.hands_left(0)

    @property
    def is_split(self) -> bool:
        """Whether a low takes half of the pot."""
        return bool(self.low and self.low.qualifier)

    def table(self, name: str) -> str:
        """Its classes, class_counts, plain_ranks, flush_ranks or rank_hits. A game with its own ranking has its own."""
        return f"_core.{name}" + f"_in_{self.name.replace('-', '_')}" * (self.ranking != CATEGORIES)

    @property
    def classes(self) -> int:
        """How many values five cards can have: one for each multiset of ranks, and one more for each flush."""
        ranks, is_lowball = len(self.deck.ranks), self.low == Low()
        return comb(ranks + HAND_SIZE - 1, HAND_SIZE) - ranks + (0 if is_lowball else comb(ranks, HAND_SIZE))

    def unseen(self, players: int = 1, on_board: int = 0) -> int:
        """The cards left once so many players, and so much of the board, are dealt."""
        return self.deck.size - players * self.hole_cards - on_board

    def hands_left(self, players: int, on_board: int = 0) -> int:
        """The hands that one more player could hold."""
        return comb(self.unseen(players, on_board), self.hole_cards)

    def runouts(self, players: int, on_board: int = 0) -> int:
        """The ways to finish the board: 1,712,304 for two hold'em hands before the flop."""
        return comb(self.unseen(players, on_board), self.board_cards - on_board)


def _swapped(ranking: tuple[str, ...], one: int, other: int) -> tuple[str, ...]:
    trade = {CATEGORIES[one]: CATEGORIES[other], CATEGORIES[other]: CATEGORIES[one]}
    return tuple(trade.get(category, category) for category in ranking)


def _hi_lo(game: Game, low_rule: str, *aliases: str) -> Game:
    endings = ("hi_lo", "hi/lo", "hilo", "high_low", "high/low", "8", "8_or_better", "eight_or_better")
    return replace(
        game,
        name=f"{game.name}-hi-lo",
        low=Low("8"),
        aliases=(*aliases, *(f"{name}_{ending}" for name in (game.name, *game.aliases) for ending in endings)),
        rules=f"{game.rules} Half the pot goes to the best low of five different ranks, eight or under, with aces low. "
        f"{low_rule} With no low, the high takes all.",
    )


HOLDEM = Game(
    "holdem",
    aliases=("hold_em", "texas_holdem", "texas_hold_em", "nlh", "nlhe", "no_limit_holdem"),
    rules="The best five of two hole cards and the board play.",
)
OMAHA = Game(
    "omaha",
    hole_cards=4,
    must_play=2,
    pack="omaha",
    hand_sizes=(4, 5, 6),
    aliases=("plo", "pot_limit_omaha"),
    rules="Exactly two cards play from the hand, and three from the board.",
)
OMAHA_HI_LO = _hi_lo(OMAHA, "Each half picks its own two cards.", "plo8", "o8", "omaha8")
SHORT_DECK = Game(
    "short-deck",
    Deck(RANKS[RANKS.index("6") :]),
    ranking=_swapped(CATEGORIES, FLUSH, FULL_HOUSE),
    pack="short_deck",
    aliases=("6+", "6_plus", "six_plus", "shortdeck", "short_deck_holdem", "6+_holdem"),
    rules="The deck runs from 6 to ace. A6789 is the lowest straight, a flush beats a full house, "
    "and a straight beats trips.",
)
SHORT_DECK_TRIPS = replace(
    SHORT_DECK,
    name="short-deck-trips",
    ranking=_swapped(SHORT_DECK.ranking, TRIPS, STRAIGHT),
    aliases=("6+_trips",),
    rules=SHORT_DECK.rules.replace("a straight beats trips", "trips beat a straight"),
)
STUD = Game(
    "stud",
    hole_cards=7,
    board_cards=0,
    pack="stud",
    hand_sizes=tuple(range(1, 8)),
    aliases=("seven_card_stud", "7_card_stud", "7_stud"),
    rules="Each player gets seven cards and plays the best five. There is no board.",
)
STUD_HI_LO = _hi_lo(STUD, "Each half picks its own five cards.", "stud8")
RAZZ = replace(
    STUD,
    name="razz",
    low=Low(),
    aliases=("seven_card_razz",),
    rules="The lowest five of seven cards win. Aces are low, pairs count, and straights and flushes do not.",
)

GAMES = {game.name: game for game in (HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK, SHORT_DECK_TRIPS, STUD, STUD_HI_LO, RAZZ)}
