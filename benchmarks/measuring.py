"""Timing calls and processes, and the lines of the report."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

Question = TypeVar("Question")

# `--cpu` makes this time.process_time.
clock = time.perf_counter


class Line(NamedTuple):
    """A figure of pokerdb's beside a baseline. The target is met if ours / baseline is at most `most`, if any."""

    question: str
    ours: float
    baseline_name: str
    baseline: float
    most: float | None
    unit: str = "s"

    def __str__(self) -> str:
        ours, baseline = (_amount(value, self.unit) for value in (self.ours, self.baseline))
        return f"| {self.question} | {ours} | {self.baseline_name}, {baseline} | {self._ratio(self.share)} |"

    @property
    def share(self) -> float:
        return self.ours / self.baseline

    @property
    def miss(self) -> str | None:
        """What to say if the target is missed."""
        if self.most is None or self.share <= self.most:
            return None
        return f"Missed: {self.question}: {self._ratio(self.share)}, where the target is {self._ratio(self.most)}."

    def _ratio(self, share: float) -> str:
        if share >= 1 or self.unit != "s":
            return f"{share:.3g}x"
        return (f"{1 / share:,.0f}" if share < 0.01 else f"{1 / share:.3g}") + "x faster"


HEADER = "| Question | pokerdb | Baseline | Ratio |\n|---|---|---|---|"


def _amount(value: float, unit: str) -> str:
    if unit != "s":
        return f"{value:,.0f} {unit}"
    scale, name = next(pair for pair in ((1, "s"), (1e-3, "ms"), (1e-6, "us"), (0, "ns")) if value >= pair[0])
    return f"{value / (scale or 1e-9):.3g} {name}"


def race(
    questions: Iterable[Question],
    ours: Callable[[Question], float],
    peer: Callable[[Question], float],
    tolerance: float = 1e-9,
) -> tuple[float, float]:
    """Median seconds of each, taking turns. The first question warms up. Their equities must agree."""
    seconds = []
    for question in questions:
        start = clock()
        our_answer = ours(question)
        middle = clock()
        peer_answer = peer(question)
        seconds.append((middle - start, clock() - middle))
        check_agree(question, our_answer, peer_answer, tolerance)
    return median(pair[0] for pair in seconds[1:]), median(pair[1] for pair in seconds[1:])


def check_agree(question: object, ours: float, peers: float, tolerance: float = 1e-9) -> None:
    if abs(ours - peers) > tolerance:
        raise SystemExit(f"The answers differ on {question}: pokerdb has {ours}, and the peer {peers}.")


class Run(NamedTuple):
    seconds: float
    megabytes: float


# A child's peak memory starts at its parent's, so a small process starts the command and measures it.
_MEASURER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, peak / 1e6)
"""


def run_process(command: Sequence[object], environment: Mapping[str, str] | None = None) -> Run:
    """Time and peak memory."""
    arguments = [sys.executable, "-c", _MEASURER, *map(str, command)]
    done = subprocess.run(arguments, capture_output=True, text=True, env={**os.environ, **(environment or {})})
    if done.returncode:
        raise SystemExit(f"{arguments[3:]} failed: {done.stderr}")
    wall, cpu, megabytes = map(float, done.stdout.split())
    return Run(cpu if clock is time.process_time else wall, megabytes)
