"""Headlines, a line of text as a question, and quoting for every shell."""

import re
import shlex

import pytest
from sample_questions import QUESTIONS

from pokerdb import InputError
from pokerdb.cli.commands.ask import answer_line


@pytest.mark.parametrize("question", QUESTIONS, ids=shlex.join)
def test_the_headline_is_a_figure_at_the_top_of_the_screen(cli, question):
    headline = cli("ask", *question, "--format", "json").json["summary"]["headline"]
    if headline is not None:
        top = " ".join(cli("ask", *question).out.split("\n\n")[1 : 4 if "--given" in question else 3]).replace(",", "")
        shown = [float(digits) / (100 if sign else 1) for digits, sign in re.findall(r"(-?\d+\.?\d*)(%?)", top)]
        assert pytest.approx(headline, rel=0.01) in shown


def test_a_whole_table_has_no_headline(db):
    assert db.dealt().summary["headline"] is None
    assert db.dealt("full house").summary["headline"] == 3744 / 2598960


@pytest.mark.parametrize(
    "line", ["combos 'TT+, AQs+'", 'pokerdb ask combos "TT+, AQs+"', "what's the chance of TT+, AQs+"]
)
def test_a_line_is_answered_without_a_word_printed(db, capsys, line):
    assert answer_line(db, line).rows[0]["count"] == 5 * 6 + 2 * 4
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("combos @range.txt", "file"),
        ("AA vs @range.txt", "file"),
        ('equity "AA vs -"', "file"),
        ("hit AA --vs @range.txt", "file"),
        ("luck hands", "file"),
        ("paytable own.toml", "file"),
        ("AA --db other.duckdb", "--db"),
        ("dealt -h", "--help"),
        ("anyone AA", "--opponents"),
        ("AA --nonsense", "--nonsense"),
        ("--dead As", "no question"),
        ("", "no question"),
    ],
)
def test_a_line_that_names_a_file_or_no_question_is_refused(db, line, named):
    with pytest.raises(InputError, match=named):
        answer_line(db, line)


def test_a_range_that_cmd_split_at_single_quotes_is_one_player(cli):
    answer = cli("ask", "equity", "'TT+,", "AQs+'", "'22'", "--format", "json").json
    assert answer["input"]["ranges"] == ["TT+,AQs+", "22"]


def test_the_long_form_quotes_files_and_commas_as_every_shell_needs(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "range.txt").write_text("AA")
    notes = cli("ask", "KK,QQ vs @range.txt", "--format", "json").json["notes"]
    assert notes[-1] == 'Long form: pokerdb ask equity "KK,QQ" "@range.txt"'
