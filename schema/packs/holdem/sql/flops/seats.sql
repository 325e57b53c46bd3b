-- One row for a table with no hero: the columns of read_table, and a hero's columns, empty.
CREATE MACRO _core.seat_empty(hero, board, dead) AS TABLE
SELECT *, 0::BIGINT AS hero_mask, NULL::INTEGER AS high_rank, NULL::INTEGER AS low_rank, false AS suits_assumed
FROM _core.read_table(board, dead);

-- The same with a hero. suits_assumed says that one combo stands for a starting hand.
CREATE MACRO _core.seat_taken(hero, board, dead) AS TABLE
SELECT
    h.board_mask, h.board_size, h.board_key, h.seen,
    h.mask AS hero_mask, h.high_card % 13 AS high_rank, h.low_card % 13 AS low_rank,
    h.seen = 0 AND len(_core.card_word(hero)) < 4 AS suits_assumed
FROM _core.read_hand(hero, board, dead) h;

-- One row for the known cards and a hero, who may be ''. `live` is the mask of the cards that they leave.
CREATE MACRO _core.read_seat(hero, board, dead) AS TABLE
SELECT s.*, _core.deck_without(s.seen | s.hero_mask) AS live
FROM query(format(
    'FROM _core.seat_{}({}, {}, {})',
    CASE WHEN _core.no_cards(hero) THEN 'empty' ELSE 'taken' END,
    _core.quoted(hero), _core.quoted(board), _core.quoted(dead)
)) s;

-- The rows of _core.combos in a typed range that the named seat leaves live, each with its weight.
CREATE MACRO _core.opposing_range(typed, seat_name) AS TABLE
WITH members AS (
    SELECT c.*, r.weight, s.live, s.suits_assumed, count(*) OVER (PARTITION BY c.hand_id, r.weight) = h.combos AS whole
    FROM _core.read_range(typed) r
    JOIN _core.combos c ON c.id = r.id
    JOIN _core.starting_hands h ON h.id = c.hand_id, query_table(seat_name) s
)
SELECT m.* EXCLUDE (live, suits_assumed, whole)
FROM members m
QUALIFY CASE
    WHEN m.suits_assumed AND NOT m.whole
    THEN _core.refuse(format('The range ''{}'' names suits, so give both of the hero''s suits.', typed))
    WHEN bool_or(m.mask & m.live = m.mask) OVER () THEN m.mask & m.live = m.mask
    ELSE _core.refuse(format(
        'The known cards leave no combo of ''{}'': {} is taken.', typed, _core.lowest_card(m.mask & ~m.live)
    ))
END;

-- The same for 'bigger_pair' and 'dominating', which depend on the hero's ranks and may hold no combo.
CREATE MACRO _core.relative_range(relation, seat_name) AS TABLE
SELECT c.*, 1::DOUBLE AS weight
FROM (SELECT *, high_card % 13 AS high, low_card % 13 AS low FROM _core.combos) c, query_table(seat_name) s
WHERE c.mask & s.live = c.mask AND CASE
    WHEN s.hero_mask = 0 THEN _core.refuse('''' || replace(relation, '_', '-') || ''' needs a hero to compare with.')
    WHEN relation = 'bigger_pair' OR s.high_rank = s.low_rank THEN c.high = c.low AND c.low > s.high_rank
    WHEN c.high = c.low THEN c.low >= s.low_rank
    ELSE (c.high = s.high_rank AND c.low > s.low_rank) OR (c.high > s.high_rank AND c.low IN (s.high_rank, s.low_rank))
END;
