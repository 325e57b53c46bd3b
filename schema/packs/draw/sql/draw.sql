-- Five-card draw: all 32 holds of five cards, with the draws that end in each category. Best first, by strength or
-- by the chance of the target category or better.
CREATE MACRO ask_draw(cards, target := NULL) AS TABLE
WITH hand_holds AS MATERIALIZED (FROM _core.holds_of(cards, 'none')),
by_level AS MATERIALIZED (
    SELECT d.kept, s.level, sum(d.count)::BIGINT AS count, sum(d.count::BIGINT * s.standing)::BIGINT AS standing
    FROM _core.draws_to('hand_holds', 'none') d JOIN _core.shapes s ON s.id = d.shape
    GROUP BY ALL
),
bars AS (
    SELECT
        (SELECT b.level FROM by_level b WHERE bit_count(b.kept) = 5) AS dealt_level,
        (SELECT g.level FROM _core.read_category(coalesce(target, 'high card')) g) AS target_level
),
counted AS (
    SELECT
        b.kept,
        sum(b.count)::BIGINT AS total,
        sum(b.count * (b.level = 8)::INTEGER)::BIGINT AS straight_flush,
        sum(b.count * (b.level = 7)::INTEGER)::BIGINT AS four_of_a_kind,
        sum(b.count * (b.level = 6)::INTEGER)::BIGINT AS full_house,
        sum(b.count * (b.level = 5)::INTEGER)::BIGINT AS flush,
        sum(b.count * (b.level = 4)::INTEGER)::BIGINT AS straight,
        sum(b.count * (b.level = 3)::INTEGER)::BIGINT AS three_of_a_kind,
        sum(b.count * (b.level = 2)::INTEGER)::BIGINT AS two_pair,
        sum(b.count * (b.level = 1)::INTEGER)::BIGINT AS pair,
        sum(b.count * (b.level = 0)::INTEGER)::BIGINT AS high_card,
        sum(b.count * (b.level > l.dealt_level)::INTEGER)::BIGINT AS improve_count,
        sum(b.standing) / sum(b.count) / (2 * 2598960) AS strength,
        CASE WHEN target IS NOT NULL THEN sum(b.count * (b.level >= l.target_level)::INTEGER)::BIGINT END
            AS target_count
    FROM by_level b, bars l
    GROUP BY b.kept
)
SELECT h.hold, c.* EXCLUDE (kept), c.target_count / c.total AS target_probability
FROM counted c JOIN hand_holds h USING (kept)
ORDER BY target_probability DESC, c.strength DESC, h.precedence DESC;

-- Five-card draw: the final category after holding some of five cards, or 'none'. With a target, that one row.
CREATE MACRO ask_draw_hold(cards, hold, target := NULL) AS TABLE
WITH chosen AS MATERIALIZED (FROM _core.read_hold(hold, cards)),
hand_holds AS MATERIALIZED (
    SELECT h.kept FROM _core.holds_of(cards, 'none') h, chosen c WHERE h.kept & c.kept = c.kept
),
by_level AS (
    SELECT s.level, sum(d.count) AS count
    FROM _core.draws_to('hand_holds', 'none') d JOIN chosen USING (kept) JOIN _core.shapes s ON s.id = d.shape
    GROUP BY ALL
),
summed AS (
    SELECT
        g.level,
        g.category,
        coalesce(b.count, 0)::BIGINT AS count,
        (sum(b.count) OVER ())::BIGINT AS total,
        coalesce(sum(b.count) OVER (ORDER BY g.level DESC), 0)::BIGINT AS or_better_count
    FROM _core.categories g LEFT JOIN by_level b USING (level)
)
SELECT
    s.category AS outcome, s.count, s.total, s.count / s.total AS probability,
    _core.odds_against(s.count, s.total) AS odds_against,
    s.or_better_count, s.or_better_count / s.total AS or_better_probability
FROM summed s, _core.read_category(coalesce(target, 'high card')) t
WHERE target IS NULL OR s.level = t.level
ORDER BY s.level DESC;
