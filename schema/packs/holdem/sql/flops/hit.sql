{% from "holdem/answers.jinja" import BY_KNOWN_CARDS, ON_LINE, picked, targeted %}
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

{% macro renamings(reader) -%}
WITH live_combos AS MATERIALIZED (FROM _core.{{ reader }}(hand_range, board, dead)),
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
{%- endmacro %}
-- The same over the flops that dead cards leave. A stored holding stands for one real deal under each renaming
-- of suits that leads to it both from a live flop and from a combo of the range, so masks of renamings count them.
CREATE MACRO _core.hit_with_dead(hand_range, board, dead) AS TABLE
    {{ renamings("live_range") }}
    SELECT made, draws, weight * sum(bit_count(of_combo & of_flop)) AS count, NULL::SMALLINT AS combo_id
    FROM _core.flop_holdings JOIN from_range USING (combo) JOIN from_flops USING (flop)
    GROUP BY made, draws, weight;

-- Which of hits.PAIR_PARTS a holding is, counted from 0, or NULL for a made hand that is not split.
CREATE MACRO _core.pair_part(made, high_rank, low_rank, board_ranks) AS CASE
    WHEN made = {{ hits.MADE.underpair }} THEN 2 * bit_count(board_ranks >> high_rank) + 1
    WHEN made IN ({{ hits.MADE.second_pair }}, {{ hits.MADE.low_pair }})
        THEN 2 * bit_count(board_ranks >> CASE WHEN (board_ranks >> high_rank) & 1 = 1 THEN high_rank ELSE low_rank END)
    WHEN made = {{ hits.MADE.top_pair }}
        THEN _core.kicker_part(CASE WHEN board_ranks >> high_rank = 1 THEN low_rank ELSE high_rank END, board_ranks)
END;

-- 0 for the best kicker that the board leaves, 1 for another good one, and 2 for the rest.
CREATE MACRO _core.kicker_part(kicker, board_ranks) AS CASE
    WHEN xor({{ cards.SUIT_MASK }}, board_ranks) >> kicker = 1 THEN 0
    WHEN kicker >= {{ cards.RANKS.index(hits.GOOD_KICKER) }} THEN 1
    ELSE 2
END;

{% macro part_on(mask) -%}
_core.pair_part(
    made, high_card % {{ cards.SUIT_WIDTH }}, low_card % {{ cards.SUIT_WIDTH }},
    (({{ mask }} >> {{ cards.SUIT_SHIFTS | join(") | (" ~ mask ~ " >> ") }})) & {{ cards.SUIT_MASK }}
)
{%- endmacro %}
-- hit_on_board, with the part of each pair.
CREATE MACRO _core.hit_parts_on_board(hand_range, board, dead) AS TABLE
    WITH live_combos AS (FROM _core.live_range(hand_range, board, dead))
    SELECT made, draws, {{ part_on("board_mask") }} AS part, weight AS count, id AS combo_id
    FROM _core.classified('live_combos');

-- The same over every flop that the dead cards leave, if there are any.
CREATE MACRO _core.hit_parts_of_flops(hand_range, board, dead) AS TABLE
    {{ renamings("counted_range") }}
    SELECT
        made, draws, {{ part_on("flops.mask") }} AS part,
        from_range.weight * sum(bit_count(of_combo & of_flop)) AS count, NULL::SMALLINT AS combo_id
    FROM _core.flop_holdings AS holdings
    JOIN from_range USING (combo)
    JOIN from_flops USING (flop)
    JOIN _core.flops AS flops ON flops.id = holdings.flop
    JOIN _core.combos AS combos ON combos.id = holdings.combo
    GROUP BY made, draws, part, from_range.weight;

{% set PARTS = hits.PAIR_PARTS %}
-- hit_outcomes with the pairs split, as far as a board of this many cards has ranks. A flop has one low pair.
CREATE MACRO _core.split_outcomes(board_cards) AS TABLE
    SELECT id, outcome, kind, made_mask, draw_mask, NULL AS line_part
    FROM _core.hit_outcomes
    WHERE id NOT BETWEEN {{ hits.MADE.top_pair }} AND {{ hits.MADE.underpair }}
    {% for outcome, made in PARTS %}
    UNION ALL
    SELECT
        {{ (hits.MADE.top_pair + loop.index0 / loop.length) | round(2) }},
        CASE
            WHEN '{{ made }}' = 'low_pair' AND board_cards = {{ cards.STREETS.flop }} THEN 'low_pair'
            ELSE '{{ outcome }}'
        END,
        'made', {{ 2 ** hits.MADE[made] }}, 0, {{ loop.index0 }}
    WHERE board_cards >= {{ loop.index0 // 2 }}
    {% endfor %}
    ORDER BY id;

-- A list with each item once, where it first came.
CREATE MACRO _core.without_repeats(items) AS
list_filter(items, lambda item, place: list_position(items, item) = place); -- noqa: PRS

{% macro lines(holdings, outcomes, condition) -%}
WITH holdings AS (FROM {{ holdings }}),
counted AS (
    SELECT
        outcomes.id, outcome, kind,
        coalesce(fsum(holdings.count), 0) AS count,
        list(combo ORDER BY combo_id) FILTER (combo IS NOT NULL) AS combos,
        list(hand ORDER BY rank_key DESC, hand DESC) FILTER (combo IS NOT NULL) AS hands
    FROM {{ outcomes }} AS outcomes
    LEFT JOIN holdings ON {{ condition }}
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
ORDER BY id
{%- endmacro %}
-- ask_hit for one range.
CREATE MACRO _core.hit_lines(hand_range, board, dead) AS TABLE
    {{ lines(picked("_core.hit_", BY_KNOWN_CARDS, "hand_range", "board", "dead"), "_core.hit_outcomes", ON_LINE) }};

{% set BY_BOARD = "CASE WHEN _core.no_cards(board) THEN 'of_flops' ELSE 'on_board' END" %}
-- The same in detail.
CREATE MACRO _core.hit_parts(hand_range, board, dead) AS TABLE
    {{ lines(
        picked("_core.hit_parts_", BY_BOARD, "hand_range", "board", "dead"),
        "_core.split_outcomes(greatest(bit_count(_core.mask_of(board)), " ~ cards.STREETS.flop ~ "))",
        ON_LINE ~ " AND coalesce(part = line_part, true)"
    ) }};

{% set for_players -%}
format(
    CASE
        WHEN vs IS NULL THEN 'FROM _core.hit_{0}({1}, {3})'
        ELSE 'SELECT {1} AS player, * FROM _core.hit_{0}({1}, {3}) UNION ALL SELECT {2}, * FROM _core.hit_{0}({2}, {3})'
    END,
    CASE WHEN detail THEN 'parts' ELSE 'lines' END, _core.quoted(hand_range), _core.quoted(vs),
    concat_ws(', ', _core.board_sql(board, dead, concat(hand_range, ',', vs)), _core.quoted(dead))
)
{%- endset %}
-- The made hands and draws of a hand or range: over all flops or, with a board, over its combos, which `hands`
-- and `combos` then list. A made hand's count is for exactly that hand. Draws overlap the made hands. `vs` adds a
-- second range and the column `player`, `detail` splits the pairs in order of strength, and `target` picks one row.
CREATE MACRO ask_hit(hand_range, board := '', dead := '', vs := NULL, detail := false, target := NULL) AS TABLE
    FROM {{ targeted(for_players, "holding") }};
