-- What a hand, or each hand of a list, makes with the board, and which of them win.
CREATE MACRO ask_rank(cards VARCHAR, board VARCHAR := '') AS TABLE (
    FROM _core.rank_hands([cards], board)
), (cards VARCHAR[], board VARCHAR := '') AS TABLE (
    FROM _core.rank_hands(cards, board)
);

-- ask_rank for a list.
CREATE MACRO _core.rank_hands(hands, board) AS TABLE
WITH seats AS (
    SELECT unnest(typed_hands) AS typed, generate_subscripts(typed_hands, 1) AS seat
    FROM (SELECT CASE WHEN len(hands) > 0 THEN hands ELSE _core.refuse('Give at least one hand.') END AS typed_hands)
),
held AS (
    SELECT
        s.seat,
        array_to_string(h.names, '') AS name,
        h.rank_key + t.board_key AS rank_key,
        CASE
            WHEN h.size > 0 AND h.size + t.board_size BETWEEN 5 AND 7 THEN h.mask | t.board_mask
            ELSE _core.refuse(format(
                '''{}'' makes {} cards with the board. A hand needs 5 to 7.', s.typed, h.size + t.board_size
            ))
        END AS mask
    FROM seats s, _core.read_cards(s.typed) h, _core.read_table(board, '') t
    QUALIFY _core.apart(h.mask, t.board_mask | coalesce(
        bit_or(h.mask) OVER (ORDER BY s.seat ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0
    ))
),
ranked AS (
    SELECT h.*, coalesce(f.rank, p.rank) AS rank, f.suit_mask
    FROM held h
    LEFT JOIN _core.plain_ranks p ON p.rank_key = h.rank_key
    LEFT JOIN _core.flush_ranks f ON f.suit_mask = _core.flush_mask(h.mask)
),
playing AS (
    SELECT r.seat, c.card, c.place, strpos(k.ranks, c.card[1]) AS importance
    FROM ranked r JOIN _core.classes k ON k.rank = r.rank JOIN _core.cards c ON c.mask & r.mask <> 0
    WHERE r.suit_mask IS NULL OR _core.suit_mask(r.mask, c.suit) = r.suit_mask
    QUALIFY row_number() OVER (PARTITION BY r.seat, c.rank ORDER BY c.place) <= 5 - len(replace(k.ranks, c.card[1], ''))
),
best AS (
    SELECT seat, string_agg(card, '' ORDER BY importance, place) AS best_five FROM playing GROUP BY seat
)
SELECT
    r.name AS hand,
    k.rank,
    k.category AS outcome,
    k.description,
    b.best_five,
    k.rank = min(k.rank) OVER () AS winner
FROM ranked r JOIN five_card_classes k ON k.rank = r.rank JOIN best b ON b.seat = r.seat
ORDER BY r.seat;
