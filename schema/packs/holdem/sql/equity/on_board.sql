{% from "holdem/sql/equity/seats.jinja" import each, text_for, ways, winners %}
{% set game = holdem %}
{# A CTE of the board's ranks. Cross it with a CTE that has done its joins: a join would copy it for each row. #}
{% set lists %}
lists AS (SELECT board_ranks.plain, flush FROM _core.board_ranks, _core.rank_lists WHERE rank_key = board_key)
{% endset %}
{% macro rank_on_runout(card_mask, pair) -%}
least(plain[list_offset + {{ pair }}], flush[((({{ card_mask }}) >> shift) & {{ cards.SUIT_MASK }}) + 1])
{%- endmacro %}
{# Plays the CTE `deals` on the patterns of a shape of board, as showdowns_patterns does. #}
{% macro played_on_patterns(seats, shape) -%}
played AS (FROM deals JOIN _core.board_patterns USING (shift, most_held) WHERE shape = {{ shape }}),
ranked AS (
    SELECT
        {% for seat in seats %}
        plain[list_offset + pair_{{ seat }}] AS plain_{{ seat }},
        flush[suited_{{ seat }} + suit_mask] AS flush_{{ seat }},
        {% endfor %}
        shift < {{ cards.CARDS | length }} AS is_flush, weight * scale * ({{ ways("played", "live", 2) }}) AS count
    FROM played, lists
),
judged AS (
    SELECT *, least({{ each(seats, "plain_%s") }}) AS best_plain, least({{ each(seats, "flush_%s") }}) AS best_flush
    FROM ranked
)
SELECT
    {{ winners(seats, "plain_%s", "best_plain") }} AS winners,
    CASE WHEN best_flush < best_plain THEN {{ winners(seats, "flush_%s", "best_flush") }} END AS moved_to,
    {# Not a WHERE, which would become a join condition and look every rank up twice. #}
    sum(CASE WHEN is_flush = (best_flush < best_plain) THEN count ELSE 0 END) AS count
FROM judged
GROUP BY ALL
{%- endmacro %}
-- The shortcuts for a flop, a turn or a river. Planning is much of their time, so they call few functions.

-- One combo against another, on every runout. Each one's cards include the board.
CREATE MACRO _core.showdowns_combos_on_board(
    board_key, board_shape, taken, hero_cards, villain_cards, hero_pair, villain_pair
) AS TABLE
    WITH {{ lists }}
    SELECT
        {{ equity_paths.WIN_TIE_LOSS | list }}[2 + sign(
            {{ rank_on_runout("mask | hero_cards", "hero_pair") }}
            - {{ rank_on_runout("mask | villain_cards", "villain_pair") }}
        )] AS winners,
        count(*) AS count
    FROM _core.board_runouts, lists
    WHERE shape = board_shape AND mask & taken = 0
    GROUP BY ALL;

-- Two ranges with few deals, which come merged: each list is a column of the CTE `deals` of the next macro.
CREATE MACRO _core.showdowns_merged_deals(
    board_key, board_shape, shifts, pairs_1, suiteds_1, pairs_2, suiteds_2, most_helds, lives, weights
) AS TABLE
    WITH {{ lists }},
    deals AS (
        SELECT
            {% for column in ("shift", "most_held", "live", "weight") %}
            unnest({{ column }}s) AS {{ column }},
            {% endfor %}
            unnest(pairs_1) AS pair_1, unnest(suiteds_1) AS suited_1,
            unnest(pairs_2) AS pair_2, unnest(suiteds_2) AS suited_2
    ),
    {{ played_on_patterns((1, 2), "board_shape") }};

-- Any number of narrow ranges. The lists have an entry for each combo, seat and suit that matters: see listed.py.
CREATE MACRO _core.showdowns_narrow_ranges(
    board_key, board_shape, unseen, seat_count, seats, shifts, masks, pairs, suiteds, helds, weights
) AS TABLE
    WITH {{ lists }},
    views AS MATERIALIZED (
        SELECT
            {% for column in ("seat", "shift", "mask", "pair", "suited", "held") %}
            unnest({{ column }}s) AS {{ column }},
            {% endfor %}
            unnest(weights) AS weight
    )
    FROM query(format(  -- noqa: disable=LT02
        {% call(seats) text_for("seat_count") %}
        {% set taken = each(seats, "seat_%s.mask", " | ") %}
        WITH deals AS (
            SELECT
                {% for seat in seats %}
                seat_{{ seat }}.pair AS pair_{{ seat }}, seat_{{ seat }}.suited AS suited_{{ seat }},
                {% endfor %}
                shift, greatest({{ each(seats, "seat_%s.held") }}) AS most_held,
                sum({{ each(seats, "seat_%s.weight", " * ") }}) AS weight, {1} - min({{ taken }}) AS live
            FROM views AS seat_1
            {% for seat in seats[1:] %}
            JOIN views AS seat_{{ seat }} USING (shift)
            {% endfor %}
            WHERE {% for seat in seats %}seat_{{ seat }}.seat = {{ seat }} AND {% endfor %}
                bit_count({{ taken }}) = {{ game.hole_cards * seats | length }}
            GROUP BY ALL
        ),
        {{ played_on_patterns(seats, "{0}") }}
        {% endcall %},
        board_shape, unseen
    ));

-- Two wide ranges on a turn or a river. It counts as _core.sweep does, with 0 for all pairs in place of a card's mask.
CREATE MACRO _core.showdowns_short_sweep(
    board_key, board_shape, board_mask, seen, masks, pairs, heroes, villains
) AS TABLE
    WITH {{ lists }},
    merged AS (
        SELECT unnest(masks) AS combo, unnest(pairs) AS pair, unnest(heroes) AS hero, unnest(villains) AS villain
    ),
    played AS (FROM merged, _core.board_runouts WHERE shape = board_shape AND mask & (seen | combo) = 0),
    by_card AS (
        SELECT
            mask AS runout, hero, villain, {{ rank_on_runout("mask | combo | board_mask", "pair") }} AS rank,
            unnest([0, combo & (-combo), combo & (combo - 1)]) AS card
        FROM played, lists
    ),
    levels AS (
        SELECT runout, card, rank, sum(hero) AS hero, sum(villain) AS villain, sum(hero * villain) AS itself
        FROM by_card
        GROUP BY ALL
    ),
    swept AS (
        SELECT
            card = 0 AS is_all, itself, hero * villain AS level,
            villain * sum(hero) OVER better AS won_or_level, hero * sum(villain) OVER better AS lost_or_level
        FROM levels
        WINDOW better AS (PARTITION BY runout, card ORDER BY rank ROWS UNBOUNDED PRECEDING)
    ),
    summed AS (
        SELECT
            CASE WHEN is_all THEN 1 ELSE -1 END AS sign, sum(itself) AS itself, sum(level) AS level,
            sum(won_or_level) AS won_or_level, sum(lost_or_level) AS lost_or_level
        FROM swept
        GROUP BY is_all
    )
    -- Each combo meets itself once among all pairs, and twice among those that share a card.
    SELECT
        unnest({{ (equity_paths.WIN_TIE_LOSS + (3,)) | list }}) AS winners,
        sign * unnest([won_or_level - level, level, lost_or_level - level, -itself]) AS count
    FROM summed;
