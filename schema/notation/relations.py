"""The ranges that are named for how they stand to a hero."""

from pokerdb.schema.cards import RANK_PAIRS, RANKS

MEANINGS = {
    "bigger_pair": "A bigger pair is a pocket pair above both of the hero's cards.",
    "dominating": "A pair is dominated by a bigger pair. Any other hand is dominated by one that shares a rank with "
    "it and has a higher other card, and by a pair of its lower rank or above.",
}


def terms(relation: str, high: str, low: str) -> str:
    """The range for a hero of these ranks, in range notation. It is '' where no hand qualifies."""
    above = RANKS[RANKS.index(high) + 1 :]
    if relation == "bigger_pair" or high == low:
        return {0: "", 1: "AA"}.get(len(above), f"{above[:1] * 2}+")
    between = RANKS[RANKS.index(low) + 1 : RANKS.index(high)]
    better_kicker = [high + between[0] + ("+" if between[1:] else "")] if between else []
    return ",".join([f"{low}{low}+", *(rank + own for own in (high, low) for rank in above[::-1]), *better_kicker])


def by_rank_pair(relation: str) -> list[str]:
    return [terms(relation, RANKS[high], RANKS[low]) for low, high in RANK_PAIRS]
