{% set places = range(1, stud.CARDS + 1) %}
-- The ways to finish a hand, by value, under each set of up to `most` of the cards drawn: `shared`, `rank`, `low`
-- and `ways`. It keeps one of several `parts` of those sets.
CREATE MACRO _core.stud_by_shared(game, held, live, most, part, parts) AS TABLE
    WITH choices AS (
        SELECT
        {% for place in places %}
            -(range >> {{ place - 1 }} & 1) AS keep_{{ place }},
        {% endfor %}
        FROM range(1::BIGINT << ({{ stud.CARDS }} - bit_count(held)))
        WHERE bit_count(range) <= most
    )
    SELECT
        {% for place in places %}
        (card_{{ place }} & keep_{{ place }}){{ " |" if not loop.last else " AS shared," }}
        {% endfor %}
        hands.rank,
        hands.low,
        count(*) AS ways
    FROM _core.stud_hands(game, held, live, {{ stud.CARDS }}) AS hands CROSS JOIN choices
    WHERE parts = 1 OR hash(shared) % parts = part
    GROUP BY ALL;

-- A bit for each of two seats whose rank is the better.
CREATE MACRO _core.stud_winners(one_rank, other_rank) AS
(one_rank <= other_rank)::TINYINT + 2 * (other_rank <= one_rank)::TINYINT;

-- The same for lows, where neither may have one.
CREATE MACRO _core.stud_low_winners(one_low, other_low) AS
(least(one_low, other_low) < {{ stud.NO_LOW }})::TINYINT * _core.stud_winners(one_low, other_low);

-- Two players' deals by who wins: `winners` and `low_winners`, with a bit for each seat, and `deals`.
-- By inclusion-exclusion, the pairs of draws that share no card are the sum over every set of cards of the pairs
-- that both hold it, taken away where its size is odd.
CREATE MACRO _core.stud_tally_two(game, hero, villain, live, part, parts) AS TABLE
    WITH pairs AS (
        SELECT
            _core.stud_winners(one.rank, other.rank) AS winners,
            _core.stud_low_winners(one.low, other.low) AS low_winners,
            one.ways * other.ways * (1 - 2 * (bit_count(shared) & 1)) AS deals
        FROM _core.stud_by_shared(game, hero, live, {{ stud.CARDS }} - bit_count(villain), part, parts) AS one
        JOIN _core.stud_by_shared(game, villain, live, {{ stud.CARDS }} - bit_count(hero), part, parts) AS other
            USING (shared)
    )
    SELECT winners, low_winners, sum(deals)::BIGINT AS deals FROM pairs GROUP BY ALL;

-- The seats that lead once one more has shown its hand, where the lower rank is the better.
CREATE MACRO _core.stud_leaders(leaders, best, seat_bit, shown) AS
(shown <= best)::TINYINT * seat_bit | (best <= shown)::TINYINT * leaders;

-- The same as stud_tally_two for any number of players, by playing every deal, one seat after another.
-- A part is some of the draws of the seat that has most to come.
CREATE MACRO _core.stud_tally_many(game, masks, live, part, parts) AS TABLE
    FROM query(concat(
            $$WITH dealt_0 AS (
                SELECT
                    0::BIGINT AS taken, {{ categories.NO_RANK }}::SMALLINT AS best, 0::TINYINT AS winners,
                    {{ stud.QUALIFYING_LOWS }}::SMALLINT AS best_low, 0::TINYINT AS low_winners
            )$$,
            array_to_string(list_transform(range(len(masks)), LAMBDA seat: format(
                $$, seat_{0} AS MATERIALIZED (
                    SELECT mask, rank, low FROM _core.stud_hands('{3}', {4}::BIGINT, {5}::BIGINT, {{ stud.CARDS }})
                    WHERE hash(mask) % {7} = {6} OR {1} <> {8}
                ),
                dealt_{1} AS (
                    SELECT
                        earlier.taken | mask AS taken,
                        least(earlier.best, rank) AS best,
                        _core.stud_leaders(earlier.winners, earlier.best, {2}::TINYINT, rank) AS winners,
                        least(earlier.best_low, low) AS best_low,
                        _core.stud_leaders(earlier.low_winners, earlier.best_low, {2}::TINYINT, low) AS low_winners
                    FROM dealt_{0} AS earlier JOIN seat_{0} ON earlier.taken & mask = 0
                )$$,
                seat, seat + 1, 1 << seat, game, masks[seat + 1], live, part, parts,
                list_grade_up(list_transform(masks, LAMBDA held: bit_count(held)))[1]
            )), ''),
            format(
                'SELECT winners, {} AS low_winners, count(*) AS deals FROM dealt_{} GROUP BY 1, 2',
                CASE WHEN game = 'stud-hi-lo' THEN 'low_winners' ELSE '0' END,
                len(masks)
            )
        ));
