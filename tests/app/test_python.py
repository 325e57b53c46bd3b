"""pokerdb as a library: threads, the SQLAlchemy engine and what an import loads."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import duckdb
import pandas
import pytest
from sqlalchemy import MetaData, Table, func, inspect, select, text
from sqlalchemy.dialects import registry
from sqlalchemy.exc import DBAPIError

import pokerdb
from pokerdb import views


@pytest.fixture
def engine(db_path):
    engine = pokerdb.engine(db_path)
    yield engine
    engine.dispose()


def test_threads_that_share_a_connection_each_get_their_own_answer(db_path):
    published = {"full house": 3744, "flush": 5108, "straight": 10200, "quads": 624, "two pair": 123552}
    start = Barrier(len(published))

    def counts(outcome):
        start.wait()
        return {db.dealt(outcome).rows[0]["count"] for _ in range(20)}

    with pokerdb.connect(db_path) as db, ThreadPoolExecutor(len(published)) as pool:
        assert list(pool.map(counts, published)) == [{count} for count in published.values()]


def test_a_closed_connection_refuses_even_a_sample_that_it_could_draw_from_memory(db_path):
    with pokerdb.connect(db_path) as db:
        db.equity("AA", "KK", trials=10)
    with pytest.raises(pokerdb.DatabaseError, match="closed"):
        db.equity("AA", "KK", trials=10)


def test_a_select_joins_two_views(engine):
    from pokerdb.views import combos, starting_hands

    kind = starting_hands.c.kind
    query = select(kind, func.count()).join_from(combos, starting_hands, combos.c.hand == starting_hands.c.hand)
    with engine.connect() as connection:
        counts = dict(connection.execute(query.group_by(kind)).all())
    assert counts == {"pair": 13 * 6, "suited": 78 * 4, "offsuit": 78 * 12}


def test_pandas_reads_a_select_a_view_and_a_macro(engine):
    five_cards = select(views.hand_frequencies).where(views.hand_frequencies.c.cards == 5)
    assert pandas.read_sql(five_cards, engine)["count"].sum() == 2598960
    assert len(pandas.read_sql("combos", engine)) == 1326
    dealt = pandas.read_sql(text("FROM ask_dealt(outcome := :name)"), engine, params={"name": "quads"})
    assert dealt["count"].tolist() == [13 * 48]


def test_every_view_in_the_file_is_a_table_with_the_same_columns(engine, sql):
    names = {row["name"] for row in sql("FROM catalog WHERE kind = 'view'")}
    assert names == set(dir(views)) <= set(inspect(engine).get_view_names())
    for name in names:
        assert getattr(views, name).c.keys() == Table(name, MetaData(), autoload_with=engine).c.keys()


def test_an_unknown_view_is_answered_with_the_known_ones():
    with pytest.raises(AttributeError, match="starting_hands"):
        _ = views.starting_hand


def test_the_engine_cannot_write(engine):
    with engine.connect() as connection, pytest.raises(DBAPIError, match="read-only"):
        connection.execute(text("CREATE TABLE mine (x INTEGER)"))


def test_an_engine_a_connection_and_a_plain_client_share_the_file(engine, db_path):
    query = "SELECT count(*) FROM combos"
    with engine.connect() as before, duckdb.connect(db_path, read_only=True) as client:
        with pokerdb.connect(db_path) as db, engine.connect() as after:
            assert db.combos("random").rows[0]["count"] == after.scalar(text(query)) == 1326
        assert client.execute(query).fetchone()[0] == before.scalar(text(query)) == 1326


def test_importing_pokerdb_loads_no_heavy_library():
    heavy = {"numpy", "numba", "sqlalchemy", "pyarrow", "pandas", "polars", "typer", "rich"}
    program = "import sys, pokerdb; print(*sys.modules)"
    assert not heavy & set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_the_engine_keeps_its_dialect_when_another_package_answers_to_duckdb(db_path, monkeypatch):
    monkeypatch.setitem(registry.impls, "duckdb", pytest.fail)
    engine = pokerdb.engine(db_path)
    assert "combo" in Table("combos", MetaData(), autoload_with=engine).c
    engine.dispose()


def test_numpy_numbers_are_taken_inside_lists_and_dicts_too(db):
    [six] = pandas.Series([6]).to_numpy()
    assert json.loads(json.dumps(db.sql("SELECT ? AS pay", [six]).to_dict()))["rows"] == [{"pay": 6}]
    assert db.draw("AsKsQsJs2s", hold="all", paytable={"pays": {"flush": [six]}}).rows[0]["expected_return"] == 6
