{% from "holdem/sql/equity/seats.jinja" import each, outcome, text_for, ways, winners %}
{% set game = holdem %}
-- Given hands before the flop. It counts as showdowns_patterns does, but one deal needs no merging, and the plain
-- winners can be found once for each multiset of ranks. The last four lists have an entry for each suit: the fewest
-- cards of it that make someone a flush, the cards gone from it, the live cards off it, and each seat's place in the
-- flush ranks. Its plan is kept, and runs as written: see query/kept_plans.py.
CREATE MACRO _core.showdowns_given_hands(
    rank_pairs, undealt, fewests, gones, lives_off_suit, suiteds, seats
) AS TABLE
    WITH given AS (SELECT rank_pairs AS pairs, undealt AS live),
    suits AS (
        SELECT
            unnest({{ cards.SUIT_SHIFTS | literal }}) AS suit, unnest(fewests) AS fewest, unnest(gones) AS gone,
            unnest(lives_off_suit) AS live_off_suit, unnest(suiteds) AS suited
    ),
    few_ranks AS (FROM _core.rank_sets WHERE size <= 2),
    off_suit AS (
        SELECT
            (suit + {{ game.board_cards }} - size)::TINYINT AS suit_size, rank_key,
            {{ ways("few_ranks", "live_off_suit", 2) }} / divisor AS count
        FROM few_ranks, suits
    )
    FROM query(  -- noqa: disable=LT02
        {% call(seats) text_for("seats") %}
        {% set best = "least(" ~ each(seats, "rank_%s") ~ ")" %}
        WITH deal AS (SELECT {% for seat in seats %}pairs[{{ seat }}] AS pair_{{ seat }}, {% endfor %}live FROM given),
        plain_ranked AS (
            SELECT
                {% for seat in seats %}plain[pair_{{ seat }}] AS rank_{{ seat }}, {% endfor %}
                rank_key, {{ ways("rivers", "live", game.board_cards) }} / divisor AS count
            FROM _core.river_ranks AS rivers, deal
        ),
        plain_best AS (SELECT *, {{ best }} AS best FROM plain_ranked),
        plain AS (SELECT rank_key, count, best, {{ winners(seats, "rank_%s", "best") }} AS winners FROM plain_best),
        by_suit AS (
            SELECT {% for seat in seats %}suited[{{ seat }}] AS suited_{{ seat }}, {% endfor %}suit, fewest, gone
            FROM suits
        ),
        flush_ranked AS (
            SELECT
                {% for seat in seats %}flush[suited_{{ seat }} + suit_mask] AS rank_{{ seat }}, {% endfor %}
                rank_key, (suit + size)::TINYINT AS suit_size
            FROM _core.suit_sets, by_suit, _core.rank_lists
            WHERE size >= fewest AND suit_mask & gone = 0
        ),
        flush_best AS (SELECT *, {{ best }} AS best FROM flush_ranked),
        flushes AS (
            SELECT rank_key, suit_size, best, {{ winners(seats, "rank_%s", "best") }} AS winners FROM flush_best
        )
        SELECT {{ outcome(seats, "winners", "0") }} AS winners, sum(count) AS count FROM plain GROUP BY ALL
        UNION ALL
        SELECT {{ outcome(seats, "plain.winners", "flushes.winners") }}, sum(off_suit.count)
        FROM flushes
        JOIN off_suit USING (suit_size)
        JOIN plain ON plain.rank_key = flushes.rank_key + off_suit.rank_key
        WHERE flushes.best < plain.best
        GROUP BY ALL
        {% endcall %}
    );
