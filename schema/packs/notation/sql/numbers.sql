-- A whole number within bounds, given as a number or as text, or a refusal that names the argument.
CREATE MACRO _core.read_whole(argument, typed, lowest, highest) AS CASE
    WHEN try_cast(typed::VARCHAR AS DOUBLE) % 1 = 0 AND try_cast(typed AS DOUBLE) BETWEEN lowest AND highest
        THEN try_cast(typed AS DOUBLE)::BIGINT
    ELSE _core.refuse(format('{} cannot be {}. Give a whole number from {} to {}.', argument, typed, lowest, highest))
END;

-- One row with a probability, typed as 0.2, '12%', '1/221' or '7-to-1'. NULL gives NULL.
CREATE MACRO _core.read_chance(typed) AS TABLE
    WITH matched AS (
        SELECT regexp_extract(
            trim(lower(_core.tidied(typed))), '^{{ spelling.CHANCE }}$', ['one', 'percent', 'odds', 'other']
        ) AS parts
    ),
    amounts AS (
        SELECT
            parts.odds <> '' AS is_odds,
            try_cast(replace(parts.one, ',', '') AS DOUBLE) AS one,
            coalesce(try_cast(replace(parts.other, ',', '') AS DOUBLE), CASE
                WHEN parts.percent = '' THEN 1
                ELSE 100
            END) AS other
        FROM matched
    ),
    fraction AS (
        SELECT CASE
            WHEN is_odds THEN other
            ELSE one
        END AS hits, CASE WHEN is_odds THEN one + other ELSE other END AS chances FROM amounts
    )
    SELECT
        CASE
            WHEN hits <= chances AND chances > 0 AND isfinite(chances) THEN hits / chances
            WHEN typed IS NOT NULL THEN _core.refuse(
                    format('''{}'' is not a probability. Write one such as 0.2, 12%, 1/221 or 7-to-1.', typed)
                )
        END AS chance
    FROM fraction;
