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
    ],
)
def test_the_formula_and_its_terms_come_to_the_count(db, question, arguments, options, field):
    answer = getattr(db, question)(*arguments, **options, why=True)
    count = answer.rows[0][field]
    assert value_of(answer.summary["formula"]) == count == sum(case["count"] for case in answer.tables["why"])


@pytest.mark.parametrize(
    ("question", "asked", "options", "field"),
    [
        ("dealt", "full house", {"cards": 7}, "count"),
        ("dealt", "jacks or better", {"cards": 6}, "or_better_count"),
        ("dealt", "five of a kind", {"wild": "deuces"}, "count"),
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
