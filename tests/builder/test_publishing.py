"""The file under every fault, each really caused. Only the counting is swapped, for a cheap one."""

import json
import os
import re
import shutil
import signal
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from math import comb
from pathlib import Path
from threading import Semaphore
from unittest import mock

import duckdb
import pytest
from cheap_build import OLDER, change, litter
from processes import POKERDB, WINDOWS, client, ending, obey_permissions, posix_only, python

import pokerdb
from pokerdb.builder import publish as publishing
from pokerdb.builder.storage import writing
from pokerdb.schema import FORMAT_VERSION
from pokerdb.schema.storage.scratch import replace_file

MINE = "CREATE TABLE sessions AS SELECT 42 AS won"


def answers(path):
    assert path.exists()
    with pokerdb.connect(path) as db:
        return db.ways().rows[0]["count"] == comb(52, 2)


def test_build_makes_the_folders_and_then_builds_only_when_forced(new, command):
    path = new.parent / "a" / "b" / "poker.duckdb"
    assert command(path, "build")[1].startswith(f"Built {path}")
    path.chmod(0o640)
    first = path.stat().st_ino
    assert "is up to date" in command(path, "build")[1]
    assert path.stat().st_ino == first
    assert command(path, "build", "--force")[1].startswith("Built")
    assert (path.stat().st_ino != first, stat.S_IMODE(path.stat().st_mode)) == (True, 0o666 if WINDOWS else 0o640)
    assert answers(path) and not litter(path)


@pytest.mark.parametrize("name", ["o'k \"é♠\" [a]*/it's ü.csv", "what?/a?b=c.duckdb"])
def test_an_awkward_path_is_built_rebuilt_and_read(new, command, name):
    path = new.parent / (re.sub('["*?]', "%", name) if WINDOWS else name)
    assert command(path, "build")[0] == command(path, "build", "--force")[0] == 0
    assert command(path, "sql", "SELECT count FROM ask_ways() LIMIT 1", "--format", "csv")[1] == "count\n1326\n"
    assert answers(path) and not litter(path)


@pytest.mark.parametrize("name", ["_core.duckdb", "\udcff.duckdb", "x" * 300, "poker.duckdb/poker.duckdb", "loop"])
@posix_only
def test_a_path_that_cannot_hold_a_database_is_refused(old, name):
    (old.parent / "loop").symlink_to("loop")
    with pytest.raises(pokerdb.DatabaseError, match="choose another path"):
        publishing.build(old.parent / name)
    assert litter(old) == ["loop"]


@posix_only
def test_a_link_stays_and_its_target_is_built(new, tmp_path, command):
    link = tmp_path / "link.duckdb"
    link.symlink_to(new)
    assert command(link, "ask", "ways")[0] == command(link, "build", "--force")[0] == 0
    assert link.is_symlink() and answers(new)


@pytest.mark.parametrize("stage", ["counting", "renaming"])
def test_a_killed_build_leaves_the_old_file_and_the_next_clears_up(old, original, start, command, stage):
    build = start(old, "build", "--force", until=stage)
    build.kill()
    build.wait()
    assert old.read_bytes() == original.read_bytes() and answers(old)
    assert litter(old) == ["poker.duckdb.building"]
    assert command(old, "build", "--force")[0] == 0
    assert answers(old) and not litter(old)


@pytest.mark.parametrize(("stop", "arguments"), [(signal.SIGINT, ["ask", "ways"]), (signal.SIGTERM, ["build"])])
@posix_only
def test_an_interrupted_build_cleans_up_and_ends_without_waiting_for_the_counting(old, start, stop, arguments):
    change(old, f"{OLDER}; DROP TABLE _core.matchups")
    before = old.read_bytes()
    build = start(old, *arguments, until="counting")
    build.send_signal(stop)
    status, out, err = ending(build)
    assert (status, out, "Traceback" in err) == (130, "", False)
    assert old.read_bytes() == before and not litter(old)


