"""Whether ranges can be dealt together at all."""

from collections.abc import Sequence
from itertools import count

from pokerdb.query.notation.ranges import Range
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import mask_of, split_cards
from pokerdb.schema.errors import InputError

# The general problem is NP-hard. Ranges that outlast this search clash too often to sample or to count.
_MOST_STEPS = 300_000


def check_dealable(ranges: Sequence[Range]) -> None:
    """Refuse ranges among which every deal repeats a card."""
    if _first_fits(ranges):
        return
    options = [[mask_of(split_cards(combo)) for combo in each.weights] for each in ranges]
    steps = count()
    dead_ends: set[tuple[int, int]] = set()

    def can_deal(waiting: list[list[int]], taken: int) -> bool:
        if not waiting:
            return True
        if (len(waiting), taken) in dead_ends:
            return False
        for mask in waiting[0]:
            if next(steps) > _MOST_STEPS:
                return False
            if not mask & taken and can_deal(waiting[1:], taken | mask):
                return True
        dead_ends.add((len(waiting), taken))
        return False

    if not can_deal(sorted(options, key=len), 0):
        raise clash_error(ranges, certain=next(steps) <= _MOST_STEPS)


def _first_fits(ranges: Sequence[Range]) -> bool:
    """Whether giving each player the first free combo works, as it nearly always does."""
    taken: set[str] = set()
    for each in ranges:
        taken.update(next((cards for cards in map(split_cards, each.weights) if taken.isdisjoint(cards)), ()))
    return len(taken) == 2 * len(ranges)


def clash_error(ranges: Sequence[Range], certain: bool) -> InputError:
    names = ", ".join(quoted(each.typed or each.text) for each in ranges if each.text != "random")
    rarely = "" if certain else ", or almost never"
    return InputError(f"{names} cannot be dealt together{rarely}: they need the same cards. Widen a range or drop one.")
