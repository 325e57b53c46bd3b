"""Ctrl-C, closed pipes and full disks, with real processes."""

import os
import signal
import sys
from pathlib import Path

import pytest
from processes import POKERDB, ending, posix_only, python, wait_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or /dev/full")


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@linux_only
@pytest.mark.parametrize(
    "arguments",
    [
        ["sql", "SELECT sum(a.wins // (b.ties + 1)) FROM preflop_matchups a, preflop_matchups b"],
        # One value of one row, inside which DuckDB looks for no signal.
        ["sql", "SELECT levenshtein(repeat('a', 1000000), repeat('b', 1000000))"],
        ["ask", "equity", "22+,A2s+", "TT+,AJ+", "QQ+,AK", "JJ+", "--exact"],
        ["verify"],
    ],
)
def test_ctrl_c_stops_long_work_quietly(db_path, arguments):
    with python(*POKERDB, *arguments, "--db", db_path) as process:
        wait_for(lambda: cpu_seconds(process) > 1.2, process)
        process.send_signal(signal.SIGINT)
        status, _, err = ending(process)
    assert (status, err) == (130, "")


@linux_only
def test_ctrl_c_ends_a_question_whose_query_looks_for_no_signal(db_path):
    program = """
from pokerdb.cli.main import main
from pokerdb.query.session import Session
Session.ask = lambda db, call: db.rows("SELECT levenshtein(repeat('a', 1000000), repeat('b', 1000000))")
main()
"""
    with python("-c", program, "ask", "ways", "--db", db_path) as process:
        wait_for(lambda: cpu_seconds(process) > 1.2, process)
        process.send_signal(signal.SIGINT)
        assert ending(process) == (130, "", "")


@pytest.mark.parametrize("output", ["csv", "json"])
def test_a_pipe_closed_midway_ends_an_endless_query_quietly(db_path, output):
    with python(*POKERDB, "sql", "FROM range(1000000000000)", "--format", output, "--db", db_path) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 1)


@pytest.mark.parametrize("arguments", [["ask", "full house"], ["ask", "ways", "--format", "csv"], ["sql", "SELECT 1"]])
def test_a_pipe_closed_from_the_start_ends_quietly(db_path, arguments):
    with python(*POKERDB, *arguments, "--db", db_path) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 1)


@posix_only
def test_a_closed_standard_output_is_no_error(db_path):
    with python(*POKERDB, "ask", "ways", "--db", db_path, before=lambda: os.close(1)) as process:
        assert ending(process) == (0, "", "")


@linux_only
def test_output_to_a_full_disk_fails_with_one_message(db_path):
    arguments = ("ask", "ways", "--format", "csv", "--db", db_path)
    with Path("/dev/full").open("w") as full, python(*POKERDB, *arguments, stdout=full) as process:
        status, _, err = ending(process)
    assert (status, err.count("No space left on device")) == (1, 1) and "Traceback" not in err
