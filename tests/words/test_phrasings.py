"""Questions as players type them. The phrasings are model-written, and the figures are formulas or published."""

import random
import subprocess
import sys
from math import comb

import pytest

from pokerdb import InputError
from pokerdb.cli.commands.ask import answer_line
from pokerdb.query.words.short_forms import read_short_form
from pokerdb.query.words.vocabulary import VOCABULARY

HOLES, FLOPS, FIVES, SEVENS = comb(52, 2), comb(50, 3), comb(52, 5), comb(52, 7)
SET = 2 * comb(12, 2) * 16 / FLOPS
ACES_OVER_KINGS = 0.819460504677


def by_river(outs):
    return 1 - comb(47 - outs, 2) / comb(47, 2)


def comes(cards, dealt=3):
    return 1 - comb(50 - cards, dealt) / comb(50, dealt)


def aces_among(opponents):
    return opponents * 6 / comb(50, 2) - comb(opponents, 2) * 6 / comb(50, 2) / comb(48, 2)


PHRASINGS = {
    6 / HOLES: [
        *("odds of being dealt aces", "being dealt AA", "odds of being dealt AA", "pocket aces", "odds of rockets"),
        *("What are the odds of getting pocket 7's in Texas Hold'em?", "dealt pocket kings", "odds of AA"),
    ],
    4 / HOLES: ["ace king suited", "how rare is A-K suited", "getting 10 9 suited", "being dealt 9 10 suited"],
    16 / HOLES: ["odds of big slick", "probability of getting AK suited or offsuit", "odds of getting 2-7"],
    12 / HOLES: ["being dealt AA or KK", "chance of seven deuce offsuit", "pocket kings or better", "2 7 offsuit"],
    78 / HOLES: [
        "how often do I get a pocket pair?",
        "pair in the hole",
        "how likely is it my opponent has a pocket pair",
    ],
    312 / HOLES: ["chance of being dealt suited cards", "odds to get two suited cards"],
    48 / HOLES: ["odds of suited connectors"],
    1 - comb(48, 2) / HOLES: ["odds of being dealt an ace"],
    6961 / comb(52, 4): ["being dealt aces in PLO"],
    6 / comb(36, 2): ["odds of pocket aces in short deck"],
    ACES_OVER_KINGS: [
        "aces vs kings",
        "AA against KK",
        "rockets versus cowboys all in preflop",
        "equity of AA against KK",
        "who wins, AA or KK?",
        "is AA better than KK",
    ],
    50_371_344 / 61_642_944: [
        "how often does AA beat KK",
        "odds of kings losing to aces",
        "losing KK to AA",
        "losing with KK to AA",
        "odds of winning AA vs KK",
    ],
    3744 / FIVES: ["odds of a full house", "probability of a full house in a 5-card poker hand"],
    4_047_644 / SEVENS: [
        "flush in 7 cards",
        "7 card flush",
        "hit a flush by the river",
        "odds of a flush in seven card stud",
    ],
    4324 / SEVENS: ["What are the chances of a royal flush in hold'em"],
    4 / FIVES: ["odds on flopping a royal"],
    1 - comb(48, 5) / FIVES: [
        "probability that a five-card hand contains at least one ace",
        "find the probability that a poker hand has an ace",
    ],
    1 - comb(48, 3) / comb(52, 3): ["flop with an ace"],
    4 / 52: ["drawing an ace from a deck"],
    SET: [
        "odds of getting a set",
        "set mining odds",
        "flop a set",
        "How often will I hit a set on the flop if I hold pocket fives?",
    ],
    SET * 78 / HOLES: ["hero flops a set"],
    comes(2, 5): ["hitting a set by the river with pocket fives"],
    2 / 46: ["rivering a set with 88", "2 outer on the river"],
    48 / FLOPS: ["flopping quads with a pocket pair"],
    comes(6): [
        "how often does AK flop a pair",
        "pairing one of my hole cards on the flop",
        "AQ hits the flop",
        "hitting a pair",
    ],
    1 - comes(6): ["AK missing the flop"],
    comes(6, 5): ["with AK how often do I hit an ace or a king by the river"],
    9 * 44 / FLOPS: ["flopping two pair with unpaired cards", "odds of flopping 2 pair"],
    2 * 3 * 44 / FLOPS: ["flopping trips with AK", "flop a set with AK"],
    comb(11, 2) * 39 / FLOPS: ["odds of flopping a flush draw with AhKh", "flop a flush draw"],
    (comb(11, 3) - 1) / FLOPS: ["AKs flopping a flush"],
    4 * 63 / FLOPS: ["odds of flopping a straight with JTs"],
    by_river(9): [
        *("flush draw", "odds of hitting a flush draw by the river", "completing a flush after the flop"),
        *("I flopped a flush draw. How often do I get there?", "flush draw with AhKh on Qh7h2c"),
        *("how often does the flush come in", "hitting my flush", "what are my odds with 9 outs on the flop"),
    ],
    1 - by_river(9): ["missing a flush draw"],
    by_river(8): ["hitting an open-ended straight draw on the turn or river", "double gutshot"],
    by_river(4): ["gutshot", "odds to make a straight from a gutshot", "outs for an inside straight draw"],
    by_river(12): ["flush draw and gutshot"],
    by_river(15): ["open ended straight flush draw", "odds of a straight flush draw"],
    4 / 47: ["hitting a gutshot on the turn"],
    9 / 46: ["I have four to a flush after the turn, what are the odds of hitting?", "9 outs with one card to come"],
    comb(10, 2) / comb(47, 2): ["runner runner flush"],
    4 * comb(13, 3) / comb(52, 3): ["odds of a monotone flop", "flop being all the same suit"],
    4 * 13**3 / comb(52, 3): ["what % of the time does the flop come rainbow"],
    13 * 6 * 48 / comb(52, 3): ["paired flop", "probability the flop contains a pair"],
    comb(13, 3) / comb(52, 3): ["three hearts on the flop", "flop comes all spades"],
    1 - comb(13, 5) * 4**5 / FIVES: ["how often does the board pair"],
    12 / 48: ["the river pairs the board"],
    comes(4): ["I have pocket kings, what are the odds an ace comes on the flop?"],
    comes(12): ["an overcard on the flop with pocket jacks"],
    1 - comes(8): ["no overcards on the flop when holding QQ"],
    aces_among(8): ["someone has aces when I have kings", "kings into aces", "KK running into AA at a full ring table"],
    aces_among(5): ["someone has a bigger pair when I have kings 6-max"],
    # Each flop holds one card of each pair and one other, and 72 of 73 second pairs are of another rank.
    72 / 73 * 2 * 2 * 44 / comb(48, 3): ["set over set", "two players flopping a set"],
    1 / HOLES: ["odds of getting black aces"],
    comb(12, 2) / HOLES: ["odds of being dealt face cards"],
    16 / 52: ["probability of drawing a king or a heart"],
    13 / 52: ["picking a heart from a deck of cards"],
    comb(26, 5) / FIVES: ["all red cards in a 5 card hand"],
    (4**5 - 4) / FIVES: ["odds of a wheel", "odds of a broadway straight"],
    4 * 12 * 6 / FIVES: ["odds of aces full", "deuces full"],
    comb(48, 3) / SEVENS: ["quad aces in holdem", "making quad deuces"],
    123_552 / FIVES: ["a double paired board"],
    comb(13, 3) * 4**3 / comb(52, 3): ["odds that the flop is not paired"],
    9 / comb(49, 2): ["how many combos of sets on Kh7d2c"],
    9 / 47: ["drawing to a flush in five card draw"],
    3 * 16 / comb(47, 2): ["runner runner straight"],
    by_river(1): ["hitting a royal flush draw"],
    (1 - by_river(9)) ** 10: ["missing 10 flush draws in a row"],
    6 / HOLES * 6 / comb(50, 2): ["how often does AA vs KK happen"],
    6 / HOLES * aces_among(8): ["odds of KK vs AA at a 9 player table"],
    # A flush draw misses on the last card unless one of seven hearts comes that does not pair the board.
    7 / 44: ["AhKh vs QsQd, flop Qh7h2c, turn 3s"],
    (6 / HOLES) ** 2: ["getting aces twice in a row", "pocket kings back to back"],
    (1 - 78 / HOLES) ** 50: ["no pocket pair in 50 hands"],
    1 - (1 - 4 / FIVES) ** 10_000: ["a royal flush in 10,000 hands"],
}


