import random
from collections import Counter, defaultdict
from itertools import combinations
from math import comb

import duckdb
import naive
import naive_hits
import pytest

from pokerdb import InputError


def counts(answer):
    return {row["outcome"]: row["count"] for row in answer.rows if row["count"]}


@pytest.mark.parametrize(
    ("hand", "outcome", "flops"),
    [
        ("55", "set", 2 * comb(12, 2) * 16),
        ("JJ", "overpair", comb(36, 3) - 9 * 4),
        ("72o", "two_pair", 3 * 3 * 44),
        ("72o", "trips", 2 * 3 * 44),
        ("76s", "flush_draw", comb(11, 2) * 39),
        ("76s", "backdoor_flush_draw", 11 * comb(39, 2)),
        ("76s", "straight_flush", 4),
        ("AKs", "nut_flush_draw", comb(11, 2) * 39),
        ("AKo", "overcards", comb(44, 3) - 4**3),
    ],
)
def test_a_starting_hand_flops_what_the_formula_says(db, hand, outcome, flops):
    [row] = [row for row in db.hit(hand).rows if row["outcome"] == outcome]
    assert (row["count"], row["total"]) == (flops, 19600)


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        # Paired boards and trips.
        ("AsQd", "Kh7h7c", "no_pair backdoor_straight_draw"),
        ("KsQd", "Kh7h7c", "top_pair"),
        ("7s2d", "KhKd7c", "second_pair"),
        ("8s8d", "Kh7h7c", "underpair"),
        ("AsAd", "Kh7h7c", "overpair"),
        ("As7d", "Kh7h7c", "trips"),
        ("KsKd", "Kh7h7c", "full_house"),
        ("AsKd", "7s7h7c", "no_pair overcards"),
        ("2s2d", "7s7h7c", "full_house"),
        ("AsKd", "7s7h7c7d", "four_of_a_kind"),
        ("9s2d", "KhKd9c2c", "two_pair"),
        ("3s2d", "KhKd9c9h2c", "low_pair"),
        # The wheel, and draws that an ace closes at one end.
        ("As2d", "3h4c5d", "straight"),
        ("As2d", "3h4c9d", "no_pair gutshot"),
        ("5s2d", "3h4cKd", "no_pair open_ended"),
        ("AsKd", "QhJc4d", "no_pair gutshot overcards"),
        ("KsQd", "JhTc4d", "no_pair open_ended overcards"),
        ("KsAd", "2h3c8d", "no_pair backdoor_straight_draw overcards"),
        ("9s7d", "Jh8c5d", "no_pair open_ended"),
        # Four to a straight or a flush on the board.
        ("As2d", "5h6c7d8s", "no_pair"),
        ("3s2d", "5h6c7d8s", "no_pair"),
        ("Ts2d", "5h6c7d8s", "no_pair gutshot"),
        ("8h8d", "5h6c7d8s", "set"),
        ("AsKd", "2h7h9hQh", "no_pair overcards"),
        ("AhKd", "2h7h9hQh", "flush"),
        ("AsKd", "2h7h9hQh3h", "flush"),
        ("2s2d", "5h6c7d8s9s", "straight"),
        # Flush draws.
        ("Kh2d", "Ah7h8h", "no_pair flush_draw nut_flush_draw"),
        ("Qh2h", "Ah7h8c", "no_pair flush_draw"),
        ("Ts9s", "7s8s2d", "no_pair flush_draw open_ended combo_draw overcards"),
        ("Ts9s", "7s8sJd", "straight flush_draw"),
        ("Ts9s", "7s8s2s", "flush open_ended"),
        ("Ah2d", "Kh7h8c", "no_pair backdoor_flush_draw"),
        ("Ah2d", "Kh7h8c8d", "no_pair"),
        ("Ts9s", "7s8s2dKdKc", "no_pair"),
    ],
)
def test_a_tricky_board_is_read_by_the_definitions(db, hand, board, expected):
    lines = {row["outcome"] for row in db.hit(hand, board=board).rows if row["count"] and row["kind"] != "combined"}
    assert lines == set(expected.split())


