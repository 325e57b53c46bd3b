{% from "holdem/answers.jinja" import arguments, chance, picked %}
{% set SEATS = "opponents::INTEGER" %}
-- Whether a typed range has a weight other than 0 and 1, which makes its counts fractional.
CREATE MACRO _core.is_weighted(typed) AS
regexp_matches(regexp_replace(_core.tidied(typed), ': *[01](\.0*)?($|[ ,;])', ' ', 'g'), '[:@(]|\[/');

-- Unlike list_product, it is exact.
CREATE MACRO _core.whole_product(factors) AS
list_reduce(factors, lambda so_far, factor: so_far * factor, 1::HUGEINT); -- noqa: PRS

-- _core.anyone for one combo. By inclusion and exclusion over the seats known to hold a combo of the range: the
-- choice of seats, times their matchings, times any deal to the other seats.
CREATE MACRO _core.anyone_against(hero, hand_range, board, dead, opponents) AS TABLE
WITH seat AS MATERIALIZED (
    SELECT *, bit_count(live)::BIGINT AS unseen
    FROM _core.read_seat(hero, board, dead)
    WHERE CASE
        WHEN bit_count(live) >= {{ holdem.hole_cards }} * {{ SEATS }} THEN true
        ELSE _core.refuse(format('Too few cards are left to deal in {} opponents.', {{ SEATS }}))
    END
),
{% set reading %}CASE WHEN _core.snake_case(hand_range) IN {{ relations.MEANINGS | list | literal }} THEN 'relation' ELSE 'typed' END{% endset %}
edges AS MATERIALIZED (FROM {{ picked("_core.opposing_", reading, "hand_range", "'seat'") }}),
matchings AS (
    FROM query(format(
        'FROM _core.matchings_by_{}(''edges'', {}, 1::{})',
        CASE WHEN {{ SEATS }} <= 3 THEN 'degrees' ELSE 'sweep' END,
        {{ SEATS }},
        CASE WHEN _core.is_weighted(hand_range) THEN 'DOUBLE' ELSE 'HUGEINT' END
    ))
),
other_seats AS MATERIALIZED (
    SELECT
        size,
        factorial({{ SEATS }}) // factorial(size::INTEGER) // factorial({{ SEATS }} - size::INTEGER)
        * _core.whole_product(list_transform(
            range(size, {{ SEATS }}), lambda dealt: ((unseen - 2 * dealt) * (unseen - 2 * dealt - 1) // 2)::HUGEINT
        )) AS deals
    FROM range({{ SEATS }} + 1) AS sizes (size), seat
),
summed AS (
    SELECT sum(CASE WHEN size = 0 THEN 0 ELSE 2 * (size % 2) - 1 END * ways * deals ORDER BY size) AS found
    FROM matchings JOIN other_seats USING (size)
)
SELECT
    'at_least_one' AS outcome,
    CASE WHEN found > deals THEN deals ELSE found END AS count,
    deals AS total,
    {{ chance("count", "total") }}
FROM summed, other_seats
WHERE size = 0;

-- _core.anyone for a board of cards.
CREATE MACRO _core.anyone_in_any_suits(hero, hand_range, board, dead, opponents) AS TABLE
FROM _core.in_any_suits(
    '_core.anyone_against', hero, {{ arguments("hand_range", "board", "dead", "opponents") }},
    'min(count)', board, dead, hand_range
);

-- As ask_anyone, but count is NULL where the work is too great.
CREATE MACRO _core.anyone(hand_range, opponents, hero := '', board := '', dead := '') AS TABLE
FROM query(format(
    'FROM _core.anyone_in_any_suits({}, {}, {}, {})',
    {{ arguments("hero", "hand_range") }},
    _core.board_sql(board, dead, concat(hand_range, ',', hero)),
    _core.quoted(dead),
    _core.quoted(CASE
        WHEN opponents IN (1, 2, 3, 4, 5, 6, 7, 8, 9) THEN opponents::INTEGER
        ELSE _core.refuse(format('opponents cannot be {}. Give a whole number from 1 to 9.', opponents))
    END)
));

-- The deals to 1 to 9 opponents, seats told apart, in which at least one gets a combo of the range. With a hero, the
-- range may be 'bigger-pair' or 'dominating'. Refuses a range that is too tangled to count for that many.
CREATE MACRO ask_anyone(hand_range, opponents, hero := '', board := '', dead := '') AS TABLE
SELECT *
FROM _core.anyone(hand_range, opponents, hero := hero, board := board, dead := dead)
WHERE CASE
    WHEN count IS NOT NULL THEN true
    ELSE _core.refuse(format(
        '''{}'' is too wide to count for {} opponents. Ask for 3 or fewer, or let `pokerdb ask anyone` sample it.',
        hand_range, opponents
    ))
END;