@pytest.mark.parametrize(("text", "chance"), [(text, chance) for chance, texts in PHRASINGS.items() for text in texts])
def test_a_question_leads_with_the_figure_that_was_meant(db, text, chance):
    assert answer_line(db, text).summary["headline"] == pytest.approx(chance, rel=1e-9)


@pytest.mark.parametrize(
    ("text", "long_form"),
    [
        ("AA vs 3 opponents", "equity AA --opponents 3"),
        ("AsAhKsKh vs 9d8d7c6c in omaha", "equity AsAhKsKh 9d8d7c6c --game omaha"),
        ("As2d3c vs 4h5h6d razz", "equity As2d3c 4h5h6d --game razz"),
        ("odds of a flush in omaha", "dealt flush --game omaha"),
        ("flush over flush", "chance hero makes flush by river and villain makes flush by river"),
        ("board is paired on turn", "chance board is paired on turn"),
        ("suited broadway against 15%-5%", "equity suited broadway 15%-5%"),
        ("pairs", "dealt pairs"),
        ("pair vs two overcards", "equity 88 AKo"),
        ("JJ vs an overpair", "equity JJ QQ,KK,AA"),
        ("do I have the nuts with AhKh on Qh7h2h", "beats AhKh --board Qh7h2h"),
        (
            "a set filling up on the river",
            "chance hero makes full house or better by river --given hero has set on turn",
        ),
        ("a set improving", "chance hero makes full house or better by river --given hero has set on flop"),
        ("how many starting hands are there", "ways"),
        ("he has a flush on a monotone flop", "chance villain makes flush by flop --given flop is monotone"),
        (
            "flush draw vs top pair",
            "chance hero beats villain by river --given hero has flush draw on flop and hero has no pair on flop "
            "and villain has top pair on flop --hero XXs --trials 1000000",
        ),
    ],
)
def test_words_become_a_long_form(text, long_form):
    assert " ".join(read_short_form(text, ["equity"], {}).words) == long_form


