-- The SQL of showdowns_patterns. Each deal meets the plain patterns once, as if no flush counted, and then the flush
-- patterns of each suit, which move their runouts from the plain winners to the real ones. Deals that look alike
-- to a suit are merged first. `barred` holds the bits that a pattern may not have.
CREATE MACRO _core.patterns_sql() AS $$
    WITH suit_deals AS (
        SELECT
            part, {pair_#, (mask_# >> shift) & in_suit AS held_#, ...},
            ($board >> shift) & in_suit AS on_board,
            ($seen >> shift) & in_suit AS seen_in_suit,
            in_suit > 0 AS is_flush,
            sum(weight) AS weight,
            first(_core.deck_without(taken | $seen | (in_suit << shift))) AS live_off_suit
        FROM ($deals), (SELECT unnest([0, 13, 26, 39, 0]) AS shift, unnest([8191, 8191, 8191, 8191, 0]::BIGINT[]) AS in_suit)
        WHERE in_suit = 0 OR bit_count(on_board) + $to_come + greatest({bit_count(held_#), ...}) >= 5
        GROUP BY ALL
    ),
    barring AS (
        SELECT *, (CASE
            WHEN is_flush THEN seen_in_suit | {held_# | ...} | 524288
                | ((8192 << greatest(0, 5 - bit_count(on_board) - greatest({bit_count(held_#), ...}))) - 8192)
            ELSE 524287
        END)::INTEGER AS barred
        FROM suit_deals
    ),
    ranked AS (
        SELECT
            d.part, d.is_flush, d.weight * $ways(o, d.live_off_suit) AS count,
            {l.plain[o.list_offset + pair_#] AS plain_#, l.flush[(on_board | held_# | (o.bits & 8191)) + 1] AS flush_#, ...}
        FROM barring d
        JOIN (
            SELECT o.*, b.list_offset
            FROM _core.runout_patterns o JOIN _core.rank_sets b ON b.rank_key = o.rank_key + $key AND b.size = 5
            WHERE o.to_come = $to_come
        ) o ON o.bits & d.barred = 0
        CROSS JOIN _core.rank_lists l
    ),
    moves AS (
        SELECT
            part, is_flush, sum(count) AS count,
            {((plain_# = best_plain)::SMALLINT << (# - 1)) | ...} AS plain_winners,
            CASE WHEN best_flush < best_plain THEN {((flush_# = best_flush)::SMALLINT << (# - 1)) | ...} END AS flush_winners
        FROM (SELECT *, least({plain_#, ...}) AS best_plain, least({flush_#, ...}) AS best_flush FROM ranked)
        GROUP BY ALL
    )
    SELECT
        part,
        unnest(CASE WHEN is_flush THEN [-count, count] ELSE [count] END) AS count,
        unnest(CASE WHEN is_flush THEN [plain_winners, flush_winners] ELSE [plain_winners] END) AS winners
    FROM moves
    WHERE flush_winners IS NOT NULL OR NOT is_flush
$$;

-- Any number of ranges on any street.
CREATE MACRO _core.showdowns_patterns(held, seats, board_mask, seen) AS TABLE
FROM query(_core.at_table(_core.patterns_sql(), seats, board_mask, seen));
