"""Figures for a person to read. Rounding never turns the possible into 0% or the uncertain into 100%."""

from math import floor, isinf, log10


def number(value: float) -> str:
    """A count: whole, or to four decimals at most for a weighted range."""
    if isinstance(value, int):
        return f"{value:,}"
    return f"{value:.3g}" if 0 < abs(value) < 0.001 else f"{value:,.4f}".rstrip("0").rstrip(".")


def percent(probability: float) -> str:
    """Two decimals, or more where three significant digits of the chance, or two of its miss, need them."""
    if probability <= 0 or probability >= 1 - 1e-14:
        return "0%" if probability <= 0 else "100%"
    if probability < 1e-9:
        return f"{100 * probability:.2e}%"
    decimals = max(2, -floor(log10(probability)), -1 - floor(log10(1 - probability)))
    return f"{100 * probability:.{decimals}f}%"


def ratio(value: float) -> str:
    if isinf(value):
        return "over 1e+308"
    if value >= 1e12 or 0 < value < 0.01:
        return f"{value:.3g}"
    return f"{value:,.{0 if value >= 1000 else 1 if value >= 10 else 2}f}".removesuffix(".00").removesuffix(".0")


def one_in(probability: float) -> str:
    return f"1 in {ratio(1 / probability)}" if probability > 0 else "never"


def odds(probability: float) -> str:
    """Odds against, as 'N to 1'."""
    return f"{ratio(max(1 - probability, 0) / probability)} to 1" if probability > 0 else "-"


def chance(count: float, total: float) -> str:
    """A chance in all its forms: '3,744 of 2,598,960 = 0.144%, 1 in 694.2, odds against 693.2 to 1'."""
    text = f"{number(count)} of {number(total)} = {percent(count / total)}"
    return f"{text}, {one_in(count / total)}, odds against {odds(count / total)}" if 0 < count < total else text
