-- The paths that rank every runout of a flop or a turn. ask.sql says what a path takes and gives.

-- The runouts of a flop or a turn that the seen cards leave: mask and rank_key.
CREATE MACRO _core.live_runouts(board_mask, seen) AS TABLE
SELECT o.mask, o.rank_key FROM _core.runouts() o WHERE o.size = 5 - bit_count(board_mask::BIGINT) AND o.mask & seen = 0;

-- Each row of a table of combos on each row of a table of runouts, with runout and rank.
CREATE MACRO _core.ranked_runouts(combos, runouts, board_mask) AS TABLE
WITH boards AS MATERIALIZED (
    SELECT o.mask, b.list_offset, dense_rank() OVER (ORDER BY b.list_offset) - 1 AS place, CASE
        WHEN bit_count(_core.suit_mask(o.mask | board_mask, 0)) >= 3 THEN 0
        WHEN bit_count(_core.suit_mask(o.mask | board_mask, 1)) >= 3 THEN 13
        WHEN bit_count(_core.suit_mask(o.mask | board_mask, 2)) >= 3 THEN 26
        ELSE 39
    END AS shift
    FROM query_table(runouts) o JOIN _core.rank_sets b ON b.rank_key = o.rank_key + _core.key_of(board_mask::BIGINT)
),
-- A cross join copies its lists for every 2,048 rows, so the long one is cut down to these boards.
lists AS MATERIALIZED (
    SELECT list(l.plain[p.entry] ORDER BY p.entry) AS plain, (SELECT flush FROM _core.rank_lists) AS flush
    FROM (SELECT list_offset + pair AS entry FROM (SELECT DISTINCT list_offset FROM boards), range(1, 92) t(pair)) p,
        _core.rank_lists l
)
SELECT
    h.*, b.mask AS runout,
    least(l.plain[91 * b.place + h.rank_pair], l.flush[(((h.mask | b.mask | board_mask) >> b.shift) & 8191) + 1]) AS rank
FROM query_table(combos) h JOIN boards b ON h.mask & b.mask = 0 CROSS JOIN lists l;

-- The wins, ties and losses of two ranges on each runout, by a sweep down its ranks. Pairs of combos that share no
-- card are all pairs (card -1), less those that share a given card, plus each combo with itself, taken off twice.
CREATE MACRO _core.sweep(held, board_mask, seen) AS TABLE
WITH merged AS MATERIALIZED (
    SELECT
        id, mask, rank_pair, high_card, low_card,
        sum((seat = 1)::INTEGER * weight) AS hero, sum((seat = 2)::INTEGER * weight) AS villain
    FROM query_table(held)
    GROUP BY ALL
),
looks AS MATERIALIZED (
    SELECT c.id, c.mask, [m.hero, m.villain, bit_count(c.mask & board_mask), bit_count(c.mask & seen)]::VARCHAR AS look
    FROM _core.combos c LEFT JOIN merged m ON m.id = c.id
),
-- Renaming suits so that the board and both ranges look the same changes no count, so one runout stands for others.
renamed AS (
    SELECT a.mask, b.mask AS stand_in
    FROM _core.combo_renamings r JOIN looks a ON a.id = r.combo JOIN looks b ON b.id = r.renamed
    QUALIFY bool_and(a.look = b.look) OVER (PARTITION BY r.renaming)
),
runouts AS MATERIALIZED (
    SELECT o.mask, o.rank_key, coalesce(min(r.stand_in), o.mask) AS stand_in
    FROM _core.live_runouts(board_mask, seen) o LEFT JOIN renamed r ON r.mask = o.mask
    GROUP BY o.mask, o.rank_key
),
played AS (FROM runouts WHERE mask = stand_in),
ranked AS MATERIALIZED (
    SELECT runout, rank, high_card, low_card, hero, villain FROM _core.ranked_runouts('merged', 'played', board_mask)
),
levels AS (
    SELECT runout, card, rank, sum(hero) AS hero, sum(villain) AS villain, sum(hero * villain) AS itself
    FROM (
        SELECT *, -1::SMALLINT AS card FROM ranked
        UNION ALL SELECT *, high_card FROM ranked
        UNION ALL SELECT *, low_card FROM ranked
    )
    GROUP BY ALL
),
swept AS (
    SELECT
        runout,
        CASE card WHEN -1 THEN 1 ELSE -1 END AS sign,
        hero * villain + (card = -1)::INTEGER * itself AS ties,
        villain * (sum(hero) OVER better - hero) AS wins,
        hero * (sum(villain) OVER better - villain) AS losses
    FROM levels
    WINDOW better AS (PARTITION BY runout, card ORDER BY rank ROWS UNBOUNDED PRECEDING)
),
summed AS (
    SELECT runout, [sum(sign * wins), sum(sign * ties), sum(sign * losses)] AS counts, sum(wins + ties + losses) AS size
    FROM swept
    GROUP BY runout
)
SELECT
    o.mask AS runout,
    unnest([1, 3, 2]) AS winners,
    -- Weights can leave a rounding error where the count is zero.
    unnest(list_transform(s.counts, lambda n: CASE WHEN n > 1e-12 * s.size THEN n ELSE 0 END)) AS count
FROM runouts o JOIN summed s ON s.runout = o.stand_in;

-- Two wide ranges.
CREATE MACRO _core.showdowns_sweep(held, seats, board_mask, seen) AS TABLE
SELECT 0 AS part, winners, count FROM _core.sweep(held, board_mask, seen);

-- Two ranges after each next card, whose id is the part.
CREATE MACRO _core.showdowns_card_sweep(held, seats, board_mask, seen) AS TABLE
SELECT c.id AS part, s.winners, s.count
FROM _core.sweep(held, board_mask, seen) s JOIN _core.cards c ON c.mask & s.runout <> 0;

-- Any number of ranges after each next card, by playing every deal on every runout.
CREATE MACRO _core.showdowns_runouts(held, seats, board_mask, seen) AS TABLE
WITH runouts AS (FROM _core.live_runouts(board_mask, seen)),
ranked AS MATERIALIZED (FROM _core.ranked_runouts(held, 'runouts', board_mask))
SELECT c.id AS part, r.winners, r.count
FROM query(_core.for_seats(seats, $$
    SELECT runout, sum(weight) AS count, {((rank_# = best)::SMALLINT << (# - 1)) | ...} AS winners
    FROM (
        SELECT runout, {p#.weight * ...} AS weight, {p#.rank AS rank_#, ...}, least({p#.rank, ...}) AS best
        FROM (SELECT DISTINCT runout FROM ranked){ JOIN (FROM ranked WHERE seat = #) p# USING (runout)  ...}
        WHERE bit_count({p#.mask | ...}) = {2 + ...}
    )
    GROUP BY ALL
$$)) r
JOIN _core.cards c ON c.mask & r.runout <> 0;
