import pytest


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("hit 55", ["exactly", "or better", "2,112"]),
        ("hit QQ+,AK --board Kh7h7c", ["21 of 27", "AsKs,AdKd,AcKc"]),
        ("hit random --board 9h8h2c", ["JTs,T7s,76s,JTo,T7o,76o"]),
        ("hit random --dead As", ["23,490,600"]),
        ("hit 9sTs --board 7s8s2d", ["No pair, with flush draw, open ended"]),
        ("hit 9s Ts --board 7s8s2dKdKc", ["No pair, with no draw", "No card is to come"]),
        ("beats AhKd --board Kh7d2c", ["31 of 1,081", "three kings", "KsKc,7s7h"]),
        ("beats KsKd --board Kh7d2c", ["0 of 1,081", "this hand has them"]),
        ("beats AhQd --board Kh7h2h --vs QQ+", ["this hand blocks them"]),
        ("board", ["8,788", "Paired leaves out trips"]),
        ("board --hero JJ", ["An overcard by the flop: 56.96%"]),
        ("anyone AA --hero KK --opponents 9", ["At least one of 9 opponents has it: 4.39%", "Exact."]),
        ("anyone dominating --hero AQo --opponents 8", ["15.00%", "'dominating' is QQ+, AK."]),
        ("anyone QQ+:0.5 --opponents 9", ["e+25"]),
        ("anyone 22+ --opponents 5 --trials 1000 --seed 7", ["about", "standard error", "seed 7", "Sampled."]),
        ("streak AA --hands 150 --at-least 6", ["0.00704%", "221 hands on average"]),
        ("streak --probability 10% --hands 1000 --at-least 1000", ["1.00e-998%"]),
        ("streak AA --hands 1000000", ["almost 100%"]),
        ("streak --probability 0 --hands 10", ["At least 1 time in 10 hands: 0%"]),
    ],
)
def test_a_screen_fits_80_columns_and_shows_its_figures(cli, question, shown):
    reply = cli("ask", *question.split())
    assert reply.status == 0, reply.err
    assert max(map(len, reply.out.splitlines())) <= 80
    assert "…" not in reply.out
    assert [text for text in shown if text not in reply.out] == []


def test_json_keeps_every_digit_of_a_count_of_deals(cli):
    [row] = cli("ask", "anyone", "random", "--opponents", 9, "--format", "json").json["rows"]
    assert row["count"] == row["total"] == 533_597_550_452_438_349_477_600_000


@pytest.mark.parametrize(("question", "options"), [("hit", []), ("improve", ["--street", "flop"])])
def test_a_target_that_says_or_better_leads_with_that_sum(cli, question, options):
    asked = ["ask", question, "7h7d", "--target", "full house or better", *options]
    full_houses, quads = 2 * 12 * 6 + 12 * 4, 48
    assert cli(*asked).out.splitlines()[2] == "Full house or better: 1.22%"
    assert cli(*asked, "--format", "json").json["summary"]["headline"] == pytest.approx((full_houses + quads) / 19_600)
