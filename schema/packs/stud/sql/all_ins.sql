{% from "core/ranking.jinja" import rank_of, ranking_join %}
-- What each of many hands of five to seven cards makes: its category, or in razz its low. Every board is 0.
CREATE MACRO _core.stud_categories(hand_masks, board_masks, game) AS TABLE
    WITH dealt AS (SELECT unnest(hand_masks) AS hand_mask, unnest(board_masks) AS board_mask),
    keyed AS (SELECT *, _core.key_of(hand_mask) AS rank_key FROM dealt)
    SELECT hand_mask, board_mask, CASE WHEN game = 'razz' THEN lows.outcome ELSE categories.category END AS category
    FROM keyed
    {{ ranking_join("best", "keyed.rank_key", "hand_mask") }}
    JOIN _core.classes ON classes.rank = {{ rank_of("best") }}
    JOIN _core.categories USING (level)
    JOIN _core.stud_low_ranks AS low_ranks ON keyed.rank_key = low_ranks.rank_key
    JOIN _core.stud_lows AS lows ON low_ranks.rank = lows.rank;
