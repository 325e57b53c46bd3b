CREATE VIEW improvements AS
WITH counted AS (
    SELECT hand_id, board_size, level, sum(count)::BIGINT AS count FROM _core.improvements GROUP BY ALL
)
SELECT
    h.hand,
    ['flop', 'turn', 'river'][c.board_size - 2] AS street,
    g.category,
    c.count,
    (sum(c.count) OVER boards)::BIGINT AS total,
    c.count / sum(c.count) OVER boards AS probability
FROM counted c JOIN _core.starting_hands h ON h.id = c.hand_id JOIN _core.categories g USING (level)
WINDOW boards AS (PARTITION BY c.hand_id, c.board_size)
ORDER BY c.hand_id, c.board_size, c.level DESC;

CREATE VIEW outs_odds AS
SELECT
    outs::BIGINT AS outs,
    to_come::BIGINT AS to_come,
    river_count::BIGINT AS count,
    river_total::BIGINT AS total,
    river_count / river_total AS probability,
    (river_total - river_count) / river_count AS odds_against
FROM _core.out_chances
WHERE unseen = 45 + to_come AND outs > 0;