@pytest.mark.parametrize(
    ("text", "other"),
    [("dealt a pair", "5.88%"), ("odds of being dealt a pair", "5.88%"), ("aces", "0.452%"), ("set", "10.78%")],
)
def test_five_cards_keep_their_answer_with_the_other_reading_beside_it(db, text, other):
    answer = answer_line(db, text)
    assert (answer.question, answer.rows[0]["total"]) == ("dealt", FIVES)
    assert other in answer.notes[0]


@pytest.mark.parametrize("text", ["does a flush beat a straight", "which is better, a straight or a flush?"])
def test_the_order_of_hands_is_no_chance(db, text):
    answer = answer_line(db, text)
    assert (answer.summary["headline"], answer.notes[0]) == (None, "Straight is beaten by: flush.")


def test_someone_at_a_table_may_be_the_player_too(db):
    everyone = 6 * 6 / HOLES - comb(6, 2) * 6 / HOLES / comb(50, 2)
    assert f"all 6 players: {everyone:.2%}" in answer_line(db, "someone has aces at a 6 max table").notes[-2]


@pytest.mark.parametrize(
    ("text", "chance"),
    [("flopping a set with 55", SET), ("flopping quads with 55", 48 / FLOPS), ("getting a set", SET)],
)
def test_a_question_about_the_flop_shows_its_working(db, text, chance):
    answer = answer_line(db, f"odds of {text} --why")
    assert (answer.question, answer.summary["headline"]) == ("chance", pytest.approx(chance))


