-- Whether a holding belongs on a line of hit_outcomes, given as a struct.
CREATE MACRO _core.on_line(line, made_number, draw_bits) AS
    ((line.made_mask >> made_number) & 1) + (line.draw_mask & draw_bits) > 0;

-- The flush draws in one suit, from its 13-bit masks: bits 1 (flush draw), 2 (to the nuts) and 4 (backdoor).
-- The highest card off the board outweighs all the lower ones together.
CREATE MACRO _core.suit_draws(hole_suit, board_suit, cards_on_board) AS CASE
    WHEN hole_suit = 0 OR cards_on_board = 5 THEN 0
    WHEN bit_count(hole_suit | board_suit) = 4 THEN 1 + 2 * (hole_suit > xor(8191, hole_suit | board_suit))::INTEGER
    WHEN bit_count(hole_suit | board_suit) = 3 AND cards_on_board = 3 THEN 4
    ELSE 0
END;

-- The rows of a relation like live_range, each with made, draws and flush_rank on its board. The stored
-- hits of its ranks are amended for suits, with the numbers of schema/hits.py: a flush is made hand 3 and ends
-- overcards (128), and a flush draw with an open-ender or a gutshot (8, 16) is a combo draw (64).
CREATE MACRO _core.classified(holdings) AS TABLE
WITH suited AS (
    SELECT
        h.*,
        _core.flush_mask(h.mask | h.board_mask) AS flush_cards,
        _core.suit_draws(
            _core.suit_mask(h.mask, h.high_card // 13), _core.suit_mask(h.board_mask, h.high_card // 13), h.board_size
        ) | _core.suit_draws(
            _core.suit_mask(h.mask, h.low_card // 13), _core.suit_mask(h.board_mask, h.low_card // 13), h.board_size
        ) AS flush_draws
    FROM query_table(holdings) h
)
SELECT
    s.*,
    CASE WHEN f.rank <= 10 THEN 0 WHEN f.rank > 10 THEN 3 ELSE r.made[s.rank_pair] END AS made,
    (r.draws[s.rank_pair] & CASE WHEN f.rank IS NULL THEN 255 ELSE 127 END)
        + s.flush_draws
        + CASE WHEN r.draws[s.rank_pair] & 24 > 0 THEN 64 * (s.flush_draws & 1) ELSE 0 END AS draws,
    f.rank AS flush_rank
FROM suited s
JOIN _core.rank_hits r ON r.rank_key = s.board_key
LEFT JOIN _core.flush_ranks f ON f.suit_mask = s.flush_cards;

-- made, draws and count over all flops, from the stored counts. There is no one combo to name.
CREATE MACRO _core.hit_stored(hand_range, board, dead) AS TABLE
SELECT h.made, h.draws, r.weight * h.count AS count, NULL::SMALLINT AS combo_id
FROM (SELECT hand_id, fsum(weight) AS weight FROM _core.counted_range(hand_range, board, dead) GROUP BY hand_id) r
JOIN _core.hand_hits h ON h.hand_id = r.hand_id;

-- The same on a known board, with a row for each combo.
CREATE MACRO _core.hit_on_board(hand_range, board, dead) AS TABLE
WITH live_combos AS (FROM _core.live_range(hand_range, board, dead))
SELECT c.made, c.draws, c.weight AS count, c.id AS combo_id FROM _core.classified('live_combos') c;

-- The same over the flops that dead cards leave. A stored holding stands for one real deal under each renaming
-- of suits that leads to it both from a live flop and from a combo of the range, so masks of renamings count them.
CREATE MACRO _core.hit_with_dead(hand_range, board, dead) AS TABLE
WITH live_combos AS MATERIALIZED (FROM _core.live_range(hand_range, board, dead)),
from_range AS (
    SELECT n.renamed AS combo, r.weight, bit_or(1 << n.renaming::INTEGER) AS renamings
    FROM live_combos r JOIN _core.combo_renamings n ON n.combo = r.id
    GROUP BY ALL
),
from_flops AS (
    SELECT n.flop, bit_or(1 << n.renaming::INTEGER) AS renamings
    FROM _core.flop_renamings n
    WHERE n.mask & (SELECT any_value(seen) FROM live_combos) = 0
    GROUP BY ALL
)
SELECT h.made, h.draws, r.weight * sum(bit_count(r.renamings & f.renamings)) AS count, NULL::SMALLINT AS combo_id
FROM _core.flop_holdings h JOIN from_range r ON r.combo = h.combo JOIN from_flops f ON f.flop = h.flop
GROUP BY h.made, h.draws, r.weight;

-- The made hands and draws of a hand or range: over all flops or, with a board, over its combos, which `hands`
-- and `combos` then list. A made hand's count is for exactly that hand. Draws overlap the made hands.
CREATE MACRO ask_hit(hand_range, board := '', dead := '') AS TABLE
WITH holdings AS (
    FROM query(format(
        'FROM _core.hit_{}({}, {}, {})',
        CASE
            WHEN NOT _core.no_cards(board) THEN 'on_board'
            WHEN NOT _core.no_cards(dead) THEN 'with_dead'
            ELSE 'stored'
        END,
        _core.quoted(hand_range), _core.quoted(board), _core.quoted(dead)
    ))
),
lines AS (
    SELECT
        o.id, o.outcome, o.kind,
        coalesce(fsum(h.count), 0) AS count,
        list(c.combo ORDER BY c.id) FILTER (c.id IS NOT NULL) AS combos,
        list(c.hand ORDER BY c.rank_key DESC, c.hand DESC) FILTER (c.id IS NOT NULL) AS hands
    FROM _core.hit_outcomes o
    LEFT JOIN holdings h ON _core.on_line(o, h.made, h.draws)
    LEFT JOIN _core.combos c ON c.id = h.combo_id
    GROUP BY ALL
),
summed AS (
    SELECT
        *,
        CASE WHEN kind = 'made' THEN sum(count) OVER (ORDER BY id) END AS or_better_count,
        coalesce(
            nullif(sum(count) FILTER (kind = 'made') OVER (), 0), _core.refuse('Too few cards are left to deal a flop.')
        ) AS total
    FROM lines
)
SELECT
    outcome,
    count,
    total,
    least(count / total, 1) AS probability,
    _core.odds_against(least(count, total), total) AS odds_against,
    kind,
    or_better_count,
    or_better_count / greatest(total, or_better_count) AS or_better_probability,
    _core.without_repeats(coalesce(hands, [])) AS hands,
    coalesce(combos, []) AS combos
FROM summed
ORDER BY id;

-- A list with each item once, where it first came.
CREATE MACRO _core.without_repeats(items) AS list_filter(items, lambda item, place: list_position(items, item) = place);
