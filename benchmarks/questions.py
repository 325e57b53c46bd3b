"""Warm questions through the Python API, and whole columns through SQL. The cards differ in every repeat."""

import random
from collections.abc import Iterator
from statistics import median

import duckdb
import pyarrow as pa

from benchmarks import measuring
from benchmarks.measuring import Line, check_agree, race
from benchmarks.peers import eval7_sample, xiapl_cards, xiapl_hands, xiapl_ranges
from pokerdb import Database
from pokerdb.schema.cards import CARDS, RANKS

R1, R2 = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo"
REPEATS = 21


def deals(count: int, *sizes: int) -> list[list[str]]:
    generator, found = random.Random(str(sizes)), []
    for _ in range(count):
        cards = iter(generator.sample(CARDS, sum(sizes)))
        found.append(["".join(next(cards) for _ in range(size)) for size in sizes])
    return found


def _equity(db: Database, *ranges: str, board: str = "") -> float:
    answer = db.equity(*ranges, board=board)
    assert answer.method == "exact"
    return float(answer.rows[0]["equity"])


def preflop(db: Database) -> Iterator[Line]:
    for players, name, most in (
        (2, "hand against hand", 1 / 10),
        (3, "three hands", 1 / 1.5),
        (6, "six hands", 1 / 1.5),
    ):
        ours, peer = race(deals(REPEATS, *[2] * players), lambda hands: _equity(db, *hands), xiapl_hands)
        yield Line(f"preflop, {name}", ours, "xiapl", peer, most)

    like_ak_qq = [(f"{RANKS[top]}{RANKS[top - 1]}s", RANKS[top - 2] * 2) for top in range(12, 1, -1)]
    ours, peer = race(like_ak_qq, lambda hands: _equity(db, *hands), lambda hands: xiapl_ranges(*hands))
    yield Line("preflop, AKs against QQ and the like", ours, "xiapl", peer, 1 / 50)

    # xiapl refuses these. One more term varies R1, and the check is the same sum over the public matchups.
    for name, villain in (("R2", R2), ("random", "random")):
        ours, _ = race(
            [f"{R1},{RANKS[top]}{RANKS[low]}s" for top in (7, 8, 9) for low in range(7)],
            lambda hero, villain=villain: _equity(db, hero, villain),  # type: ignore[misc]
            lambda hero, villain=villain: _from_matchups(db, hero, villain),  # type: ignore[misc]
        )
        yield Line(f"preflop, R1 against {name}", ours, "xiapl on AKs against QQ", peer, 1 / 20)


def _from_matchups(db: Database, hero: str, villain: str) -> float:
    combos = [db.combos(each).rows[0]["combos"] for each in (hero, villain)]
    query = "SELECT avg(equity) FROM preflop_matchups WHERE hero IN (FROM unnest(?)) AND villain IN (FROM unnest(?))"
    with duckdb.connect(db.path, read_only=True) as connection:
        return float(connection.execute(query, combos).fetchall()[0][0])


def flop(db: Database) -> Iterator[Line]:
    def spelled_out(text: str) -> str:
        return ",".join(cell["hand"] for cell in db.combos(text).tables["grid"])

    every_hand = spelled_out("random")
    ours, peer = race(
        deals(REPEATS, 2, 3),
        lambda deal: _equity(db, deal[0], "random", board=deal[1]),
        lambda deal: xiapl_ranges(deal[0], every_hand, deal[1]),
    )
    yield Line("flop, hand against random", ours, "xiapl", peer, 1 / 2)

    ours, peer = race(
        deals(REPEATS, 2, 2, 3),
        lambda deal: _equity(db, *deal[:2], board=deal[2]),
        lambda deal: xiapl_hands(deal[:2], deal[2]),
    )
    yield Line("flop, hand against hand", ours, "xiapl", peer, None)

    wide, flops = (spelled_out("60%"), spelled_out("50%")), [board for [board] in deals(200, 3)]
    for name, ranges, boards, most in (
        ("R1 against R2", (R1, R2), flops, 8),
        ("a 60% range against a 50% range", wide, flops, 1),
        ("the same on rainbow flops alone", wide, [board for board in flops if len(set(board[1::2])) == 3], None),
    ):
        ours, peer = race(
            [(*ranges, board) for board in boards[:REPEATS]],
            lambda deal: _equity(db, *deal[:2], board=deal[2]),
            lambda deal: xiapl_ranges(*deal),
        )
        yield Line(f"flop, {name}", ours, "xiapl", peer, most)


def sampled(db: Database) -> Iterator[Line]:
    our_trials, peer_trials = 1_000_000, 30_000
    ours, peer = race(
        deals(10, 2, 3),
        lambda deal: db.equity(deal[0], opponents=5, board=deal[1], trials=our_trials).rows[0]["equity"],
        lambda deal: eval7_sample(deal[0], deal[1], 5, peer_trials),
        tolerance=4 * 0.5 / peer_trials**0.5,
    )
    name = "sampled, one hand against five on a flop, per trial"
    yield Line(name, ours / our_trials, "eval7 loop", peer / peer_trials, 1 / 30)


def columns(db: Database) -> Iterator[Line]:
    for street, rows, board_size, checked, most in (("preflop", 1_000_000, 0, 11, 1e-4), ("flop", 100_000, 3, 2001, 2)):
        dealt = deals(rows, 2, 2, board_size)
        with duckdb.connect() as connection:
            connection.execute(f"ATTACH '{db.path}' AS poker (READ_ONLY); USE poker")
            connection.register("dealt", pa.table(list(zip(*dealt, strict=True)), names=["hero", "villain", "board"]))
            connection.execute("CREATE TEMP TABLE hands AS FROM dealt")
            seconds = []
            for _ in range(3):
                start = measuring.clock()
                connection.execute(
                    "CREATE OR REPLACE TEMP TABLE answers AS "
                    "SELECT rowid AS n, hand_equity(hero, villain, board) AS equity FROM hands"
                )
                seconds.append((measuring.clock() - start) / rows)
            equities = connection.execute("SELECT equity FROM answers ORDER BY n LIMIT ?", [checked]).fetchall()
        peer_seconds = []
        for deal, (equity,) in zip(dealt, equities, strict=False):
            list(map(xiapl_cards, deal))  # Parsed beforehand, as it would be over a table.
            start = measuring.clock()
            peer_equity = xiapl_hands(deal[:2], deal[2])
            peer_seconds.append(measuring.clock() - start)
            check_agree(deal, equity, peer_equity)
        yield Line(
            f"hand_equity over {rows:,} {street} rows, per row", median(seconds), "xiapl", median(peer_seconds), most
        )
