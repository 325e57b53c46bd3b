-- A bit for each seat whose value is the best.
CREATE MACRO _core.omaha_winners(by_seat, best) AS
list_bit_or(list_transform(by_seat, LAMBDA own, seat: (own = best)::INTEGER << (seat - 1)));  -- noqa: PRS,LT01

-- Every runout of some deals, counted by the board shown, the level of the best hand, and the bits of those who win
-- the high and the low. `dealt` names a relation with each deal's masks by seat, its board as shown, and its weight.
-- Deals of the same ranks play each multiset of ranks as if it made no flush. The runouts on which a flush wins are
-- then moved, for all deals at once that hold the same cards of the suit. A low depends on ranks alone.
CREATE MACRO _core.omaha_tally(dealt, gone, to_come, with_low) AS TABLE
    WITH keyed AS MATERIALIZED (
        SELECT
            masks, shown, weight,
            list_transform(masks, LAMBDA own: _core.omaha_key(own)) AS keys,
            _core.deck_without(gone | shown | list_bit_or(masks)) AS live
        FROM query_table(dealt)
    ),
    by_ranks AS MATERIALIZED (
        SELECT
            row_number() OVER () AS ranks_id, shown, keys, weight, count(*) AS deals, any_value(live) AS live,
            _core.omaha_key(shown) AS shown_key,
            list_transform(any_value(masks), LAMBDA own: _core.omaha_pairs_in(own)) AS pairs
        FROM keyed
        GROUP BY shown, keys, weight
    ),
    plain_ranked AS (
        SELECT
            ranks_id, shown, weight, rest.rank_key, deals * _core.ways_to_deal(rest, live) AS count,
            list_transform(pairs, LAMBDA own: _core.omaha_best(boards.plain, own)) AS highs,
            CASE WHEN with_low THEN list_transform(pairs, LAMBDA own: _core.omaha_best(boards.low, own)) END AS lows
        FROM by_ranks
        JOIN _core.rank_sets AS rest ON rest.size = to_come
        JOIN _core.omaha_boards AS boards ON boards.rank_key = shown_key + rest.rank_key
    ),
    plain AS MATERIALIZED (
        SELECT
            ranks_id, shown, weight, rank_key, count, level, rank AS best, list_min(lows::SMALLINT[]) AS best_low,
            _core.omaha_winners(highs, best) AS high,
            CASE WHEN best_low < {{ omaha.NO_LOW }} THEN _core.omaha_winners(lows, best_low) ELSE 0 END AS low
        FROM plain_ranked LEFT JOIN _core.classes ON rank = list_min(highs)
    ),
    suited AS (
        SELECT
            shown, keys, weight,
            list_transform(masks, LAMBDA own: _core.suit_mask(own, suit)) AS held,
            _core.suit_mask(shown, suit) AS shown_in_suit,
            _core.suit_mask(live, suit) AS live_in_suit,
            live & ~({{ cards.SUIT_MASK }}::BIGINT << ({{ cards.SUIT_WIDTH }} * suit)) AS live_off_suit
        FROM keyed, range({{ cards.SUITS | length }}) AS suits (suit)
        WHERE bit_count(_core.suit_mask(shown, suit)) + to_come >= {{ omaha.FROM_BOARD }}
    ),
    by_suit AS MATERIALIZED (
        SELECT
            dense_rank() OVER (ORDER BY held, shown_in_suit, live_in_suit) AS suit_id,
            ranks_id, held, shown_in_suit, live_in_suit, any_value(live_off_suit) AS live_off_suit, count(*) AS deals
        FROM suited JOIN by_ranks USING (shown, keys, weight)
        WHERE list_max(list_transform(held, LAMBDA own: bit_count(own))) >= {{ omaha.FROM_HAND }}
        GROUP BY ranks_id, held, shown_in_suit, live_in_suit
    ),
    suit_holdings AS (
        SELECT
            suit_id, shown_in_suit, live_in_suit,
            list_transform(any_value(held), LAMBDA own: _core.omaha_pairs_in(own)) AS pairs
        FROM by_suit
        GROUP BY suit_id, shown_in_suit, live_in_suit
    ),
    flush_ranked AS (
        SELECT
            suit_id, coming.rank_key, to_come - coming.size AS rest_size,
            list_transform(pairs, LAMBDA own: _core.omaha_best(boards.flush, own)) AS highs
        FROM suit_holdings
        JOIN _core.suit_sets AS coming ON coming.size <= to_come AND coming.suit_mask & live_in_suit = coming.suit_mask
        JOIN _core.omaha_flushes AS boards ON boards.suit_mask = shown_in_suit | coming.suit_mask
    ),
    flushes AS MATERIALIZED (
        SELECT suit_id, rank_key, rest_size, level, rank AS best, _core.omaha_winners(highs, best) AS high
        FROM flush_ranked LEFT JOIN _core.classes ON rank = list_min(highs)
    ),
    -- Outer joins keep this order, in which no step is larger than the last.
    moves AS (
        SELECT
            shown, weight, low, plain.level AS old_level, plain.high AS old_high, flushes.level, flushes.high,
            sum((flushes.best < plain.best)::INTEGER * deals * _core.ways_to_deal_two(rest, live_off_suit)) AS count
        FROM by_suit
        JOIN flushes USING (suit_id)
        JOIN _core.rank_sets AS rest ON rest.size = rest_size AND rest.size <= 2
        LEFT JOIN plain ON plain.ranks_id = by_suit.ranks_id AND plain.rank_key = flushes.rank_key + rest.rank_key
        GROUP BY ALL
    ),
    counted AS (
        SELECT shown, weight, level, high, low, count FROM plain
        UNION ALL
        SELECT shown, weight, unnest([old_level, level]), unnest([old_high, high]), low, unnest([-count, count])
        FROM moves
    )
    SELECT shown, level, high, low, weight * sum(counted.count) AS count
    FROM counted
    GROUP BY shown, level, high, low, weight
    HAVING sum(counted.count) > 0;

