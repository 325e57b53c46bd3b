"""Text that is too long for a command line, or too awkward to quote there."""

import sys
from pathlib import Path

from pokerdb.query.decoding import decoded
from pokerdb.query.wording import quoted
from pokerdb.render.progress import progress_bar
from pokerdb.schema.errors import InputError


def text_of(word: str, what: str, encoding: str | None, most_bytes: int = -1) -> str:
    """@FILE stands for that file's text, and - for standard input. Any other word stands for itself."""
    if word == "-":
        with progress_bar() as bar:
            if sys.stdin.isatty():  # It would be drawn over what is typed.
                bar.close()
            data = sys.stdin.buffer.read(most_bytes)
        if not data.strip():
            raise InputError(f'Standard input holds no {what}. Pipe in just one, or name a file as "@FILE".')
        return decoded(data, "Standard input", encoding).text
    if word[:1] != "@":
        return word
    try:
        with Path(word[1:]).expanduser().open("rb") as file:
            data = file.read(most_bytes)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"Cannot read the {what} file {quoted(word[1:])}: {cause}. Check the path.") from error
    return decoded(data, quoted(word[1:]), encoding).text
