-- An exact equity comes from one of the paths _core.showdowns_*. A path reads the CTE `held`: the rows of
-- _core.combos that each player can hold, with seat (from 1), weight and a `part` to group the first seat by.
-- It takes that name, the number of seats, and the masks of the board and of all cards seen, as constants. It gives part,
-- count and winners, which has a bit for each seat that shares the pot.

-- For each part and seat: wins, ties, losses, total and equity, by the named path. No rows if nothing can be dealt.
CREATE MACRO _core.shares(path, seats, board_mask, seen) AS TABLE
SELECT
    part,
    seat,
    sum(count * (winners = 1 << (seat - 1))::INTEGER) AS wins,
    sum(count * (winners <> 1 << (seat - 1) AND (winners >> (seat - 1)) & 1 = 1)::INTEGER) AS ties,
    sum(count * ((winners >> (seat - 1)) & 1 = 0)::INTEGER) AS losses,
    sum(count) AS total,
    sum(count * ((winners >> (seat - 1)) & 1) / bit_count(winners)) / sum(count) AS equity
FROM (
    SELECT part, winners::BIGINT AS winners, sum(count) AS count
    FROM query(format('FROM _core.showdowns_{}(''held'', {}, {}, {})', path, seats, board_mask, seen))
    GROUP BY ALL
    -- Paths add and take away, and weights can leave a rounding error where the count is zero.
    HAVING sum(count) > 1e-13 * max(abs(count))
), range(1, seats + 1) s(seat)
GROUP BY part, seat;

-- _core.shares for combos that are read already: players apart by ';', and their combos' ids by spaces, each with
-- ':weight' unless that is 1. With by_hand, the parts are the first player's starting hands.
CREATE MACRO _core.equity_of(holdings, path, seats, board_mask, seen, by_hand) AS TABLE
WITH entries AS (
    SELECT s.seat, unnest(string_split(s.entries, ' ')) AS entry
    FROM (SELECT unnest(string_split(holdings, ';')) AS entries, unnest(range(1, seats + 1)) AS seat) s
    WHERE s.entries <> ''
),
held AS MATERIALIZED (
    SELECT
        c.*, e.seat, coalesce(string_split(e.entry, ':')[2]::DOUBLE, 1) AS weight,
        CASE WHEN by_hand THEN c.hand_id ELSE 0 END AS part
    FROM entries e JOIN _core.combos c ON c.id = string_split(e.entry, ':')[1]::SMALLINT
)
FROM _core.shares(path, seats, board_mask, seen);

-- The ranges with the random opponents added. A lone range faces one.
CREATE MACRO _core.players(ranges, opponents) AS CASE
    WHEN opponents >= 0 AND len(ranges) > 0 AND len(ranges) + opponents <= 10
    THEN list_resize(ranges, greatest(len(ranges) + opponents, 2), 'random')
    ELSE _core.refuse('An equity takes 2 to 10 players, counting the opponents.')
END;

-- The seats whose range is not 'random', or else the first.
CREATE MACRO _core.named_seats(players) AS
    coalesce(nullif(list_filter(range(1, len(players) + 1), lambda n: lower(players[n]) IS DISTINCT FROM 'random'), []), [1]);

-- The quickest path. `split` is 'none', 'hand' or 'card'.
CREATE MACRO _core.equity_path(players, board_mask, seen, split) AS CASE
    WHEN split = 'card' THEN CASE
        WHEN bit_count(board_mask) NOT IN (3, 4) THEN _core.refuse('The next card needs a flop or a turn as the board.')
        WHEN len(players) = 2 THEN 'card_sweep'
        ELSE 'runouts'
    END
    WHEN seen <> board_mask THEN 'patterns'
    WHEN len(_core.named_seats(players)) = 1 AND (split = 'none' OR _core.named_seats(players) = [1]) THEN CASE
        WHEN board_mask = 0 AND len(players) <= 3 THEN 'random'
        WHEN bit_count(board_mask) = 3 AND len(players) = 2 THEN 'random_flop'
        ELSE 'patterns'
    END
    WHEN board_mask = 0 AND len(players) = 2 THEN 'matchups'
    ELSE 'patterns'
END;

-- The SQL of _core.equity_for, with each player's range read by a branch of its own.
CREATE MACRO _core.equity_sql(players, board, dead, split, path) AS format(
    'WITH typed AS ({}) FROM _core.checked_shares(''typed'', {}, {}, {}, {}, {}, {})',
    list_reduce(list_transform(
        CASE WHEN path LIKE 'random%' THEN _core.named_seats(players) ELSE range(1, len(players) + 1) END,
        lambda n: format(
            'SELECT {} AS seat, * FROM _core.live_range({}, {}, {})',
            n, _core.quoted(players[n]), _core.quoted(board), _core.quoted(dead)
        )
    ), lambda a, b: a || ' UNION ALL ' || b),
    _core.quoted(path), len(players), _core.mask_of(board), _core.mask_of(board) | _core.mask_of(dead), split = 'hand',
    _core.quoted(list_reduce(players, lambda a, b: a || ''' and ''' || b))
);

