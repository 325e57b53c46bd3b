-- Video poker under best play: each line's chance and contribution, with the whole game's expected_return and variance
-- on every row. paytable is a built-in name, or a map from names of hands to pays, for which wild and coins may be set.
CREATE MACRO ask_paytable(paytable, wild := NULL, coins := 1) AS TABLE
WITH pay_lines AS MATERIALIZED (FROM _core.read_paytable(paytable, wild, coins)),
paying AS MATERIALIZED (FROM _core.paying_shapes('pay_lines')),
game AS MATERIALIZED (SELECT any_value(l.deck) AS deck FROM pay_lines l),
by_shape AS (
    SELECT c.shape, sum(c.count * b.ways) AS count
    FROM _core.completions c JOIN _core.best_play('paying', (SELECT g.deck FROM game g)) b USING (subset)
    WHERE c.wild = (SELECT g.deck FROM game g)
    GROUP BY c.shape
),
by_line AS (
    SELECT p.line, sum(s.count) AS count, sum(sum(s.count)) OVER () AS total
    FROM by_shape s LEFT JOIN paying p USING (shape)
    GROUP BY p.line
),
counted AS (
    SELECT
        l.line,
        l.outcome,
        l.millionths / (1e6 * l.stake) AS pays,
        coalesce(b.count, 0)::BIGINT AS count,
        (SELECT any_value(t.total) FROM by_line t)::BIGINT AS total,
        l.millionths::HUGEINT * coalesce(b.count, 0) AS paid,
        1e6 * l.stake * total AS bet
    FROM pay_lines l LEFT JOIN by_line b USING (line)
)
SELECT
    c.outcome,
    c.pays,
    c.count,
    c.total,
    c.count / c.total AS probability,
    c.paid / c.bet AS contribution,
    sum(c.paid) OVER () / c.bet AS expected_return,
    greatest(0, list_sum(list(c.pays * contribution) OVER every_line) - expected_return ** 2) AS variance
FROM counted c
WINDOW every_line AS (ORDER BY c.line ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
ORDER BY c.line;

-- Video poker: all 32 holds of five cards by expected return per coin, or only the hold given. Equal holds share a
-- place, cost is the return given up against the best hold, and counts has the draws that end on each line.
CREATE MACRO ask_draw_paytable(cards, paytable, hold := NULL, wild := NULL, coins := 1) AS TABLE
WITH pay_lines AS MATERIALIZED (FROM _core.read_paytable(paytable, wild, coins)),
game AS MATERIALIZED (SELECT any_value(l.deck) AS deck, any_value(l.stake) AS stake FROM pay_lines l),
hand_holds AS MATERIALIZED (FROM _core.holds_of(cards, (SELECT g.deck FROM game g))),
by_line AS MATERIALIZED (
    SELECT d.kept, p.line, sum(d.count)::BIGINT AS count
    FROM _core.draws_to('hand_holds', (SELECT g.deck FROM game g)) d
    LEFT JOIN _core.paying_shapes('pay_lines') p USING (shape)
    GROUP BY ALL
),
by_hold AS (
    SELECT
        t.kept,
        t.total,
        sum(l.millionths::HUGEINT * coalesce(b.count, 0)) / (1e6 * t.total * any_value(l.stake)) AS expected_return,
        map(list(l.outcome ORDER BY l.line), list(coalesce(b.count, 0) ORDER BY l.line)) AS counts
    FROM (SELECT a.kept, sum(a.count)::BIGINT AS total FROM by_line a GROUP BY a.kept) t
    CROSS JOIN pay_lines l
    LEFT JOIN by_line b ON b.kept = t.kept AND b.line = l.line
    GROUP BY t.kept, t.total
)
SELECT
    h.hold,
    b.expected_return,
    rank() OVER (ORDER BY b.expected_return DESC) AS place,
    max(b.expected_return) OVER () - b.expected_return AS cost,
    first(h.hold) OVER (ORDER BY b.expected_return DESC, h.precedence DESC) AS best_hold,
    max(b.expected_return) OVER () AS best_return,
    b.total,
    b.counts
FROM by_hold b JOIN hand_holds h USING (kept), _core.read_hold(coalesce(hold, 'none'), cards) chosen
QUALIFY hold IS NULL OR b.kept = chosen.kept
ORDER BY b.expected_return DESC, h.precedence DESC;

-- The built-in video poker games, each with its lines from the highest pay down.
CREATE MACRO ask_paytables() AS TABLE
SELECT
    p.paytable, p.name, p.wild,
    list(p.outcome ORDER BY p.position) AS outcomes, list(p.pays ORDER BY p.position) AS pays
FROM _core.paytables p
GROUP BY ALL
ORDER BY p.paytable;
