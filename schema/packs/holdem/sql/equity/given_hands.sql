{% from "holdem/sql/equity/seats.jinja" import each, text_for, ways, winners %}
{% set game = holdem %}
{# The arguments of format(), in order. The planner needs them as constants. #}
{% set pairs, live = "{0}", "{1}" %}
-- Given hands before the flop. It counts as showdowns_patterns does, but one deal needs no merging, and the plain
-- winners can be found once for each multiset of ranks. The last four lists have an entry for each suit: the fewest
-- cards of it that make someone a flush, the live cards in it and off it, and each seat's place in the flush ranks.
CREATE MACRO _core.showdowns_given_hands(pairs, live, fewests, lives_in_suit, lives_off_suit, suiteds) AS TABLE
    WITH suits AS (
        SELECT
            unnest(fewests) AS fewest, unnest(lives_in_suit) AS live_in_suit, unnest(lives_off_suit) AS live_off_suit,
            unnest(suiteds) AS suited
    ),
    flush_cards AS (FROM suits, _core.suit_sets WHERE size >= fewest AND suit_mask & live_in_suit = suit_mask)
    FROM query(format(  -- noqa: disable=LT02
        {% call(seats) text_for("len(pairs)") %}
        {% set best = "least(" ~ each(seats, "rank_%s") ~ ")" %}
        WITH plain_ranked AS (
            SELECT
                {% for seat in seats %}plain[{{ pairs }}[{{ seat }}]] AS rank_{{ seat }}, {% endfor %}
                rank_key, {{ ways("rivers", live, game.board_cards) }} // divisor AS count
            FROM _core.river_ranks AS rivers
        ),
        plain_best AS (SELECT *, {{ best }} AS best FROM plain_ranked),
        plain AS MATERIALIZED (
            SELECT rank_key, count, best, {{ winners(seats, "rank_%s", "best") }} AS winners FROM plain_best
        ),
        flush_ranked AS (
            SELECT
                {% for seat in seats %}flush[suited[{{ seat }}] + suit_mask] AS rank_{{ seat }}, {% endfor %}
                rank_key, {{ game.board_cards }} - size AS size, live_off_suit
            FROM flush_cards, _core.rank_lists
        ),
        flush_best AS (SELECT *, {{ best }} AS best FROM flush_ranked),
        flushes AS (
            SELECT rank_key, size, live_off_suit, best, {{ winners(seats, "rank_%s", "best") }} AS winners
            FROM flush_best
        )
        SELECT winners, NULL AS moved_to, sum(count) AS count FROM plain GROUP BY winners
        UNION ALL
        SELECT plain.winners, flushes.winners, sum({{ ways("rest", "live_off_suit", 2) }} // divisor)
        FROM flushes
        JOIN _core.rank_sets AS rest ON rest.size = flushes.size AND rest.size <= 2
        JOIN plain ON plain.rank_key = flushes.rank_key + rest.rank_key AND flushes.best < plain.best
        GROUP BY ALL
        {% endcall %},
        pairs::VARCHAR, live
    ));
