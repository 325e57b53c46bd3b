-- Every combo that the board and the dead cards leave, with its made hand and rank right now. `weight` is its
-- weight in `vs`, or NULL if it is not there or the hand blocks it. `hero_rank` is the hand's own rank.
CREATE MACRO _core.standings(hand_text, board, vs, dead) AS TABLE
WITH seat AS MATERIALIZED (
    FROM _core.read_seat(
        CASE WHEN _core.no_cards(hand_text) THEN _core.refuse('Give a hand, such as AhKd.') ELSE hand_text END, board, dead
    )
),
all_holdings AS (
    SELECT c.*, s.*, r.weight
    FROM _core.combos c LEFT JOIN _core.opposing_range(vs, 'seat') r ON r.id = c.id, seat s,
        _core.checked(CASE WHEN _core.no_cards(board) THEN _core.refuse('Give a board of 3, 4 or 5 cards.') ELSE true END)
    WHERE c.mask & s.seen = 0
),
ranked AS (
    SELECT h.*, coalesce(h.flush_rank, p.rank) AS rank
    FROM _core.classified('all_holdings') h JOIN _core.plain_ranks p ON p.rank_key = h.rank_key + h.board_key
)
SELECT r.*, min(r.rank) FILTER (r.mask = r.hero_mask) OVER () AS hero_rank, min(r.rank) OVER () AS nuts_rank
FROM ranked r;

-- The other holdings that are better than a hand right now, the same, or worse. Each row also describes the hand
-- and the nuts, with the combos that make the nuts and how many of those the hand leaves.
CREATE MACRO ask_beats(hand, board, vs := 'random', dead := '') AS TABLE
WITH counted AS (
    SELECT
        [
            fsum(s.weight) FILTER (s.rank < s.hero_rank),
            fsum(s.weight) FILTER (s.rank = s.hero_rank),
            fsum(s.weight) FILTER (s.rank > s.hero_rank)
        ] AS counts,
        any_value(s.hero_rank) AS hero_rank,
        any_value(s.nuts_rank) AS nuts_rank,
        list(s.combo ORDER BY s.id) FILTER (s.rank = s.nuts_rank) AS nuts_combos,
        count(*) FILTER (s.rank = s.nuts_rank AND s.mask & s.hero_mask = 0) AS nuts_left
    FROM _core.standings(hand, board, vs, dead) s
)
SELECT
    ['better', 'same', 'worse'][o.place] AS outcome,
    coalesce(c.counts[o.place], 0) AS count,
    list_sum(c.counts) AS total,
    count / total AS probability,
    _core.odds_against(count, total) AS odds_against,
    own.description,
    best.description AS nuts,
    c.nuts_combos,
    c.nuts_left
FROM counted c
JOIN _core.classes own ON own.rank = c.hero_rank
JOIN _core.classes best ON best.rank = c.nuts_rank, range(1, 4) o(place)
ORDER BY o.place;

-- The holdings that beat a hand right now, by exactly which made hand they have. No rows if none does.
CREATE MACRO ask_beaten_by(hand, board, vs := 'random', dead := '') AS TABLE
WITH others AS (
    SELECT s.*, sum(s.weight) OVER () AS total FROM _core.standings(hand, board, vs, dead) s WHERE s.weight > 0
)
SELECT
    o.outcome,
    fsum(s.weight) AS count,
    s.total,
    least(count / s.total, 1) AS probability,
    _core.without_repeats(list(s.hand ORDER BY s.rank, s.rank_key DESC, s.hand DESC)) AS hands,
    list(s.combo ORDER BY s.rank, s.id) AS combos
FROM others s JOIN _core.hit_outcomes o ON o.id = s.made
WHERE s.rank < s.hero_rank
GROUP BY o.id, o.outcome, s.total
ORDER BY o.id;
