-- The ways to choose k of n things, as an exact HUGEINT: choose(52, 5) is 2,598,960. It is 0 unless k is from 0 to n.
-- Fractions, a negative n and results past 10^36 are refused.
CREATE MACRO choose(n, k) AS CASE
    WHEN n IS NULL OR k IS NULL THEN NULL
    WHEN n < 0 OR n % 1 <> 0 OR k % 1 <> 0
        THEN _core.refuse(format('choose({}, {}) needs whole numbers, the first from 0 up.', n, k))
    WHEN k < 0 OR k > n THEN 0
    ELSE coalesce(
            _core.ways_to_choose(n::HUGEINT, least(k::HUGEINT, n::HUGEINT - k::HUGEINT)),
            _core.refuse(format('choose({}, {}) is past 10^36. Use lgamma for its logarithm.', n, k))
        )
END;

-- choose for at most half of the things, or NULL past the limit, which 128 steps always pass. Each step is whole.
CREATE MACRO _core.ways_to_choose(things, taken) AS list_reduce( -- noqa: PRS
    list_prepend(1::HUGEINT, range(1, least(taken, 128)::BIGINT + 1)::HUGEINT[]),
    LAMBDA ways_so_far, nth_taken: CASE
        WHEN ways_so_far::DOUBLE * (things - taken + nth_taken)::DOUBLE <= 1e36 * nth_taken::DOUBLE
            THEN ways_so_far * (things - taken + nth_taken) // nth_taken
    END
);
