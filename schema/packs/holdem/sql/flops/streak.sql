-- ln(n!) less Stirling's approximation of it, for n from 1.
CREATE MACRO _core.stirling_error(n) AS CASE
    WHEN n <= 15 THEN lgamma(n + 1) - (n + 0.5) * ln(n) + n - ln(2 * pi()) / 2
    ELSE (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / 1188 / n / n) / n / n) / n / n) / n / n) / n
END;

-- seen * ln(seen / mean) + mean - seen, where gap = seen - mean. Near the mean those terms cancel, so a series
-- takes over. NULL stands for infinity.
CREATE MACRO _core.deviance(seen, mean, gap) AS CASE
    WHEN seen = 0 THEN mean
    WHEN abs(gap) < 0.1 * (seen + mean) THEN gap * gap / (seen + mean) + 2 * seen * list_sum(
        list_transform([17, 15, 13, 11, 9, 7, 5, 3], lambda odd: (gap / (seen + mean)) ** odd / odd)
    )
    WHEN mean > 1e-290 THEN seen * ln(seen / mean) - gap
    WHEN mean > 0 THEN seen * (ln(seen) - ln(mean)) - gap
END;

-- The chance of being dealt a range, or of any event of a given probability, at_least times or more in so many
-- hands, exactly that often, and never. Each row also has the chance per hand, the expected count, and the mean and
-- median hands until it next happens. log10_probability still holds a chance that is too small for a DOUBLE.
CREATE MACRO ask_streak(hand_range := NULL, hands := NULL, at_least := 1, probability := NULL) AS TABLE
WITH asked AS MATERIALIZED (
    SELECT
        CASE WHEN e.chance BETWEEN 0 AND 1 THEN e.chance ELSE _core.refuse(
            '''' || probability || ''' is not a probability. Give a number from 0 to 1, such as 0.2 or 1 / 221, without quotes.'
        ) END AS chance,
        CASE WHEN hands BETWEEN 1 AND 1e9 AND hands % 1 = 0 THEN hands::DOUBLE ELSE _core.refuse(
            concat('hands cannot be ', coalesce(hands::VARCHAR, 'NULL'), '. Give a whole number from 1 to 1,000,000,000.')
        ) END AS n,
        CASE WHEN at_least BETWEEN 0 AND 1e9 AND at_least % 1 = 0 THEN at_least::BIGINT ELSE _core.refuse(
            'at_least cannot be ' || at_least || '. Give a whole number from 0 to 1,000,000,000.'
        ) END AS k
    FROM query(CASE
        WHEN (hand_range IS NULL) = (probability IS NULL) THEN _core.refuse('Give either a range or a probability.')
        WHEN hand_range IS NULL THEN format('SELECT try_cast({} AS DOUBLE) AS chance', _core.quoted(probability))
        ELSE format('SELECT fsum(weight) / 1326 AS chance FROM _core.read_range({})', _core.quoted(hand_range))
    END) e
),
-- The tail that lies away from the mean is summed, for ten standard deviations and fifty terms: the rest of it is
-- below a DOUBLE's precision.
wanted AS (
    SELECT chance, n, 1 AS place, unnest(CASE
        WHEN k > n * chance THEN range(k, k + reach) ELSE range(greatest(k - reach, 0), k)
    END) AS times
    FROM (SELECT *, (10 * sqrt(n * chance * (1 - chance)) + 50)::BIGINT AS reach FROM asked)
    UNION ALL SELECT chance, n, 2, k FROM asked
    UNION ALL SELECT chance, n, 3, 0 FROM asked
),
-- Loader's saddle-point form of the binomial, which subtracts no large logarithms.
terms AS (
    SELECT
        place,
        CASE WHEN times > 0 AND misses > 0 THEN
            _core.stirling_error(n) - _core.stirling_error(times) - _core.stirling_error(misses)
            + ln(n / (2 * pi() * times * misses)) / 2
        ELSE 0 END
        - _core.deviance(times, n * chance, excess) - _core.deviance(misses, n * (1 - chance), -excess) AS log_chance
    FROM (SELECT *, n - times AS misses, times - n * chance AS excess FROM wanted WHERE times <= n)
),
summed AS (
    SELECT place, least(max(peak) + ln(fsum(exp(log_chance - peak) ORDER BY log_chance)), 0) AS log_chance
    FROM (SELECT *, max(log_chance) OVER (PARTITION BY place) AS peak FROM terms WHERE log_chance IS NOT NULL)
    GROUP BY place
),
lines AS (
    SELECT a.*, o.place, CASE
        WHEN o.place = 1 AND a.k <= a.n * a.chance THEN ln(1 - coalesce(exp(s.log_chance), 0))
        ELSE s.log_chance
    END AS log_chance
    FROM asked a CROSS JOIN range(1, 4) o(place) LEFT JOIN summed s ON s.place = o.place
)
SELECT
    ['at_least', 'exactly', 'never'][place] AS outcome,
    coalesce(exp(log_chance), 0) AS probability,
    log_chance / ln(10) AS log10_probability,
    chance AS per_hand,
    n * chance AS expected,
    CASE WHEN chance > 1e-300 THEN 1 / chance END AS mean_wait,
    CASE WHEN chance >= 0.5 THEN 1 WHEN chance > 1e-300
        THEN ceil(ln(2) / (chance + _core.deviance(1, 1 - chance, chance)))
    END AS median_wait
FROM lines
ORDER BY place;
