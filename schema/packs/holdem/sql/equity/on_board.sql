{% from "holdem/sql/equity/seats.jinja" import each, outcome, text_for, ways, winners %}
{% set game = holdem %}
{# The CTE `runouts`: those of the board that hold none of some cards, each with its key in river_ranks. #}
{% macro runouts_without(card_mask) -%}
runouts AS (
    SELECT mask, shift, rank_key + board_key AS river_key
    FROM _core.board_runouts
    WHERE shape = board_shape AND mask & {{ card_mask }} = 0
)
{%- endmacro %}
{% macro rank_on_runout(card_mask, pair) -%}
least(rivers.plain[{{ pair }}], lists.flush[((({{ card_mask }}) >> shift) & {{ cards.SUIT_MASK }}) + 1])
{%- endmacro %}
{# Heads-up, from the sign of the first rank less the second. Grouping by that one byte needs no hash table. #}
{% macro winners_by(lead) -%}
{{ equity_paths.WIN_TIE_LOSS | list }}[2 + {{ lead }}]
{%- endmacro %}
-- The shortcuts for a flop, a turn or a river. Their plans are kept, and run as written: see query/kept_plans.py.

-- One combo against another, on every runout. Each one's cards include the board.
CREATE MACRO _core.showdowns_combos_on_board(
    board_key, board_shape, taken, hero_cards, villain_cards, hero_pair, villain_pair
) AS TABLE
    WITH {{ runouts_without("taken") }},
    leads AS (
        SELECT
            sign(
                {{ rank_on_runout("mask | hero_cards", "hero_pair") }}
                - {{ rank_on_runout("mask | villain_cards", "villain_pair") }}
            ) AS lead,
            count(*) AS count
        FROM _core.river_ranks AS rivers
        JOIN runouts ON rivers.rank_key = river_key
        CROSS JOIN _core.rank_lists AS lists
        GROUP BY ALL
    )
    SELECT {{ winners_by("lead") }} AS winners, count FROM leads;

-- Any number of narrow ranges, counted as showdowns_patterns does. Three lists have an entry for each suit to be
-- played: where it starts in a mask, the board's cards of it, and the fewest that a player needs for a flush. The
-- last four have an entry for each seat's combos.
CREATE MACRO _core.showdowns_narrow_ranges(
    board_key, board_shape, unseen, shifts, on_boards, fewests, holders, masks, pairs, weights, seats
) AS TABLE
    WITH patterns AS (
        SELECT * EXCLUDE (shape, rank_key), rank_key + board_key AS river_key
        FROM _core.board_patterns
        WHERE shape = board_shape
    ),
    suits AS (
        SELECT unnest(shifts) AS shift, unnest(on_boards) AS on_board, unnest(fewests) AS fewest, unseen AS undealt
    ),
    held AS (SELECT unnest(holders) AS seat, unnest(masks) AS mask, unnest(pairs) AS pair, unnest(weights) AS weight)
    FROM query(  -- noqa: disable=LT02
        {% call(seats) text_for("seats") %}
        {% set taken = each(seats, "mask_%s", " | ") %}
        {% set most_held = "greatest(" ~ each(seats, "bit_count(held_%s)") ~ ")" %}
        WITH {% for seat in seats %}
        seat_{{ seat }} AS (
            SELECT mask AS mask_{{ seat }}, pair AS pair_{{ seat }}, weight AS weight_{{ seat }}
            FROM held
            WHERE seat = {{ seat }}
        ),
        {% endfor %}
        by_suit AS (
            SELECT
                {% for seat in seats %}
                pair_{{ seat }}, (mask_{{ seat }} >> shift) & {{ cards.SUIT_MASK }} AS held_{{ seat }},
                {% endfor %}
                shift, on_board, {{ each(seats, "weight_%s", " * ") }} AS weight,
                xor(undealt, {{ taken }}) AS live
            FROM {{ each(seats, "seat_%s") }}, suits
            WHERE bit_count({{ taken }}) = {{ game.hole_cards * seats | length }} AND {{ most_held }} >= fewest
        ),
        deals AS (
            SELECT
                {% for seat in seats %}
                pair_{{ seat }}, held_{{ seat }} + min(on_board) + 1 AS suited_{{ seat }},
                {% endfor %}
                shift, {{ most_held }} AS most_held, sum(weight) AS weight, min(live) AS live,
                ~(min(live) >> shift) AS gone_in_suit
            FROM by_suit
            GROUP BY shift, {{ each(seats, "pair_%s") }}, {{ each(seats, "held_%s") }}
        ),
        played AS (
            SELECT
                {% for seat in seats %}
                rivers.plain[pair_{{ seat }}] AS plain_{{ seat }}, suited_{{ seat }} + suit_mask AS suited_{{ seat }},
                {% endfor %}
                shift < {{ cards.CARDS | length }} AS is_flush,
                weight * scale * ({{ ways("patterns", "live", 2) }}) AS count
            FROM _core.river_ranks AS rivers
            JOIN patterns ON rivers.rank_key = river_key
            JOIN deals USING (shift, most_held)
            WHERE suit_mask & gone_in_suit = 0
        ),
        ranked AS (
            SELECT
                {% for seat in seats %}plain_{{ seat }}, flush[suited_{{ seat }}] AS flush_{{ seat }}, {% endfor %}
                is_flush, count
            FROM played, _core.rank_lists
        ),
        judged AS (
            SELECT
                *, least({{ each(seats, "plain_%s") }}) AS best_plain,
                least({{ each(seats, "flush_%s") }}) AS best_flush
            FROM ranked
        )
        SELECT
            {{ outcome(
                seats, winners(seats, "plain_%s", "best_plain"),
                "is_flush::SMALLINT * (" ~ winners(seats, "flush_%s", "best_flush") ~ ")"
            ) }} AS winners,
            sum(count) AS count
        FROM judged
        WHERE is_flush = (best_flush < best_plain)
        GROUP BY ALL
        {% endcall %}
    );

{# A runout of up to one card and a card's id fit in one number, which is quicker to group and join by than two. #}
{% set id_bits, any_card = 6, 63 %}
-- Two wide ranges on a turn or a river. It counts as _core.sweep does, but so few levels are quicker to join than
-- to sort. A combo that meets itself is taken away twice, so the last row gives it back once.
CREATE MACRO _core.showdowns_short_sweep(
    board_key, board_shape, board_mask, seen, masks, pairs, heroes, villains
) AS TABLE
    WITH {{ runouts_without("seen") }},
    held AS (
        SELECT unnest(masks) AS combo, unnest(pairs) AS pair, unnest(heroes) AS hero, unnest(villains) AS villain
    ),
    carded AS (
        SELECT *, bit_count((combo & (-combo)) - 1) AS low, bit_count((combo & (combo - 1)) - 1) AS high FROM held
    ),
    ranked AS (
        SELECT
            hero, villain, low, high, mask << {{ id_bits }} AS runout,
            {{ rank_on_runout("mask | combo | board_mask", "pair") }} AS rank
        FROM _core.river_ranks AS rivers
        JOIN runouts ON rivers.rank_key = river_key
        CROSS JOIN carded
        CROSS JOIN _core.rank_lists AS lists
        WHERE mask & combo = 0
    ),
    by_card AS (SELECT hero, villain, rank, runout | unnest([{{ any_card }}, low, high]) AS runout_card FROM ranked),
    levels AS (SELECT runout_card, rank, sum(hero) AS hero, sum(villain) AS villain FROM by_card GROUP BY ALL),
    hero_levels AS (
        SELECT *, CASE runout_card & {{ any_card }} WHEN {{ any_card }} THEN 2 ELSE -2 END::TINYINT AS side
        FROM levels
        WHERE hero > 0
    ),
    villain_levels AS (FROM levels WHERE villain > 0),
    leads AS (
        SELECT side + sign(first.rank - second.rank) AS sided_lead, sum(first.hero * second.villain) AS weight
        FROM hero_levels AS first JOIN villain_levels AS second USING (runout_card)
        GROUP BY ALL
    )
    SELECT
        {{ winners_by("sided_lead - 2 * sign(sided_lead)") }} AS winners, sign(sided_lead) * weight AS count
    FROM leads
    UNION ALL
    SELECT {{ equity_paths.WIN_TIE_LOSS[1] }}, coalesce(sum(hero * villain), 0) FROM ranked;
