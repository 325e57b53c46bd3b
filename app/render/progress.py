"""A progress bar on standard error, where that is a terminal. Any wait gets one, whether or not its work reports."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from threading import Lock, Timer
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress as Display

Item = TypeVar("Item")

QUIET_SECONDS = 1.25
_WORKING = "Working"


class Bar:
    """Call it with the stage in hand and the fraction done. It pulses while that is 0."""

    def __init__(self) -> None:
        self._display: Display | None = None
        self._lock = Lock()
        self._timer = Timer(QUIET_SECONDS, self._appear)
        self._timer.daemon = True
        self._is_live = bool(sys.stderr and sys.stderr.isatty())
        if self._is_live:
            self._timer.start()

    def __call__(self, stage: str, done: float) -> None:
        self._appear()
        self.describe(stage, done)

    def describe(self, stage: str, done: float) -> None:
        """If the bar is showing."""
        if display := self._display:
            [task] = display.tasks
            task.description, task.completed, task.total = stage, min(done, 0.999), 1 if done else None

    def until_printing(self, rows: Iterator[Item], is_watched: bool) -> Iterator[Item]:
        """The same rows, once the first is ready. A bar would tear rows that someone watches, so it ends there."""
        first = list(islice(rows, 1))
        if is_watched:
            self.close()
        return chain(first, rows)

    def close(self) -> None:
        self._timer.cancel()
        with self._lock:
            self._is_live = False
            if self._display:
                self._display.stop()
                self._display = None

    def _appear(self) -> None:
        with self._lock:
            if self._is_live and not self._display:
                self._display = _started_display()


_open: list[Bar] = []


@contextmanager
def progress_bar() -> Iterator[Bar]:
    """It appears at the first report, or after QUIET_SECONDS. Work within work, such as a build, shares one bar."""
    for outer in _open[:1]:
        yield outer
        outer.describe(_WORKING, 0)
        return
    _open.append(bar := Bar())
    try:
        yield bar
    finally:
        _open.remove(bar)
        bar.close()


def _started_display() -> "Display":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description:<32}"), BarColumn(30), TaskProgressColumn(), TimeElapsedColumn())
    display = Progress(*columns, console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=False)
    display.add_task(_WORKING, total=None)
    display.start()
    return display
