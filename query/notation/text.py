"""Typed text in its tidy form."""

import re

from pokerdb.query.wording import printed, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation import spelling

MAX_TEXT_LENGTH = 200_000

_TIDY = str.maketrans(spelling.FANCY_CHARACTERS, spelling.TIDY_CHARACTERS, spelling.INVISIBLE_CHARACTERS)


def decoded(data: bytes) -> str:
    """A small text file as editors save it: UTF-8, UTF-16 with its mark, or else Windows-1252."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def tidied(typed: str) -> str:
    """The text with suit signs, dashes, spaces and quotes in their plain forms."""
    if not isinstance(typed, str):
        raise InputError(f"Expected text, not {quoted(printed(typed, repr))}.")
    if len(typed) > MAX_TEXT_LENGTH:
        raise InputError(f"That is {len(typed):,} characters, and the limit is {MAX_TEXT_LENGTH:,}. Shorten it.")
    return typed.translate(_TIDY)


def snake_case(typed: str) -> str:
    return re.sub("[ _-]+", "_", tidied(typed).lower()).strip("_")
