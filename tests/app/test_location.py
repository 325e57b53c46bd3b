"""Where the file is found, and what `info` says of it."""

import os
import sys
from pathlib import Path

import pytest
from processes import WINDOWS, posix_only

from pokerdb.location import find_database


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.delenv("POKERDB_PATH", raising=False)
    return tmp_path


def in_data_folder(home):
    if WINDOWS:
        return Path(os.environ["LOCALAPPDATA"], "pokerdb", "poker.duckdb")
    folder = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return home / folder / "pokerdb" / "poker.duckdb"


def test_the_option_beats_the_variable_which_beats_the_checkout(home, monkeypatch):
    (home / "pyproject.toml").write_text('[project]\nname = "pokerdb"')
    (home / "docs").mkdir()
    monkeypatch.chdir(home / "docs")
    monkeypatch.setenv("POKERDB_PATH", "")
    assert find_database() == home / "db" / "poker.duckdb"
    monkeypatch.setenv("POKERDB_PATH", "~/mine.duckdb")
    assert find_database() == home / "mine.duckdb"
    assert find_database("given.duckdb") == home / "docs" / "given.duckdb"


@pytest.mark.parametrize(
    "text", [b'[project]\nname = "other"\ndependencies = ["pokerdb"]', b"[", b"\xff", b"project = 1"]
)
def test_another_projects_folder_is_no_checkout(home, text):
    (home / "pyproject.toml").write_bytes(text)
    assert find_database() == in_data_folder(home)


@posix_only
def test_a_deleted_working_folder_is_no_checkout(home):
    (home / "gone").mkdir()
    os.chdir("gone")
    (home / "gone").rmdir()
    assert find_database() == in_data_folder(home)


@posix_only
@pytest.mark.parametrize("name", [":memory:", "md:poker", "~no-such-user/poker.duckdb"])
def test_every_name_is_a_local_file(home, name):
    assert find_database(name) == home / Path(name)


def test_info_shows_the_file_its_views_and_its_macros(cli, db_path):
    status, out, _ = cli("info")
    lines = [line.split() for line in out.splitlines()]
    assert status == 0 and lines[0] == ["File", str(db_path)]
    assert ["combos", "1,326", "rows"] in lines and ["preflop_equity", f"{169 * 169:,}", "rows"] in lines
    assert "ask_outs," in out and max(map(len, out.splitlines()[1:])) <= 80


def test_info_builds_nothing(cli, home):
    status, out, _ = cli("info", "--db", "new/poker.duckdb")
    assert status == 0 and str(home / "new" / "poker.duckdb") in out and "not built yet" in out
    assert not list(home.iterdir())
