"""Samples of the draw tables, counted again by dealing every card."""

from random import Random

from pokerdb.builder.core.naive_ranking import deals, mask
from pokerdb.builder.core.recounts import Comparison, Comparisons, Query, by_category, named
from pokerdb.schema.cards import CARD_IDS, split_cards
from pokerdb.schema.categories import CATEGORIES


def draws(query: Query, random: Random) -> Comparisons:
    """Two hands of five-card draw, over every draw to each of their 32 holds."""
    hands = query("SELECT abcde, cards FROM _core.draw_hands WHERE NOT starts_with(cards, 'Jk') ORDER BY abcde", [])
    for hand_id, name in random.sample(hands, 2):
        cards = [CARD_IDS[card] for card in split_cards(name)]
        drawn = [deals(size, mask(cards)) for size in range(6)]
        rows = query(f"SELECT hold, {', '.join(CATEGORIES)} FROM _core.holds WHERE hand = ?", [hand_id])
        stored = {hold: counts for hold, *counts in rows}
        for hold in range(32):
            kept = mask(card for place, card in enumerate(cards) if hold & 16 >> place)
            counted = by_category(drawn[5 - kept.bit_count()] | kept)
            yield Comparison("_core.holds", f"{name} holding {named(kept) or 'none'}", counted, stored.get(hold))


RECOUNTS = (draws,)
