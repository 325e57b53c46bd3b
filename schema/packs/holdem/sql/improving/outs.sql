-- One row for a hand now: the columns of read_hand, with its level and the cards to come.
CREATE MACRO _core.hand_now(hand, board, dead) AS TABLE
SELECT
    h.*,
    5 - h.board_size AS to_come,
    50 - bit_count(h.seen) AS unseen,
    k.rank,
    coalesce(k.level, (h.high_card % 13 = h.low_card % 13)::SMALLINT) AS level
FROM _core.read_hand(hand, board, dead) h
LEFT JOIN _core.plain_ranks p ON p.rank_key = h.rank_key + h.board_key
LEFT JOIN _core.flush_ranks f ON f.suit_mask = _core.flush_mask(h.mask | h.board_mask)
LEFT JOIN _core.classes k ON k.rank = coalesce(f.rank, p.rank);

-- The chances of each number of outs, as the columns of an outs row.
CREATE MACRO _core.out_rows() AS TABLE
SELECT
    o.to_come, o.unseen, o.outs::BIGINT AS outs,
    o.outs::BIGINT AS next_count,
    o.unseen::BIGINT AS next_total,
    o.outs / o.unseen AS next_probability,
    _core.odds_against(o.outs, o.unseen) AS next_odds_against,
    o.flop_count::BIGINT AS flop_count,
    o.flop_total::BIGINT AS flop_total,
    o.flop_count / o.flop_total AS flop_probability,
    _core.odds_against(o.flop_count, o.flop_total) AS flop_odds_against,
    o.river_count::BIGINT AS river_count,
    o.river_total::BIGINT AS river_total,
    o.river_count / o.river_total AS river_probability,
    _core.odds_against(o.river_count, o.river_total) AS river_odds_against,
    CASE WHEN o.to_come <= 2 THEN least(o.outs * o.to_come / 50, 1) END AS rule_of_thumb
FROM _core.out_chances o;

-- A hand's outs, each counted once: a row per category that an out makes, with the outs to it or better.
-- With a target, that one row. The last three columns show how the flush and straight outs overlap.
CREATE MACRO ask_outs(hand, board := '', dead := '', target := NULL) AS TABLE
WITH held AS MATERIALIZED (
    SELECT h.*
    FROM _core.hand_now(hand, board, dead) h, _core.checked(CASE
        WHEN bit_count(_core.mask_of(board)) = 5 THEN _core.refuse('The board ''' || board || ''' is complete, so no out can come.')
        WHEN bit_count(_core.mask_of(dead)) > 45 THEN _core.refuse('Too few cards are left to deal the board.')
        ELSE true
    END)
),
next_cards AS (
    SELECT
        c.card, c.place,
        h.level AS level_now,
        c.rank IN (h.high_card % 13, h.low_card % 13) AS matches_hole_card,
        -- Before the flop there are too few cards to rank: a match makes a pair, or trips of a pair.
        coalesce(k.level, CASE WHEN matches_hole_card THEN 1 + 2 * h.level ELSE h.level END) AS level,
        k.rank < coalesce(board_flush.rank, board_plain.rank, 7463)
            AND bit_count((h.board_mask | c.mask) & (549822930945 << c.rank)) < 4 AS beats_board,
        f.rank IS NOT NULL AND h.level < 5 AS fills_flush,
        plain_class.level = 4 AND h.level < 4 AND p.rank < coalesce(board_plain.rank, 7463) AS fills_straight
    FROM held h
    JOIN _core.cards c ON c.mask & (h.mask | h.seen) = 0
    LEFT JOIN _core.plain_ranks p ON p.rank_key = h.rank_key + h.board_key + c.rank_key
    LEFT JOIN _core.flush_ranks f ON f.suit_mask = _core.flush_mask(h.mask | h.board_mask | c.mask)
    LEFT JOIN _core.plain_ranks board_plain ON board_plain.rank_key = h.board_key + c.rank_key
    LEFT JOIN _core.flush_ranks board_flush ON board_flush.suit_mask = _core.flush_mask(h.board_mask | c.mask)
    LEFT JOIN _core.classes k ON k.rank = coalesce(f.rank, p.rank)
    LEFT JOIN _core.classes plain_class ON plain_class.rank = p.rank
),
out_cards AS MATERIALIZED (
    FROM next_cards WHERE level > level_now AND CASE WHEN level < 4 THEN matches_hole_card ELSE beats_board END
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
    SELECT g.level, count(o.card) AS outs, coalesce(list(o.card ORDER BY o.place) FILTER (o.card IS NOT NULL), []) AS cards
    FROM goals g LEFT JOIN out_cards o ON o.level >= g.level
    GROUP BY g.level
)
SELECT c.category AS outcome, r.outs, g.cards, r.* EXCLUDE (to_come, unseen, outs), v.*
FROM by_goal g
JOIN _core.categories c ON c.level = g.level
CROSS JOIN held h
JOIN _core.out_rows() r ON r.outs = g.outs AND r.to_come = h.to_come AND r.unseen = h.unseen
CROSS JOIN overlap v
ORDER BY g.level DESC;

-- The chances of a number of outs, or of 1 to 21, with 1, 2 or 5 cards to come.
CREATE MACRO ask_outs_odds(outs := NULL, to_come := 2) AS TABLE
SELECT
    r.outs || CASE r.outs WHEN 1 THEN ' out' ELSE ' outs' END AS outcome,
    r.outs,
    []::VARCHAR[] AS cards,
    r.* EXCLUDE (to_come, unseen, outs)
FROM _core.out_rows() r
WHERE CASE
    WHEN coalesce(to_come, 0) NOT IN (1, 2, 5) THEN _core.refuse('to_come is ' || to_come || '. Choose 1, 2 or 5.')
    WHEN outs NOT BETWEEN 0 AND 45 + to_come OR outs <> floor(outs)
    THEN _core.refuse(format('{} outs are impossible: {} cards are unseen.', outs, 45 + to_come))
    ELSE r.to_come = to_come AND r.unseen = 45 + to_come AND r.outs BETWEEN coalesce(outs, 1) AND coalesce(outs, 21)
END
ORDER BY r.outs;
