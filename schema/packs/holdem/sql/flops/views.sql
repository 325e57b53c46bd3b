-- Views call no macro, so that they still read after ATTACH under another name.
CREATE VIEW flops AS
WITH shapes AS (
    SELECT
        *,
        (mask | (mask >> 13) | (mask >> 26) | (mask >> 39)) & 8191 AS ranks,
        len(list_distinct([flop[2], flop[4], flop[6]])) AS suits
    FROM _core.flops
)
SELECT
    flop,
    weight::BIGINT AS weight,
    flop[1] AS high_rank,
    flop[3] AS middle_rank,
    flop[5] AS low_rank,
    suits = 3 AS rainbow,
    suits = 2 AS two_tone,
    suits = 1 AS flush_possible,
    suits = 1 AS monotone,
    bit_count(ranks) = 3 AS unpaired,
    bit_count(ranks) = 2 AS paired,
    bit_count(ranks) = 1 AS trips,
    -- The ranks span at most five, or lie in the wheel.
    bit_count(ranks) = 3 AND (ranks < 32 * (ranks & -ranks) OR ranks & 4111 = ranks) AS straight_possible
FROM shapes
ORDER BY id DESC;

CREATE VIEW flop_hits AS
WITH counted AS (
    SELECT
        h.hand_id, o.id, o.outcome, o.kind,
        sum(CASE WHEN ((o.made_mask >> h.made) & 1) + (o.draw_mask & h.draws) > 0 THEN h.count ELSE 0 END) AS count,
        sum(h.count) AS total
    FROM _core.hand_hits h, _core.hit_outcomes o
    GROUP BY ALL
)
SELECT s.hand, c.outcome, c.kind, c.count::BIGINT AS count, c.total::BIGINT AS total, c.count / c.total AS probability
FROM counted c JOIN _core.starting_hands s ON s.id = c.hand_id
ORDER BY c.hand_id, c.id;

CREATE VIEW flop_hands AS
SELECT
    f.flop,
    f.weight::BIGINT AS weight,
    c.combo,
    c.hand,
    o.outcome AS made,
    h.draws & 1 > 0 AS flush_draw,
    h.draws & 2 > 0 AS nut_flush_draw,
    h.draws & 4 > 0 AS backdoor_flush_draw,
    h.draws & 8 > 0 AS open_ended,
    h.draws & 16 > 0 AS gutshot,
    h.draws & 32 > 0 AS backdoor_straight_draw,
    h.draws & 64 > 0 AS combo_draw,
    h.draws & 128 > 0 AS overcards,
    -- Each holding meets C(47,2) runouts and C(45,2) opponents.
    (e.wins + e.ties / 2) / (1081 * 990) AS equity
FROM _core.flop_holdings h
JOIN _core.flops f ON f.id = h.flop
JOIN _core.combos c ON c.id = h.combo
JOIN _core.hit_outcomes o ON o.id = h.made
JOIN _core.flop_equities e ON e.flop = h.flop AND e.combo = h.combo;
