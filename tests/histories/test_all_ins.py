"""The arithmetic of a luck report, against naive counts and formulas."""

import random
from itertools import product
from math import comb, prod
from pathlib import Path

import pytest
from made_up_hands import DECK, RUSH, every_outcome, tournament_hand, winnings

SAMPLE = Path(__file__).parents[2] / "docs" / "hands.txt"


def random_all_in(seed, game, size, street):
    """Half the deals come from two suits, so that flushes abound."""
    dice = random.Random(seed)
    players = dice.randint(2, 4 if game == "holdem" else 3)
    cards = dice.sample([card for card in DECK if seed % 2 or card[1] in "sh"], size * players + 5)
    hands = [cards[5 + seat * size :][:size] for seat in range(players)]
    return game, hands, [dice.choice([100, 250, 400, 900]) for _ in hands], cards[:5], street


def mean(outcomes):
    return sum(won * count for won, count in outcomes.items()) / outcomes.total()


@pytest.mark.parametrize(
    ("game", "size", "streets"),
    [("holdem", 2, [3, 4] * 8), ("omaha", 4, [3, 4, 4, 4]), ("omaha", 5, [4] * 4), ("omaha-hi-lo", 4, [3, *[4] * 9])],
)
def test_luck_is_winnings_less_their_mean_over_every_runout(luck, game, size, streets):
    deals = [random_all_in(seed, game, size, street) for seed, street in enumerate(streets)]
    rows = luck("".join(tournament_hand(number, *deal) for number, deal in enumerate(deals))).rows
    for row, (*table, board, street) in zip(rows, deals, strict=True):
        expected = mean(every_outcome(*table, board[:street]))
        assert row["equity"] * row["pot"] == pytest.approx(float(expected))
        assert row["luck"] == pytest.approx(float(winnings(*table, board) - expected), abs=1e-9)


def test_a_side_pot_before_the_flop_has_the_short_stacks_cards_dead(db, sql):
    answer = db.luck(SAMPLE)
    main = db.equity("KsKd", "QhQc", "AsJs").rows[0]["equity"]
    side = db.equity("KsKd", "QhQc", dead="AsJs").rows[0]["equity"]
    assert answer.rows[0]["luck"] == pytest.approx(59 * (0 - main) + 118 * (1 - side))
    assert [sql(query)[0]["equity"] for query in answer.sql.splitlines()[:2]] == pytest.approx([main, side])


def test_aces_against_kings_have_the_published_equity(luck):
    hand = tournament_hand(1, "holdem", [["As", "Ah"], ["Ks", "Kh"]], [500, 500], ["2c", "7d", "9h", "Js", "Kd"], 0)
    assert luck(hand).rows[0]["luck"] == pytest.approx(-826.4, abs=0.05)


def test_two_runouts_share_a_pot_that_has_the_cash_drop_and_not_the_fees(luck):
    summary = luck(RUSH).summary
    assert (summary["net"], summary["net_bb"]) == (30, 3)
    assert summary["luck"] == pytest.approx(2060 * (1 / 2 - 39 / 44))
    assert (summary["ran_worse"], summary["ran_better"]) == pytest.approx(((5 / 44) ** 2, (39 / 44) ** 2))


def test_ran_worse_is_the_chance_of_a_smaller_sum(luck):
    deals = [random_all_in(seed, "holdem", 2, 4) for seed in range(20, 29)]
    outcomes = [every_outcome(*table, board[:street]).items() for *table, board, street in deals]
    won = sum(winnings(*table, board) for *table, board, _ in deals)
    sums = [(sum(w for w, _ in each), prod(count for _, count in each)) for each in product(*outcomes)]
    worse = sum(ways for total, ways in sums if total < won) / sum(ways for _, ways in sums)
    assert 0.01 < worse < 0.99
    answer = luck("".join(tournament_hand(number, *deal) for number, deal in enumerate(deals)))
    assert answer.summary["ran_worse"] == pytest.approx(worse, abs=1e-3)


def test_many_equal_all_ins_follow_the_binomial(luck):
    hands, turn = [["Ah", "9h"], ["8c", "8d"]], ["8h", "Kh", "2c", "3s"]
    rivers = ["Jh"] * 40 + ["Js"] * 260
    answer = luck("".join(tournament_hand(n, "holdem", hands, [90, 90], [*turn, r], 4) for n, r in enumerate(rivers)))

    def at_most(hits, chance):
        return sum(comb(300, k) * chance**k * (1 - chance) ** (300 - k) for k in range(hits + 1))

    assert answer.summary["ran_worse"] == pytest.approx(at_most(39, 7 / 44), abs=1e-8)
    draws = answer.tables["cards"][-1]
    assert (draws["tries"], draws["seen"]) == (600, 40)
    assert draws["expected"] == pytest.approx(300 * (9 / 47 + 9 / 46))
    assert answer.tables["cards"][1]["at_most"] == pytest.approx(at_most(0, 1 / 17))


def test_cards_are_held_against_their_chances(db):
    cards = {row["figure"]: row for row in db.luck(SAMPLE).tables["cards"]}
    miss = comb(48, 3) / comb(50, 3)
    assert cards["aces_dealt"]["expected"] == pytest.approx(2 / 221)
    assert cards["pairs_dealt"]["at_least"] == pytest.approx(1 / 17**2)
    assert (cards["sets_flopped"]["seen"], cards["sets_flopped"]["at_least"]) == (1, pytest.approx(1 - miss**2))


@pytest.mark.parametrize(
    ("line", "net"),
    [
        ("Pays Cashout Risk ($12.5)", 17.5),
        ("Pays Cashout Risk ($2)\nHero: Pays Cashout Risk ($3)", 25),
        ("Receives Cashout ($100)", 130),
    ],
)
def test_a_cash_out_is_in_the_net_and_is_no_all_in(luck, line, net):
    summary = luck(RUSH.replace("*** FIRST SHOWDOWN", f"Hero: {line}\n*** FIRST SHOWDOWN")).summary
    assert (summary["net"], summary["all_ins"], summary["ran_worse"]) == (net, 0, None)


def test_an_all_in_on_the_river_or_against_unknown_cards_is_none(luck):
    *table, _ = random_all_in(1, "holdem", 2, 5)
    hidden = tournament_hand(2, *table, 3).replace("Rival 1 showed", "Rival 1 mucked\n")
    answer = luck(tournament_hand(1, *table, 5) + hidden)
    assert (answer.summary["hands"], answer.rows) == (2, [])
    assert "never shown" in answer.notes[-1]


def test_money_and_chips_are_never_added(luck):
    euros = RUSH.replace("$", "€").replace("RC77", "RC78")
    answer = luck(RUSH + euros + tournament_hand(1, *random_all_in(1, "holdem", 2, 4)))
    units = {row["currency"]: row for row in answer.tables["by_currency"]}
    assert set(units) == {"USD", "EUR", "chips"}
    assert [answer.summary[name] for name in ("net", "luck", "adjusted_net")] == [None] * 3
    assert answer.summary["net_bb"] == pytest.approx(3 + 3 + units["chips"]["net"] / 20)
    assert [point["net"] for point in answer.tables["curve"] if point["currency"] == "EUR"] == [0, 30]
