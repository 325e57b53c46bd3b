-- How often the best hand among 5, 6 or 7 cards is each category, or one outcome: a category, 'royal flush'
-- or 'pair of jacks' (any rank). Five cards may come from the top 6 to 12 ranks, or with wild 'joker' or 'deuces'.
CREATE MACRO ask_dealt(outcome := NULL, cards := 5, ranks := 13, wild := 'none') AS TABLE
WITH outcomes AS (
    FROM _core.dealt_outcomes
    UNION ALL
    SELECT 'five_of_a_kind', ['five_of_a_kind', '5_of_a_kind', 'fiveofakind', 'quints'], lower(wild) <> 'none', -12, 0
),
spans AS (
    SELECT o.* FROM outcomes o
    WHERE CASE WHEN outcome IS NULL THEN o.is_category ELSE list_contains(o.names, _core.snake_case(outcome)) END
),
deals AS (
    SELECT n.rank, n.count FROM _core.class_counts n WHERE n.cards = cards AND ranks = 13 AND lower(wild) = 'none'
    UNION ALL
    SELECT d.rank, d.count FROM _core.other_decks d WHERE cards = 5 AND d.ranks = ranks AND d.wild = lower(wild)
),
counted AS (
    SELECT
        s.name,
        s.best_rank,
        coalesce(sum(n.count) FILTER (n.rank BETWEEN s.best_rank AND s.worst_rank), 0)::BIGINT AS count,
        sum(n.count)::BIGINT AS total,
        coalesce(sum(n.count) FILTER (n.rank <= s.worst_rank), 0)::BIGINT AS or_better_count,
        count(*) FILTER (n.rank BETWEEN s.best_rank AND s.worst_rank) AS classes,
        sum(n.count) FILTER (n.rank BETWEEN 1 AND 10)::BIGINT AS straight_flushes
    FROM (SELECT 1) LEFT JOIN spans s ON true LEFT JOIN deals n ON true
    GROUP BY s.name, s.best_rank
)
SELECT
    c.name AS "outcome",
    c.count,
    c.total,
    c.count / c.total AS probability,
    _core.odds_against(c.count, c.total) AS odds_against,
    c.or_better_count,
    c.or_better_count / c.total AS or_better_probability,
    c.classes,
    CASE WHEN cards = 5 AND c.name IN ('straight', 'flush') THEN c.count + c.straight_flushes END
        AS with_straight_flushes
FROM counted c
WHERE CASE
    WHEN c.name IS NULL THEN _core.refuse('''' || outcome || ''' is not a poker hand. Try ''full house''.')
    WHEN c.best_rank < 1 AND lower(wild) = 'none'
        THEN _core.refuse('Five of a kind needs wild cards. Set wild to ''joker'' or ''deuces''.')
    WHEN c.total IS NOT NULL THEN true
    WHEN cards NOT IN (5, 6, 7) THEN _core.refuse('cards is ' || cards || '. Choose 5, 6 or 7.')
    WHEN ranks NOT IN (6, 7, 8, 9, 10, 11, 12, 13) THEN _core.refuse('ranks is ' || ranks || '. Choose 6 to 13.')
    WHEN lower(wild) NOT IN ('none', 'joker', 'deuces')
        THEN _core.refuse('wild is ''' || wild || '''. Choose joker, deuces or none.')
    ELSE _core.refuse(format('cards {}, ranks {} and wild {} do not go together. Change only one.', cards, ranks, wild))
END
ORDER BY c.best_rank;
