CREATE VIEW preflop_equity AS
SELECT
    h.hand AS hero,
    v.hand AS villain,
    m.wins::BIGINT AS wins,
    m.ties::BIGINT AS ties,
    (m.total - m.wins - m.ties)::BIGINT AS losses,
    m.total::BIGINT AS total,
    (m.wins + m.ties / 2) / m.total AS equity
FROM _core.hand_matchups m
JOIN _core.starting_hands h ON h.id = m.hero
JOIN _core.starting_hands v ON v.id = m.villain;

CREATE VIEW preflop_matchups AS
SELECT
    h.combo AS hero,
    v.combo AS villain,
    m.wins::BIGINT AS wins,
    m.ties::BIGINT AS ties,
    (1712304 - m.wins - m.ties)::BIGINT AS losses,
    1712304::BIGINT AS total,
    (m.wins + m.ties / 2) / 1712304 AS equity
FROM _core.matchups m JOIN _core.combos h ON h.id = m.hero JOIN _core.combos v ON v.id = m.villain;

-- Shares are summed in 2,520ths of a pot, which any number of winners up to ten divides.
CREATE VIEW equity_vs_opponents AS
WITH summed AS (
    SELECT
        hand_id,
        opponents::BIGINT AS opponents,
        sum(count * (winners = 1)::INTEGER)::BIGINT AS wins,
        sum(count * (winners & 1))::BIGINT AS pots,
        sum(count)::BIGINT AS total,
        sum(count * (winners & 1) * (2520 // bit_count(winners))) / (2520 * total) AS equity,
        sum(count * (winners & 1) * (2520 // bit_count(winners))::HUGEINT * (2520 // bit_count(winners))) AS squares
    FROM _core.random_showdowns
    GROUP BY hand_id, opponents
)
SELECT
    h.hand,
    opponents,
    wins,
    pots - wins AS ties,
    total - pots AS losses,
    total,
    equity,
    CASE WHEN opponents <= 2 THEN 'exact' ELSE 'sampled' END AS method,
    CASE WHEN opponents <= 2 THEN 0 ELSE sqrt((squares / 2520 ^ 2 / total - equity ^ 2) / (total - 1)) END AS stderr,
    CASE WHEN opponents > 2 THEN (SELECT value::BIGINT FROM metadata WHERE key = 'seed') END AS seed
FROM summed JOIN _core.starting_hands h ON h.id = hand_id
ORDER BY hand_id, opponents;
