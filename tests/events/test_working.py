"""The worked formula comes to the count, and so do the cases."""

import re
from math import comb

import naive
import pytest


def value_of(formula):
    assert re.fullmatch(r"[\d.C(),+* -]+", formula)
    return eval(formula, {"C": comb})


@pytest.mark.parametrize("ranks", [13, 9, 6])
@pytest.mark.parametrize("outcome", [*naive.CATEGORIES, "royal flush", "pair of jacks", "pair of twos"])
def test_each_five_card_hand_has_its_formula(db, outcome, ranks):
    exactly, or_better = (db.dealt(outcome + ending, ranks=ranks) for ending in ("", " or better"))
    assert value_of(exactly.summary["formula"]) == exactly.rows[0]["count"]
    assert value_of(or_better.summary["formula"]) == exactly.rows[0]["or_better_count"]


def test_a_full_house_is_worked_as_a_teacher_would(cli):
    reply = cli("ask", "dealt", "full house", "--why")
    assert "13 ranks for the three x C(4,3) suits x 12 ranks" in reply.out
    assert cli("ask", "dealt", "full house", "--format", "json").json["summary"]["formula"] == (
        "13 * C(4,3) * 12 * C(4,2)"
    )


@pytest.mark.parametrize(
    ("event", "hero", "formula", "total"),
    [
        ("flop has an ace", "KK", "C(50,3) - C(46,3)", "C(50,3)"),
        ("hero has set", "77", "2 * C(12,2) * 4 * 4", "C(50,3)"),
        ("flop is monotone", None, "4 * C(13,3)", "C(52,3)"),
        ("villain has AA", "KK", "C(4,2)", "C(50,2)"),
        ("hero has AA and villain has KK", None, "C(4,2) * 6", "C(52,2) * C(50,2)"),
    ],
)
def test_a_textbook_event_has_the_textbooks_formula(db, event, hero, formula, total):
    summary = db.chance(event, hero=hero).summary
    assert (summary["formula"], summary["total_formula"]) == (formula, total)


def test_the_screen_works_out_the_total_too_and_says_what_a_binomial_is(cli):
    lines = cli("ask", "chance", "hand has 2 aces", "--given", "hand has an ace", "--why").out.splitlines()
    assert "why" not in lines[0]
    assert "886,656  the total that it is out of: C(52,5) - C(48,5)" in lines
    assert "C(4,2) is the number of ways to choose 2 things from 4." in lines


@pytest.mark.parametrize(
    ("question", "arguments", "options", "field"),
    [
        ("combos", ["TT+,AQs+,AKo:0.5,7h6h"], {"dead": "As"}, "count"),
        ("combos", ["40%"], {"board": "Kh9h4c", "given": "hero has flush draw"}, "count"),
        ("outs", [9], {}, "river_count"),
        ("outs", [47], {"to_come": 2}, "river_count"),
        ("outs", ["9sTs"], {"board": "7s8s2d6c", "target": "flush", "dead": "As"}, "river_count"),
        ("outs", ["5h5c"], {"target": "trips"}, "river_count"),
        ("outs", ["AhKh"], {"board": "2h7h9c", "vs": "QsQd"}, "count"),
        ("chance", ["flop has a heart"], {"hero": "AhKh"}, "count"),
        ("chance", ["hand has at least 2 aces"], {"given": "hand has As"}, "count"),
        ("chance", ["hero has QQ+,AK"], {}, "count"),
        ("chance", ["hero has QQ+,AK and villain has AA"], {"vs": "AA:0.5,AK"}, "count"),
        ("chance", ["anyone has an ace"], {"hero": "KK", "opponents": 3}, "count"),
        ("chance", ["nobody has a heart"], {"opponents": 2}, "count"),
        ("chance", ["board is paired"], {"hero": "AhKh", "dead": "As"}, "count"),
        ("chance", ["board is flush possible on turn"], {"hero": "AhKh"}, "count"),
        ("chance", ["hero makes two pair on flop"], {"hero": "AKs", "game": "short-deck"}, "count"),
        ("chance", ["hero makes full house on flop"], {"hero": "7h7d", "dead": "7s2c"}, "count"),
        ("combos", ["TT+,AK"], {"dead": "As", "game": "short-deck"}, "count"),
        ("dealt", ["flush or better"], {"game": "short-deck"}, "or_better_count"),
    ],
)
def test_the_formula_and_its_terms_come_to_the_count(db, question, arguments, options, field):
    answer = getattr(db, question)(*arguments, **options, why=True)
    count = answer.rows[0][field]
    assert value_of(answer.summary["formula"]) == count == sum(case["count"] for case in answer.tables["why"])
    if "total_formula" in answer.summary:
        assert value_of(answer.summary["total_formula"]) == answer.rows[0]["total"]


@pytest.mark.parametrize(
    ("question", "asked", "options", "field"),
    [
        ("dealt", "full house", {"cards": 7}, "count"),
        ("dealt", "jacks or better", {"cards": 6}, "or_better_count"),
        ("dealt", "five of a kind", {"wild": "deuces"}, "count"),
        ("dealt", "flush", {"cards": 7, "game": "short-deck"}, "count"),
        ("chance", "hero makes flush", {}, "count"),
        ("dealt", None, {"cards": 7}, "total"),
        ("chance", "hero makes flush", {"hero": "AhKh"}, "count"),
        ("chance", "hero has set and villain has set", {}, "count"),
        ("chance", "hero has top pair or hero has flush draw", {"hero": "AJs"}, "count"),
        ("chance", "hero beats villain", {"hero": "AhKh", "vs": "QQ", "board": "2h7h9c"}, "count"),
        ("chance", "board is paired on turn and flop is rainbow or flop is monotone", {}, "count"),
    ],
)
def test_with_no_short_formula_the_count_is_split_into_cases(db, question, asked, options, field):
    answer = getattr(db, question)(asked, **options, why=True)
    assert "formula" not in answer.summary
    assert len(answer.tables["why"]) > 1
    assert sum(case["count"] for case in answer.tables["why"]) == answer.rows[0][field]
