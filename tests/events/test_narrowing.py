"""Ranges narrowed by an event."""

from itertools import combinations

import naive
import naive_equity
import naive_hits
import pytest

from pokerdb import InputError

BOARD = ("Kh", "9h", "4c", "2s", "7h")
CONTINUES = "villain has top pair or better on flop or villain has flush draw on flop"


def continues(hole):
    return bool({"top_pair_or_better", "flush_draw"} & naive_hits.outcomes(hole, BOARD[:3]))


def holes(*taken):
    return list(combinations([card for card in naive.DECK if card not in taken], 2))


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_clause_with_no_street_means_the_board_as_it_stands(db, size):
    board = BOARD[:size]
    expected = sum(naive_hits.made_hand(hole, board) == "two_pair" and "Kd" not in hole for hole in holes(*board))
    answer = db.combos("random", board="".join(board), given="hero has two pair and not hero has Kd")
    [kept] = answer.tables["narrowed"]
    assert (answer.rows[0]["count"], kept["count"], kept["total"]) == (expected, expected, len(holes(*board)))


def test_a_river_is_played_against_the_hands_that_called_the_flop(db, sql):
    villain = {"".join(hole): 1 for hole in holes(*BOARD, "As", "Kd") if continues(hole)}
    answer = db.equity("AsKd", "random", board="".join(BOARD), given=CONTINUES)
    assert answer.rows[0]["equity"] == pytest.approx(
        naive_equity.equity([{"AsKd": 1}, villain], BOARD, ())[0]["equity"]
    )
    assert answer.tables["narrowed"][0]["count"] == len(villain)
    assert sql(answer.sql)[0]["equity"] == pytest.approx(answer.rows[0]["equity"])
    beaten = db.beats("AsKd", board="".join(BOARD), given=CONTINUES)
    assert (beaten.rows[0]["count"], beaten.rows[0]["total"]) == (answer.rows[0]["losses"], len(villain))
    assert sql(beaten.sql)[0]["count"] == beaten.rows[0]["count"]


@pytest.mark.parametrize(
    ("holding", "kept"),
    [
        ("top pair top kicker", "AK"),
        ("top pair good kicker or better", "AA,99,AK,KT"),
        ("underpair below top", "QQ"),
        ("underpair below second or better", "AA,99,AK,KT,K2,QQ,A9,55"),
    ],
)
def test_a_pair_may_be_named_in_detail(db, holding, kept):
    [row] = db.combos("AA,99,AK,KT,K2,QQ,A9,55,A4,33,AQ", board="Kh9h4c", given=f"hero has {holding}").rows
    assert row["combos"] == db.combos(kept, board="Kh9h4c").rows[0]["combos"]


def test_every_top_pair_of_ace_king_has_the_top_kicker(db):
    [row] = db.chance("hero has top pair top kicker", hero="AhKd").rows
    assert row["count"] / row["total"] == pytest.approx(db.hit("AhKd", target="top pair").rows[0]["probability"])


def test_what_is_left_pastes_back_with_its_weights(db):
    [row] = db.combos("99:0.5,QJs:0.25,88", board="Kh9h4c", given="hero has set or hero has flush draw").rows
    assert row["count"] == 3 * 0.5 + 0.25 == db.combos(row["range"]).rows[0]["count"]


def test_each_range_is_narrowed_by_its_own_parts(db):
    answer = db.hit("AK,QQ", vs="99,44,88", board="Kh9h4c", given="hero has top pair and villain has set")
    assert [(row["count"], row["total"]) for row in answer.tables["narrowed"]] == [(12, 18), (6, 12)]
    assert {row["total"] for row in answer.rows} == {12, 6}
    assert (answer.input["hand_range"], answer.input["vs"]) == ("AK,QQ", "99,44,88")


def test_hole_cards_narrow_a_range_before_the_flop(db):
    assert db.combos("random", given="hero has an ace").rows[0]["count"] == 1326 - 1128


def test_the_screen_says_how_many_combos_are_kept(cli):
    shown = cli("ask", "equity", "AsKd", "KQs,99,88", "--board", "Kh9h4c", "--given", CONTINUES).out
    assert "Villain keeps 5 of 11 live combos" in shown


@pytest.mark.parametrize(
    "given",
    [
        "hero beats villain",
        "hero has top pair or villain has set",
        "villain makes flush by river",
        "turn is a heart",
        "flop is paired",
        "anyone has set",
        "hand has an ace",
    ],
)
def test_what_is_no_filter_is_left_to_chance(db, given):
    with pytest.raises(InputError, match="`chance`"):
        db.equity("AsKd", "99,KQ", board="Kh9h4c", given=given)


@pytest.mark.parametrize(
    ("board", "given", "message"),
    [
        ("K72r", "hero has a heart", "Suits matter"),
        ("K72r", "hero has AhKh,QQ", "Suits matter"),
        ("K72r", "hero has flush", "never holds"),
        ("K72r", "villain has set", "the one range is hero"),
        (None, "hero has set", "cards to come"),
    ],
)
def test_a_filter_that_cannot_be_applied_says_why(db, board, given, message):
    with pytest.raises(InputError, match=message):
        db.combos("random", board=board, given=given)


def test_a_texture_is_narrowed_where_suits_cannot_matter(db):
    assert db.combos("random", board="K72r", given="hero has set").rows[0]["count"] == 3 * 3


def test_ranges_narrowed_to_the_same_card_are_refused(db):
    with pytest.raises(InputError, match="Ah"):
        db.equity("AK", "AQ", given="hero has Ah and villain has Ah")


def test_second_pair_or_better_says_that_it_leaves_out_underpairs_and_how_to_add_them(db):
    event = "hero has second pair or better"
    answer = db.combos("JJ,87s", board="Qh7h2c", given=event)
    assert answer.rows[0]["count"] == 3
    assert "'has underpair below top'" in answer.notes[-1]
    both = db.combos("JJ,87s", board="Qh7h2c", given=f"{event} or hero has underpair below top")
    assert both.rows[0]["count"] == 3 + 6
