"""Stopping a command that has begun to write a file."""

import signal

import pytest
from processes import ending, posix_only, python

# An export that stalls after its first file.
STALLED = """
import sys
from pokerdb.cli.main import main
from pokerdb.query.export.source import Source
query = sys.argv.pop()
def stall(source, view, rows):
    if rows:
        print(flush=True)
        source.connection.execute(query).fetchall()
Source.advance = stall
main()
"""
QUERIES = {
    "heeds signals": "SELECT max(hash(range)) FROM range(10_000_000_000_000)",
    "looks for none": "SELECT levenshtein(repeat('a', 1000000), repeat('b', 1000000))",
}


@posix_only
@pytest.mark.parametrize(("number", "query"), [(signal.SIGINT, "heeds signals"), (signal.SIGTERM, "looks for none")])
def test_a_signal_during_a_query_ends_the_command_and_leaves_no_file(db_path, tmp_path, number, query):
    with python("-c", STALLED, "export", tmp_path, "--view", "combos", "--db", db_path, QUERIES[query]) as process:
        assert process.stdout.readline() and any(tmp_path.iterdir())
        process.send_signal(number)
        assert ending(process) == (130, "", "")
    assert not any(tmp_path.iterdir())
