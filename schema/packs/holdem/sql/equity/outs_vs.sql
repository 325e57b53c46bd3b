-- The next cards that leave a hand ahead of another, and those that leave them level. With pot and call, the
-- value of calling for one card and all in: the first row counts sole wins, and the second adds half of the ties.
CREATE MACRO ask_outs_vs(hand, vs, board, dead := '', pot := NULL, call := NULL) AS TABLE
WITH players AS (
    SELECT
        h.board_mask, h.board_key, h.board_size, h.seen | h.mask | v.mask AS taken,
        [h.mask, v.mask] AS masks, [h.rank_key, v.rank_key] AS keys
    FROM _core.read_hand(hand, board, dead) h, _core.read_hand(vs, board, dead) v
    WHERE CASE
        WHEN h.board_size NOT IN (3, 4) THEN _core.refuse('The next card needs a flop or a turn as the board.')
        WHEN (pot IS NULL) <> (call IS NULL) THEN _core.refuse('pot and call go together.')
        WHEN bit_count(h.seen) = 48 THEN _core.refuse('No card is left to come.')
        ELSE _core.apart(h.mask, v.mask)
    END
),
leads AS MATERIALIZED (
    SELECT o.mask, o.size = 5 - p.board_size AS to_river, sign(sum(s.side * coalesce(f.rank, r.rank))) AS lead
    FROM players p
    JOIN _core.runouts() o ON o.mask & p.taken = 0 AND o.size BETWEEN 1 AND 5 - p.board_size
    CROSS JOIN (VALUES (1, -1), (2, 1)) s(seat, side)
    JOIN _core.plain_ranks r ON r.rank_key = p.keys[s.seat] + p.board_key + o.rank_key
    LEFT JOIN _core.flush_ranks f ON f.suit_mask = _core.flush_mask(p.masks[s.seat] | p.board_mask | o.mask)
    GROUP BY ALL
),
counted AS (
    SELECT
        o.outcome,
        coalesce(list(c.card ORDER BY c.place) FILTER (l.lead = o.lead AND c.card IS NOT NULL), []) AS cards,
        count(c.card) AS total,
        avg(o.shares[l.lead + 2]) FILTER (c.card IS NOT NULL) AS next_share,
        avg(o.shares[l.lead + 2]) FILTER (l.to_river) AS river_share
    FROM (VALUES ('ahead', 1, [0, 0, 1]::DOUBLE[]), ('tied', 0, [0, 0.5, 1])) o(outcome, lead, shares)
    CROSS JOIN leads l
    LEFT JOIN _core.cards c ON c.mask = l.mask
    GROUP BY o.outcome
)
SELECT
    outcome, cards, len(cards) AS count, total, count / total AS probability,
    _core.odds_against(count, total) AS odds_against,
    next_share * (pot + call) - call AS next_call_value,
    river_share * (pot + call) - call AS river_call_value
FROM counted
ORDER BY outcome;
