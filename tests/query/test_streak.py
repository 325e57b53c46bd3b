from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext
from fractions import Fraction
from math import comb, pi, sqrt

import duckdb
import pytest

from pokerdb import InputError


def chances(answer):
    return {row["outcome"]: row["probability"] for row in answer.rows}


def binomial(hands, at_least, probability):
    """At least, exactly and never, term by term in 60 digits."""
    with localcontext(prec=60, Emin=MIN_EMIN, Emax=MAX_EMAX):
        hit, miss = Decimal(probability), 1 - Decimal(probability)
        term = exactly = comb(hands, at_least) * hit**at_least * miss ** (hands - at_least)
        tail, times = 0, at_least
        while term > tail * Decimal("1e-30"):
            tail += term
            term *= (hands - times) * hit / ((times + 1) * miss)
            times += 1
        return [tail, exactly, miss**hands]


@pytest.mark.parametrize(
    ("hands", "at_least", "probability"),
    [
        (150, 6, 1 / 221),
        (1, 1, 0.2),
        (10, 0, 0.5),
        (10, 10, 0.999),
        (40, 17, 0.4),
        (100, 100, 1 / 221),
        (1000, 990, 0.97),
        (3, 1, 1e-18),
        (5_000_000, 22_500, 1 / 221),
        (5_000_000, 26_000, 1 / 221),
        (1_000_000_000, 1, 1e-12),
        (1_000_000_000, 1700, 1 / 649_740),
        (2000, 1500, 0.01),
    ],
)
def test_a_streak_matches_a_60_digit_sum_far_into_the_tails(db, hands, at_least, probability):
    rows = db.streak(probability=probability, hands=hands, at_least=at_least).rows
    for row, expected in zip(rows, binomial(hands, at_least, probability), strict=True):
        assert row["probability"] == pytest.approx(float(expected), rel=1e-11, abs=0)
        assert row["log10_probability"] == pytest.approx(float(expected.log10()), rel=1e-12)


def test_half_of_a_billion_coins_is_the_middle_of_the_curve(db):
    found = chances(db.streak(probability=0.5, hands=10**9, at_least=10**9 // 2))
    assert found["exactly"] == pytest.approx(sqrt(2 / pi / 10**9), rel=1e-9)
    assert found["at_least"] == pytest.approx(0.5 + found["exactly"] / 2, rel=1e-12)


@pytest.mark.parametrize(
    ("probability", "at_least", "expected"),
    [(0, 1, [0, 0, 1]), (0, 0, [1, 1, 1]), (1, 5, [1, 1, 0]), (1, 3, [1, 0, 0]), (0.5, 6, [0, 0, 1 / 32])],
)
def test_the_certain_and_the_impossible_in_five_hands(db, probability, at_least, expected):
    found = chances(db.streak(probability=probability, hands=5, at_least=at_least))
    assert list(found.values()) == pytest.approx(expected, rel=1e-14, abs=0)


def test_aces_come_once_in_221_hands_and_half_the_time_within_153(db):
    summary = db.streak("AA", hands=442).summary
    del summary["headline"]
    assert summary == pytest.approx({"per_hand": 1 / 221, "expected": 2, "mean_wait": 221, "median_wait": 153})
    assert (220 / 221) ** 153 < 0.5 < (220 / 221) ** 152


def test_a_weighted_range_is_dealt_at_its_weight(db):
    assert db.streak("AA:0.5,AKs", hands=1).rows[0]["probability"] == pytest.approx(7 / 1326)


@pytest.mark.parametrize(
    "typed",
    ["0.125", ".125", "1/8", "12.5%", "12.5 %", "7-to-1", "7 to 1", "7:1", "1 in 8", "1,000 in 8,000", Fraction(1, 8)],
)
def test_a_chance_may_be_written_in_any_usual_way(db, sql, typed):
    assert db.streak(probability=typed, hands=2).input["probability"] == 0.125
    assert sql("FROM ask_streak(probability := $1, hands := 2)", str(typed))[0]["per_hand"] == 0.125


@pytest.mark.parametrize("typed", ["12", "101%", "-0.1", "1/0", "0/0", "0:0", "nan", "0,125", "often", "", True])
def test_what_is_not_a_chance_is_refused(db, sql, typed):
    with pytest.raises(InputError, match="not a probability"):
        db.streak(probability=typed, hands=2)
    with pytest.raises(duckdb.InvalidInputException, match="not a probability"):
        sql("FROM ask_streak(probability := $1, hands := 2)", str(typed))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hands": 5}, "either"),
        ({"hands": 5, "hand_range": "AA", "probability": 0.1}, "either"),
        ({"hands": 0, "hand_range": "AA"}, "hands.* cannot be 0"),
        ({"hands": 2.5, "hand_range": "AA"}, "hands.* cannot be 2.5"),
        ({"hands": 10**9 + 1, "hand_range": "AA"}, "1,000,000,000"),
        ({"hands": 5, "at_least": -1, "hand_range": "AA"}, "least.* cannot be -1"),
        ({"hands": 5, "probability": 1.5}, "not a probability"),
        ({"hands": 5, "hand_range": "AAs"}, "AAs"),
    ],
)
def test_bad_input_to_streak_is_refused_in_python_and_in_sql(db, sql, options, cause):
    with pytest.raises(InputError, match=cause):
        db.streak(**options)
    with pytest.raises(duckdb.InvalidInputException, match=cause):
        sql(f"FROM ask_streak({', '.join(f'{name} := ?' for name in options)})", *options.values())


def test_the_sql_of_a_streak_gives_its_chances(db, sql):
    answer = db.streak(probability="1/221", hands=150, at_least=6)
    assert [row["probability"] for row in sql(answer.sql)] == list(chances(answer).values())


def chance_of_a_run(chance, hands, run):
    """By powers of the matrix whose state is the length of the current run, in 400 digits."""
    with localcontext(prec=400):
        hit, size = Decimal(chance), run + 1
        step = [[(1 - hit) * (to == 0) + hit * (to == at + 1) for to in range(size)] for at in range(run)]
        step.append([Decimal(to == run) for to in range(size)])
        state = [[Decimal(at == 0) for at in range(size)]]

        def times(one, other):
            return [[sum(map(Decimal.__mul__, row, column)) for column in zip(*other, strict=True)] for row in one]

        for bit in reversed(f"{hands:b}"):
            state, step = times(state, step) if bit == "1" else state, times(step, step)
        return float(state[0][run])


@pytest.mark.parametrize(
    ("chance", "hands", "run"),
    [
        *((0.5, hands, 2) for hands in (1, 2, 3, 64, 65, 100)),
        *((chance, 10, 3) for chance in (0, 1, 0.999)),
        (1 / 221, 1000, 2),
        (1 / 221, 10**9, 3),
        (1 / 221, 10**9, 4),
        (1e-8, 10**9, 1),
        (1e-20, 10**9, 5),
        (0.9, 250, 9),
        (0.3, 9000, 6),
    ],
)
def test_the_chance_of_a_run_is_that_of_a_markov_chain(db, chance, hands, run):
    row = db.streak(probability=chance, hands=hands, in_a_row=run).rows[-1]
    assert row["outcome"] == "in_a_row"
    assert row["probability"] == pytest.approx(chance_of_a_run(chance, hands, run), rel=1e-10, abs=0)


def test_a_run_too_rare_for_a_float_keeps_its_logarithm(db):
    assert db.streak(probability=0.1, hands=1000, in_a_row=1000).rows[-1]["log10_probability"] == pytest.approx(-1000)
