CREATE VIEW draw_outcomes AS
SELECT
    hands.cards,
    hands.weight::BIGINT AS weight,
    concat(
        {%- for bit in holds.BITS.values() %}
        CASE WHEN holds.hold & {{ bit }} > 0 THEN substring(hands.cards, {{ 2 * loop.index - 1 }}, 2) END,
        {%- endfor %}
        CASE WHEN holds.hold = 0 THEN 'none' END
    ) AS hold,
    ({{ games.HAND_SIZE }} - bit_count(holds.hold))::BIGINT AS cards_drawn,
    ({{ categories.CATEGORIES | join(' + ') }})::BIGINT AS total,
    {%- for category in categories.CATEGORIES | reverse %}
    {{ category }}::BIGINT AS {{ category }},
    {%- endfor %}
FROM _core.holds
JOIN _core.draw_hands AS hands ON hands.abcde = holds.hand;

CREATE VIEW common_draws AS
SELECT
    holding,
    ({{ games.HAND_SIZE }} - length(replace(hold, 'none', '')) // 2)::BIGINT AS cards_drawn,
    category,
    draws.count::BIGINT AS count,
    (sum(draws.count) OVER same_holding)::BIGINT AS total,
    draws.count / sum(draws.count) OVER same_holding AS probability,
    cards,
    hold
FROM _core.common_draws AS draws
JOIN _core.categories USING (level)
WINDOW same_holding AS (PARTITION BY position)
ORDER BY position, level DESC;
