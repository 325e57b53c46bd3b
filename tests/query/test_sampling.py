"""Sampled equities: labelled, repeatable, and within their stated error of the exact count."""

import os
from collections import Counter
from itertools import combinations
from math import sqrt

import numpy as np
import pytest

from pokerdb import InputError
from pokerdb.query.sampling import candidates, dealing
from pokerdb.query.sampling.dealing import Candidates, Dealer


def assert_close(sampled, exact):
    for row, truth in zip(sampled, exact, strict=True):
        assert abs(row["equity"] - truth["equity"]) <= 4 * row["stderr"] + 1e-12


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AhKh", "QsQd"], {}),
        (["AhAd", "random", "random"], {}),
        (["random", "JTs"], {"board": "9h8h2c"}),
        (["AA,AK", "AA,AK", "AQs,KK"], {}),
        (["AA:0.1,AKs", "AA,72o:0.05", "AhQd,KK"], {"board": "Kc7d2h", "dead": "7c"}),
        (["Ax", "AsKs,KK", "random"], {"board": "Kd9s4s2h8c"}),
    ],
)
def test_a_sample_lies_within_its_error_even_when_ranges_overlap(db, players, options):
    sampled = db.equity(*players, trials=150_000, **options)
    assert (sampled.method, sampled.summary["trials"]) == ("sampled", 150_000)
    assert_close(sampled.rows, db.equity(*players, exact=True, **options).rows)


def test_sampled_grids_and_next_cards_lie_within_their_errors(db):
    question = {"board": "Qh7h2c", "grid": True, "by_card": True}
    sampled, exact = (
        db.equity("AK,55", "QQ+,76s", trials=200_000, **question),
        db.equity("AK,55", "QQ+,76s", **question),
    )
    for name in ("grid", "by_card"):
        assert_close(sampled.tables[name], exact.tables[name])


def test_the_error_of_a_race_without_ties_is_the_binomial_one(db):
    row = db.equity("9sTs", "AhAd", board="7s8s2d", trials=40_000).rows[0]
    assert row["stderr"] == pytest.approx(sqrt(557 * 433 / 990**2 / 40_000), rel=0.01)


def test_a_seed_gives_one_answer_on_any_number_of_threads_compiled_or_not(db, monkeypatch):
    answers = []
    for threads in (1, 5):
        monkeypatch.setattr(os, "cpu_count", lambda threads=threads: threads)
        monkeypatch.setattr(Dealer, "compiles", lambda self, trials, threads=threads: threads > 1)
        answers.append(db.equity("TT+", "20%", opponents=3, trials=70_000, seed=7).rows)
    assert answers[0] == answers[1] != db.equity("TT+", "20%", opponents=3, trials=70_000, seed=8).rows


def test_too_much_work_is_sampled_with_the_default_seed_shown(db):
    answer = db.equity("30%", "40%", "50%", board="Qh7h2c")
    assert (answer.method, answer.summary["trials"], answer.summary["seed"]) == ("sampled", 1_000_000, 2598960)
    assert max(row["stderr"] for row in answer.rows) <= 0.0005


@pytest.mark.parametrize(("hand", "opponents"), [("AA", 9), ("72o", 3), ("JTs", 6)])
def test_the_stored_sample_agrees_with_a_new_one(db, sql, hand, opponents):
    stored, fresh = db.equity(hand, opponents=opponents), db.equity(hand, opponents=opponents, trials=400_000)
    for one, other in zip(stored.rows, fresh.rows, strict=True):
        assert abs(one["equity"] - other["equity"]) <= 4 * sqrt(one["stderr"] ** 2 + other["stderr"] ** 2)
    [row] = sql(stored.sql)
    assert (row["equity"], row["stderr"]) == pytest.approx((stored.rows[0]["equity"], stored.rows[0]["stderr"]))
    assert (row["method"], row["seed"], row["total"]) == (stored.method, *map(stored.summary.get, ("seed", "trials")))


def test_over_all_combos_every_seat_has_an_even_share(sql):
    means = sql(
        "SELECT opponents, sum(combos * e.equity) / 1326 AS mean "
        "FROM equity_vs_opponents e JOIN starting_hands USING (hand) GROUP BY opponents"
    )
    assert {row["opponents"]: row["mean"] for row in means} == pytest.approx(
        {opponents: 1 / (opponents + 1) for opponents in range(1, 10)}, abs=0.0005
    )


def test_ranges_that_seldom_fit_together_get_a_smaller_sample_or_a_refusal(db, monkeypatch):
    monkeypatch.setattr(dealing, "_QUICK_DRAWS", 1_000_000)
    answer = db.equity(*["10%"] * 7)
    assert 1000 <= answer.summary["trials"] < 1_000_000
    assert "smaller than usual" in answer.notes[-1]
    with pytest.raises(InputError, match="Ask for at most"):
        db.equity(*["10%"] * 8, trials=1_000_000_000)


@pytest.mark.parametrize("joined", [0, 400_000], ids=["redrawn", "joined"])
def test_every_clash_free_deal_comes_in_proportion_to_its_weights(monkeypatch, joined):
    monkeypatch.setattr(candidates, "_MOST_JOINED", joined)
    live, trials = 0b11111111, 300_000
    first, second = {0b111: 1, 0b11100: 0.25, 0b100000011: 1}, {0b1: 1, 0b1000: 3, 0b10000000: 2}
    weights = {
        (one, sum(pair), other, last): first[one] * second[other]
        for one in first
        for other in second
        for pair in combinations([1 << card for card in range(8)], 2)
        for last in [1 << card for card in range(8)]
        if ((one | other | sum(pair) | last) & live).bit_count() == 7
    }
    seats = [Candidates(list(first), list(first.values())), 2, Candidates(list(second), list(second.values()))]
    batches = Dealer(seats, [1], live).sample(trials, 1, np.transpose)
    dealt = Counter(tuple(deal) for batch in batches for deal in batch.tolist())
    assert set(dealt) == set(weights)
    for deal, weight in weights.items():
        expected = trials * weight / sum(weights.values())
        assert abs(dealt[deal] - expected) < 4.5 * sqrt(expected)


@pytest.mark.parametrize("seats", [[Candidates([0b11]), Candidates([0b110])], [Candidates([0b11]), 3]])
def test_seats_that_cannot_all_be_served_are_refused(seats):
    with pytest.raises(InputError, match="dealt together"):
        Dealer(seats, [], 0b1111).trials_for(None, [])


@pytest.mark.parametrize(
    "ask",
    [
        lambda db, progress: db.anyone("20%", opponents=8, trials=1_000_000_000, progress=progress),
        lambda db, progress: db.equity(*["JJ+,AK"] * 8, trials=1_000_000, progress=progress),
    ],
)
def test_a_long_sample_reports_progress_from_its_start(db, ask):
    def stop(stage, done):
        raise InterruptedError(done)

    with pytest.raises(InterruptedError) as stopped:
        ask(db, stop)
    assert stopped.value.args[0] < 0.2
