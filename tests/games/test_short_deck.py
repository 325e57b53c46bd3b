"""Short deck under both rules, against the best of every five cards."""

import random
from collections import Counter
from itertools import combinations

import naive
import naive_short_deck as short
import pytest

from pokerdb import InputError

both_rules = pytest.mark.parametrize("game", short.ORDERS)


def hands(*typed, weight=1):
    return {tuple(naive.cards(each)): weight for each in typed}


def pairs(rank, weight=1):
    return hands(*(rank + one + rank + other for one, other in combinations("shdc", 2)), weight=weight)


def assert_rows(rows, expected):
    for row, counts in zip(rows, expected, strict=True):
        assert {name: row[name] for name in counts} == pytest.approx(counts)


@both_rules
def test_hands_are_ranked_as_their_best_five_cards(db, game):
    rng = random.Random(1)
    for size, deck in [(3, short.DECK), (4, short.DECK), (5, short.DECK), (5, short.DECK[::2])] * 2:
        board, *players = naive.deal(rng, size, *[2] * 6, deck=deck)
        rows = db.rank(*map("".join, players), board="".join(board), game=game).rows
        values = [short.strength(hand + board, game) for hand in players]
        assert [row["outcome"] for row in rows] == [short.category(hand + board, game) for hand in players]
        assert [short.strength(naive.cards(row["best_five"]), game) for row in rows] == values
        for (one, ours), (other, theirs) in combinations(zip(rows, values, strict=True), 2):
            assert (one["rank"] < other["rank"], one["rank"] == other["rank"]) == (ours > theirs, ours == theirs)


@pytest.mark.parametrize(("game", "trips_win"), [("6+", False), ("short-deck-trips", True)])
def test_a_flush_beats_a_full_house_and_the_rules_differ_on_trips_against_the_lowest_straight(db, game, trips_win):
    assert db.rank("Ks7s", "9h9d", board="9s8s8d6s", game=game).rows[0]["winner"]
    assert db.rank("9h9d", "Ac6d", board="9s8s7d", game=game).rows[0]["winner"] == trips_win


@both_rules
@pytest.mark.parametrize("sizes", [(3, 0, 2), (3, 2, 4), (4, 1, 6), (5, 0, 3)])
def test_known_hands_meet_on_every_runout(db, sql, game, sizes):
    board, dead, *players = naive.deal(random.Random(sum(sizes)), *sizes[:2], *[2] * sizes[2], deck=short.DECK)
    typed, known = [*map("".join, players)], ["".join(board), "".join(dead)]
    expected = short.equity([*map(hands, typed)], board, game, dead)
    assert_rows(db.equity(*typed, board=known[0], dead=known[1], game=game).rows, expected)
    assert_rows(sql("FROM ask_equity(?, ?, ?, game := ?)", typed, *known, game), expected)


@both_rules
def test_weighted_ranges_meet_combo_by_combo_and_card_by_card(db, game):
    ranges, board = (
        [pairs("9") | hands("AsKs", weight=0.5), pairs("6") | hands("AcTc", "JsTs")],
        naive.cards("9s8s7dKh"),
    )
    answer = db.equity("99,AsKs:0.5", "22-66,AcTc,JsTs", board="".join(board), by_card=True, game=game)
    assert_rows(answer.rows, short.equity(ranges, board, game))
    after_a_six = [row for row in answer.tables["by_card"] if row["card"] == "6s"]
    assert_rows(after_a_six, short.equity(ranges, [*board, "6s"], game))
    assert "left out" in answer.notes[0]


@both_rules
def test_dead_cards_before_the_flop_leave_the_other_boards(db, game):
    live = "AsKsJdTdQs9s8s7s6d9d9h8dAdAhKhTh"
    dead = [card for card in short.DECK if card not in live]
    rows = db.equity("AsKs", "JdTd", dead="".join(dead), game=game).rows
    assert_rows(rows, short.equity([hands("AsKs"), hands("JdTd")], [], game, dead))


@pytest.mark.parametrize(("game", "wins"), [("short-deck", 103_860), ("short-deck-trips", 105_486)])
def test_ace_king_is_barely_ahead_of_jack_ten(db, game, wins):
    row = db.equity("AsKs", "JdTd", game=game).rows[0]
    assert (row["wins"], row["ties"], row["total"]) == (wins, 1_561, 201_376)


@pytest.mark.parametrize("known", [{}, {"board": "As7s6d"}, {"board": "As7s6dKh"}])
def test_any_two_ranges_are_exact(db, known):
    answer = db.equity("random", "random", game="short-deck", **known)
    assert (answer.method, answer.rows[0]["equity"]) == ("exact", pytest.approx(0.5))


@both_rules
def test_a_sample_is_near_the_count(db, game):
    counted = db.equity("99", "JTs", "AcKc", game=game).rows[0]
    answer = db.equity("99", "JTs", "AcKc", trials=50_000, game=game)
    assert answer.method == "sampled"
    assert abs(answer.rows[0]["equity"] - counted["equity"]) < 4 * answer.rows[0]["stderr"]


def test_five_cards_are_dealt_as_the_formulas_say(db):
    counts = {row["outcome"]: row["count"] for row in db.dealt(game="short-deck").rows}
    assert list(counts) == short.ORDERS["short-deck"][::-1]
    assert (counts["flush"], counts["full_house"], counts["straight"]) == (4 * (126 - 6), 9 * 4 * 8 * 6, 6 * (4**5 - 4))


@both_rules
@pytest.mark.parametrize(("board", "street", "size"), [("", "flop", 3), ("9s8s7d", "river", 5)])
def test_a_hand_improves_as_its_runouts_do(db, game, board, street, size):
    hand = ["9h", "Ts"]
    made = Counter(short.category(hand + cards, game) for cards in short.runouts(naive.cards(board), hand, size))
    rows = db.improve("".join(hand), board=board, street=street, game=game).rows
    assert {row["outcome"]: row["count"] for row in rows if row["count"]} == made


