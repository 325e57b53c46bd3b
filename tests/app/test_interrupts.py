"""Stopping a command while DuckDB is at work."""

import os
import signal
from threading import Timer

import duckdb
import pytest

from pokerdb.cli.interrupts import interruptible


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_a_query_is_an_interrupt_and_not_an_error(number):
    before = signal.getsignal(number)
    with duckdb.connect(config={"threads": 1}) as connection, pytest.raises(KeyboardInterrupt), interruptible():
        Timer(0.1, os.kill, [os.getpid(), number]).start()
        while True:  # Short queries, since closing a connection can wait for the one that was interrupted.
            connection.execute("SELECT max(hash(range)) FROM range(100_000_000)").fetchall()
    assert signal.getsignal(number) is before