-- The tally of a list of typed ranges. By card, each next card in turn is shown first.
CREATE MACRO _core.omaha_tally_ranges(ranges, board_mask, seen, to_come, with_low, by_card) AS TABLE
    WITH omaha_dealt AS (
        SELECT masks, weight, board_mask | next_card.mask AS shown
        FROM _core.omaha_deals(ranges, seen)
        JOIN _core.runouts() AS next_card ON next_card.size = by_card::INTEGER AND next_card.mask & (seen | taken) = 0
    )
    FROM _core.omaha_tally('omaha_dealt', seen, to_come - by_card::INTEGER, with_low);

-- Refuses a tally with no rows.
CREATE MACRO _core.omaha_refuse_deal() AS
_core.refuse('These hands and a board cannot be dealt together: a card appears twice, or too few are left.');

-- True, or refuses a bad board or bad dead cards.
CREATE MACRO _core.omaha_check_known(board, dead) AS CASE
    WHEN bit_count(_core.mask_of(board)) NOT IN (0, {{ cards.STREETS.values() | join(", ") }})
        AND _core.all_read(board, _core.names_of(board), _core.mask_of(board))
        THEN _core.refuse('The board ''' || board || ''' needs 3, 4 or 5 cards.')
    ELSE _core.all_read(
            trim(concat(board, ' ', dead)),
            _core.names_of(concat(board, ' ', dead)),
            _core.mask_of(concat(board, ' ', dead))
        )
END;

-- The text of the call that tallies typed ranges up to a board of some size, for query().
CREATE MACRO _core.omaha_tally_call(ranges, board, dead, size, with_low, by_card) AS CASE
    WHEN NOT _core.omaha_check_known(board, dead) THEN NULL
    WHEN bit_count(_core.mask_of(board)) > size THEN _core.refuse('The board ''' || board || ''' is past that street.')
    ELSE format(
            'FROM _core.omaha_tally_ranges([{}], {}::BIGINT, {}::BIGINT, {}, {}, {})',
            list_aggregate(list_transform(ranges, LAMBDA typed: _core.quoted(typed)), 'string_agg', ', '),
            _core.mask_of(board),
            _core.mask_of(concat(board, ' ', dead)),
            size - bit_count(_core.mask_of(board)),
            with_low,
            by_card
        )
END;
