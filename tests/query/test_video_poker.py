"""Video poker, against published returns and against paying every draw by trying every substitution."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import naive
import naive_wild
import pytest

from pokerdb import InputError

_LOW = "234"


def double_double_bonus(wilds, category, faces):
    if category == "four_of_a_kind":
        if faces[0] == "A":
            return 400 if faces[1] in _LOW else 160
        return 50 if faces[0] not in _LOW else 160 if faces[1] in _LOW + "A" else 80
    pays = {"full_house": 9, "flush": 6, "straight": 4, "three_of_a_kind": 3, "two_pair": 1}
    return (pays | {"straight_flush": 800 if faces[0] == "A" else 50, "pair": faces[0] in "JQKA"}).get(category, 0)


def deuces_wild(wilds, category, faces):
    royal = 25 if wilds else 800
    pays = {"five_of_a_kind": 15, "four_of_a_kind": 5, "full_house": 3, "flush": 2, "straight": 2, "three_of_a_kind": 1}
    return 200 if wilds == 4 else (pays | {"straight_flush": royal if faces[0] == "A" else 9}).get(category, 0)


def joker_poker(wilds, category, faces):
    royal = 100 if wilds else 800
    pays = {"five_of_a_kind": 200, "four_of_a_kind": 20, "full_house": 7, "flush": 5, "straight": 3}
    pays |= {"three_of_a_kind": 2, "two_pair": 1, "pair": faces[0] in "KA"}
    return (pays | {"straight_flush": royal if faces[0] == "A" else 50}).get(category, 0)


def out_of_order(wilds, category, faces):
    """Weaker hands pay more, so a wild card should not always make the best hand."""
    pays = {"five_of_a_kind": 1, "straight_flush": 2, "full_house": 11, "flush": 3, "straight": 13}
    return (pays | {"four_of_a_kind": 40 if faces[:2] == "A3" else 5, "three_of_a_kind": 4}).get(category, 0)


_OUT_OF_ORDER = {"5 of a kind": 1, "straight flush": 2, "boat": 11, "flush": 3, "straight": 13, "quads": 5, "trips": 4}
# Each game's pay table, its wild cards, and the pay of one reading of a hand.
GAMES = {
    "bonus": ("double-double-bonus-9-6", "none", double_double_bonus),
    "deuces": ("deuces-wild-full-pay", "deuces", deuces_wild),
    "joker": ("joker-poker-kings-or-better", "joker", joker_poker),
    "out of order": ({"wild": "deuces", "pays": _OUT_OF_ORDER | {"four aces with 3": 40}}, "deuces", out_of_order),
}


@cache
def best_pay(pay, wilds, readings):
    return max(pay(wilds, *reading) for reading in readings)


def naive_return(hand, hold, wild, pay):
    unseen = [card for card in naive_wild.deck_of(wild) if card not in hand]
    paid = 0
    for drawn in combinations(unseen, 5 - len(hold)):
        paid += best_pay(pay, *naive_wild.readings([*hold, *drawn], wild))
    return Fraction(paid, comb(len(unseen), 5 - len(hold)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_holds_return_what_paying_every_draw_returns(db, game, seed):
    table, wild, pay = GAMES[game]
    rng = random.Random(f"{game} {seed}")
    lively = [card for card in naive.DECK if card[0] in "A34" or card[1] == "s"]
    wilds = {"none": [], "joker": ["Jk"][: seed % 2], "deuces": ["2h", "2d", "2c"][:seed]}[wild]
    hand = rng.sample(lively, 5 - len(wilds)) + wilds
    rng.shuffle(hand)
    returns = {row["hold"]: row["expected_return"] for row in db.draw(*hand, paytable=table).rows}
    assert len(returns) == 32
    holds = [hold for size in (3, 4, 5) for hold in combinations(hand, size)] + [hand[:2]]
    for hold in holds:
        assert returns["".join(hold)] == float(naive_return(hand, hold, wild, pay))


@pytest.mark.parametrize(
    ("table", "published"),
    [
        ("jacks-or-better-8-5", "0.97298434"),
        ("double-double-bonus-9-6", "0.989808"),
        ("aces-and-eights-8-5", "0.9978"),
        ("deuces-wild-full-pay", "1.007620"),
        ("joker-poker-kings-or-better", "1.006463"),
    ],
)
def test_best_play_gives_the_published_return(db, table, published):
    assert f"{db.paytable(table).summary['expected_return']:.{len(published) - 2}f}" == published


def test_full_pay_jacks_or_better_has_its_published_figures(db, sql):
    answer = db.paytable("9/6 Jacks or Better")
    assert answer.summary["expected_return"] == pytest.approx(0.99543904, abs=5e-9)
    assert answer.summary["variance"] == pytest.approx(19.5147, abs=5e-5)
    assert (answer.rows[0]["outcome"], round(1 / answer.rows[0]["probability"])) == ("royal_flush", 40391)
    assert sum(row["contribution"] for row in answer.rows) == pytest.approx(answer.summary["expected_return"])
    assert sql(answer.sql) == answer.rows


def test_when_every_hold_is_equal_all_five_cards_are_kept(db):
    pays = dict.fromkeys([*naive.CATEGORIES], 0.1)
    answer = db.paytable({"pays": pays})
    assert answer.summary["expected_return"] == pytest.approx(0.1)
    assert answer.summary["variance"] == pytest.approx(0, abs=1e-15)
    assert [Fraction(row["count"], row["total"]) for row in answer.rows] == [
        Fraction(row["count"], row["total"]) for row in db.dealt().rows
    ]


def test_equal_holds_share_a_place_and_the_higher_cards_come_first(db):
    rows = db.draw("5s5d9h9cKc", paytable="deuces-wild-full-pay").rows
    assert [(row["hold"], row["place"]) for row in rows[:3]] == [("9h9c", 1), ("5s5d", 1), ("5s5d9h9c", 3)]
    assert rows[1]["cost"] == 0


def test_a_hold_says_what_it_becomes_and_what_it_costs(db, sql):
    answer = db.draw("KhQhJhTh2h", paytable="jacks-or-better-9-6", hold="all")
    [row], best = answer.rows, (800 + 50 + 6 * 6 + 6 * 4 + 9) / 47
    assert (row["flush"], row["total"], row["expected_return"]) == (1, 1, 6)
    assert answer.summary == {"best_hold": "KhQhJhTh", "best_return": best, "cost": best - 6, "headline": best - 6}
    [from_sql] = sql(answer.sql)
    counts = from_sql.pop("counts")
    assert from_sql | counts == row


@pytest.mark.parametrize(
    ("pays", "hand", "paid"),
    [
        ({"straight flush": 50}, "AsKsQsJsTs", 50),
        ({"royal": 0, "straight flush": 50}, "AsKsQsJsTs", 0),
        ({"royal": 800, "flush": 6, "straight": 4}, "As2s3s4s5s", 6),
        ({"quads": 80, "four 5s-Ks": 50}, "9s9h9d9c2s", 50),
        ({"trips": 3, "flush": 6}, "9s9h9d2c2s", 3),
        ({"quads": 25}, "9s8s7s6s5s", 0),
        ({"jacks or better": 1}, "4s4h3d3c2s", 1),
        ({"jacks or better": 1}, "TsTh3d4c2s", 0),
        ({"jacks or better": 1, "pair of aces": 2}, "AsAh3d4c2s", 2),
    ],
)
def test_the_narrowest_line_pays_or_else_the_best_that_the_hand_also_meets(db, pays, hand, paid):
    assert db.draw(hand, hold="all", paytable={"pays": pays}).rows[0]["expected_return"] == paid


@pytest.mark.parametrize("joker", ["Jk", "JOKER", "🃏", "*"])
def test_the_joker_goes_by_several_names(db, sql, joker):
    cards, table = f"Ah Kh {joker} Qh 2c", "joker-poker-kings-or-better"
    assert db.draw(cards, paytable=table).rows[0]["hold"] == "AhKhJkQh"
    assert sql("FROM ask_draw_paytable($1, $2, hold := $3)", cards, table, joker)[0]["hold"] == "Jk"


@pytest.mark.parametrize(
    ("cards", "options", "named"),
    [
        ("JkAhKhQh2c", {"paytable": "deuces-wild-nsud"}, "no joker"),
        ("JkJkKhQh2c", {"paytable": "joker-poker-kings-or-better"}, "joker appears twice"),
        ("AhJkAhQh2c", {"paytable": "joker-poker-kings-or-better"}, "Ah appears twice"),
        ("JhAhKhQh2c", {"paytable": "deuces-wild-nsud", "target": "flush"}, "not both"),
    ],
)
def test_an_impossible_game_is_refused(db, cards, options, named):
    with pytest.raises(InputError, match=named):
        db.draw(cards, **options)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["paytable"], "deuces-wild-nsud "),
        (["paytable", "triple-double-bonus-9-7"], "Triple Double Bonus 9/7 returns 99.5778% under best play"),
        (["draw", "9h9c5s5dKc", "--paytable", "deuces-wild-full-pay"], "=1  5s5d"),
        (["draw", "KhQhJhTh2h", "--paytable", "jacks-or-better-9-6", "--hold", "all"], "Costs 13.5532 per coin"),
        (["draw", "AhKhQhJhTh", "--paytable", "jacks-or-better-9-6", "--hold", "all"], "No hold is better"),
    ],
)
def test_the_screen_shows_the_figure_asked_for(cli, arguments, shown):
    assert shown in cli("ask", *arguments).out
