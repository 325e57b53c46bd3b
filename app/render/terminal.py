"""What the terminal can show. Piped, or under NO_COLOR, output is plain ASCII text."""

import os
import sys
from contextvars import ContextVar
from typing import TextIO

# Set while a screen is made for a page of the dashboard, which shows any sign.
IN_PAGE = ContextVar("in a page", default=False)


def is_styled(stream: TextIO | None = None) -> bool:
    stream = stream or sys.stdout
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def has_symbols() -> bool:
    """Whether suits and bars may be drawn."""
    return IN_PAGE.get() or (is_styled() and (sys.stdout.encoding or "").lower().startswith("utf"))