@both_rules
def test_outs_against_a_hand_are_the_cards_that_put_it_ahead(db, game):
    hand, other, board = map(naive.cards, ["AsTs", "9h9d", "9s8s7d"])
    turns = short.runouts(board, hand + other, 4)
    ahead = {turn[3] for turn in turns if short.strength(hand + turn, game) > short.strength(other + turn, game)}
    assert set(db.outs("AsTs", vs="9h9d", board="9s8s7d", game=game).rows[0]["cards"]) == ahead


def test_a_flush_draw_has_five_outs_and_its_profile_agrees(db):
    [row] = db.outs("AsKs", board="9s8s6d", target="flush", game="6+").rows
    assert row["cards"] == ["Qs", "Js", "Ts", "7s", "6s"]
    profile = {(row["section"], row["outcome"]): row for row in db.profile("AsKs", board="9s8s6d", game="6+").rows}
    assert (profile["outs", "flush"]["count"], profile["outs", "flush"]["total"]) == (5, 31)


def test_a_starting_hands_profile_counts_one_combo(db, sql):
    rows = db.profile("AKs", game="6+").rows
    assert rows == sql("FROM ask_profile('AKs', game := '6+')") == sql("FROM ask_profile('AdKd', game := '6+')")
    assert rows[-2]["total"] == 561 * 201_376  # C(34,2) opponents and C(32,5) boards.


def test_ranges_hold_only_the_hands_of_the_deck(db, sql):
    [row] = db.combos("22+,Ax", game="6+").rows
    assert (row["count"], row["total"]) == (9 * 6 + 8 * 16, 630)
    assert db.combos("random", board="As7s6d", given="hero has a set", game="6+").rows[0]["count"] == 9
    assert sql("SELECT sum(combos) AS combos FROM short_deck_starting_hands GROUP BY game") == [{"combos": 630}] * 2


def test_a_percentage_takes_the_best_hands_of_this_game(db, sql):
    [best] = sql("SELECT hand FROM short_deck_starting_hands WHERE game = 'short-deck' ORDER BY equity DESC LIMIT 1")
    assert db.combos("1%", game="6+").rows[0]["range"] == best["hand"] == "AA"


@both_rules
@pytest.mark.parametrize("text", ["15%", "50%", "100%", "40%-5%,!AKs", "QQ:50%,suited broadway,2%"])
def test_the_macros_read_a_percentage_as_python_does(db, sql, game, text):
    listed = db.combos(text, game=game).rows[0]["range"]
    calls = ["ask_combos(?, game := ?)", "ask_improve(?, 'Ks8s7d', game := ?)"]
    calls += ["ask_equity_by_combo(?, 'JJ', 'Ks8s7d6c', game := ?)"]
    for call in calls:
        assert sql(f"FROM {call}", text, game) == sql(f"FROM {call}", listed, game)


@both_rules
def test_every_flop_has_the_equity_of_its_runouts(db, sql, game):
    answer = db.equity("AhKh,99:0.5", "Th9h,QQ", by_flop=True, game=game)
    flops, textures = answer.tables["by_flop"], {row["texture"]: row for row in answer.tables["textures"]}
    assert sum(row["weight"] for row in flops) == 36 * 35 * 34 // 6
    assert textures["all"]["equity"] == pytest.approx(answer.rows[0]["equity"])
    ranges = [hands("AhKh") | pairs("9", 0.5), hands("Th9h") | pairs("Q")]
    for row in random.Random(1).sample([row for row in flops if row["total"] and "h" in row["flop"]], 3):
        assert row["equity"] == pytest.approx(short.equity(ranges, naive.cards(row["flop"]), game)[0]["equity"])
    assert [row["equity"] for row in sql(answer.sql.splitlines()[0])] == pytest.approx([row["equity"] for row in flops])


def test_the_flops_macro_takes_a_list(sql):
    assert sql("FROM ask_equity_by_flop(['AK', 'QQ'], game := '6+')") == sql(
        "FROM ask_equity_by_flop('AK', 'QQ', game := '6+')"
    )


def test_an_ace_plays_low_in_the_flops_that_allow_a_straight(db):
    straights = ["A6789", *("6789TJQKA"[start : start + 5] for start in range(5))]
    ranks = {frozenset(three) for straight in straights for three in combinations(straight, 3)}
    textures = db.equity("76s", "98s", by_flop=True, game="6+").tables["textures"]
    assert {row["texture"]: row["flops"] for row in textures}["straight_possible"] == 4**3 * len(ranks)


def test_a_board_may_go_by_its_texture(db, sql):
    [row] = sql("FROM ask_improve('AK', 'K87r', target := 'two pair', game := '6+')")
    assert [row] == db.improve("AK", board="K87r", target="two pair", game="6+").rows
    assert row["total"] == 12 * 31 * 30 // 2


@pytest.mark.parametrize("place", [("As5d", "", ""), ("5d As", "", ""), ("AA", "5d7h8h", ""), ("AA", "", "5d")])
def test_a_card_that_the_deck_lacks_is_refused_by_name(db, sql, place):
    hand, board, dead = place
    with pytest.raises(InputError, match="5d is not in a short deck"):
        db.equity(hand, "KK", board=board, dead=dead, game="6+")
    for call in ("ask_equity(?, 'KK', ?, ?, game := '6+')", "ask_improve(?, ?, ?, game := '6+')"):
        with pytest.raises(Exception, match="5d is not in a short deck"):
            sql(f"FROM {call}", *place)
