{% from "holdem/answers.jinja" import BY_KNOWN_CARDS, ON_LINE, picked %}
-- made, draws and count over all flops, from the stored counts. There is no one combo to name.
CREATE MACRO _core.hit_stored(hand_range, board, dead) AS TABLE
    WITH hands AS (SELECT hand_id, fsum(weight) AS weight FROM _core.counted_range(hand_range, board, dead) GROUP BY ALL
    )
    SELECT made, draws, weight * hand_hits.count AS count, NULL::SMALLINT AS combo_id
    FROM hands JOIN _core.hand_hits USING (hand_id);

-- The same on a known board, with a row for each combo.
CREATE MACRO _core.hit_on_board(hand_range, board, dead) AS TABLE
    WITH live_combos AS (FROM _core.live_range(hand_range, board, dead))
    SELECT made, draws, weight AS count, id AS combo_id FROM _core.classified('live_combos');

-- The same over the flops that dead cards leave. A stored holding stands for one real deal under each renaming
-- of suits that leads to it both from a live flop and from a combo of the range, so masks of renamings count them.
CREATE MACRO _core.hit_with_dead(hand_range, board, dead) AS TABLE
    WITH live_combos AS MATERIALIZED (FROM _core.live_range(hand_range, board, dead)),
    from_range AS (
        SELECT renamed AS combo, weight, bit_or(1 << renaming::INTEGER) AS of_combo
        FROM live_combos JOIN _core.combo_renamings ON combo_renamings.combo = live_combos.id
        GROUP BY ALL
    ),
    from_flops AS (
        SELECT flop, bit_or(1 << renaming::INTEGER) AS of_flop
        FROM _core.flop_renamings
        WHERE mask & (SELECT any_value(seen) FROM live_combos) = 0
        GROUP BY ALL
    )
    SELECT made, draws, weight * sum(bit_count(of_combo & of_flop)) AS count, NULL::SMALLINT AS combo_id
    FROM _core.flop_holdings JOIN from_range USING (combo) JOIN from_flops USING (flop)
    GROUP BY made, draws, weight;

-- A list with each item once, where it first came.
CREATE MACRO _core.without_repeats(items) AS
list_filter(items, lambda item, place: list_position(items, item) = place); -- noqa: PRS

-- The made hands and draws of a hand or range: over all flops or, with a board, over its combos, which `hands`
-- and `combos` then list. A made hand's count is for exactly that hand. Draws overlap the made hands.
CREATE MACRO ask_hit(hand_range, board := '', dead := '') AS TABLE
WITH holdings AS (FROM {{ picked("_core.hit_", BY_KNOWN_CARDS, "hand_range", "board", "dead") }}),
counted AS (
    SELECT
        outcomes.id, outcome, kind,
        coalesce(fsum(holdings.count), 0) AS count,
        list(combo ORDER BY combo_id) FILTER (combo IS NOT NULL) AS combos,
        list(hand ORDER BY rank_key DESC, hand DESC) FILTER (combo IS NOT NULL) AS hands
    FROM _core.hit_outcomes AS outcomes
    LEFT JOIN holdings ON {{ ON_LINE }}
    LEFT JOIN _core.combos AS named ON named.id = combo_id
    GROUP BY ALL
),
summed AS (
    SELECT
        *,
        CASE WHEN kind = 'made' THEN sum(count) OVER (ORDER BY id) END AS or_better_count,
        coalesce(
            nullif(sum(count) FILTER (kind = 'made') OVER (), 0), _core.refuse('Too few cards are left to deal a flop.')
        ) AS total
    FROM counted
)
-- Sums of weights are rounded, so one may pass the total by a hair.
SELECT
    outcome, count, total,
    least(count / total, 1) AS probability,
    _core.odds_against(least(count, total), total) AS odds_against,
    kind, or_better_count,
    or_better_count / greatest(total, or_better_count) AS or_better_probability,
    _core.without_repeats(coalesce(hands, [])) AS hands,
    coalesce(combos, []) AS combos
FROM summed
ORDER BY id;
