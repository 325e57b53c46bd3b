{% from "omaha/splitting.jinja" import WITH_LOW %}
{% from "holdem/answers.jinja" import chance %}
{% set FLOP, TURN = cards.STREETS.flop, cards.STREETS.turn %}
-- One row for a hand on a flop or a turn: own, shown, the cards taken, and to_come. `others` is a mask.
CREATE MACRO _core.omaha_drawing(hand, others, board, dead) AS TABLE
    SELECT
        _core.mask_of(hand) AS own, board_mask AS shown, own | others | seen AS taken,
        {{ holdem.board_cards }} - board_size AS to_come
    FROM _core.read_table(board, dead), _core.checked(CASE
            WHEN _core.omaha_hand(hand) = 0 THEN false
            WHEN bit_count(_core.mask_of(board)) NOT IN ({{ FLOP }}, {{ TURN }})
                THEN _core.refuse('Outs in Omaha need a flop or a turn as the board.')
            WHEN
                bit_count(_core.mask_of(concat(hand, ' ', dead)) | others) > {{ holdem.deck.size - holdem.board_cards }}
                THEN _core.refuse('Too few cards are left to come.')
            ELSE true
        END)
    WHERE _core.apart(own, others) AND _core.apart(own | others, seen);

-- ask_outs_vs in Omaha. In hi-lo, a hand is ahead if it would take the whole pot, and tied if a part of it.
CREATE MACRO _core.omaha_outs_vs(hand, vs, board, dead, pot, call, game) AS TABLE
    WITH sides AS (
        SELECT
            runouts.mask AS runout, runouts.size = to_come AS to_river, side,
            CASE side WHEN 1 THEN own ELSE _core.mask_of(vs) END AS hand_mask, shown | runouts.mask AS board_mask
        FROM _core.omaha_drawing(hand, _core.mask_of(vs), board, dead)
        JOIN _core.runouts() AS runouts ON runouts.mask & taken = 0 AND runouts.size BETWEEN 1 AND to_come
        CROSS JOIN (VALUES (1), (-1)) AS both_sides (side)
        CROSS JOIN _core.checked(CASE
            WHEN bit_count(_core.omaha_hand(hand)) = bit_count(_core.omaha_hand(vs)) THEN _core.check_price(pot, call)
            ELSE _core.refuse(format('''{}'' and ''{}'' need the same number of cards.', hand, vs))
        END)
    ),
    shares AS (
        SELECT
            runout, to_river,
            (1 - sign(sum(side * high))) / 2 AS high_share,
            (1 - sign(sum(side * coalesce(low, {{ omaha.NO_LOW }})))) / 2 AS low_share,
            CASE WHEN {{ WITH_LOW }} AND count(low) > 0 THEN (high_share + low_share) / 2 ELSE high_share END AS share
        FROM _core.omaha_ranked('sides')
        GROUP BY runout, to_river
    ),
    counted AS (
        SELECT
            outcome, count(card) AS total,
            coalesce(list(card ORDER BY place) FILTER (
                card IS NOT NULL AND share > 0 AND floor(share) = (outcome = 'ahead')::INTEGER
            ), []) AS cards,
            {% for when, kept in [("next", "card IS NOT NULL"), ("river", "to_river")] %}
            avg(CASE outcome WHEN 'ahead' THEN floor(share) ELSE share END) FILTER ({{ kept }})
            * (pot::DOUBLE + call) - call AS {{ when }}_call_value,
            {% endfor %}
        FROM (VALUES ('ahead'), ('tied')) AS outcomes (outcome)
        CROSS JOIN shares
        LEFT JOIN _core.cards AS deck ON deck.mask = runout
        GROUP BY outcome
    )
    SELECT outcome, cards, len(cards) AS count, total, {{ chance("count", "total") }}, next_call_value, river_call_value
    FROM counted
    ORDER BY outcome;

-- ask_outs in Omaha, for the high hand. An out lifts the category, and below a straight it must match a hole card.
CREATE MACRO _core.omaha_outs(hand, board, dead, target, game) AS TABLE
    WITH held AS MATERIALIZED (FROM _core.omaha_drawing(hand, 0, board, dead)),
    boards AS (
        SELECT own AS hand_mask, shown | coalesce(deck.mask, 0) AS board_mask, card, place, deck.rank AS card_rank
        FROM held
        JOIN _core.runouts() AS runouts ON runouts.size <= 1 AND runouts.mask & taken = 0
        LEFT JOIN _core.cards AS deck USING (mask)
    ),
    next_cards AS (
        SELECT
            card, place, best.level, hand_mask & ({{ cards.ALL_TWOS }} << card_rank) > 0 AS matches_hole_card,
            max(best.level) FILTER (card IS NULL) OVER () AS level_now,
            flush IS NOT NULL AND level_now < {{ categories.FLUSH }} AS fills_flush,
            unsuited.level = {{ categories.STRAIGHT }} AND level_now < {{ categories.STRAIGHT }} AS fills_straight
        FROM _core.omaha_ranked('boards')
        JOIN _core.classes AS best ON best.rank = high
        JOIN _core.classes AS unsuited ON unsuited.rank = plain
    ),
    out_cards AS MATERIALIZED (
        SELECT * FROM next_cards WHERE level > level_now AND (level >= {{ categories.STRAIGHT }} OR matches_hole_card)
    ),
    overlap AS (
        SELECT
            count(*) FILTER (fills_flush) AS flush_outs,
            count(*) FILTER (fills_straight) AS straight_outs,
            count(*) FILTER (fills_flush AND fills_straight) AS shared_outs
        FROM out_cards
    ),
    goals AS (
        SELECT level FROM out_cards WHERE target IS NULL
        UNION
        SELECT level FROM _core.read_category(coalesce(target, 'pair')) WHERE target IS NOT NULL
    ),
    by_goal AS (
        SELECT
            goals.level, count(card) AS outs, coalesce(list(card ORDER BY place) FILTER (card IS NOT NULL), []) AS cards
        FROM goals LEFT JOIN out_cards ON out_cards.level >= goals.level
        GROUP BY goals.level
    )
    SELECT category AS outcome, odds.outs, cards, odds.* EXCLUDE (to_come, unseen, outs), overlap.*
    FROM by_goal
    JOIN _core.categories USING (level)
    CROSS JOIN held
    JOIN _core.out_rows() AS odds
        ON odds.outs = by_goal.outs AND odds.to_come = held.to_come
            AND odds.unseen = {{ holdem.deck.size }} - bit_count(taken)
    CROSS JOIN overlap
    ORDER BY level DESC;
