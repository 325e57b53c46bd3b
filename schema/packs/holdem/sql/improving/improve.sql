-- Every way to add none, one or two cards to those seen: mask and rank_key.
CREATE MACRO _core.runouts() AS TABLE
SELECT 0 AS size, 0::BIGINT AS mask, 0 AS rank_key
UNION ALL SELECT 1, mask, rank_key FROM _core.cards
UNION ALL SELECT 2, mask, rank_key FROM _core.combos;

-- How many of a combo's two ranks lie in a class's pairs or trips.
CREATE MACRO _core.hole_cards_in(made_mask, high_id, low_id) AS
    ((made_mask >> (high_id % 13)) & 1) + ((made_mask >> (low_id % 13)) & 1);

-- level, hole_cards and count before the flop, from the stored counts.
CREATE MACRO _core.improve_stored(hand_range, board, dead, street) AS TABLE
SELECT i.level, i.hole_cards, r.weight * i.count AS count
FROM _core.counted_range(hand_range, board, dead) r JOIN _core.improvements i ON i.hand_id = r.hand_id
WHERE i.board_size = _core.board_size(street);

-- The same from a known board, by ranking every runout.
CREATE MACRO _core.improve_from_board(hand_range, board, dead, street) AS TABLE
WITH hands AS (
    SELECT r.*, _core.board_size(street) - r.board_size AS to_come
    FROM _core.live_range(hand_range, board, dead) r, _core.checked(CASE
        WHEN _core.board_size(street) >= bit_count(_core.mask_of(board)) THEN true
        ELSE _core.refuse('The board ''' || board || ''' is already past the ' || street || '.')
    END)
),
deals AS (
    SELECT
        h.weight, h.high_card, h.low_card,
        h.rank_key + h.board_key + o.rank_key AS rank_key,
        _core.flush_mask(h.mask | h.board_mask | o.mask) AS suit_mask
    FROM hands h JOIN _core.runouts() o ON o.size = h.to_come AND o.mask & (h.mask | h.seen) = 0
)
SELECT k.level, _core.hole_cards_in(k.made_ranks, d.high_card, d.low_card) AS hole_cards, d.weight AS count
FROM deals d
JOIN _core.plain_ranks p ON p.rank_key = d.rank_key
LEFT JOIN _core.flush_ranks f ON f.suit_mask = d.suit_mask
JOIN _core.classes k ON k.rank = coalesce(f.rank, p.rank);

-- The same before the flop with dead cards. Each multiset of ranks is counted as if it made no flush, and then
-- the boards that do make one are moved from their plain class to their flush class.
CREATE MACRO _core.improve_with_dead(hand_range, board, dead, street) AS TABLE
WITH hands AS MATERIALIZED (
    SELECT r.*, _core.deck_without(r.seen | r.mask) AS live FROM _core.live_range(hand_range, board, dead) r
),
rank_pairs AS (
    SELECT
        rank_key, sum(weight) AS weight,
        min(id) AS id, arg_min(live, id) AS live, arg_min(high_card, id) AS high_card, arg_min(low_card, id) AS low_card
    FROM hands
    GROUP BY rank_key
),
suit_holdings AS (
    SELECT
        h.rank_key,
        _core.suit_mask(h.mask, s.suit) AS held,
        _core.suit_mask(h.live, s.suit) AS live_in_suit,
        any_value(h.live & ~(8191::BIGINT << (13 * s.suit))) AS live_off_suit,
        sum(h.weight) AS weight
    FROM hands h, range(4) s(suit)
    GROUP BY h.rank_key, s.suit, held, live_in_suit
),
flushes AS MATERIALIZED (
    SELECT h.*, s.rank_key AS suited_key, _core.board_size(street) - s.size AS rest_size, f.rank
    FROM suit_holdings h
    JOIN _core.suit_sets s ON s.size >= 3 AND s.suit_mask & h.live_in_suit = s.suit_mask
    JOIN _core.flush_ranks f ON f.suit_mask = s.suit_mask | h.held
),
flush_boards AS MATERIALIZED (
    SELECT
        f.rank_key, f.suited_key + rest.rank_key AS board_key, f.rank <= 10 AS straight_flush,
        sum(f.weight * _core.ways_to_deal_two(rest, f.live_off_suit)) AS count
    FROM flushes f JOIN _core.rank_sets rest ON rest.size = f.rest_size
    GROUP BY ALL
),
plain_boards AS (
    SELECT h.rank_key, b.rank_key AS board_key, h.weight * _core.ways_to_deal(b, h.live) AS count
    FROM rank_pairs h, _core.rank_sets b
    WHERE b.size = _core.board_size(street)
    UNION ALL
    SELECT rank_key, board_key, -count FROM flush_boards
)
SELECT k.level, _core.hole_cards_in(k.made_ranks, h.high_card, h.low_card) AS hole_cards, b.count
FROM plain_boards b
JOIN rank_pairs h ON h.rank_key = b.rank_key
JOIN _core.plain_ranks p ON p.rank_key = b.rank_key + b.board_key
JOIN _core.classes k ON k.rank = p.rank
WHERE b.count <> 0
UNION ALL
SELECT CASE WHEN straight_flush THEN 8 ELSE 5 END, 0, count FROM flush_boards;

-- The category that a hand or range holds at a street. With detail, pairs and trips are split by the hole
-- cards in them.
CREATE MACRO ask_improve(hand_range, board := '', dead := '', street := 'river', detail := false) AS TABLE
WITH counted AS (
    SELECT level, hole_cards, fsum(count) AS count
    FROM query(format(
        'FROM _core.improve_{}({}, {}, {}, {})',
        CASE
            WHEN NOT _core.no_cards(board) THEN 'from_board'
            WHEN NOT _core.no_cards(dead) THEN 'with_dead'
            ELSE 'stored'
        END,
        _core.quoted(hand_range), _core.quoted(board), _core.quoted(dead), _core.quoted(street)
    ))
    GROUP BY ALL
),
outcomes AS (
    SELECT
        CASE WHEN detail THEN d.outcome ELSE g.category END AS outcome,
        max(3 * d.level + d.hole_cards) AS position,
        coalesce(sum(c.count), 0) AS count
    FROM _core.details d JOIN _core.categories g USING (level) LEFT JOIN counted c USING (level, hole_cards)
    GROUP BY ALL
),
summed AS (
    SELECT
        *,
        coalesce(nullif(sum(count) OVER (), 0), _core.refuse('Too few cards are left to deal the board.')) AS total,
        sum(count) OVER (ORDER BY position DESC) AS or_better_count
    FROM outcomes
)
SELECT
    outcome, count, total, count / total AS probability, _core.odds_against(count, total) AS odds_against,
    or_better_count, or_better_count / total AS or_better_probability
FROM summed
ORDER BY position DESC;
