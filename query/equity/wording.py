"""What every game's equity says about itself."""

from collections.abc import Iterable

TINY_WEIGHTS = "The weights are too small to count. Scale them up: only their ratios matter."
WHOLE_POT = "Equity is the average share of the pot when all are in. A tie splits the pot, and is not counted as a win."


def about_weights(ranges: Iterable[str]) -> str:
    """A further sentence, if any of these ranges in clean notation has a weight."""
    return " A hand of weight 0.5 counts half as often." * any(":" in text for text in ranges)
