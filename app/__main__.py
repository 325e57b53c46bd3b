"""The start of the `pokerdb` command, and of `python -m pokerdb`."""

import gc
import sys


def start() -> None:
    # Imports make most of a short run's objects and none of its garbage, so collections skip them.
    gc.disable()
    try:
        from pokerdb.cli.main import main
    except KeyboardInterrupt:
        sys.exit(130)
    gc.freeze()
    gc.enable()
    main()


if __name__ == "__main__":
    start()
