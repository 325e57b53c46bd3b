{% from "holdem/answers.jinja" import picked %}
-- ln(n!) less Stirling's approximation of it, for n from 1.
CREATE MACRO _core.stirling_error(n) AS CASE
    WHEN n <= 15 THEN lgamma(n + 1) - (n + 0.5) * ln(n) + n - ln(2 * pi()) / 2
    ELSE (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / 1188 / n / n) / n / n) / n / n) / n / n) / n
END;

-- seen * ln(seen / mean) + mean - seen, where gap = seen - mean. Near the mean those terms cancel, so a series
-- takes over. NULL stands for infinity.
CREATE MACRO _core.deviance(seen, mean, gap) AS CASE
    WHEN seen = 0 THEN mean
    WHEN abs(gap) < 0.1 * (
            seen + mean
        )
        THEN gap * gap / (seen + mean) + 2 * seen * list_sum(
                list_transform([17, 15, 13, 11, 9, 7, 5, 3], LAMBDA odd: pow(gap / (seen + mean), odd) / odd)
            )
    WHEN mean > 1e-290 THEN seen * ln(seen / mean) - gap
    WHEN mean > 0 THEN seen * (ln(seen) - ln(mean)) - gap
END;

-- One row with the chance per hand, from a range, from a number, or from text such as '1/221', '12%' or '7-to-1'.
CREATE MACRO _core.chance_of_range(typed) AS TABLE
    SELECT fsum(weight) / {{ holdem.combos }} AS given FROM _core.read_range(typed);

CREATE MACRO _core.chance_of_number(typed) AS TABLE SELECT typed::DOUBLE AS given;

CREATE MACRO _core.chance_of_text(typed) AS TABLE
    WITH split AS (
        SELECT regexp_extract(
            lower(trim(_core.tidied(typed))), '^{{ chances.CHANCE }}$', ['one', 'percent', 'fraction', 'odds', 'other']
        ) AS parts
    ),
    figures AS (
        SELECT
            try_cast(replace(parts.one, ',', '') AS DOUBLE) AS one,
            coalesce(try_cast(replace(parts.other, ',', '') AS DOUBLE), 1) AS other,
            CASE WHEN parts.odds <> '' THEN other ELSE one END AS hits,
            CASE WHEN parts.odds <> '' THEN one + other WHEN parts.percent <> '' THEN 100 ELSE other END AS tries
        FROM split
    )
    SELECT CASE WHEN isfinite(tries) AND len(typed) <= {{ chances.MAX_LENGTH }} THEN hits / tries END AS given
    FROM figures;

-- The row in_a_row: the chance of `run` hits or more running, for the `chance` and `trials` of the named relation.
-- Inclusion-exclusion over the starts of runs keeps a tiny chance exact, but cancels once many runs are expected. By
-- then the chance of none falls geometrically, so it is carried on from the hands in which 4 and 8 are expected.
CREATE MACRO _core.run_chance(asked_name, run) AS TABLE
    WITH given AS (
        SELECT chance, trials, _core.count_of_hands('in_a_row', run, 1)::DOUBLE AS streak FROM query_table(asked_name)
    ),
    rates AS (
        SELECT
            *, pow(chance, streak) AS at_start, (1 - chance) * at_start AS later,
            CASE WHEN trials * later > 8 THEN ceil(8 / later) ELSE trials END AS far
        FROM given
    ),
    -- Each term leaves out its factor at_start, which may be too small for a DOUBLE.
    terms AS (
        SELECT
            halvings, floor(far / (1 + halvings)) - runs * streak AS free_hands,
            CASE
                WHEN free_hands >= runs - 1
                    THEN coalesce(list_product(
                            list_transform(range(1, runs), LAMBDA nth: (nth - 1 - free_hands) * later / nth)
                        ), 1) * (1 + (1 - chance) * (free_hands - runs + 1) / runs)
                ELSE 0
            END AS term
        FROM rates, range(2) AS spans (halvings), range(1, 65) AS counts (runs)
    ),
    sums AS (
        SELECT fsum(term) FILTER (halvings = 0) AS far_sum, fsum(term) FILTER (halvings = 1) AS near_sum FROM terms
    ),
    missed AS (
        SELECT
            *, greatest(1 - at_start * far_sum, 0) AS far_none, greatest(1 - at_start * near_sum, 1e-300) AS near_none
        FROM rates, sums
    )
    SELECT
        4 AS place,
        CASE
            WHEN far < trials
                THEN ln(1 - far_none * pow(least(far_none / near_none, 1), (trials - far) / ceil(far / 2)))
            WHEN chance > 0 AND far_sum > 0 THEN -greatest(-streak * ln(chance) - ln(far_sum), 0)
        END AS log_sum
    FROM missed;

