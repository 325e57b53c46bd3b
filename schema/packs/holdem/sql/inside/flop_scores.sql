{% set game, flop_size = holdem, cards.STREETS.flop %}
{# The fewest cards of one suit on a river that can bring a flush. #}
{% set flushing = games.HAND_SIZE - game.hole_cards %}
-- Two ranges on every flop at once. A deal scores +1, 0 or -1 on a river, and a flop's score is the sum over its deals
-- and runouts. The deals that a board allows are all deals, less those that hold one of its cards, plus those that
-- hold two, and so on: each such set of `blockers` has a `sign`. The macros here read the CTEs of by_flop.sql.

-- Each set of up to three cards with each of its subsets, the blockers.
CREATE MACRO _core.card_subsets() AS TABLE
    WITH padded AS (
        SELECT id, mask, rank_key FROM _core.cards
        UNION ALL
        SELECT {{ cards.CARDS | length }}, 0, 0
    )
    SELECT
        {% for column, part in [("mask", "blockers"), ("rank_key", "blocker_key")] %}
        one.{{ column }} + two.{{ column }} + three.{{ column }} AS {{ column }},
        (choice & 1) * one.{{ column }} + (choice >> 1 & 1) * two.{{ column }} + (choice >> 2) * three.{{ column }}
            AS {{ part }},
        {% endfor %}
        1 - 2 * (bit_count(choice) % 2) AS sign
    FROM padded AS one
    JOIN padded AS two ON two.id > one.id OR two.mask = 0
    JOIN padded AS three ON three.id > two.id OR three.mask = 0
    JOIN range(8) AS choices (choice) ON choice < 1 << bit_count(one.mask | two.mask | three.mask);

-- Each flop's deals, their total weight on all runouts, and their score as if no flush counted. That score depends on
-- ranks alone, so it is found once for each multiset of them.
CREATE MACRO _core.plain_flop_scores(held, subsets, flops, dead_mask, rank_lists) AS TABLE
    WITH pairs AS (SELECT seat, rank_pair, min(mask) AS mask FROM query_table(held) GROUP BY ALL),
    flop_ranks AS (SELECT rank_key, min(mask) AS mask FROM query_table(flops) GROUP BY ALL),
    boards AS MATERIALIZED (
        SELECT
            {% for nth in (1, 2) %}
            runout.cards_{{ nth }},
            bit_count(runout.cards_{{ nth }} & ~dead_mask::BIGINT & ~flop_ranks.mask) - runout.repeat_{{ nth }}
                AS left_{{ nth }},
            {% endfor %}
            row_number() OVER ()::INTEGER AS board, flop_ranks.rank_key AS flop_key, 2 // runout.divisor AS halves,
            rivers.list_offset
        FROM flop_ranks CROSS JOIN _core.rank_sets AS runout
        JOIN _core.rank_sets AS rivers ON rivers.rank_key = flop_ranks.rank_key + runout.rank_key
        WHERE runout.size = {{ game.board_cards - flop_size }}
            AND rivers.size = {{ game.board_cards }} AND least(left_1, left_2) > 0
    ),
    seated AS MATERIALIZED (
        SELECT
            {% for nth in (1, 2) %}
            left_{{ nth }}, bit_count(cards_{{ nth }} & pairs.mask) AS held_{{ nth }},
            {% endfor %}
            seat, board, flop_key, rank_pair, list_offset + rank_pair AS place, halves
        FROM boards, pairs
    ),
    ranked AS MATERIALIZED (SELECT seated.*, lists.plain[place] AS rank FROM seated, query_table(rank_lists) AS lists),
    rank_scores AS MATERIALIZED (
        SELECT
            hero.flop_key, hero.rank_pair AS hero_pair, villain.rank_pair AS villain_pair,
            sum(
                sign(villain.rank - hero.rank) * hero.halves
                * (hero.left_1 - hero.held_1 - villain.held_1) * (hero.left_2 - hero.held_2 - villain.held_2)
            ) / 2 AS score
        FROM ranked AS hero JOIN ranked AS villain ON villain.board = hero.board
        WHERE hero.seat = 1 AND villain.seat = 2
        GROUP BY ALL
    ),
    blocking AS MATERIALIZED (
        SELECT seat, mask, rank_pair, weight, blockers, blocker_key
        FROM query_table(held) JOIN query_table(subsets) USING (mask)
    ),
    blocked AS MATERIALIZED (
        SELECT
            hero.rank_pair AS hero_pair, villain.rank_pair AS villain_pair,
            hero.blockers | villain.blockers AS blockers, hero.blocker_key + villain.blocker_key AS blocker_key,
            count(*) AS deals, sum(hero.weight * villain.weight) AS weight
        FROM blocking AS hero, blocking AS villain
        WHERE hero.seat = 1 AND villain.seat = 2 AND hero.mask & villain.mask = 0
        GROUP BY ALL
    ),
    flop_parts AS MATERIALIZED (
        SELECT parts.* FROM query_table(subsets) AS parts SEMI JOIN query_table(flops) USING (mask)
    ),
    part_keys AS (SELECT rank_key AS flop_key, list(DISTINCT blocker_key) AS keys FROM flop_parts GROUP BY ALL),
    keyed_scores AS (
        SELECT rank_scores.*, unnest(keys) AS blocker_key FROM rank_scores JOIN part_keys USING (flop_key)
    ),
    scores AS (
        SELECT flop_key AS rank_key, blockers, sum(weight * score) AS score
        FROM keyed_scores JOIN blocked USING (hero_pair, villain_pair, blocker_key)
        GROUP BY ALL
    ),
    totals AS (SELECT blockers, sum(deals) AS deals, sum(weight) AS weight FROM blocked GROUP BY ALL)
    SELECT
        mask, sum(sign * deals) AS deals,
        {{ game.deck.size - 2 * game.hole_cards - flop_size }} - bit_count(dead_mask::BIGINT)::INTEGER AS unseen,
        sum(sign * weight) * unseen * (unseen - 1) / 2 AS total, sum(sign * score) AS score
    FROM flop_parts JOIN totals USING (blockers) LEFT JOIN scores USING (rank_key, blockers)
    GROUP BY mask;

-- What flushes add to each flop's score. A river with three or more cards of a suit is played once for its `shape`:
-- those cards, and the ranks of the rest. It is then credited to its ten flops. A suit stands for `alike` suits.
CREATE MACRO _core.flush_flop_scores(held, subsets, suits, dead_mask, rank_lists) AS TABLE
    WITH seen_by_suit AS MATERIALIZED (
        SELECT
            seat, shift, alike, mask, rank_pair, weight, blockers, blocker_key,
            (mask >> shift) & {{ cards.SUIT_MASK }} AS suited,
            dense_rank() OVER (PARTITION BY seat ORDER BY rank_pair, suited)::SMALLINT AS kind
        FROM query_table(held) AS combos JOIN query_table(subsets) USING (mask) CROSS JOIN query_table(suits)
        WHERE (blockers >> shift) & {{ cards.SUIT_MASK }} = 0
    ),
    blocked AS MATERIALIZED (
        SELECT
            hero.shift, hero.kind AS hero_kind, villain.kind AS villain_kind,
            hero.blockers | villain.blockers AS blockers, hero.blocker_key + villain.blocker_key AS blocker_key,
            sum(hero.alike * hero.weight * villain.weight) AS weight
        FROM seen_by_suit AS hero JOIN seen_by_suit AS villain ON villain.shift = hero.shift
        WHERE hero.seat = 1 AND villain.seat = 2 AND hero.mask & villain.mask = 0
            AND bit_count(hero.blockers | villain.blockers)
            <= greatest(bit_count(hero.suited), bit_count(villain.suited))
        GROUP BY ALL
    ),
    rests AS MATERIALIZED (FROM query_table(subsets) WHERE bit_count(mask) <= {{ game.board_cards - flushing }}),
    rest_ranks AS (
        SELECT
            bit_count(mask) AS size, rank_key, max(blocker_key) FILTER (bit_count(blockers) = 1) AS high_key,
            nullif(rank_key - high_key, 0) AS low_key
        FROM rests
        GROUP BY size, rank_key
    ),
    shapes AS MATERIALIZED (
        SELECT
            row_number() OVER ()::INTEGER AS shape, suit_mask, rest.rank_key AS rest_key, high_key, low_key,
            rivers.list_offset
        FROM _core.suit_sets JOIN rest_ranks AS rest ON suit_sets.size + rest.size = {{ game.board_cards }}
        JOIN _core.rank_sets AS rivers ON rivers.rank_key = suit_sets.rank_key + rest.rank_key
        WHERE rivers.size = {{ game.board_cards }}
    ),
    kinds AS (SELECT DISTINCT seat, kind, rank_pair, suited FROM seen_by_suit),
    seated AS MATERIALIZED (
        SELECT
            seat::TINYINT AS seat, kind, shape, high_key::INTEGER AS high_key, low_key::INTEGER AS low_key,
            list_offset + rank_pair AS place, (suit_mask | suited)::SMALLINT AS in_suit
        FROM shapes JOIN kinds ON shapes.suit_mask & suited = 0
    ),
    ranked AS MATERIALIZED (
        SELECT
            seat, kind, shape, high_key, low_key, lists.plain[place] AS plain,
            least(lists.plain[place], lists.flush[in_suit + 1]) AS best
        FROM seated, query_table(rank_lists) AS lists
    ),
    moves AS (
        {% for flush_held in ("hero.best < hero.plain", "hero.best = hero.plain AND villain.best < villain.plain") %}
        SELECT
            shape, hero.high_key, hero.low_key, hero.kind AS hero_kind, villain.kind AS villain_kind,
            sign(villain.best - hero.best) - sign(villain.plain - hero.plain) AS score
        FROM ranked AS hero JOIN ranked AS villain USING (shape)
        WHERE hero.seat = 1 AND villain.seat = 2 AND {{ flush_held }} AND score <> 0
        {{ "UNION ALL" if not loop.last }}
        {% endfor %}
    ),
    -- The blockers' ranks are none, one or both of the rest's, each once.
    keyed_moves AS (
        SELECT
            shape, hero_kind, villain_kind, score,
            unnest([0, high_key, nullif(low_key, high_key), high_key + low_key]) AS blocker_key
        FROM moves
    ),
    scores AS (
        SELECT shape, shift, blockers, sum(weight * score) AS score
        FROM keyed_moves JOIN blocked USING (hero_kind, villain_kind, blocker_key)
        GROUP BY ALL
    ),
    -- Apart, or DuckDB 1.4 joins the rests on their blockers alone.
    shaped AS MATERIALIZED (SELECT scores.*, suit_mask, rest_key FROM scores JOIN shapes USING (shape)),
    rivers AS (
        SELECT rests.mask | (suit_mask::BIGINT << shift) AS river, sum(sign * score) AS score
        FROM shaped
        JOIN rests
            ON rests.blockers = shaped.blockers AND rests.rank_key = rest_key
                AND bit_count(rests.mask) = {{ game.board_cards }} - bit_count(suit_mask)
        WHERE (rests.mask >> shift) & {{ cards.SUIT_MASK }} = 0 AND river & dead_mask = 0
        GROUP BY ALL
    ),
    -- A flop is the river less two cards: its lowest bits are peeled off one by one.
    peeled AS (
        SELECT
            river, river AS left_0,
            {% for nth in range(game.board_cards) %}
            left_{{ nth }} & (left_{{ nth }} - 1) AS left_{{ nth + 1 }},
            {% endfor %}
            score
        FROM rivers
    ),
    credits AS (
        SELECT
            score,
            river - unnest([
                {% for later in range(1, game.board_cards) %}
                {% for nth in range(later) %}
                left_{{ nth }} - left_{{ nth + 1 }} + left_{{ later }} - left_{{ later + 1 }},
                {% endfor %}
                {% endfor %}
            ]) AS mask
        FROM peeled
    )
    SELECT mask, sum(score) AS score FROM credits GROUP BY mask;
