-- A range is a graph: its combos are edges between cards. Each macro for matchings takes the name of a relation of
-- combos with weights, and gives, for each `size`, the `ways` to deal that many of them in order with no card twice,
-- each way at the product of its weights. `unit` is 1 in the type to count in.

-- Both ends of each edge: card, other and weight.
CREATE MACRO _core.links(edges_name) AS TABLE
SELECT unnest([e.high_card, e.low_card]) AS card, unnest([e.low_card, e.high_card]) AS other, e.weight
FROM query_table(edges_name) e;

-- Matchings of up to three edges in any graph. Edges of total weight S, with squared weights Q and degrees d(c),
-- hold S^2 + Q - sum(d(c)^2) ordered disjoint pairs. That is applied to what each first edge leaves.
CREATE MACRO _core.matchings_by_degrees(edges_name, most, unit) AS TABLE
WITH links AS MATERIALIZED (FROM _core.links(edges_name)),
degrees AS MATERIALIZED (SELECT card, sum(weight) AS degree, sum(weight * weight) AS squares FROM links GROUP BY card),
whole AS (SELECT sum(degree) / 2 AS weight, sum(squares) / 2 AS squares FROM degrees),
after_first AS (
    SELECT
        e.weight,
        any_value(g.weight) + e.weight - sum(d.degree) FILTER (d.card IN (e.high_card, e.low_card)) AS rest,
        any_value(g.squares) + e.weight * e.weight
            - sum(d.squares) FILTER (d.card IN (e.high_card, e.low_card)) AS rest_squares,
        sum((d.degree - coalesce(u.weight, 0) - coalesce(v.weight, 0)) ** 2)
            FILTER (d.card NOT IN (e.high_card, e.low_card)) AS rest_degrees
    FROM query_table(edges_name) e
    CROSS JOIN degrees d
    CROSS JOIN whole g
    LEFT JOIN links u ON u.card = e.high_card AND u.other = d.card
    LEFT JOIN links v ON v.card = e.low_card AND v.other = d.card
    GROUP BY e.id, e.weight
),
counted AS (
    SELECT [
        1, fsum(weight), fsum(weight * rest), fsum(weight * (rest * rest + rest_squares - coalesce(rest_degrees, 0)))
    ] AS ways
    FROM after_first
)
SELECT k.size, cast_to_type(coalesce(c.ways[k.size + 1], 0), unit) AS ways
FROM counted c, range(4) k(size)
WHERE k.size <= most;

-- The plan for a sweep over a graph's cards. At each step one card (`bit`) is left alone (`partners` = 0) or dealt
-- with a later card from `partners`, a mask of twins: cards that the graph does not tell apart. The order keeps few
-- later cards in touch with earlier ones, since the sweep must remember which of those are dealt.
CREATE MACRO _core.sweep_moves(edges_name) AS TABLE
WITH RECURSIVE links AS MATERIALIZED (FROM _core.links(edges_name)),
nodes AS MATERIALIZED (
    SELECT card, 1::BIGINT << card AS bit, bit_or(1::BIGINT << other) AS neighbours FROM links GROUP BY card
),
agreements AS (
    SELECT a.card, b.card AS twin, count(*) AS shared
    FROM links a JOIN links b ON b.other = a.other AND b.weight = a.weight
    GROUP BY ALL
),
twins AS (
    SELECT g.card, min(g.twin) AS first_twin
    FROM agreements g JOIN nodes a ON a.card = g.card JOIN nodes b ON b.card = g.twin
    WHERE g.shared = bit_count((a.neighbours | b.neighbours) & ~(a.bit | b.bit))
    GROUP BY g.card
),
sweep AS (
    SELECT 0 AS step, 0::BIGINT AS bit, 0::BIGINT AS done, 0::BIGINT AS touched
    UNION ALL
    FROM (
        SELECT s.step + 1, n.bit, s.done | n.bit, s.touched | n.neighbours
        FROM sweep s JOIN nodes n ON n.bit & s.done = 0
        ORDER BY bit_count((s.touched | n.neighbours) & ~(s.done | n.bit)), n.bit & s.touched = 0, n.card
        LIMIT 1
    )
),
ordered AS MATERIALIZED (FROM sweep WHERE step > 0)
SELECT step, bit, 0::BIGINT AS partners, 1::DOUBLE AS weight FROM ordered
UNION ALL
SELECT s.step, s.bit, bit_or(1::BIGINT << l.other), l.weight
FROM ordered s JOIN links l ON 1::BIGINT << l.card = s.bit JOIN twins t ON t.card = l.other
WHERE (s.done >> l.other) & 1 = 0
GROUP BY s.step, s.bit, t.first_twin, l.weight;