{% set reading -%}
CASE WHEN (hand_range IS NULL) = (probability IS NULL) THEN _core.refuse('Give either a range or a probability.')
WHEN hand_range IS NOT NULL THEN 'range' WHEN try_cast(probability AS DOUBLE) IS NULL THEN 'text' ELSE 'number' END
{%- endset %}
-- The chance of being dealt a range, or of any event of a given probability, at_least times or more in so many
-- hands, exactly that often, and never. Each row also has the chance per hand, the expected count, and the mean and
-- median hands until it next happens. log10_probability still holds a chance that is too small for a DOUBLE.
-- in_a_row adds a row for a run of that many or more.
CREATE MACRO ask_streak(
    hand_range := NULL, hands := NULL, at_least := 1, probability := NULL, in_a_row := NULL
) AS TABLE
    WITH asked AS MATERIALIZED (
        SELECT
            CASE
                WHEN given BETWEEN 0 AND 1 THEN given
                ELSE _core.refuse(format({{ ("'{}' is not a probability. " ~ chances.ADVICE) | literal }}, probability))
            END AS chance,
            _core.count_of_hands('hands', hands, 1)::DOUBLE AS trials,
            _core.count_of_hands('at_least', at_least, 0)::BIGINT AS goal
        FROM {{ picked("_core.chance_of_", reading, "concat(hand_range, probability)") }}
    ),
    -- The tail that lies away from the mean is summed, for ten standard deviations and fifty terms: the rest of it is
    -- below a DOUBLE's precision.
    reaching AS (SELECT *, (10 * sqrt(trials * chance * (1 - chance)) + 50)::BIGINT AS reach FROM asked),
    wanted AS (
        SELECT
            chance, trials, 1 AS place, unnest(CASE
                WHEN goal > trials * chance THEN range(goal, goal + reach) ELSE range(greatest(goal - reach, 0), goal)
            END) AS times
        FROM reaching
        UNION ALL
        SELECT chance, trials, unnest([2, 3]), unnest([goal, 0]) FROM asked
    ),
    gaps AS (SELECT *, trials - times AS misses, times - trials * chance AS excess FROM wanted WHERE times <= trials),
    -- Loader's saddle-point form of the binomial, which subtracts no large logarithms.
    terms AS (
        SELECT
            place,
            CASE
                WHEN times > 0 AND misses > 0
                    THEN _core.stirling_error(trials) - _core.stirling_error(times) - _core.stirling_error(misses)
                        + ln(trials / (2 * pi() * times * misses)) / 2
                ELSE 0
            END
            - _core.deviance(times, trials * chance, excess)
            - _core.deviance(misses, trials * (1 - chance), -excess) AS log_term
        FROM gaps
    ),
    peaks AS (SELECT *, max(log_term) OVER (PARTITION BY place) AS peak FROM terms WHERE log_term IS NOT NULL),
    summed AS (
        SELECT place, least(max(peak) + ln(fsum(exp(log_term - peak) ORDER BY log_term)), 0) AS log_sum
        FROM peaks
        GROUP BY place
        UNION ALL
        FROM query(CASE
                WHEN in_a_row IS NULL THEN 'SELECT NULL, NULL WHERE false'
                ELSE format('FROM _core.run_chance(''asked'', {}::DOUBLE)', _core.quoted(in_a_row))
            END)
    ),
    outcomes AS (
        SELECT
            *,
            CASE
                WHEN place = 1 AND goal <= trials * chance THEN ln(1 - coalesce(exp(log_sum), 0)) ELSE log_sum
            END AS log_chance
        FROM asked
        CROSS JOIN range(1, 4 + (in_a_row IS NOT NULL)::INTEGER) AS places (place)
        LEFT JOIN summed USING (place)
    )
    SELECT
        ['at_least', 'exactly', 'never', 'in_a_row'][place] AS outcome,
        coalesce(exp(log_chance), 0) AS probability,
        log_chance / ln(10) AS log10_probability,
        chance AS per_hand,
        trials * chance AS expected,
        CASE WHEN chance > 1e-300 THEN 1 / chance END AS mean_wait,
        CASE
            WHEN chance >= 0.5 THEN 1
            WHEN chance > 1e-300 THEN ceil(ln(2) / (chance + _core.deviance(1, 1 - chance, chance)))
        END AS median_wait
    FROM outcomes
    ORDER BY place;

-- A number of hands, or a refusal that names the argument.
CREATE MACRO _core.count_of_hands(argument, given, lowest) AS CASE
    WHEN given BETWEEN lowest AND {{ chances.MOST_HANDS }} AND given % 1 = 0 THEN given
    ELSE _core.refuse(format(
            '{} cannot be {}. Give a whole number from {} to {{ "{:,}".format(chances.MOST_HANDS) }}.',
            argument, coalesce(given::VARCHAR, 'NULL'), lowest
        ))
END;
