-- The SQL of showdowns_of_hands. It counts as patterns_sql does, but one deal needs no merging, its cards are
-- constants, and the plain winners can be found once for each multiset of ranks.
CREATE MACRO _core.given_hands_sql() AS $$
    WITH plain AS MATERIALIZED (
        SELECT rank_key, count, least({rank_#, ...}) AS best, {(rank_# = best)::INTEGER * (1 << (# - 1)) + ...} AS winners
        FROM (
            SELECT b.rank_key, _core.ways_to_deal(b, $live) AS count, {l.plain[b.list_offset + $pairs[#]] AS rank_#, ...}
            FROM _core.rank_sets b, _core.rank_lists l
            WHERE b.size = 5
        )
    ),
    flushes AS MATERIALIZED (
        SELECT
            rank_key, rest_size, live_off_suit,
            least({rank_#, ...}) AS best, {(rank_# = best)::INTEGER * (1 << (# - 1)) + ...} AS winners
        FROM (
            SELECT
                s.rank_key, 5 - s.size AS rest_size, $live & ~(8191::BIGINT << shift) AS live_off_suit,
                {l.flush[(($masks[#] >> shift) & 8191 | s.suit_mask) + 1] AS rank_#, ...}
            FROM _core.suit_sets s, range(0, 52, 13) t(shift), _core.rank_lists l
            WHERE s.size >= 3 AND s.suit_mask & ($live >> shift) = s.suit_mask
        )
        WHERE best < 7463
    ),
    moves AS (
        SELECT p.winners AS losing, f.winners AS gaining, sum((f.best < p.best)::INTEGER * _core.ways_to_deal_two(rest, f.live_off_suit)) AS count
        FROM flushes f
        JOIN _core.rank_sets rest ON rest.size = f.rest_size AND rest.size <= 2
        JOIN plain p ON p.rank_key = f.rank_key + rest.rank_key
        GROUP BY ALL
    )
    SELECT winners, sum(count)::BIGINT AS count
    FROM (SELECT winners, count FROM plain UNION ALL SELECT unnest([losing, gaining]), unnest([-count, count]) FROM moves)
    GROUP BY winners
$$;

-- Winners and count for given hands before the flop, from their masks and rank pairs, and the mask of the cards left.
CREATE MACRO _core.showdowns_of_hands(masks, pairs, live) AS TABLE
FROM query(_core.for_seats(len(masks), replace(replace(replace(_core.given_hands_sql(),
    '$masks', '(' || masks::BIGINT[]::VARCHAR || '::BIGINT[])'), '$pairs', '(' || pairs::INTEGER[]::VARCHAR || ')'), '$live', live::BIGINT || '::BIGINT'
)));
