-- Whether three of the ranks in a 13-bit mask lie within one straight.
CREATE MACRO _core.straight_possible(rank_mask) AS
    list_max(list_transform(
        [4111, 31, 62, 124, 248, 496, 992, 1984, 3968, 7936], lambda straight: bit_count(straight & rank_mask)
    )) >= 3;

-- How often the board has each texture at a street. With a hero, whose cards leave the deck, also overcards.
-- Each texture depends on the suits alone or on the ranks alone, so the two are counted apart.
CREATE MACRO ask_board(hero := '', street := 'flop', dead := '') AS TABLE
WITH seat AS MATERIALIZED (
    SELECT s.*, _core.board_size(street) AS size FROM _core.read_seat(hero, '', dead) s
),
-- The ways to take some of one suit's live cards: a falling product over a factorial.
suit_draws AS MATERIALIZED (
    SELECT
        u.suit,
        t.taken,
        (product(CASE WHEN i.earlier < t.taken THEN bit_count(_core.suit_mask(s.live, u.suit)) - i.earlier ELSE 1 END)
            / factorial(t.taken::INTEGER))::BIGINT AS ways
    FROM seat s, range(4) u(suit), range(6) t(taken), range(5) i(earlier)
    GROUP BY u.suit, t.taken
),
by_suits AS (
    SELECT greatest(a.taken, b.taken, c.taken, d.taken) AS longest, s.size, a.ways * b.ways * c.ways * d.ways AS ways
    FROM suit_draws a, suit_draws b, suit_draws c, suit_draws d, seat s
    WHERE a.suit = 0 AND b.suit = 1 AND c.suit = 2 AND d.suit = 3 AND a.taken + b.taken + c.taken + d.taken = s.size
),
by_ranks AS (
    SELECT
        s.high_rank,
        1 + greatest(b.repeat_1, b.repeat_2, b.repeat_3, b.repeat_4, b.repeat_5) AS commonest,
        (b.cards_1 | b.cards_2 | b.cards_3 | b.cards_4 | b.cards_5) & 8191 AS rank_mask,
        _core.ways_to_deal(b, s.live) AS ways
    FROM _core.rank_sets b JOIN seat s ON s.size = b.size
),
suit_counts AS (
    SELECT [
        sum(ways) FILTER (longest = 1),
        sum(ways) FILTER (longest = 2),
        sum(ways) FILTER (longest >= 3),
        sum(ways) FILTER (longest = size)
    ] AS counts
    FROM by_suits
),
rank_counts AS (
    SELECT
        [
            sum(ways) FILTER (commonest = 1),
            sum(ways) FILTER (commonest = 2),
            sum(ways) FILTER (commonest = 3),
            sum(ways) FILTER (commonest = 4),
            sum(ways) FILTER (_core.straight_possible(rank_mask)),
            sum(ways) FILTER (rank_mask >> high_rank > 1),
            sum(ways) FILTER (rank_mask >> high_rank > 1 AND (rank_mask >> high_rank) & 1 = 0)
        ] AS counts,
        coalesce(nullif(sum(ways), 0), _core.refuse('Too few cards are left to deal the board.'))::BIGINT AS total
    FROM by_ranks
)
SELECT
    [
        'rainbow', 'two_tone', 'flush_possible', 'monotone', 'unpaired', 'paired', 'trips', 'quads',
        'straight_possible', 'overcard', 'overcard_no_set'
    ][o.place] AS outcome,
    coalesce(list_concat(u.counts, r.counts)[o.place], 0)::BIGINT AS count,
    r.total,
    count / r.total AS probability,
    _core.odds_against(count, r.total) AS odds_against
FROM suit_counts u, rank_counts r, seat s, range(1, 12) o(place)
WHERE o.place <= CASE WHEN s.hero_mask = 0 THEN 9 WHEN s.high_rank > s.low_rank THEN 10 ELSE 11 END
ORDER BY o.place;
