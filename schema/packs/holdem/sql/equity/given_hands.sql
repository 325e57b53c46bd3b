{% from "holdem/sql/equity/seats.jinja" import each, text_for, ways, winners %}
{% set game = holdem %}
{# The arguments of format(), in order. The planner needs them as constants. #}
{% set masks, pairs, live = "{0}", "{1}", "{2}::BIGINT" %}
-- Given hands before the flop, from their masks and rank pairs. It counts as showdowns_patterns does, but one deal
-- needs no merging, and the plain winners can be found once for each multiset of ranks.
CREATE MACRO _core.showdowns_given_hands(masks, pairs, live) AS TABLE
    FROM query(format(  -- noqa: disable=LT02
        {% call(seats) text_for("len(masks)") %}
        {% set verdict = "least(" ~ each(seats, "rank_%s") ~ ") AS best, " ~ winners(seats, "rank_%s", "best") %}
        WITH plain_ranked AS (
            SELECT
                {% for seat in seats %}
                lists.plain[list_offset + {{ pairs }}[{{ seat }}]] AS rank_{{ seat }},
                {% endfor %}
                rank_key, {{ ways("boards", live, game.board_cards) }} // divisor AS count
            FROM _core.rank_sets AS boards, _core.rank_lists AS lists
            WHERE size = {{ game.board_cards }}
        ),
        plain AS MATERIALIZED (SELECT rank_key, count, {{ verdict }} AS winners FROM plain_ranked),
        flush_ranked AS (
            SELECT
                {% for seat in seats %}
                lists.flush[(({{ masks }}[{{ seat }}] >> shift) & {{ cards.SUIT_MASK }} | suit_mask) + 1]
                    AS rank_{{ seat }},
                {% endfor %}
                rank_key, {{ game.board_cards }} - size AS rest_size,
                {{ live }} & ~({{ cards.SUIT_MASK }}::BIGINT << shift) AS live_off_suit
            FROM
                _core.suit_sets, _core.rank_lists AS lists,
                range(0, {{ cards.CARDS | length }}, {{ cards.SUIT_WIDTH }}) AS suits (shift)
            WHERE size >= {{ games.HAND_SIZE - game.hole_cards }} AND suit_mask & ({{ live }} >> shift) = suit_mask
        ),
        flushes AS MATERIALIZED (
            SELECT rank_key, rest_size, live_off_suit, {{ verdict }} AS winners
            FROM flush_ranked
            WHERE best < {{ categories.NO_RANK }}
        )
        SELECT winners, NULL AS moved_to, sum(count) AS count FROM plain GROUP BY winners
        UNION ALL
        SELECT
            plain.winners, flushes.winners,
            sum((flushes.best < plain.best)::INTEGER * ({{ ways("rest", "live_off_suit", 2) }} >> (divisor - 1)))
        FROM flushes
        JOIN _core.rank_sets AS rest ON rest.size = rest_size AND rest.size <= 2
        JOIN plain ON plain.rank_key = flushes.rank_key + rest.rank_key
        GROUP BY ALL
        {% endcall %},
        masks::VARCHAR, pairs::VARCHAR, live
    ));
