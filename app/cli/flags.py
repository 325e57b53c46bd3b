"""The library's names for arguments, as the command spells them."""

import re


def flag(argument: str) -> str:
    return "--" + argument.replace("_", "-")


def with_flags(text: str) -> str:
    """'Add `hero=JJ`' is 'Add --hero JJ'."""
    return re.sub(r"`(\w+)=([^`]*)`", lambda named: f"{flag(named[1])} {named[2]}".strip(), text)
