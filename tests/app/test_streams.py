"""Arguments, pipes and encodings, as Windows hands them over."""

import errno
import io
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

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


def test_sql_may_come_from_a_file_since_powershell_redirects_no_input(cli, tmp_path):
    (path := tmp_path / "my query.sql").write_text(QUERY, encoding="utf-16")
    assert cli("sql", f"@{path}", "--format", "csv").out == "card\nAé\n"
    assert "Cannot read the query file 'none.sql'" in cli("sql", "@none.sql").err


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


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("equity 'TT+, AQs+' 15%", {"ranges": ["TT+,AQs+", "15%"]}),
        ("equity 'AA' 'KK, QQ' --board='7s 8s 2d'", {"ranges": ["AA", "KK,QQ"], "board": "7s8s2d"}),
        ("equity 'AKs', 'QQ'", {"ranges": ["AKs", "QQ"]}),
        ("combos '@my range.txt'", {"hand_range": "JJ"}),
    ],
)
def test_single_quotes_group_words_though_cmd_splits_them(cli, tmp_path, monkeypatch, line, read):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my range.txt").write_text("JJ")
    assert cli("ask", *line.split(), "--format", "json").json["input"] == read


def test_a_quote_whose_end_cmd_took_for_a_redirection_is_refused(cli, monkeypatch):
    monkeypatch.setattr("pokerdb.cli.quoting.sys", SimpleNamespace(platform="win32"))
    reply = cli("sql", "'FROM", "combos", "WHERE", "combo")
    assert reply.status == 2 and "double quotes" in reply.err


def test_brackets_in_a_files_name_are_no_wildcard(cli, tmp_path):
    (tmp_path / "hands1.csv").write_text("hero,villain\nQQ,JJ\n")
    (tmp_path / "hands[1].csv").write_text("hero,villain\nAA,KK\n")
    assert cli("annotate", tmp_path / "hands[1].csv").out.splitlines()[1].startswith("AA,KK,")


def test_histories_may_be_named_by_a_wildcard_that_the_shell_left(cli, tmp_path):
    hands = shutil.copy(Path(__file__).parents[2] / "docs" / "hands.txt", tmp_path / "day[1].txt")
    assert cli("ask", "luck", tmp_path / "day[1]*", "--format", "json").json["input"]["paths"] == [str(hands)]
    assert "*.zip" in cli("ask", "luck", tmp_path / "*.zip").err


def test_a_report_that_excel_holds_is_refused_before_any_hand_is_read(cli, tmp_path, monkeypatch):
    (tmp_path / "hands.txt").write_text("Reading this would fail.")
    (output := tmp_path / "luck.xlsx").write_text("earlier")
    monkeypatch.setattr(Path, "rename", Mock(side_effect=PermissionError(13, "Sharing violation")))
    reply = cli("ask", "luck", tmp_path / "hands.txt", "--output", output)
    assert reply.status == 2 and "close it" in reply.err
