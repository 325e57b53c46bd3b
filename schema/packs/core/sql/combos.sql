-- The combos of a range that the known cards leave, and the chance to be dealt one.
CREATE MACRO ask_combos(hand_range, board := '', dead := '') AS TABLE
WITH counted AS (
    SELECT
        fsum(r.weight) AS count,
        any_value(52 - bit_count(r.seen))::BIGINT AS unseen,
        count(DISTINCT r.hand_id) AS starting_hands,
        list(r.combo ORDER BY r.id) AS combos
    FROM _core.live_range(hand_range, board, dead) r
)
SELECT
    c.count,
    c.unseen * (c.unseen - 1) // 2 AS total,
    c.count / total AS probability,
    _core.odds_against(c.count, total) AS odds_against,
    c.starting_hands,
    c.combos
FROM counted c;
