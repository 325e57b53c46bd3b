"""Ending the process on Ctrl-C even while DuckDB, which can take seconds to give up a query, has the main thread."""

import os
import signal
import sys
import time
from threading import Lock, Thread

INTERRUPTED = 130

# Held by work that has files to remove when it is interrupted. The watchdog waits for it.
NEEDS_CLEANING_UP = Lock()

_GRACE_SECONDS = 0.1
_ERASE_BAR_AND_SHOW_CURSOR = b"\r\x1b[2K\x1b[?25h"


def watch_for_ctrl_c() -> None:
    if os.name == "posix":
        arrived, announce = os.pipe()
        os.set_blocking(announce, False)
        signal.set_wakeup_fd(announce)
        Thread(target=_exit_on_ctrl_c, args=[arrived], daemon=True).start()


def _exit_on_ctrl_c(signals: int) -> None:
    while os.read(signals, 1)[0] != signal.SIGINT:
        pass
    time.sleep(_GRACE_SECONDS)
    with NEEDS_CLEANING_UP:
        if sys.stderr.isatty():
            os.write(sys.stderr.fileno(), _ERASE_BAR_AND_SHOW_CURSOR)
        os._exit(INTERRUPTED)
