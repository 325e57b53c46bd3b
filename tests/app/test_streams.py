"""Arguments, pipes and encodings, as Windows hands them over."""

import errno
import io
import os
import sys
from types import SimpleNamespace

import pytest
import typer.core
from processes import POKERDB, ending, python

from pokerdb.cli import main

QUERY = "SELECT 'Aé' AS card"


def pipe_in(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_sql_is_read_as_any_shell_encodes_it(cli, monkeypatch, encoding):
    pipe_in(monkeypatch, QUERY.encode(encoding))
    assert cli("sql", "-", "--format", "csv").out == "card\nAé\n"


@pytest.mark.parametrize(
    ("text", "arguments", "answer"),
    [
        (QUERY, ["sql", "-"], "Aé"),
        ("A♠K♠", ["ask", "combos", "-"], "AsKs"),
        ('name = "Моя"\n[pays]\nflush = 6', ["ask", "draw", "AsKsQsJs2s", "--paytable", "own.toml"], "Моя"),
    ],
)
def test_the_encoding_that_a_refusal_offers_reads_the_text(cli, monkeypatch, tmp_path, text, arguments, answer):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.toml").write_bytes(data := text.encode("utf-16-le"))
    pipe_in(monkeypatch, data)
    refused = cli(*arguments)
    assert refused.status == 2 and "--encoding utf-16-le" in refused.err
    pipe_in(monkeypatch, data)
    assert answer in cli(*arguments, "--encoding", "utf-16-le").out


def test_a_pay_table_opens_whatever_its_comments_are_written_in(db, tmp_path):
    (path := tmp_path / "own.toml").write_bytes("# あ、\n[pays]\nflush = 6".encode("shift_jis"))
    assert db.paytable(path).rows == db.paytable({"pays": {"flush": 6}}).rows


def test_redirected_output_is_utf_8_whatever_the_code_page(db_path):
    arguments = ("sql", "SELECT 'A♠' AS card", "--format", "csv", "--db", db_path)
    with python(*POKERDB, *arguments, env={"PYTHONIOENCODING": "cp1252"}, encoding="utf-8") as process:
        assert ending(process) == (0, "card\nA♠\n", "")


def test_no_variable_in_an_argument_is_expanded_on_windows(db_path, monkeypatch, capsys):
    monkeypatch.setenv("CARDS", "expanded")
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["pokerdb", "sql", "SELECT '$CARDS' AS word", "--format=csv", f"--db={db_path}"])
    assert (main.run(), capsys.readouterr().out) == (0, "word\n$CARDS\n")


def test_a_closed_pipe_ends_quietly_on_windows(cli, monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(main, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32", "stderr": io.StringIO()}))
    monkeypatch.setattr("pokerdb.cli.commands.sql.print_result", closed)
    assert (cli("sql", QUERY).status, main.sys.stderr.getvalue()) == (1, "")
