CREATE VIEW five_card_classes AS
SELECT
    c.rank::BIGINT AS rank,
    g.category,
    c.description,
    c.ranks,
    g.category IN ('flush', 'straight_flush') AS suited,
    c.combos::BIGINT AS combos
FROM _core.classes c JOIN _core.categories g USING (level)
ORDER BY c.rank;

CREATE VIEW hand_frequencies AS
WITH counted AS (
    SELECT n.cards::BIGINT AS cards, c.level, sum(n.count)::BIGINT AS count, count(*) AS classes
    FROM _core.class_counts n JOIN _core.classes c USING (rank)
    GROUP BY ALL
)
SELECT
    cards,
    category,
    count,
    (sum(count) OVER (PARTITION BY cards))::BIGINT AS total,
    count / sum(count) OVER (PARTITION BY cards) AS probability,
    classes
FROM counted JOIN _core.categories USING (level)
ORDER BY cards, level DESC;

CREATE VIEW combos AS
SELECT combo, hand, combo[1:2] AS high_card, combo[3:4] AS low_card FROM _core.combos;

CREATE VIEW starting_hands AS
SELECT
    h.hand,
    CASE h.combos WHEN 6 THEN 'pair' WHEN 4 THEN 'suited' ELSE 'offsuit' END AS kind,
    h.combos::BIGINT AS combos,
    (h.id // 13)::BIGINT AS grid_row,
    (h.id % 13)::BIGINT AS grid_column,
    e.equity
FROM _core.starting_hands h JOIN equity_vs_opponents e ON e.hand = h.hand AND e.opponents = 1
ORDER BY h.id;