@pytest.mark.parametrize("most_bytes", [5_000, 600_000])
@posix_only
def test_a_build_that_cannot_write_leaves_nothing(new, start, most_bytes):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    status, _, err = ending(start(new, "build", before=limit))
    assert (status, err.count("\n")) == (1, 1)
    assert f"Cannot write {new}: File too large. Make room" in err
    assert not new.exists() and not litter(new)


def test_free_space_is_checked_before_any_counting(new, command, monkeypatch):
    monkeypatch.setattr(publishing, "BYTES_NEEDED", 2 * shutil.disk_usage(new.parent).total)
    monkeypatch.setattr(writing, "families", lambda *_: pytest.fail("it counted"))
    status, _, err = command(new, "build")
    assert status == 1 and f"MB free in {new.parent}" in err and "Make room" in err
    assert not new.exists() and not litter(new)


def test_a_build_that_fails_its_checks_leaves_the_old_file(old, original, command):
    with mock.patch.object(writing, "claims", lambda *_: [("All is well.", "SELECT false")]):
        status, _, err = command(old, "build", "--force")
    assert status == 1 and "failed a check" in err
    assert old.read_bytes() == original.read_bytes() and not litter(old)


def test_several_first_questions_cause_one_build_and_all_get_their_answer(new, tmp_path, start):
    question = ("ask", "ways", "--format", "json")
    asks = [start(new, *question, until="counting"), start(new, *question), start(new, *question)]
    for ask in asks:
        assert ask.stderr.readline().startswith("Building")
    (tmp_path / "resume").touch()
    assert [json.loads(ending(ask)[1])["rows"][0]["count"] for ask in asks] == [1326] * 3
    assert (tmp_path / "builds").read_text() == "sample_spaces\nmatchups\n"


def test_readers_answer_before_and_after_a_rebuild_replaces_their_file(old, command):
    reader = """
import sys, pokerdb
with pokerdb.connect(sys.argv[1]) as db:
    print(db.ways().rows[0]["count"], flush=True)
    sys.stdin.read()
    print(db.ways(opponents=1).rows[0]["count"], end=" ")
    print(db._session.rows("SELECT count(DISTINCT wins) AS n FROM _core.matchups"))
"""
    with ExitStack() as running:
        readers = [running.enter_context(python("-c", reader, old)) for _ in range(2)]
        assert [each.stdout.readline() for each in readers] == ["1326\n"] * 2
        assert command(old, "build", "--force")[0] == 0
        for each in readers:
            each.stdin.close()
        assert [each.stdout.read() for each in readers] == [f"{comb(50, 2)} [{{'n': 1326}}]\n"] * 2


