"""Pay tables as people write them, in files and in SQL."""

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdb import Database, InputError
from pokerdb.query.notation.paytables import read_paytable
from pokerdb.schema.notation.pay_lines import BUILT_IN_FOLDER, Hands, hands_named

SAMPLE = """name = "Corner bar"
coins = 5

[pays]
"Royal Flush" = 4000
"4 of a Kind" = 125
"Tens or Better" = 7.5
"""

NAMES = {
    "royal_flush": ["Royal Flush", "RoyalFlush", "royal", "Royal Straight Flush"],
    "natural_royal_flush": ["natural_royal", "Royal Flush (natural)", "Royal flush w/o deuces", "Royal, No Wilds"],
    "wild_royal_flush": ["wild_royal", "Royal Flush with Deuces", "Deuces Royal", "Joker Royal Flush"],
    "five_of_a_kind": ["5 of a Kind", "five-of-a-kind"],
    "five_3s_to_5s": ["Five 3s-5s"],
    "four_of_a_kind": ["4 of a Kind", "quads_other", "Any Four of a Kind", "4OAK"],
    "four_aces": ["Four Aces", "quads_A", "Four of a Kind, Aces", "Quad aces, no kicker"],
    "four_deuces": ["four_deuces", "4 2s", "Four 2’s", "4 Wilds"],
    "four_4s": ["four fours", "4 4s"],
    "four_2s_to_4s": ["quads_2_4", "Four 2s, 3s or 4s", "4 of a kind (2–4)", "Four 2-3-4"],
    "four_5s_to_kings": ["quads_5_K", "Four 5's thru K's", "Four K-5"],
    "four_aces_or_8s": ["quads_A_or_8", "Four Aces and Eights", "Four Aces/Eights"],
    "four_aces_with_2_to_4": [
        "quads_A_kicker_2_4",
        "4 Aces w/ 2,3,4",
        "Four Aces with a 2, 3, or 4",
        "Four Aces + 2-4 kicker",
    ],
    "four_2s_to_4s_with_ace_to_4": ["quads_2_4_kicker_A_4", "4 2s,3s,4s w/ A,2,3,4", "Four 2-4 with an Ace thru 4"],
    "full_house": ["FULL HOUSE", "boat"],
    "three_of_a_kind": ["trips", "3 of a Kind"],
    "two_pair": ["2 Pair", "Two Pairs"],
    "jacks_or_better": ["Jacks or Better", "A pair of jacks or higher", "JJ+"],
    "tens_or_better": ["10s or better", "Pair (Tens or Better)"],
    "nothing": ["All other", "high card"],
}
NOT_HANDS = ["Flsh", "Aces", "Sequential Royal", "Royal Flush 5", "four aces with ace", "quads_A_8", "flush with 2-4"]
LINES = "SELECT level, ranks, kickers, or_better, wilds FROM _core.read_paytable($1, 'deuces', 1)"


def written(tmp_path, text):
    path = tmp_path / "bar.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def as_sql_reads(hands):
    masks = {field: sum(1 << rank for rank in getattr(hands, field)) for field in ("ranks", "kickers")}
    return [hands._asdict() | masks]


@pytest.mark.parametrize("clean", NAMES)
def test_python_and_sql_read_the_everyday_names_of_a_hand(sql, clean):
    for name in NAMES[clean]:
        assert list(read_paytable({"wild": "deuces", "pays": {name: 1}}).pays) == [clean], name
        assert sql(LINES, {name: 1}) == as_sql_reads(hands_named(clean)), name


def test_the_ace_is_low_beside_a_four_and_high_beside_a_jack():
    assert hands_named("four jacks-aces with ace-4") == Hands(7, {9, 10, 11, 12}, {12, 0, 1, 2}, False, "")


@given(*[st.frozensets(st.integers(0, 12), min_size=size) for size in (1, 2)], st.sampled_from(["", "wild", "natural"]))
def test_a_clean_name_reads_back_as_the_same_hands(sql, ranks, kickers, wilds):
    hands = Hands(7, ranks, kickers, False, wilds)
    assert hands_named(hands.name) == hands
    assert sql(LINES, {hands.name: 1}) == as_sql_reads(hands)


@pytest.mark.parametrize(
    ("table", "named"),
    [
        *(({"pays": {name: 1}}, f"'{name}' is not a paying hand") for name in NOT_HANDS),
        ({"pays": {"flush": -6}}, "pay for 'flush'"),
        ({"pays": {"flush": "six"}}, "pay for 'flush'"),
        ({"pays": {"flush": float("nan")}}, "pay for 'flush'"),
        ({"pays": {"flush": 1e300}}, "pay for 'flush'"),
        ({"pays": {"quads": 25, "4 of a kind": 30}}, "the same hands"),
        ({"pays": {"royal": 250, "natural royal": 800}}, "the same hands"),
        ({"pays": {"wild royal": 25}}, "needs wild cards"),
        ({"pays": {"five of a kind": 15}}, "needs wild cards"),
        ({"pays": {"flush": 6}, "wild": "threes"}, "threes"),
        ({"pays": {"flush": 6}, "coins": 0}, "coins"),
        ({"pays": {"flush": 6}, "coins": 2.5}, "coins"),
    ],
)
def test_python_and_sql_refuse_a_bad_pay_table_by_name(sql, table, named):
    with pytest.raises(InputError, match=named):
        read_paytable(table)
    with pytest.raises(duckdb.InvalidInputException, match=named):
        sql("FROM ask_paytable($1, wild := $2, coins := $3)", table["pays"], table.get("wild"), table.get("coins", 1))


