-- Five-card draw: all 32 holds of five cards, with the draws that end in each category. Best first, by strength or
-- by the chance of the target category or better.
CREATE MACRO ask_draw(cards, target := NULL) AS TABLE
    WITH hand_holds AS MATERIALIZED (FROM _core.holds_of(cards, 'none')),
    by_level AS MATERIALIZED (
        SELECT kept, level, sum(count)::BIGINT AS count, sum(count::BIGINT * standing)::BIGINT AS standing
        FROM _core.draws_to('hand_holds', 'none') AS draws
        JOIN _core.shapes ON shapes.id = draws.shape
        GROUP BY ALL
    ),
    bars AS (
        SELECT
            (SELECT level FROM by_level WHERE bit_count(kept) = {{ games.HAND_SIZE }}) AS dealt_level,
            (SELECT level FROM _core.read_category(coalesce(target, 'high card'))) AS target_level
    ),
    counted AS (
        SELECT
            kept,
            sum(count)::BIGINT AS total,
            {%- for category in categories.CATEGORIES | reverse %}
            sum(count * (level = {{ loop.revindex0 }})::INTEGER)::BIGINT AS {{ category }},
            {%- endfor %}
            sum(count * (level > dealt_level)::INTEGER)::BIGINT AS improve_count,
            sum(standing) / sum(count) / {{ 2 * comb(cards.CARDS | length, games.HAND_SIZE) }} AS strength,
            CASE WHEN target IS NOT NULL THEN sum(count * (level >= target_level)::INTEGER)::BIGINT END AS target_count
        FROM by_level, bars
        GROUP BY kept
    )
    SELECT hand_holds.hold, counted.* EXCLUDE (kept), target_count / total AS target_probability
    FROM counted
    JOIN hand_holds USING (kept)
    ORDER BY target_probability DESC, strength DESC, precedence DESC;

-- Five-card draw: the final category after holding some of five cards, or 'none'. With a target, that one row.
CREATE MACRO ask_draw_hold(cards, hold, target := NULL) AS TABLE
    WITH chosen AS MATERIALIZED (FROM _core.read_hold(hold, cards)),
    hand_holds AS MATERIALIZED (
        SELECT larger.kept FROM _core.holds_of(cards, 'none') AS larger, chosen
        WHERE larger.kept & chosen.kept = chosen.kept
    ),
    by_level AS (
        SELECT level, sum(count) AS draws
        FROM _core.draws_to('hand_holds', 'none') AS by_shape
        JOIN chosen USING (kept)
        JOIN _core.shapes ON shapes.id = by_shape.shape
        GROUP BY ALL
    ),
    summed AS (
        SELECT
            level,
            category,
            coalesce(draws, 0)::BIGINT AS count,
            (sum(draws) OVER ())::BIGINT AS total,
            coalesce(sum(draws) OVER (ORDER BY level DESC), 0)::BIGINT AS or_better_count
        FROM _core.categories
        LEFT JOIN by_level USING (level)
    )
    SELECT
        summed.category AS outcome, count, total, count / total AS probability,
        _core.odds_against(count, total) AS odds_against,
        or_better_count, or_better_count / total AS or_better_probability
    FROM summed, _core.read_category(coalesce(target, 'high card')) AS wanted
    WHERE target IS NULL OR summed.level = wanted.level
    ORDER BY summed.level DESC;
