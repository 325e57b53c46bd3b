"""Compiling kernels with Numba, and running them on every core."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")

# Some kernels keep buffers per thread, so the cap bounds the build's memory on any machine.
THREADS: int = min(numba.config.NUMBA_NUM_THREADS, 32)


def kernel(function: Function) -> Function:
    """Compile without the GIL. Plain threads then share the work, and compile far faster than `prange`."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # No folder may hold the cache.
        return cast(Function, numba.njit(nogil=True)(function))


def in_parallel(task: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """The task's result for each item, in order."""
    pool = ThreadPoolExecutor(THREADS)
    try:
        return list(pool.map(task, items))
    finally:
        pool.shutdown(cancel_futures=True)


def slices(length: int) -> list[slice]:
    """One even slice of range(length) for each thread."""
    return [slice(length * part // THREADS, length * (part + 1) // THREADS) for part in range(THREADS)]
