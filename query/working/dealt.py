"""Five cards: the textbook's count of each category."""

from pokerdb.query.working.terms import Factor, Term, chosen, less, number
from pokerdb.schema.cards import SUITS
from pokerdb.schema.games import HAND_SIZE, HOLDEM, Game

_SUITS = len(SUITS)


def dealt_terms(category: str, top: str = "", or_better: bool = False, game: Game = HOLDEM) -> list[Term]:
    """`top` is the rank of a pair or of a straight flush's top card, where only that one counts."""
    ranks = game.deck.ranks
    own = None if not top else len(ranks) - ranks.index(top) if or_better else 1
    better = game.ranking[game.ranking.index(category) + 1 :] if or_better else ()
    terms = [Term(_factors(name, game, None), name.replace("_", " ")) for name in reversed(better)]
    return [*terms, Term(_factors(category, game, own), category.replace("_", " "))]


def _factors(category: str, game: Game, leading: int | None) -> list[Factor]:
    """`leading` is how many ranks the cards that count most may have, if not all."""
    ranks, runs = len(game.deck.ranks), len(game.deck.straights)
    any_suits = [number(_SUITS)] * HAND_SIZE
    mixed_suits = less(any_suits, number(_SUITS), "ways to pick suits that are not all one")
    no_straight = less([chosen(ranks, HAND_SIZE)], number(runs), "sets of ranks that are no straight")

    def group(size: int, name: str, among: int) -> list[Factor]:
        return [number(among, f"rank{'s' * (among > 1)} for the {name}"), chosen(_SUITS, size, "suits")]

    def kickers(count: int, among: int) -> list[Factor]:
        cards = "the odd card" if count == 1 else "the odd cards"
        return [chosen(among, count, f"ranks for {cards}"), *[number(_SUITS, "suits")] * count]

    two_ranks = chosen(ranks, 2, "ranks for the pairs")
    return {
        "straight_flush": [number(leading or runs, "runs of five ranks"), number(_SUITS, "suits")],
        "four_of_a_kind": [*group(4, "four", ranks), *kickers(1, ranks - 1)],
        "full_house": [*group(3, "three", ranks), *group(2, "pair", ranks - 1)],
        "flush": [no_straight, number(_SUITS, "suits")],
        "straight": [number(runs, "runs of five ranks"), mixed_suits],
        "three_of_a_kind": [*group(3, "three", ranks), *kickers(2, ranks - 1)],
        "two_pair": [two_ranks, *[chosen(_SUITS, 2, "suits")] * 2, *kickers(1, ranks - 2)],
        "pair": [*group(2, "pair", leading or ranks), *kickers(3, ranks - 1)],
        "high_card": [no_straight, mixed_suits],
    }[category]