-- _core.shares for the ranges in the CTE `typed`. Refuses work that would take hours, and ranges that clash.
CREATE MACRO _core.checked_shares(typed, path, seats, board_mask, seen, by_hand, names) AS TABLE
WITH ranges AS MATERIALIZED (FROM query_table(typed)),
sizes AS (
    SELECT product(combos) AS deals, product(pairs) AS rank_deals
    FROM (SELECT count(*) AS combos, count(DISTINCT rank_pair) AS pairs FROM ranges GROUP BY seat)
),
held AS MATERIALIZED (
    SELECT r.*, CASE WHEN by_hand THEN r.hand_id ELSE 0 END AS part
    FROM ranges r, sizes z
    WHERE CASE
        WHEN z.deals * CASE path WHEN 'runouts' THEN 1000 ELSE 1 END > 1e10
            OR path = 'patterns' AND z.rank_deals > CASE board_mask WHEN 0 THEN 1e5 ELSE 1e7 END
        THEN _core.refuse('''' || names || ''' are too much work to count exactly. See equity_vs_opponents, or sample with `pokerdb ask equity`.')
        ELSE true
    END
)
SELECT unnest(coalesce(
    list(s), _core.refuse('''' || names || ''' cannot be dealt together: a card would appear twice.')
), recursive := true)
FROM _core.shares(path, seats, board_mask, seen) s;

-- _core.shares for typed ranges, with each seat's range as `player`.
CREATE MACRO _core.equity_for(players, board, dead, split) AS TABLE
SELECT players[s.seat] AS player, s.*
FROM query(_core.equity_sql(players, board, dead, split, _core.equity_path(
    players, _core.mask_of(board), _core.mask_of(board) | _core.mask_of(dead), split
))) s;

-- The rows of ask_equity.
CREATE MACRO _core.equity_rows(ranges, board, dead, opponents) AS TABLE
SELECT player, wins, ties, losses, total, equity
FROM _core.equity_for(_core.players(ranges, opponents), board, dead, 'none')
ORDER BY seat;

-- The rows of ask_equity_grid.
CREATE MACRO _core.grid_rows(ranges, board, dead, opponents) AS TABLE
SELECT h.hand, e.wins, e.ties, e.losses, e.total, e.equity
FROM _core.equity_for(_core.players(ranges, opponents), board, dead, 'hand') e
JOIN _core.starting_hands h ON h.id = e.part
WHERE e.seat = 1
ORDER BY h.id;

-- The rows of ask_equity_by_card.
CREATE MACRO _core.by_card_rows(ranges, board, dead, opponents) AS TABLE
SELECT c.card, e.player, e.wins, e.ties, e.losses, e.total, e.equity
FROM _core.equity_for(_core.players(ranges, opponents), board, dead, 'card') e
JOIN _core.cards c ON c.id = e.part
ORDER BY c.place, e.seat;

-- One range or two, as a list.
CREATE MACRO _core.one_or_two(hero, villain) AS CASE WHEN villain IS NULL THEN [hero] ELSE [hero, villain] END;

-- Each player's exact share of the pot: two ranges, or a list of up to ten. `opponents` adds random hands, and a
-- lone range faces one. Wins are sole wins, and k tied winners get 1/k each.
CREATE MACRO ask_equity(
    hero VARCHAR, villain VARCHAR := NULL, board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0
) AS TABLE (
    FROM _core.equity_rows(_core.one_or_two(hero, villain), board, dead, opponents)
), (ranges VARCHAR[], board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0) AS TABLE (
    FROM _core.equity_rows(ranges, board, dead, opponents)
);

-- The first range's exact equity for each of its starting hands.
CREATE MACRO ask_equity_grid(
    hero VARCHAR, villain VARCHAR := NULL, board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0
) AS TABLE (
    FROM _core.grid_rows(_core.one_or_two(hero, villain), board, dead, opponents)
), (ranges VARCHAR[], board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0) AS TABLE (
    FROM _core.grid_rows(ranges, board, dead, opponents)
);

-- Each player's exact equity after each next card, on a flop or a turn.
CREATE MACRO ask_equity_by_card(
    hero VARCHAR, villain VARCHAR := NULL, board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0
) AS TABLE (
    FROM _core.by_card_rows(_core.one_or_two(hero, villain), board, dead, opponents)
), (ranges VARCHAR[], board VARCHAR := '', dead VARCHAR := '', opponents BIGINT := 0) AS TABLE (
    FROM _core.by_card_rows(ranges, board, dead, opponents)
);
