"""Cards and ranges as people write them, in Python and in SQL."""

import duckdb
import naive
import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from pokerdb import InputError
from pokerdb.query.notation.cards import read_cards, read_known
from pokerdb.query.notation.hands import live_range
from pokerdb.query.notation.names import read_outcome
from pokerdb.schema.cards import COMBOS

SIZES = {
    "AA": 6,
    "AKs": 4,
    "AKo": 12,
    "AK": 16,
    "ka": 16,
    "AhKd": 1,
    "A10s": 4,
    "1010": 6,
    "109": 16,
    "TT+": 30,
    "55-": 24,
    "22-55": 24,
    "55-22": 24,
    "22 - 55": 24,
    "TT +": 30,
    "55- 77": 30,
    "KTs+": 12,
    "AJo+": 36,
    "AJ+": 48,
    "T9s+": 4,
    "A5s-": 16,
    "A5s-A2s": 16,
    "A2s-A5s": 16,
    "A5-A2s": 16,
    "A5s–A2s": 16,
    "T9s-65s": 20,
    "AK-87s": 28,
    "Ax": 192,
    "Axs": 48,
    "Axo": 144,
    "7x": 192,
    "random": 1326,
    "Any": 1326,
    "100%": 1326,
    "XX": 1326,
    "tt+; aks  AQS": 38,
    "AA,AhAd,QQ+": 18,
    "\ufeff“AA”,\u00a0KK\r\n": 12,
    "AA,": 6,
    "0.5%": 6,
    "top 1 %": 12,
    "A♥ K♥": 1,
    "10h10d": 1,
    "As,Kd": 1,
    "As-Kd": 1,
    "[As Kd]": 1,
    "5♥, 5♣": 1,
    "10♥️ 9♡": 1,
    "As Kd Qh Qd, 22": 8,
    "QQ:0.5": 3,
    "AcKc: 0.13": 0.13,
    "0.5(QQ,JJ)": 6,
    "50%(QQ)": 3,
    "[50]QQ,JJ[/50], AA": 12,
    "QQ@50": 3,
    "QQ@10": 0.6,
    "QQ:10%": 0.6,
    "QQ:1e-2": 0.06,
    "QQ+,KK:0": 12,
    "QQ:0.5,QQ": 6,
    "QQ,JJ+:.5": 12,
    "As Kd:0.5": 0.5,
}
FAULTS = {
    "AA,KZs": "KZs",
    "AAs": "AAs",
    "AxKx": "AxKx",
    "A5s-K2s": "A5s-K2s",
    "AKs-AQo": "AKs-AQo",
    "AhAh": "AhAh",
    "QQ:1.5": "1.5",
    "QQ@150": "150",
    "QQ:-1": "-1",
    "QQ:": "QQ:",
    "QQ:0,55": "0,55",
    "2(QQ)": "2",
    "[50]QQ[/40]": "QQ",
    "0.5(QQ": "QQ",
    "0.5(QQ:0.5)": "QQ",
    "As": "As",
    "AA,As": "As",
    "120%": "120%",
    "0%": "0%",
    "": "no combo",
    "QQ:0": "no combo",
    "AA;drop table": "drop",
}


@pytest.fixture(scope="module")
def in_sql(sql):
    return lambda text: {COMBOS[row["id"]]: row["weight"] for row in sql("FROM _core.read_range(?)", text)}


@pytest.mark.parametrize(("text", "size"), SIZES.items())
def test_a_range_has_its_combos_in_python_and_in_sql(db, in_sql, text, size):
    weights = live_range(db._session, text).weights
    assert sum(weights.values()) == pytest.approx(size)
    assert in_sql(text) == weights


@pytest.mark.parametrize(("text", "named"), FAULTS.items())
def test_a_bad_range_is_refused_by_name_in_python_and_in_sql(db, in_sql, text, named):
    with pytest.raises(InputError, match=named):
        db.combos(text)
    with pytest.raises(duckdb.InvalidInputException, match=named):
        in_sql(text)


