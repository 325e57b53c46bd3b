CREATE VIEW improvements AS
WITH counted AS (SELECT hand_id, board_size, level, sum(count)::BIGINT AS count FROM _core.improvements GROUP BY ALL)
SELECT
    hand,
    {{ cards.STREETS | list | literal }}[board_size - {{ cards.STREETS.flop - 1 }}] AS street,
    category,
    count,
    (sum(count) OVER (PARTITION BY hand_id, board_size))::BIGINT AS total,
    count / total AS probability
FROM counted JOIN _core.starting_hands AS hands ON hands.id = hand_id JOIN _core.categories USING (level)
ORDER BY hand_id, board_size, level DESC;

CREATE VIEW outs_odds AS
SELECT
    outs::BIGINT AS outs,
    to_come::BIGINT AS to_come,
    river_count::BIGINT AS count,
    river_total::BIGINT AS total,
    river_count / river_total AS probability,
    (river_total - river_count) / river_count AS odds_against
FROM _core.out_chances
WHERE unseen = {{ holdem.unseen(1, holdem.board_cards) }} + to_come AND outs > 0;
