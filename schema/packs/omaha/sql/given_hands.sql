-- Every runout of one hand for each seat, by the bits of those who win the high and the low. It counts as omaha_tally
-- does, but one deal needs no merging, which takes longer to plan than to run. `pairs` has the rank pairs of each
-- seat, and `suited_pairs` has the same for each suit.
CREATE MACRO _core.omaha_tally_given(pairs, suited_pairs, shown, shown_key, live, to_come, with_low) AS TABLE
    WITH plain_ranked AS (
        SELECT
            rest.rank_key, _core.ways_to_deal(rest, live) AS count,
            list_transform(pairs, LAMBDA own: _core.omaha_best(boards.plain, own)) AS highs,
            CASE WHEN with_low THEN list_transform(pairs, LAMBDA own: _core.omaha_best(boards.low, own)) END AS lows
        FROM _core.omaha_boards AS boards
        JOIN _core.rank_sets AS rest ON rest.size = to_come AND boards.rank_key = shown_key + rest.rank_key
    ),
    plain AS MATERIALIZED (
        SELECT
            rank_key, count, list_min(highs) AS best, list_min(lows::SMALLINT[]) AS best_low,
            _core.omaha_winners(highs, best) AS high,
            CASE WHEN best_low < {{ omaha.NO_LOW }} THEN _core.omaha_winners(lows, best_low) ELSE 0 END AS low
        FROM plain_ranked
    ),
    flush_ranked AS (
        SELECT
            coming.rank_key, to_come - coming.size AS rest_size,
            live & ~({{ cards.SUIT_MASK }}::BIGINT << ({{ cards.SUIT_WIDTH }} * suit)) AS live_off_suit,
            list_transform(suited_pairs[suit + 1]::INTEGER[][], LAMBDA own: _core.omaha_best(boards.flush, own))
                AS highs
        FROM range({{ cards.SUITS | length }}) AS suits (suit)
        JOIN _core.suit_sets AS coming
            ON coming.size <= to_come AND coming.suit_mask & _core.suit_mask(live, suit) = coming.suit_mask
        JOIN _core.omaha_flushes AS boards ON boards.suit_mask = _core.suit_mask(shown, suit) | coming.suit_mask
        WHERE len(flatten(suited_pairs[suit + 1])) > 0
    ),
    flushes AS MATERIALIZED (
        SELECT rank_key, rest_size, live_off_suit, list_min(highs) AS best, _core.omaha_winners(highs, best) AS high
        FROM flush_ranked
    ),
    moves AS (
        SELECT
            low, plain.high AS old_high, flushes.high,
            sum((flushes.best < plain.best)::INTEGER * _core.ways_to_deal_two(rest, live_off_suit)) AS count
        FROM flushes
        JOIN _core.rank_sets AS rest ON rest.size = rest_size AND rest.size <= 2
        JOIN plain ON plain.rank_key = flushes.rank_key + rest.rank_key
        GROUP BY ALL
    ),
    counted AS (
        SELECT high, low, count FROM plain
        UNION ALL
        SELECT unnest([old_high, high]), low, unnest([-count, count]) FROM moves
    )
    SELECT high, low, sum(count) AS count FROM counted GROUP BY high, low;