def test_ambiguous_terms_come_with_the_way_out(db):
    assert db.combos("QQ@33.3").input["hand_range"] == "QQ:0.333"
    assert "AKs-T9s" in db.combos("T9s+").notes[0]
    with pytest.raises(InputError, match="AKs or AK"):
        db.combos("AxKx")


def test_a_range_that_the_known_cards_empty_is_refused(db):
    with pytest.raises(InputError, match="no combo of 'AA'"):
        db.combos("AA", board="AsAhAd")


@pytest.mark.parametrize("text", ["Th", "th", "TH", "10h", "T♥", "T♡", "10♥️", " “Th” "])
def test_the_ten_of_hearts(text):
    assert read_cards(text) == ("Th",)


@pytest.mark.parametrize("text", ["[As 5d Kh] [4h]", "As5dKh/4h", "As 5d Kh | 4h", "As,5d,Kh,4h"])
def test_a_board_as_hand_histories_print_it(sql, text):
    assert list(read_known(text).board) == ["As", "5d", "Kh", "4h"] == sql("FROM _core.read_cards(?)", text)[0]["names"]


@pytest.mark.parametrize(
    ("board", "dead", "named"),
    [
        ("7d2c", "", "2 cards"),
        ("2c3c4c5c6c7c", "", "6 cards"),
        ("AhAh2c", "", "Ah"),
        ("AhKd2c", "Kd", "Kd"),
        ("AhKx2c", "", "Kx"),
        ("AhKd2", "", "'2'"),
    ],
)
def test_bad_known_cards_are_refused_by_name_in_python_and_in_sql(sql, board, dead, named):
    with pytest.raises(InputError, match=named):
        read_known(board, dead)
    with pytest.raises(duckdb.InvalidInputException, match=named):
        sql("FROM ask_combos('QQ', ?, ?)", board, dead)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Full House", "full_house"),
        ("boat", "full_house"),
        ("set", "three_of_a_kind"),
        ("4-of-a-kind", "four_of_a_kind"),
    ],
)
def test_hands_go_by_everyday_names(text, outcome):
    assert read_outcome(text) == outcome


PIECES = [
    *"AKQT952shdcoxXa+-,;:@%()[]/ .01♥–",
    "10",
    "AK",
    "QQ",
    "Ah",
    "Kd",
    "0.5",
    "50",
    "[50]",
    "[/50]",
    "top",
    "any",
]
TERMS = st.sampled_from([text for text in SIZES if "1326" not in text])
RANGE_LIKE = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=8).map("".join),
    st.lists(st.one_of(TERMS, TERMS, st.sampled_from(PIECES)), max_size=4).map(" ".join),
    st.text(max_size=12),
)


@settings(max_examples=200)
@given(RANGE_LIKE)
def test_python_and_sql_read_any_text_alike(db, in_sql, text):
    try:
        weights = live_range(db._session, text).weights
    except InputError:
        with pytest.raises(duckdb.InvalidInputException, match="pokerdb: "):
            in_sql(text)
    else:
        assert in_sql(text) == weights


@settings(max_examples=200, suppress_health_check=[HealthCheck.filter_too_much])
@given(RANGE_LIKE)
def test_a_range_printed_and_read_again_is_the_same_range(db, text):
    try:
        once = live_range(db._session, text)
    except InputError:
        reject()
    again = live_range(db._session, once.text)
    assert (again.weights, again.text) == (once.weights, once.text)


CARD_LIKE = st.lists(st.sampled_from([*naive.DECK[::5], " ", "x", "10", "♠"]), max_size=6).map("".join)


@settings(max_examples=120)
@given(
    st.sampled_from(["combos", "improve", "outs", "profile", "rank", "equity", "hit", "beats"]),
    st.one_of(RANGE_LIKE, CARD_LIKE, st.just("9sTs")),
    st.one_of(st.none(), CARD_LIKE, st.just("7s8s2d4c"), st.text(max_size=6)),
)
def test_any_text_gives_an_answer_or_an_input_error(db, question, text, board):
    try:
        assert getattr(db, question)(text, board=board).question == question
    except InputError as error:
        assert str(error).isprintable()