@pytest.mark.parametrize(
    "table", ["'jacks'", "'6/9 Jacks or Better'", "NULL", "MAP {}", "'deuces-wild-nsud', coins := 5"]
)
def test_a_macro_refuses_what_is_no_pay_table(sql, table):
    for call in (f"ask_paytable({table})", f"ask_draw_paytable('9h9cAs5d2c', {table})"):
        with pytest.raises(duckdb.InvalidInputException, match="pokerdb: "):
            sql(f"FROM {call}")


@pytest.mark.parametrize("name", ["9/6 Jacks or Better", "Jacks or Better 9/6", "JACKS_OR_BETTER_9_6"])
def test_a_macro_reads_a_games_name_as_loosely_as_the_command(db, sql, name):
    [row] = sql("FROM ask_draw_paytable('KhQhJhTh2h', $1, hold := 'all')", name)
    assert row["expected_return"] == db.draw("KhQhJhTh2h", paytable=name, hold="all").rows[0]["expected_return"] == 6


def test_a_macro_reads_wild_cards_and_thousands_as_a_file_does(sql):
    [row] = sql("FROM ask_draw_paytable('KhQhJhTh2c', {'Wild Royal': '4,000'}, hold := 'all', wild := 'Twos')")
    assert row["expected_return"] == 4000


def test_a_map_of_pays_is_never_taken_for_the_name_of_a_game(sql):
    [row] = sql("FROM ask_draw_paytable('KhQhJhTh2h', {'Jacks or Better': 9.6}, hold := 'all')")
    assert row["counts"] == {"Jacks or Better": 1}


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.encode("utf-16"),
        ("# café\n" + SAMPLE).encode("cp1252"),
        SAMPLE.upper(),
        'wild = "None"\n' + SAMPLE.replace("4000", '"4,000"').replace("= 5", '= "5"'),
        SAMPLE.replace("coins = 5", "")
        .replace("4000", "[250, 500, 750, 1000, 4000]")
        .replace("125", "[25, 50, 75, 100, 125]")
        .replace("7.5", "[1.5, 3, 4.5, 6, 7.5]"),
    ],
    ids=["plain", "bom and crlf", "utf-16", "windows", "capitals", "quoted numbers", "a pay for each bet"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text):
    table = read_paytable(written(tmp_path, text))
    assert (table.name.lower(), table.wild, table.coins) == ("corner bar", "none", 5)
    assert table.pays == {"royal_flush": 4000, "four_of_a_kind": 125, "tens_or_better": 7.5}
    assert "No line names two pair" in table.notes[0]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (SAMPLE.replace('"Royal Flush"', "Royal Flush"), "line 5.*Royal Flush = 4000"),
        (SAMPLE + '"Royal Flush" = 1\n', "line 8.*once"),
        (SAMPLE.replace("Royal Flush", "Royal Flsh"), "'Royal Flsh'.*Did you mean 'royal flush'"),
        (SAMPLE.replace("125", "-125"), "'4 of a Kind' is negative"),
        (SAMPLE.replace("125", "true"), "'4 of a Kind'"),
        (SAMPLE.replace("125", "[25, 50]"), "no pay for a bet of 5"),
        (SAMPLE.replace("coins", "coin"), "'coin'.*Did you mean coins"),
        (SAMPLE + 'wild = "joker"', "'wild'.*above the"),
        (SAMPLE.replace("[pays]", ""), r"under a \[pays\]"),
        ("", "no pays"),
        ("#" * 100_001, "too long"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_by_line_or_key_before_any_build(tmp_path, text, named):
    with pytest.raises(InputError, match=f"bar.toml.*{named}"):
        Database(tmp_path / "unbuilt.duckdb").paytable(written(tmp_path, text))
    assert not (tmp_path / "unbuilt.duckdb").exists()


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("jacks-or-beter-9-6", "Did you mean jacks-or-better-9-6"),
        ("deuces wild", "deuces-wild-full-pay or deuces-wild-nsud"),
        ("missing.toml", "Cannot read the pay table 'missing.toml'"),
    ],
)
def test_a_pay_table_that_is_not_found_exits_2_with_the_way_out(cli, typed, named):
    reply = cli("ask", "paytable", typed)
    assert (reply.status, reply.out) == (2, "")
    assert named in " ".join(reply.err.split())


def test_the_view_holds_each_shipped_file_as_a_users_file_is_read(db, sql):
    files = sorted(BUILT_IN_FOLDER.glob("*.toml"))
    assert [row["paytable"] for row in db.paytable().rows] == [path.stem for path in files]
    assert len(files) == 17
    for path in files:
        table, rows = read_paytable(path), sql("FROM paytables WHERE paytable = $1", path.stem)
        assert {row["outcome"]: row["pays"] for row in rows} == table.pays
        assert ({row["wild"] for row in rows}, table.notes) == ({table.wild}, [])


def test_a_users_table_for_five_coins_is_answered_as_the_built_in_one(db, sql, tmp_path):
    built_in = db.paytable("deuces-wild-nsud")
    lines = "\n".join(f"{row['outcome']} = {5 * row['pays']}" for row in built_in.rows)
    own = db.paytable(written(tmp_path, f'wild = "deuces"\ncoins = 5\n[pays]\n{lines}'))
    assert own.rows == sql(own.sql) == [pytest.approx(row, abs=1e-13) for row in built_in.rows]
    pays = "(SELECT map(list(outcome), list(pays)) FROM paytables WHERE paytable = 'deuces-wild-nsud')"
    assert sql(f"FROM ask_paytable({pays}, wild := 'deuces')") == built_in.rows
