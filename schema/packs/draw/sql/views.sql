CREATE VIEW draw_outcomes AS
SELECT
    d.cards,
    d.weight::BIGINT AS weight,
    CASE WHEN h.hold = 0 THEN 'none' ELSE concat(
        CASE WHEN h.hold & 16 > 0 THEN substring(d.cards, 1, 2) END,
        CASE WHEN h.hold & 8 > 0 THEN substring(d.cards, 3, 2) END,
        CASE WHEN h.hold & 4 > 0 THEN substring(d.cards, 5, 2) END,
        CASE WHEN h.hold & 2 > 0 THEN substring(d.cards, 7, 2) END,
        CASE WHEN h.hold & 1 > 0 THEN substring(d.cards, 9, 2) END
    ) END AS hold,
    (5 - bit_count(h.hold))::BIGINT AS cards_drawn,
    (
        h.straight_flush + h.four_of_a_kind + h.full_house + h.flush + h.straight + h.three_of_a_kind + h.two_pair
        + h.pair + h.high_card
    )::BIGINT AS total,
    h.straight_flush::BIGINT AS straight_flush,
    h.four_of_a_kind::BIGINT AS four_of_a_kind,
    h.full_house::BIGINT AS full_house,
    h.flush::BIGINT AS flush,
    h.straight::BIGINT AS straight,
    h.three_of_a_kind::BIGINT AS three_of_a_kind,
    h.two_pair::BIGINT AS two_pair,
    h.pair::BIGINT AS pair,
    h.high_card::BIGINT AS high_card
FROM _core.holds h JOIN _core.draw_hands d ON d.abcde = h.hand;

CREATE VIEW common_draws AS
SELECT
    d.holding,
    (5 - length(replace(d.hold, 'none', '')) // 2)::BIGINT AS cards_drawn,
    g.category,
    d.count::BIGINT AS count,
    (sum(d.count) OVER draws)::BIGINT AS total,
    d.count / sum(d.count) OVER draws AS probability,
    d.cards,
    d.hold
FROM _core.common_draws d JOIN _core.categories g USING (level)
WINDOW draws AS (PARTITION BY d.position)
ORDER BY d.position, d.level DESC;
