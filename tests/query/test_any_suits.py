"""A starting hand in place of a combo, in the macros and in Python."""

import duckdb
import pytest

from pokerdb import InputError

MACROS = {
    "beats": "ask_beats($1, $2)",
    "beaten_by": "ask_beaten_by($1, $2)",
    "outs": "ask_outs($1, $2)",
    "profile": "ask_profile($1, $2)",
    "board": "ask_board(hero := $1, dead := $2)",
    "anyone": "ask_anyone('AhQh,JJ', 2, hero := $1, board := $2)",
}


@pytest.mark.parametrize("macro", MACROS.values(), ids=MACROS)
def test_a_starting_hand_whose_suits_change_nothing_is_its_first_combo(sql, macro):
    assert sql(f"FROM {macro}", "kk", "9s9h9d9c") == sql(f"FROM {macro}", "KsKh", "9s9h9d9c")


@pytest.mark.parametrize("macro", MACROS.values(), ids=MACROS)
def test_a_macro_refuses_a_starting_hand_that_may_or_may_not_have_the_flush(sql, macro):
    with pytest.raises(duckdb.InvalidInputException, match="Suits change the answer for AKs"):
        sql(f"FROM {macro} LIMIT 1", "AKs", "9h7h2h")


def test_kings_on_a_rainbow_flop_trail_aces_sets_and_two_pairs(sql):
    [better] = sql("FROM ask_beats('KK', '9h7d2c') WHERE outcome = 'better'")
    assert better["count"] == 6 + 3 * 3 + 3 * 9


def test_no_rows_for_the_first_combo_do_not_hide_the_rows_of_another(sql):
    assert sql("FROM ask_beaten_by('AsKs', 'QsJsTs')") == []
    with pytest.raises(duckdb.InvalidInputException, match="Suits change"):
        sql("FROM ask_beaten_by('AKs', 'QsJsTs')")


def test_only_the_listed_combos_of_a_starting_hand_are_tried(db):
    assert db.outs("AsKs,AdKd", board="9h7h2c").rows == db.outs("AsKs", board="9h7h2c").rows
    with pytest.raises(InputError, match="AsKs differs from AhKh"):
        db.outs("AsKs,AhKh", board="9h7h2c")


@pytest.mark.parametrize("hand", ["AK", "KKs", "K,K", "AsKs,QsJs"])
def test_a_range_is_not_taken_for_a_starting_hand(sql, hand):
    with pytest.raises(duckdb.InvalidInputException, match="pokerdb: "):
        sql("FROM ask_outs($1, '9h7d2c')", hand)


def test_a_sample_needs_the_heros_suits_only_where_the_range_tells_suits_apart(db):
    assert db.anyone("AsKs,AhKh,AdKd,AcKc", hero="JJ", opponents=2, trials=1000).method == "sampled"
    with pytest.raises(InputError, match="Give both"):
        db.anyone("AsKs", hero="JJ", opponents=2, trials=1000)
