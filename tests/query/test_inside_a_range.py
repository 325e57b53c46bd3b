"""A range on a board: in detail, beside another, by texture, and written out again."""

import re
from itertools import pairwise
from math import comb

import duckdb
import pytest

from pokerdb import InputError


def counts(answer):
    return {row["outcome"]: row["count"] for row in answer.rows if row["count"]}


@pytest.mark.parametrize("board", ["Kh7d2c", "Qh9d7c4s2h", "Ah8d8c4s"])
def test_each_pair_in_detail_beats_those_listed_below_it(db, sql, board):
    rows = [row for row in db.hit("random", board=board, detail=True).rows if row["kind"] == "made"]
    assert sum(row["count"] for row in rows) == comb(52 - len(board) // 2, 2)
    names = [row["outcome"] for row in rows]
    query = "SELECT hand_rank(combo || ?) AS rank FROM unnest(?) t(combo) ORDER BY rank"
    ranks = [sql(query, board, row["combos"]) for row in rows[names.index("overpair") :] if row["count"]]
    assert len(ranks) > 6
    assert all(better[-1]["rank"] < worse[0]["rank"] for better, worse in pairwise(ranks))


def test_a_kicker_is_top_good_or_weak(db):
    rows = db.hit("AK,AQ,AT,A9", board="Ah7d2c", detail=True).rows
    assert [row["hands"] for row in rows if "kicker" in row["outcome"]] == [
        ["AKs", "AKo"],
        ["AQs", "AQo", "ATs", "ATo"],
        ["A9s", "A9o"],
    ]


def test_queens_flop_one_higher_rank_and_no_set_as_often_as_the_formula_says(db):
    [row] = db.hit("QQ", detail=True, target="underpair below top").rows
    one_overcard, paired_overcard = 8 * comb(40, 2), 2 * comb(4, 2) * 40
    assert (row["count"], row["total"]) == (one_overcard + paired_overcard, comb(50, 3))


def test_two_ranges_side_by_side_have_the_rows_of_each_alone(db):
    ranges, board = ("QQ+:0.5,AK", "QQ+,76s"), "Kh7h2c"
    both = db.hit(ranges[0], vs=ranges[1], board=board).rows
    assert both == [{"player": each} | row for each in ranges for row in db.hit(each, board=board).rows]


def test_a_listed_range_pastes_back_with_its_weights(db):
    typed, board = "KQ:0.25,99,44:0.5,QhJh", "Kh9h4c"
    rows = [*db.hit(typed, board=board).rows, *db.beats("AsKd", board=board, vs=typed).tables["beaten_by"]]
    for row in [*rows, *db.combos(typed, board=board).rows]:
        if row["count"]:
            [pasted] = db.combos(row["range"]).rows
            assert (pasted["count"], set(pasted["combos"])) == (row["count"], set(row["combos"]))


def test_a_texture_stands_for_any_board_of_its_kind(db):
    assert counts(db.hit("15%", board="K72r")) == counts(db.hit("15%", board="Kc7s2h"))
    assert counts(db.improve("AKs", board="1072 mono")) == counts(db.improve("AKs", board="Td7d2d"))
    assert db.equity("AKs", "QQ", board="K72r").rows == db.equity("AKs", "QQ", board="Kd7c2h").rows


@pytest.mark.parametrize(
    ("question", "hands", "options", "call"),
    [
        ("equity", ["AK", "aces"], {}, "ask_equity('AK', 'aces', {})"),
        ("outs", ["QQ"], {}, "ask_outs('QQ', {})"),
        ("outs", ["QQ"], {"vs": "AA"}, "ask_outs_vs('QQ', 'AA', {})"),
        ("profile", ["KK"], {}, "ask_profile('KK', {})"),
        ("anyone", ["bigger-pair"], {"hero": "JJ", "opponents": 2}, "ask_anyone('bigger-pair', 2, 'JJ', {})"),
    ],
)
def test_every_question_without_suits_takes_a_texture(db, sql, question, hands, options, call):
    field = {"equity": "wins", "outs": "count" if options else "outs"}.get(question, "count")
    expected = [row[field] for row in sql("FROM " + call.format("'Kd7c2s9h'"))]
    assert [row[field] for row in sql("FROM " + call.format("'K729r'"))] == expected
    assert [row[field] for row in getattr(db, question)(*hands, board="K729r", **options).rows] == expected
    with pytest.raises(duckdb.InvalidInputException, match="Suits matter"):
        sql("FROM " + re.sub("AK|QQ|KK|JJ", "QhQc", call, count=1).format("'K72r'"))


@pytest.mark.parametrize(("hands", "dead"), [("AhKh", ""), ("AsXs", ""), ("SA SK", ""), ("AK", "3c")])
def test_a_texture_is_refused_where_suits_matter(db, sql, hands, dead):
    with pytest.raises(InputError, match="Suits matter"):
        db.combos(hands, board="K72r", dead=dead)
    with pytest.raises(duckdb.InvalidInputException, match="Suits matter"):
        sql("FROM ask_combos(?, 'K72r', ?)", hands, dead)


def test_two_files_as_one_range_are_offered_vs(cli, tmp_path):
    (file := tmp_path / "range.txt").write_text("AA")
    assert "--vs" in cli("ask", "hit", f"@{file}", f"@{file}", "--format", "json").json["notes"][-1]
