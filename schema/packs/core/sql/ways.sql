-- The sizes of poker's sample spaces or, with opponents, the ways to deal them in once you hold two cards.
-- Counts are BIGNUM, since 52! has 68 digits.
CREATE MACRO ask_ways(opponents := NULL) AS TABLE
SELECT w.outcome, w.count::BIGNUM AS count, w.formula
FROM _core.sample_spaces w
WHERE CASE
    WHEN opponents IS NULL THEN w.opponents = 0
    WHEN opponents BETWEEN 1 AND 25 AND opponents = floor(opponents) THEN w.opponents = opponents
    ELSE _core.refuse('opponents is ' || opponents || '. The 50 other cards deal in 1 to 25.')
END
ORDER BY w.position;