def _sqlite(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE metadata (key, value)")


def _overwrite(path, start, length):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\x55" * length)


NEWER = f"UPDATE metadata SET value = '{FORMAT_VERSION + 1}' WHERE key = 'format_version'"
NEWER_RELEASE = "UPDATE metadata SET value = '10.0.0' WHERE key = 'package_version'"
BAD_FILES = {
    "empty": (lambda path: path.write_bytes(b""), "is empty. Move it away"),
    "text": (lambda path: path.write_text("key,value\napplication,pokerdb\n"), "not built by pokerdb"),
    "sqlite": (_sqlite, "not built by pokerdb"),
    "other duckdb": (lambda path: change(path, "DROP TABLE metadata"), "not built by pokerdb"),
    "other metadata": (lambda path: change(path, "DELETE FROM metadata"), "not built by pokerdb"),
    "only a header": (lambda path: os.truncate(path, 100), "damaged or cut short. Move it away"),
    "half": (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged or cut short. Move it away"),
    "bad header": (lambda path: _overwrite(path, 100, 1), "damaged or cut short. Move it away"),
    "bad blocks": (lambda path: _overwrite(path, 12288, path.stat().st_size), "damaged or cut short. Move it away"),
    "newer release": (lambda path: change(path, NEWER_RELEASE), "Upgrade pokerdb"),
    "newer": (lambda path: change(path, NEWER), "Upgrade pokerdb"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_gets_a_way_out_from_every_command_and_is_left_alone(old, command, kind):
    spoil, message = BAD_FILES[kind]
    spoil(old)
    before = old.read_bytes()
    for arguments in (["ask", "ways"], ["sql", "SELECT 1"], ["verify"], ["info"], ["build"], ["build", "--force"]):
        status, out, err = command(old, *arguments)
        assert (status, out.replace(f"File     {old}\n", "")) == (1, "")
        assert message in err and str(old) in err
    with pytest.raises(pokerdb.DatabaseError, match=message):
        pokerdb.connect(old)
    assert old.read_bytes() == before and list(old.parent.iterdir()) == [old]


def test_a_changed_byte_in_any_block_gives_a_message_or_the_right_number(old, original, command):
    whole = original.read_bytes()
    questions = (["ask", "ways"], ["sql", "SELECT sum(hero + villain + wins + ties) FROM _core.matchups"])
    right = [command(old, *question) for question in questions]
    refused = set()
    for place in range(12288 + 20, len(whole), 1 << 18):
        old.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        for question, expected in zip(questions, right, strict=True):
            status, out, err = reply = command(old, *question)
            if reply != expected:
                assert (status, out) == (1, "") and "damaged or cut short. Move it away" in err
                refused.add(question[0])
    assert refused == {"ask", "sql"}


@posix_only
def test_a_folder_or_a_pipe_is_not_taken_for_the_file(new, command):
    assert "is a folder. Name a file" in command(new.parent, "build", "--force")[2]
    os.mkfifo(new)
    assert "not built by pokerdb" in command(new, "ask", "ways")[2]


@posix_only
def test_a_read_only_folder_answers_but_cannot_be_built_in(old, start):
    old.parent.chmod(0o555)
    try:
        lines = (["ask", "ways"], ["build"], ["build", "--force"])
        ask, build, forced = map(ending, [start(old, *line, before=obey_permissions) for line in lines])
    finally:
        old.parent.chmod(0o755)
    assert "1,326" in ask[1] and "up to date" in build[1]
    assert forced[0] == 1 and "Permission denied. Make room or allow it, or choose another path" in forced[2]


@posix_only
def test_a_file_that_may_not_be_read_says_so(old):
    old.chmod(0)
    with python(*POKERDB, "ask", "ways", "--db", old, before=obey_permissions) as ask:
        status, _, err = ending(ask)
    assert status == 1 and "You may not read" in err


def test_a_file_that_another_program_is_writing_is_locked(old, command):
    with client(old, "SELECT 1"):
        for arguments in (["ask", "ways"], ["sql", "SELECT 1"], ["verify"], ["build", "--force"]):
            status, _, err = command(old, *arguments)
            assert status == 1 and "is locked: another program has it open for writing. Close it" in err
    assert answers(old)


def test_a_users_own_connections_may_read_beside_ours(old):
    with duckdb.connect(old, read_only=True, config={"threads": 1}):
        assert answers(old)
    with pokerdb.connect(old), duckdb.connect(old, read_only=True) as theirs:
        assert theirs.execute("SELECT count(*) FROM ask_ways()").fetchall() == [(5,)]
    with duckdb.connect(old), pytest.raises(pokerdb.DatabaseError, match="this program has it open for writing"):
        pokerdb.connect(old)


def test_a_file_that_lacks_its_end_is_not_up_to_date_but_one_that_shrank_is(old, command):
    for name in ("first", "second"):
        change(old, f"CREATE TABLE {name} AS SELECT random() FROM range(1000000)")
    change(old, "DROP TABLE second")
    assert "is up to date" in command(old, "build")[1]
    os.truncate(old, old.stat().st_size - 5_000_000)
    assert "damaged or cut short" in command(old, "build")[2]


def test_a_table_that_is_still_only_in_the_log_comes_along(old, original, command):
    with client(old, MINE):
        pass
    assert old.read_bytes() == original.read_bytes() and litter(old) == ["poker.duckdb.wal"]
    assert command(old, "build", "--force")[0] == 0 and not litter(old)
    assert change(old, "FROM sessions") == [(42,)]


def test_a_table_added_during_a_build_comes_along(old, tmp_path, start):
    build = start(old, "build", "--force", until="checking")
    change(old, MINE)
    (tmp_path / "resume").touch()
    assert ending(build)[0] == 0
    assert change(old, "FROM sessions") == [(42,)] and not litter(old)


def test_a_new_connection_sees_the_new_file_though_the_replaced_one_is_open(old, original):
    with pokerdb.connect(old):
        newer = shutil.copy(original, old.with_name("newer.duckdb"))
        change(newer, MINE)
        replace_file(newer, old)
        with pokerdb.connect(old) as db:
            assert db._session.rows("FROM sessions") == [{"won": 42}]


def test_closing_while_threads_ask_gives_each_a_database_error(old):
    def ask():
        with pytest.raises(pokerdb.DatabaseError, match="closed"):
            while db.ways():
                asked.release()

    asked = Semaphore(0)
    with ThreadPoolExecutor(4) as pool:
        with pokerdb.connect(old) as db:
            askers = [pool.submit(ask) for _ in range(4)]
            assert all(asked.acquire(timeout=60) for _ in range(8))
        assert [asker.result() for asker in askers] == [None] * 4


@posix_only
def test_a_forked_child_may_leave_the_with_block(old):
    program = """
import os, sys, pokerdb
with pokerdb.connect(sys.argv[1]) as db:
    db.ways()
    if os.fork():
        print(os.wait()[1], db.ways().rows[0]["count"])
"""
    with python("-c", program, old) as parent:
        assert ending(parent)[:2] == (0, "0 1326\n")


def test_a_log_left_by_a_moved_file_is_kept_and_not_replayed(old, command):
    with client(old, MINE):
        pass
    moved = old.rename(old.with_name("moved.duckdb"))
    status, _, err = command(old, "ask", "ways")
    assert status == 0 and "It is now poker.duckdb.wal.kept-1" in err
    assert ("sessions",) not in change(old, "SHOW TABLES")
    old.with_name("poker.duckdb.wal.kept-1").rename(old.with_name("moved.duckdb.wal"))
    assert change(moved, "FROM sessions") == [(42,)]


def test_another_files_log_is_named_as_the_trouble(old, command):
    other = old.with_name("other.duckdb")
    with client(other, MINE):
        pass
    log = other.with_name("other.duckdb.wal").rename(old.with_name("poker.duckdb.wal"))
    assert f"{log} is damaged, or is the log of another file. Move it away" in command(old, "ask", "ways")[2]
    log.unlink()
    assert answers(old)


def test_a_file_that_windows_will_not_replace_while_it_is_read_is_moved_aside(old, command):
    change(old, MINE)
    with pokerdb.connect(old) as reader, mock.patch.object(Path, "replace", side_effect=PermissionError(13, "Denied")):
        before = old.stat().st_ino
        assert command(old, "build", "--force")[0] == 0
        assert old.stat().st_ino != before and reader.ways().rows[0]["count"] == 1326
    assert change(old, "FROM sessions") == [(42,)] and not litter(old)


@pytest.mark.skipif(not WINDOWS, reason="only Windows bars the rename of an open file")
def test_a_file_that_another_kind_of_program_holds_is_refused_before_any_counting(old, command):
    with old.open("rb"), mock.patch.object(publishing, "write_database", side_effect=AssertionError):
        status, _, err = command(old, "build", "--force")
    assert status == 1 and "Close whatever has it open" in err
