"""The errors that carry a message for the user.

A message names an argument as `board=` or `hero=JJ`, in backticks. The command spells those as flags.
"""


class InputError(ValueError):
    """The input cannot be read or is impossible. The message names the cause and the way out."""


class DatabaseError(RuntimeError):
    """The database file cannot be read or built. The message names the cause and the way out."""


class ReadOnlyError(DatabaseError):
    """The database file may not be replaced."""
