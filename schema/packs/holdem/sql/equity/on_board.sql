{% from "holdem/sql/equity/seats.jinja" import each, text_for, ways, winners %}
{% set game = holdem %}
{# A CTE of the board's ranks. Cross it with a CTE that has done its joins: a join would copy it for each row. #}
{% set lists %}
lists AS (SELECT board_ranks.plain, flush FROM _core.board_ranks, _core.rank_lists WHERE rank_key = board_key)
{% endset %}
{% macro rank_on_runout(card_mask, pair) -%}
least(plain[list_offset + {{ pair }}], flush[((({{ card_mask }}) >> shift) & {{ cards.SUIT_MASK }}) + 1])
{%- endmacro %}
{# Heads-up, from the sign of the first rank less the second. Grouping by that one byte needs no hash table. #}
{% macro winners_by(lead) -%}
{{ equity_paths.WIN_TIE_LOSS | list }}[2 + {{ lead }}]
{%- endmacro %}
{# Plays the CTE `deals` on the patterns of a shape of board, as showdowns_patterns does. #}
{% macro played_on_patterns(seats, shape) -%}
played AS (
    FROM deals JOIN _core.board_patterns USING (shift, most_held)
    WHERE shape = {{ shape }} AND suit_mask & live_in_suit = suit_mask
),
ranked AS (
    SELECT
        {% for seat in seats %}
        plain[list_offset + pair_{{ seat }}] AS plain_{{ seat }},
        flush[suited_{{ seat }} + suit_mask] AS flush_{{ seat }},
        {% endfor %}
        shift < {{ cards.CARDS | length }} AS is_flush, weight * scale * ({{ ways("played", "live", 2) }}) AS count
    FROM played, lists
),
{% if seats | length == 2 %}
leads AS (
    SELECT
        sign(plain_1 - plain_2) AS plain_lead, sum(count) AS count,
        CASE WHEN is_flush THEN sign(least(plain_1, flush_1) - least(plain_2, flush_2)) END AS lead
    FROM ranked
    GROUP BY ALL
)
SELECT {{ winners_by("plain_lead") }} AS winners, {{ winners_by("lead") }} AS moved_to, count FROM leads
{% else %}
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
{% endif %}
{%- endmacro %}
-- The shortcuts for a flop, a turn or a river. Planning is much of their time, so they call few functions.

-- One combo against another, on every runout. Each one's cards include the board.
CREATE MACRO _core.showdowns_combos_on_board(
    board_key, board_shape, taken, hero_cards, villain_cards, hero_pair, villain_pair
) AS TABLE
    WITH {{ lists }},
    leads AS (
        SELECT
            sign(
                {{ rank_on_runout("mask | hero_cards", "hero_pair") }}
                - {{ rank_on_runout("mask | villain_cards", "villain_pair") }}
            ) AS lead,
            count(*) AS count
        FROM _core.board_runouts, lists
        WHERE shape = board_shape AND mask & taken = 0
        GROUP BY ALL
    )
    SELECT {{ winners_by("lead") }} AS winners, count FROM leads;

-- Two ranges with few deals, which come merged: each list is a column of the next macro's `deals`.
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
            unnest(pairs_2) AS pair_2, unnest(suiteds_2) AS suited_2, -1 AS live_in_suit
    ),
    {{ played_on_patterns((1, 2), "board_shape") }};

-- Any number of narrow ranges, as lists with an entry for each seat's combos. `shifts` has the suits to be played.
CREATE MACRO _core.showdowns_narrow_ranges(
    board_key, board_shape, board_mask, unseen, shifts, seat_count, seats, masks, pairs, weights
) AS TABLE
    WITH {{ lists }},
    held AS (SELECT unnest(seats) AS seat, unnest(masks) AS mask, unnest(pairs) AS pair, unnest(weights) AS weight)
    FROM query(format(  -- noqa: disable=LT02
        {% call(seats) text_for("seat_count") %}
        {% set shape, board, unseen, shifts = "{0}", "{1}", "{2}", "{3}" %}
        {% set taken = each(seats, "seat_%s.mask", " | ") %}
        WITH dealt AS (
            SELECT
                {% for seat in seats %}
                seat_{{ seat }}.pair AS pair_{{ seat }}, seat_{{ seat }}.mask AS mask_{{ seat }},
                {% endfor %}
                {{ each(seats, "seat_%s.weight", " * ") }} AS weight, {{ taken }} AS taken,
                unnest({{ shifts }}) AS shift
            FROM {{ each(seats, "held AS seat_%s") }}
            WHERE {% for seat in seats %}seat_{{ seat }}.seat = {{ seat }} AND {% endfor %}
                bit_count({{ taken }}) = {{ game.hole_cards * seats | length }}
        ),
        merged AS (
            SELECT
                {% for seat in seats %}
                pair_{{ seat }}, (mask_{{ seat }} >> shift) & {{ cards.SUIT_MASK }} AS held_{{ seat }},
                {% endfor %}
                shift, sum(weight) AS weight, {{ unseen }} - min(taken) AS live
            FROM dealt
            GROUP BY ALL
        ),
        suits AS (SELECT *, (({{ board }} >> shift) & {{ cards.SUIT_MASK }}) + 1 AS on_board FROM merged),
        deals AS (
            SELECT
                {% for seat in seats %}held_{{ seat }} + on_board AS suited_{{ seat }}, {% endfor %}
                *, greatest({{ each(seats, "bit_count(held_%s)") }}) AS most_held, live >> shift AS live_in_suit
            FROM suits
        ),
        {{ played_on_patterns(seats, shape) }}
        {% endcall %},
        board_shape, board_mask, unseen, shifts::VARCHAR
    ));

{# A runout of up to one card and a card's id fit in one number, which is quicker to group and join by than two. #}
{% set id_bits, any_card = 6, 63 %}
-- Two wide ranges on a turn or a river. It counts as _core.sweep does, but so few levels are quicker to join than
-- to sort.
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
            hero, villain, {{ rank_on_runout("mask | combo | board_mask", "pair") }} AS rank,
            (mask << {{ id_bits }})
            | unnest([{{ any_card }}, bit_count((combo & (-combo)) - 1), bit_count((combo & (combo - 1)) - 1)])
                AS runout_card
        FROM played, lists
    ),
    levels AS MATERIALIZED (
        SELECT
            runout_card, rank, sum(villain) AS villain,
            CASE runout_card & {{ any_card }} WHEN {{ any_card }} THEN 1 ELSE -1 END AS sign,
            sum(hero) AS hero, sum(hero * villain) AS itself
        FROM by_card
        GROUP BY runout_card, rank
    ),
    leads AS (
        SELECT
            sign(heroes.rank - villains.rank) AS lead, heroes.sign, heroes.itself,
            heroes.hero * villains.villain AS weight
        FROM levels AS heroes JOIN levels AS villains USING (runout_card)
        WHERE heroes.hero > 0 AND villains.villain > 0
    ),
    summed AS (
        SELECT lead, sum(sign * weight) AS count, sum(sign * itself) AS itself, sum(weight) AS size
        FROM leads
        GROUP BY lead
    )
    SELECT {{ winners_by("lead") }} AS winners, count - (lead = 0)::INTEGER * itself AS count, size FROM summed;
