"""Ctrl-C and SIGTERM: a command gets a moment to unwind, and then the process ends whatever it is doing."""

import os
import signal
import sys
import time
from threading import Event, Thread
from typing import NoReturn

from pokerdb.schema.storage.scratch import remove_scratch_folders

INTERRUPTED = 130

STOPPING = Event()
"""Set by the signal. An error that follows is only a library's way to report that."""

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_GRACE_SECONDS = 0.25
_ERASE_BAR_AND_SHOW_CURSOR = b"\r\x1b[2K\x1b[?25h"


def stop_on_signals() -> None:
    """Python's handler waits while the main thread is in a kernel or a query, so another thread listens too."""
    arrived, announce = os.pipe()
    if os.name == "posix":
        os.set_blocking(announce, False)
    signal.set_wakeup_fd(announce)
    for number in _SIGNALS:
        signal.signal(number, _unwind)
    Thread(target=_listen, args=[arrived], daemon=True).start()


def leave() -> NoReturn:
    """A normal exit would wait for the threads that are still counting."""
    try:
        remove_scratch_folders()
        if os.isatty(2):
            os.write(2, _ERASE_BAR_AND_SHOW_CURSOR)
    finally:
        os._exit(INTERRUPTED)


def _unwind(*_: object) -> None:
    STOPPING.set()
    sys.unraisablehook = lambda _: None  # Inside the compiler's callbacks, Python would print the interrupt.
    raise KeyboardInterrupt


def _listen(arrived: int) -> None:
    # The dashboard's server takes the signals over, and ends by itself.
    while signal.getsignal(os.read(arrived, 1)[0]) is not _unwind:
        pass
    time.sleep(_GRACE_SECONDS)
    leave()
