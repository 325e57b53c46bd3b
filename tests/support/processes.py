"""Real processes for tests of signals, locks and permissions."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

# Only a hang takes this long.
PATIENCE = 120

POKERDB = ("-m", "pokerdb")

WINDOWS = sys.platform == "win32"
posix_only = pytest.mark.skipif(WINDOWS, reason="needs POSIX signals, permissions, links or terminals")


@contextmanager
def python(*arguments, before=lambda: None, env=(), **options):
    """A running Python, killed at the end if it is still there. `before` runs in it first."""

    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A test run in the background inherits it as ignored.
        before()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, *map(str, arguments)]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""} | dict(env)
    first = {} if WINDOWS else {"preexec_fn": prepare}
    with subprocess.Popen(command, text=True, env=buffered, **pipes | first | options) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    """Its exit status, standard output and standard error."""
    out, err = process.communicate(timeout=PATIENCE)
    return process.returncode, out, err


def wait_for(condition, process):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def client(path, sql):
    """Another program that has run `sql` on the file and keeps it open for writing. It is killed, not closed."""
    program = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); c.execute(sys.argv[2]); print(flush=True); input()"
    with python("-c", program, path, sql) as process:
        assert process.stdout.readline(), process.stderr.read()
        yield


def obey_permissions():
    """For `before`: root gives up its right to ignore file permissions, in that process alone."""
    if os.geteuid() == 0:
        drop_capability, override, read_and_search = 24, 1, 2
        for capability in (override, read_and_search):
            assert ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0) == 0