-- Matchings of any size, by a sweep. Partial deals merge when they have the same size and have `used` the same later
-- cards. Of several free twins the lowest is marked, for all of them. `work` counts partial deals times their moves,
-- and the sweep gives up with no rows before that passes four million.
CREATE MACRO _core.matchings_by_sweep(edges_name, most, unit) AS TABLE
WITH RECURSIVE plan AS MATERIALIZED (FROM _core.sweep_moves(edges_name)),
moves AS MATERIALIZED (
    SELECT p.step, p.bit, p.partners, cast_to_type(p.weight, unit) AS weight, coalesce(n.choices, 0) AS next_choices
    FROM plan p LEFT JOIN (SELECT step, count(*) AS choices FROM plan GROUP BY step) n ON n.step = p.step + 1
),
deals AS (
    SELECT 0 AS step, 0::BIGINT AS used, 0 AS size, unit AS ways, 0::BIGINT AS work
    UNION ALL
    SELECT
        step,
        CASE WHEN size < most THEN (used | (free & -free)) & ~bit ELSE 0 END AS now_used,
        size,
        sum(ways),
        any_value(work) + any_value(next_choices) * count(*) OVER ()
    FROM (
        SELECT
            m.step, m.bit, m.next_choices, d.used, d.work,
            m.partners & ~d.used AS free,
            d.size + (m.partners > 0)::INTEGER AS size,
            CASE WHEN m.partners = 0 THEN d.ways ELSE d.ways * m.weight * ((d.size + 1) * bit_count(free)) END AS ways
        FROM deals d JOIN moves m ON m.step = d.step + 1
        WHERE d.work <= 4000000
            AND (m.partners = 0 OR (d.used & m.bit = 0 AND d.size < most AND m.partners & ~d.used > 0))
    )
    GROUP BY step, now_used, size
)
SELECT size, ways FROM deals WHERE step = (SELECT coalesce(max(step), 0) FROM plan);

-- Whether a typed range has a weight other than 0 and 1, which makes its counts fractional.
CREATE MACRO _core.is_weighted(typed) AS
    regexp_matches(regexp_replace(_core.tidied(typed), ': *[01](\.0*)?($|[ ,;])', ' ', 'g'), '[:@(]|\[/');

-- As ask_anyone, but count is NULL where the work is too great. By inclusion and exclusion over the k seats known
-- to hold a combo of the range: the choice of seats, times their matchings, times any deal to the other seats.
CREATE MACRO _core.anyone(hand_range, opponents, hero := '', board := '', dead := '') AS TABLE
WITH seat AS MATERIALIZED (
    SELECT s.*, bit_count(s.live)::BIGINT AS unseen
    FROM _core.read_seat(hero, board, dead) s
    WHERE CASE
        WHEN bit_count(s.live) >= 2 * opponents THEN true
        ELSE _core.refuse(format('Too few cards are left to deal in {} opponents.', opponents))
    END
),
edges AS MATERIALIZED (
    FROM query(CASE
        WHEN _core.snake_case(hand_range) IN ('bigger_pair', 'dominating')
        THEN format('FROM _core.relative_range({}, ''seat'')', _core.quoted(_core.snake_case(hand_range)))
        ELSE format('FROM _core.opposing_range({}, ''seat'')', _core.quoted(hand_range))
    END)
),
matchings AS (
    FROM query(format(
        'FROM _core.matchings_by_{}(''edges'', {}, 1::{})',
        CASE
            WHEN opponents IN (1, 2, 3) THEN 'degrees'
            WHEN opponents IN (4, 5, 6, 7, 8, 9) THEN 'sweep'
            ELSE _core.refuse(format('opponents cannot be {}. Give a whole number from 1 to 9.', opponents))
        END,
        coalesce(opponents::INTEGER, 0),
        CASE WHEN _core.is_weighted(hand_range) THEN 'DOUBLE' ELSE 'HUGEINT' END
    ))
),
other_seats AS MATERIALIZED (
    SELECT
        k.size,
        factorial(opponents::INTEGER) // factorial(k.size::INTEGER) // factorial((opponents - k.size)::INTEGER)
        * list_reduce(
            list_transform(
                range(k.size, opponents::INTEGER),
                lambda dealt: ((s.unseen - 2 * dealt) * (s.unseen - 2 * dealt - 1) // 2)::HUGEINT
            ),
            lambda so_far, next_seat: so_far * next_seat,
            1::HUGEINT
        ) AS ways
    FROM range(10) k(size), seat s
    WHERE k.size <= opponents
),
summed AS (
    SELECT sum(CASE WHEN m.size = 0 THEN 0 ELSE 2 * (m.size % 2) - 1 END * m.ways * o.ways ORDER BY m.size) AS deals
    FROM matchings m JOIN other_seats o ON o.size = m.size
)
SELECT
    'at_least_one' AS outcome,
    CASE WHEN d.deals > o.ways THEN o.ways ELSE d.deals END AS count,
    o.ways AS total,
    count / total AS probability,
    _core.odds_against(count, total) AS odds_against
FROM summed d, other_seats o
WHERE o.size = 0;

-- The deals to 1 to 9 opponents, seats told apart, in which at least one gets a combo of the range. With a hero, the
-- range may be 'bigger-pair' or 'dominating'. Refuses a range that is too tangled to count for that many.
CREATE MACRO ask_anyone(hand_range, opponents, hero := '', board := '', dead := '') AS TABLE
SELECT a.*
FROM _core.anyone(hand_range, opponents, hero := hero, board := board, dead := dead) a
WHERE CASE WHEN a.count IS NOT NULL THEN true ELSE _core.refuse(format(
    '''{}'' is too wide to count for {} opponents. Ask for 3 or fewer, or let `pokerdb ask anyone` sample it.',
    hand_range, opponents
)) END;
