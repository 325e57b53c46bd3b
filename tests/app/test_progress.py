"""Any wait shows progress on a terminal, and nowhere else."""

import io
import sys
import time

import pytest
from processes import PATIENCE

from pokerdb.query.session import Session
from pokerdb.render import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.getvalue():
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.fixture
def attach_terminal(monkeypatch):
    """Called from the test, since pytest sets the streams again after the fixtures."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)

    def attach():
        monkeypatch.setattr(sys, "stderr", terminal := Terminal())
        return terminal

    return attach


def test_a_question_that_reports_nothing_shows_a_bar_while_it_waits(cli, attach_terminal, monkeypatch):
    terminal, ask = attach_terminal(), Session.ask
    monkeypatch.setattr(Session, "ask", lambda db, call: terminal.wait_for("Working") or ask(db, call))
    assert cli("ask", "ways", "--format", "json").json["rows"][0]["count"] == 1326


def test_the_bar_of_a_query_is_gone_before_its_first_row_reaches_the_terminal(cli, attach_terminal, monkeypatch):
    def slow_records(cursor):
        terminal.wait_for("Working")
        yield from cursor.fetchall()

    monkeypatch.setattr(sys, "stdout", terminal := attach_terminal())
    monkeypatch.setattr("pokerdb.render.results.records_of", slow_records)
    assert cli("sql", "SELECT 52 AS cards", "--format", "csv").status == 0
    assert terminal.getvalue().endswith("cards\n52\n")


def test_a_quick_answer_shows_no_bar(cli, attach_terminal, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", PATIENCE)
    terminal = attach_terminal()
    assert (cli("ask", "ways").status, terminal.getvalue()) == (0, "")


def test_a_build_within_a_question_shares_its_bar(attach_terminal):
    terminal = attach_terminal()
    with progress.progress_bar() as question, progress.progress_bar() as build:
        build("Counting", 0.5)
        terminal.wait_for("50%")
        assert build is question


def test_a_log_file_gets_no_bar(capsys):
    with progress.progress_bar() as bar:
        bar("Counting", 0.5)
    assert capsys.readouterr() == ("", "")
