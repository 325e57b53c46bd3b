"""What other shells do to arguments, and those of Windows leave undone."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator

from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError

_OPENING = re.compile(r"(--[\w-]+=|)'([^'\s]*'?)")


def with_quotes_joined(arguments: Iterable[str]) -> Iterator[str]:
    """cmd.exe takes single quotes for text, so it hands 'TT+, AQs+' over as two words, which would be two players."""
    words = list(arguments)
    while words:
        if opening := _OPENING.fullmatch(words[0]):
            inside = [opening[2], *words[1:]]
            if count := next((place for place, word in enumerate(inside, 1) if word.endswith("'")), 0):
                words[:count] = [opening[1] + " ".join(inside[:count])[:-1]]
            elif sys.platform == "win32":  # It may have taken the rest away, at a >, a | or an &.
                raise InputError(f"The quote in {quoted(' '.join(words))} is not closed. Use double quotes.")
        yield words.pop(0)


def matching_paths(typed: str) -> list[str]:
    """The paths that * and ? match, or else the path as it is. Brackets are part of a name."""
    pattern = os.path.expanduser(typed).replace("[", "[[]")  # noqa: PTH111
    is_pattern = ("*" in typed or "?" in typed) and not os.path.lexists(typed)
    return (is_pattern and sorted(glob.glob(pattern))) or [typed]  # noqa: PTH207
