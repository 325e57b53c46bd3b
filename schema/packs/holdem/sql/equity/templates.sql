-- The tools for SQL that has a column for each seat.

-- SQL text with each {piece, ...} written out for a number of seats: {p#.weight * ...} becomes
-- p1.weight * p2.weight. A column for each seat is several times quicker than a row for each.
CREATE MACRO _core.for_seats(seats, template) AS list_reduce(list_transform(
    string_split_regex(template, '\{| \.\.\.\}'),
    lambda piece, place: CASE
        WHEN place % 2 = 1 THEN piece
        ELSE list_reduce(list_transform(range(1, seats + 1), lambda n: replace(piece, '#', n::VARCHAR)), lambda a, b: a || b)[:-2]
    END
), lambda a, b: a || b);

-- The SQL that deals a combo to each seat: part, weight, the cards taken, and each seat's mask and rank pair.
CREATE MACRO _core.deals_sql() AS $$
    SELECT
        p1.part, {p#.weight * ...} AS weight, {p#.mask | ...} AS taken,
        {p#.mask AS mask_#, p#.rank_pair AS pair_#, ...}
    FROM {(FROM held WHERE seat = #) p#, ...}
    WHERE bit_count(taken) = {2 + ...}
$$;

-- SQL text with $deals and the facts of the table written in, then written out for the seats.
CREATE MACRO _core.at_table(template, seats, board_mask, seen) AS _core.for_seats(seats,
    replace(replace(replace(replace(replace(replace(template,
        '$deals', _core.deals_sql()),
        '$board', board_mask::BIGINT || '::BIGINT'),
        '$seen', seen::BIGINT || '::BIGINT'),
        '$key', _core.key_of(board_mask::BIGINT)::VARCHAR),
        '$to_come', (5 - bit_count(board_mask::BIGINT))::VARCHAR),
        '$ways', CASE WHEN board_mask = 0 THEN '_core.ways_to_deal' ELSE '_core.ways_to_deal_two' END)
);