def test_options_settle_what_words_leave_open(db):
    assert answer_line(db, "odds of getting a set --cards 7").rows[0]["total"] == SEVENS
    assert answer_line(db, "flop a set --hero 55").rows[0]["total"] == FLOPS


def test_outs_against_a_hand_are_outs_and_not_its_equity(db):
    answer = answer_line(db, "how many outs does AhKh have vs QsQd on Qh7h2c")
    assert (answer.question, answer.rows) == ("outs", db.outs("AhKh", vs="QsQd", board="Qh7h2c").rows)


def test_a_named_range_is_a_hand(db, tmp_path, monkeypatch):
    (tmp_path / "ranges.toml").write_text('BTN = "AA"\nBB = "KK"')
    monkeypatch.setenv("POKERDB_RANGES", str(tmp_path / "ranges.toml"))
    for text in ("BTN vs BB", "btn against BB"):
        assert answer_line(db, text).summary["headline"] == pytest.approx(ACES_OVER_KINGS)
    assert answer_line(db, "how often does BTN flop a set").summary["headline"] == pytest.approx(SET)
    with pytest.raises(InputError, match=r"'UTG'.*ranges\.toml"):
        answer_line(db, "UTG vs BB")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("odds of a flush on the Moon", "'Moon'.*'odds of a flush' has"),
        ("odds of floping a set", "'floping'.*'odds of flopping a set'"),
        ("flop a set with deuces wild", "wild"),
        ("gutshot in 7 cards", "'in 7 cards' does not fit"),
        ("flush draw in omaha", "only in hold'em"),
        ("3 players flop a set", "'3 players'|'3'"),
        ("flopping a double gutshot", "only by its outs"),
        ("a full house draw", "'draw'"),
        ("odds of improving one pair", "to what"),
        ("flopping the nuts", "depends on the board"),
        ("AK vs QQ on a K72 flop", "K72r"),
        ("equity outs AK", "Outs need"),
        ("how many outs for a gutshot or a flush draw", "Outs need"),
        ("how many outs do I have with AhKh on Qh7h2c against 2 opponents", "2 opponents' does not fit"),
        ("how many combos of AK vs QQ", "does not fit a showdown"),
        ("flush straight", "'flush' goes with 'straight'"),
        ("AA vs KK heads up 6 max", "cannot both hold"),
        ("flop a set " * 300, "2,000"),
    ],
    ids=lambda value: value[:30],
)
def test_no_word_is_skipped(db, text, said):
    with pytest.raises(InputError, match=said):
        answer_line(db, text)


def test_any_run_of_known_phrases_is_read_or_refused_and_a_strange_word_is_always_refused():
    rng = random.Random(5)
    tables = [list(each) for each in VOCABULARY.values()] + [
        ["AA", "AhKh", "a set", "flush draw", "an ace", "flop"]
    ] * 8
    read = 0
    for _ in range(400):
        words = [
            rng.choice(rng.choice(tables)).replace("#", "2").replace("@", "Kh7d2c") for _ in range(rng.randint(1, 4))
        ]
        try:
            read += bool(read_short_form(" ".join(words), [], {}))
        except InputError:
            continue
        words.insert(rng.randint(0, len(words)), "zebra")
        with pytest.raises(InputError):
            read_short_form(" ".join(words), [], {})
    assert read > 20


@pytest.mark.parametrize("words", ["AKs vs QQ", "odds of a full house", "equity AKs QQ"])
def test_cards_and_ranges_load_no_parser(db_path, words):
    program = (
        "import sys; from pokerdb.cli.main import run; assert run(sys.argv[1:]) == 0 and 'lark' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", program, "ask", *words.split(), "--db", db_path], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
