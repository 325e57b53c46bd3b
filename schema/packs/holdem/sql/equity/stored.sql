-- The paths to an equity that read stored counts. ask.sql says what a path takes and gives.

-- Two ranges before the flop.
CREATE MACRO _core.showdowns_matchups(held, seats, board_mask, seen) AS TABLE
SELECT part, unnest([1, 3, 2]) AS winners, unnest([wins, ties, losses]) AS count
FROM (
    SELECT
        h.part,
        sum(h.weight * v.weight * m.wins) AS wins,
        sum(h.weight * v.weight * m.ties) AS ties,
        sum(h.weight * v.weight * (1712304 - m.wins - m.ties)) AS losses
    FROM _core.matchups m
    JOIN query_table(held) h ON h.id = m.hero AND h.seat = 1
    JOIN query_table(held) v ON v.id = m.villain AND v.seat = 2
    GROUP BY h.part
);

-- Winners with the first seat and another changing places.
CREATE MACRO _core.reseated(seat_bits, seat_number) AS
    xor(seat_bits, (xor(seat_bits, seat_bits >> (seat_number - 1)) & 1) * (1 | (1 << (seat_number - 1))));

-- One range, alone in `held`, against one or two random hands before the flop.
CREATE MACRO _core.showdowns_random(held, seats, board_mask, seen) AS TABLE
SELECT h.part, _core.reseated(r.winners, h.seat) AS winners, h.weight * r.count AS count
FROM query_table(held) h JOIN _core.random_showdowns r ON r.hand_id = h.hand_id
WHERE r.opponents = seats - 1;

-- One range, alone in `held`, against a random hand on the flop.
CREATE MACRO _core.showdowns_random_flop(held, seats, board_mask, seen) AS TABLE
SELECT
    h.part,
    unnest([h.seat, 3, 3 - h.seat]) AS winners,
    h.weight * unnest([e.wins, e.ties, 1070190 - e.wins - e.ties]) AS count
FROM _core.flop_renamings f
JOIN _core.combo_renamings r ON r.renaming = f.renaming
JOIN query_table(held) h ON h.id = r.combo
JOIN _core.flop_equities e ON e.flop = f.flop AND e.combo = r.renamed
WHERE f.mask = board_mask;
