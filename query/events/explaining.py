"""The working of an event's count: a formula from its cells, or else its cases."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import comb, prod

from pokerdb.query.events.clauses import (
    Clause,
    Compares,
    Count,
    Event,
    Holds,
    InRange,
    Joined,
    Makes,
    Not,
    Texture,
    all_of,
    clauses_in,
    conjuncts,
    in_words,
    truth_of,
)
from pokerdb.query.events.counting.cells import Cell, Cells
from pokerdb.query.events.deal import Deal
from pokerdb.query.events.reading.vocabulary import VOCABULARY
from pokerdb.query.working.combos import combo_terms
from pokerdb.query.working.dealt import dealt_terms
from pokerdb.query.working.terms import Factor, Term, chosen, number
from pokerdb.schema.cards import HAND_COMBOS, RANK_NAMES, RANK_PLURALS, RANKS, cards_in, mask_of, split_cards, written
from pokerdb.schema.games import HAND_SIZE

# The ways to share the cards out among the cells, past which a formula is no help to a reader.
_MOST_TAKES = 30_000
_MOST_CASES = 8

Cases = list[tuple[str, Event]]
"""Events of which exactly one holds whenever another does, each with its words."""


def terms_of(deal: Deal) -> list[Term] | None:
    """None where there is no short formula."""
    table, parts = deal.table, deal.parts
    if cells := Cells.of(deal):
        return _from_cells(cells)
    if len(parts) == 1 and parts[0].size == 2 and deal.own_clauses(parts[0]) == deal.clauses and not deal.has_crowd:
        hands = deal.candidates(parts[0], deal.event) or {}
        return combo_terms({written(cards_in(mask)): weight for mask, weight in hands.items()}, deal.live)
    match deal.event:
        case Makes("hand", category=str(category), ranks=ranks, or_better=or_better):
            if table.hand_size == HAND_SIZE and deal.live == table.game.deck.mask:
                return dealt_terms(category, ranks, or_better, table.game)
    return None


def _from_cells(cells: Cells) -> list[Term] | None:
    """The cases in which the event holds or, if those are more, all deals less the cases in which it fails."""
    if prod(comb(len(cells.cells) + part.size - 1, part.size) for part in cells.parts) > _MOST_TAKES:
        return None
    leading = [number(cells.factor, f"hands for {cells.ranged.name}")] if cells.ranged else []
    names = [_cell_name(cell, cells.cells) for cell in cells.cells]
    by_truth: dict[bool | None, list[Term]] = {True: [], False: []}
    for takes in _takes([part.size for part in cells.parts], [cell.cards.bit_count() for cell in cells.cells]):
        left, factors = [cell.cards.bit_count() for cell in cells.cells], list(leading)
        held = {clause: cells.held_already(clause) for clause in cells.clauses}
        for part, taken in zip(cells.parts, takes, strict=True):
            for place in (place for place, count in enumerate(taken) if count):
                where = f" for {part.name}" if cells.parts[1:] else ""
                factors.append(chosen(left[place], taken[place], names[place] + where))
                left[place] -= taken[place]
                for clause in cells.cells[place].counted_by:
                    held[clause] += taken[place] * (part.name in cells.deal.needs(clause))
        truths: dict[Clause, bool] = {clause: clause.allows(count) for clause, count in held.items()}
        by_truth[truth_of(cells.deal.event, truths.get)].append(Term(factors))
    if len(by_truth[True]) <= len(by_truth[False]) + 1:
        return by_truth[True]
    every: list[Factor] = [*leading, *(chosen(*draw) for draw in cells.deal.random_draws)]
    return [Term(every, "all deals"), *(Term(term.factors, "less", -1) for term in by_truth[False])]


def _takes(sizes: Sequence[int], left: Sequence[int]) -> Iterator[tuple[tuple[int, ...], ...]]:
    """For each part, how many cards it takes from each cell."""
    if not sizes:
        yield ()
        return
    for taken in _splits(sizes[0], left):
        for others in _takes(sizes[1:], [cards - gone for cards, gone in zip(left, taken, strict=True)]):
            yield taken, *others


def _splits(size: int, left: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not size:
        yield (0,) * len(left)
    elif size <= sum(left):
        for first in range(min(size, left[0]), -1, -1):
            yield from ((first, *rest) for rest in _splits(size - first, left[1:]))


def _cell_name(cell: Cell, cells: Sequence[Cell]) -> str:
    if not cell.counted_by:
        return "other cards" if cells[1:] else "cards"
    nouns = list(dict.fromkeys(clause.noun for clause in cell.counted_by))
    if cell.cards.bit_count() <= 1 + 3 * (len(nouns) > 1) or any(noun.startswith("of ") for noun in nouns):
        return "from " + ",".join(cards_in(cell.cards))
    is_rest = any(set(cell.counted_by) < set(other.counted_by) for other in cells)
    return "other " * is_rest + " that are ".join(nouns)


def splits_of(deal: Deal, event: Event) -> Iterator[Cases]:
    """Ways to split the event into cases, the most telling first. They look at no further card."""
    for term in conjuncts(event):
        if isinstance(term, Joined) and len(term.terms) <= _MOST_CASES:
            cases = [all_of(*map(Not, term.terms[:at]), each) for at, each in enumerate(term.terms)]
            yield [(in_words(each) + ", and none above" * bool(at), cases[at]) for at, each in enumerate(term.terms)]
    ranked = [each for each in clauses_in(event) if isinstance(each, Makes | Holds | Compares) and each.holders]
    clause = (ranked or clauses_in(event))[0]
    if isinstance(clause, Compares) or (isinstance(clause, Makes) and clause.or_better and ranked):
        player = clause.subject if clause.subject != "anyone" else clause.holders[-1]
        if player != "anyone":
            names = reversed(deal.table.game.ranking)
            makes = [Makes(player, clause.street, f"{player} makes {name}", name, "", False, False) for name in names]
            yield [(each.words.replace("_", " "), each) for each in makes]
    if ranked and clause.subject in deal.fixed:
        yield _by_matches(deal, clause)
    elif clause.subject in ("hero", "villain") and deal.table.hand_size == 2:
        yield from (_by_hole_cards(clause.subject, kind) for kind in (_shape, _top_card))
    yield _by_texture(clause)


def _by_matches(deal: Deal, clause: Clause) -> Cases:
    """By the cards on the board that are of a known hand's suit, if a flush is at stake, or else of its ranks."""
    hand = cards_in(deal.fixed[clause.subject])
    if "flush" in clause.words:
        suits = [VOCABULARY["KIND"][name] for name in ("spades", "hearts", "diamonds", "clubs")]
        _, noun, cards = max(suits, key=lambda suit: (suit.cards & deal.fixed[clause.subject]).bit_count())
    else:
        ranks = dict.fromkeys(card[0] for card in hand)
        noun = " or ".join(RANK_PLURALS[RANKS.index(rank)] for rank in ranks)
        cards = sum(map(deal.table.game.deck.cards_of, ranks))
    counts = [Count("board", clause.street, "", cards, held, held, noun) for held in range(clause.street + 1)]
    return [(f"{noun} on the board: {each.least}", each) for each in counts]


def _by_hole_cards(player: str, kind: Callable[[str], str]) -> Cases:
    kinds: dict[str, set[int]] = defaultdict(set)
    for hand, combos in HAND_COMBOS.items():
        kinds[kind(hand)].update(mask_of(split_cards(combo)) for combo in combos)
    return [(f"{player} has {name}", InRange(player, 0, name, frozenset(masks))) for name, masks in kinds.items()]


def _shape(hand: str) -> str:
    return {"s": "suited cards", "o": "offsuit cards"}.get(hand[2:], "a pocket pair")


def _top_card(hand: str) -> str:
    return f"{RANK_NAMES[RANKS.index(hand[0])]} on top"


def _by_texture(clause: Clause) -> Cases:
    """By how often the commonest rank comes, among the cards that the clause looks at."""
    subject = "board" if clause.street else clause.subject
    if subject not in ("board", "flop", "hand"):
        return []
    names = ("unpaired", "paired", "trips", "quads")
    return [(f"{subject} is {name}", Texture(subject, clause.street, name, name)) for name in names]
