"""What a short form is read as: a long form, the figure asked for, what was assumed, and the other readings."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pokerdb.query.rows import Row


class Figure(NamedTuple):
    """A chance from the rows, where the long form's screen would lead with another."""

    label: str
    of: Callable[[list[Row]], float]


def column(label: str, name: str, row: int = 0, is_denied: bool = False) -> Figure:
    return Figure(label, lambda rows: 1 - rows[row][name] if is_denied else rows[row][name])


@dataclass
class Reading:
    words: list[str]
    """The long form: a question's name, then its arguments."""
    notes: list[str] = field(default_factory=list)
    others: dict[str, "Reading"] = field(default_factory=dict)
    """What else the words may mean, each under its label."""
    figure: Figure | None = None
    repeated: "Reading | None" = None
    """A `streak` that lacks its probability, which is this reading's figure."""
    trials: int = 0
    """The size of a sample, where the words are too loose to be worth a long count."""

    def noting(self, note: str) -> "Reading":
        self.notes.append(note)
        return self

    def leading(self, figure: Figure | None) -> "Reading":
        self.figure = figure
        return self

    def beside(self, label: str, other: "Reading") -> "Reading":
        self.others[label] = other
        return self


def asking(*words: str, **options: object) -> Reading:
    """Options that are None are left out."""
    named = (("--" + name.replace("_", "-"), str(value)) for name, value in options.items() if value is not None)
    return Reading([*words, *(word for option in named for word in option)])


def command_line(words: Iterable[str]) -> str:
    """Double quotes are the only ones that bash, cmd.exe and PowerShell share. The last needs them for @ and commas."""
    return " ".join(word if re.fullmatch(r"[\w+%:./=-]+", word) else f'"{word}"' for word in ("pokerdb", "ask", *words))