def _seeded_boards():
    rng = random.Random(4)
    low_cards = [card for card in naive.DECK if card[0] in "A234567"]
    two_suits = [card for card in naive.DECK if card[1] in "hs"]
    decks = (naive.DECK, low_cards, two_suits)
    return ["".join(rng.sample(deck, size)) for deck in decks for size in (3, 3, 4, 4, 4, 5, 5)]


@pytest.mark.parametrize("board", _seeded_boards())
def test_every_combo_on_a_board_is_listed_where_a_naive_classifier_puts_it(db, board):
    expected = defaultdict(list)
    for hole in combinations(naive.unseen(naive.cards(board)), 2):
        for outcome in naive_hits.outcomes(hole, naive.cards(board)):
            expected[outcome].append("".join(hole))
    answer = db.hit("random", board=board)
    assert {row["outcome"]: row["combos"] for row in answer.rows if row["count"]} == expected
    assert counts(answer) == {outcome: len(combos) for outcome, combos in expected.items()}


def test_a_line_on_a_board_names_its_starting_hands(db):
    rows = {row["outcome"]: row for row in db.hit("QQ+,AK", board="Kh7h7c").rows}
    assert (rows["top_pair"]["count"], rows["top_pair"]["total"]) == (12, 27)
    assert sorted(rows["top_pair"]["hands"]) == ["AKo", "AKs"]
    assert rows["top_pair"]["or_better_count"] == rows["top_pair_or_better"]["count"] == 3 + 6 + 12


def test_dead_cards_and_weights_match_dealing_every_flop(db):
    dead = random.Random(5).sample(naive.unseen(["7h", "6h", "Ad", "6c"]), 28)
    expected = Counter()
    for hole, weight in ((["7h", "6h"], 1), (["Ad", "6c"], 0.25), (["7h", "6c"], 0.25)):
        for flop in naive.runouts([], hole, dead, size=3):
            expected.update(dict.fromkeys(naive_hits.outcomes(hole, flop), weight))
    answer = db.hit("7h6h,Ad6c:0.25,7h6c:0.25", dead="".join(dead))
    assert counts(answer) == expected
    assert answer.rows[0]["total"] == 1.5 * comb(22, 3)


def test_a_range_is_the_weighted_sum_of_its_hands(db):
    aces, suited, both = (counts(db.hit(text)) for text in ("AA", "76s", "AA:0.5,76s"))
    assert both == {outcome: 3 * aces.get(outcome, 0) + 4 * suited.get(outcome, 0) for outcome in aces | suited}


@pytest.mark.parametrize("options", [{}, {"board": "Kh7h7c2d"}, {"dead": "As"}])
def test_the_sql_of_a_hit_gives_its_counts(db, sql, options):
    answer = db.hit("QQ+,AK:0.5", **options)
    assert [row["count"] for row in sql(answer.sql)] == [row["count"] for row in answer.rows]


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("AhKh", {"board": "Ah7c2d"}, "Ah"),
        ("AhKh", {"board": "7c2d"}, "board"),
        ("AKx", {}, "AKx"),
        ("AsAh", {"dead": "".join(naive.DECK[4:])}, "cards"),
    ],
)
def test_bad_input_to_hit_is_refused_in_python_and_in_sql(db, sql, hand, options, cause):
    with pytest.raises(InputError, match=cause):
        db.hit(hand, **options)
    with pytest.raises(duckdb.InvalidInputException, match=cause):
        sql("FROM ask_hit($1, board := $2, dead := $3)", hand, options.get("board", ""), options.get("dead", ""))


def test_a_target_that_only_detail_has_brings_the_detail(db, sql):
    answer = db.hit("AK,KQ", board="Kh7d2c", target="top pair top kicker")
    assert answer.rows[0]["count"] == sql(answer.sql)[0]["count"] == 4 * 3
