"""Ranges on the screen, in plain letters and broken only after a comma, so that they paste back."""

from collections.abc import Iterable
from textwrap import wrap

from rich.text import Text

_WIDTH = 80


def labelled_ranges(ranges: Iterable[tuple[str, str]]) -> Text:
    """Each range beside its label. A line that runs on holds nothing but the range."""
    listed = list(ranges)
    indent = max(len(label) for label, _ in listed) + 2
    lines = []
    for label, text in listed:
        first, *others = wrap(text.replace(",", ", "), _WIDTH - indent, break_long_words=False, break_on_hyphens=False)
        lines.append(Text.assemble((label.ljust(indent), "dim"), first.replace(" ", "")))
        lines += [Text(" " * indent + line.replace(" ", "")) for line in others]
    return Text("\n").join(lines)
