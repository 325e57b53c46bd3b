-- Typed cards as one lower-case word, in which the joker is 'jk'.
CREATE MACRO _core.draw_word(typed) AS regexp_replace(_core.card_word(typed), 'joker|jkr|🃏|\*', 'jk', 'g');

-- The 32 holds of five typed cards: hold (its name), kept (the mask of its cards) and precedence. Among equal holds
-- the greater precedence comes first: more cards, then higher cards.
CREATE MACRO _core.holds_of(typed, wild_cards) AS TABLE
WITH dealt AS (
    SELECT regexp_extract_all(_core.draw_word(typed), '..') AS spellings, n.size AS naturals
    FROM _core.read_cards(replace(_core.draw_word(typed), 'jk', '')) n
),
checked AS (
    SELECT unnest(d.spellings) AS spelling, unnest([1, 2, 4, 8, 16]) AS bit
    FROM dealt d
    WHERE CASE
        WHEN len(d.spellings) IS DISTINCT FROM 5
            THEN _core.refuse('''' || typed || ''' is not five cards. A draw hand has five.')
        WHEN d.naturals < 4 THEN _core.refuse('The joker appears twice, and the deck has one.')
        WHEN d.naturals < 5 AND wild_cards <> 'joker' THEN _core.refuse('This game has no joker.')
        ELSE true
    END
),
named AS (
    SELECT
        t.bit,
        coalesce(c.card, 'Jk') AS card,
        coalesce(c.mask, 1::BIGINT << 52) AS mask,
        coalesce(1::BIGINT << (51 - c.place), 1::BIGINT << 52) AS height
    FROM checked t LEFT JOIN _core.cards c ON lower(c.card) = t.spelling
)
SELECT
    coalesce(string_agg(n.card, '' ORDER BY n.bit) FILTER (h.bits & n.bit > 0), 'none') AS "hold",
    sum(n.mask * sign(h.bits & n.bit))::BIGINT AS kept,
    sum(((1::BIGINT << 53) + n.height) * sign(h.bits & n.bit))::BIGINT AS precedence
FROM range(32) h(bits), named n
GROUP BY h.bits;

-- One row with the mask of a typed hold, which may be 'none' or 'all'. Refuses a card that the hand lacks.
CREATE MACRO _core.read_hold(typed_hold, typed_hand) AS TABLE
WITH spelt AS (
    SELECT
        CASE _core.draw_word(typed_hold)
            WHEN 'none' THEN ''
            WHEN 'nothing' THEN ''
            WHEN 'all' THEN _core.draw_word(typed_hand)
            WHEN '' THEN NULL
            ELSE _core.draw_word(typed_hold)
        END AS word
),
strays AS (
    SELECT
        s.word,
        list_filter(n.names, lambda name: NOT contains(_core.draw_word(typed_hand), lower(name)))[1] AS stray,
        n.mask | (contains(s.word, 'jk')::BIGINT << 52) AS mask
    FROM spelt s, _core.read_cards(replace(s.word, 'jk', '')) n
)
SELECT s.mask AS kept
FROM strays s
WHERE CASE
    WHEN s.word IS NULL THEN _core.refuse('The hold is empty. Name its cards, or give ''none''.')
    WHEN s.stray IS NOT NULL THEN _core.refuse(s.stray || ' is not in the hand, so it cannot be held.')
    WHEN len(regexp_extract_all(s.word, 'jk')) > contains(_core.draw_word(typed_hand), 'jk')::INTEGER
        THEN _core.refuse('The hold has a joker that is not in the hand.')
    ELSE true
END;

-- For each row of a table of holds_of: kept, shape and count, the draws that end in that shape. The hands that
-- contain a hold and none of its discards are found by inclusion and exclusion over the larger holds.
CREATE MACRO _core.draws_to(holds_table, wild_cards) AS TABLE
WITH suits AS (
    SELECT
        h.kept,
        list_sort([h.kept & 8191, (h.kept >> 13) & 8191, (h.kept >> 26) & 8191, (h.kept >> 39) & 8191]) AS masks
    FROM query_table(holds_table) h
),
parts AS (
    SELECT u.kept, s.id
    FROM suits u JOIN _core.subsets s
        ON s.mask = u.masks[4] + (u.masks[3] << 13) + (u.masks[2] << 26) + (u.masks[1] << 39) + (u.kept >> 52 << 52)
),
terms AS (
    SELECT h.kept, p.id, 1 - 2 * (bit_count(p.kept - h.kept) % 2) AS sign
    FROM query_table(holds_table) h JOIN parts p ON p.kept & h.kept = h.kept
)
SELECT t.kept, c.shape, t.sign * c.count AS count
FROM _core.completions c JOIN terms t ON t.id = c.subset
WHERE c.wild = wild_cards;
