-- Typed text with suit signs, dashes, spaces and quotes in their plain forms.
CREATE MACRO _core.tidied(typed) AS
    translate(typed::VARCHAR, {{ spelling.FANCY_CHARACTERS | literal }} || {{ spelling.INVISIBLE_CHARACTERS | literal }}, {{ spelling.TIDY_CHARACTERS | literal }});

-- Typed cards as one lower-case word: '10♥, A♠' is 'thas'.
CREATE MACRO _core.card_word(typed) AS
    regexp_replace(replace(lower(_core.tidied(typed)), '10', 't'), {{ spelling.CARD_SEPARATORS | literal }}, '', 'g');

-- Whether the text holds no card. NULL holds none.
CREATE MACRO _core.no_cards(typed) AS coalesce(_core.card_word(typed), '') = '';

-- The mask of the card that starts at a position of a card word, or 0 if none does.
CREATE MACRO _core.card_at(word, first_letter) AS (1::BIGINT << (strpos(
    '   2s 3s 4s 5s 6s 7s 8s 9s ts js qs ks as 2h 3h 4h 5h 6h 7h 8h 9h th jh qh kh ah'
    || ' 2d 3d 4d 5d 6d 7d 8d 9d td jd qd kd ad 2c 3c 4c 5c 6c 7c 8c 9c tc jc qc kc ac',
    substr(word, first_letter, 2)
) // 3)) >> 1;

-- The sum of the rank keys of a mask's cards.
CREATE MACRO _core.key_of(card_mask) AS list_sum(list_transform(
    range(13), lambda r: bit_count(card_mask & (549822930945 << r)) * (5 ^ r)::INTEGER
))::INTEGER;

-- The mask of typed cards, as a constant. It checks nothing.
CREATE MACRO _core.mask_of(typed) AS coalesce(list_bit_or(
    list_transform(regexp_extract_all(_core.card_word(typed), '..'), lambda card: _core.card_at(card, 1))
), 0);

-- One row for typed cards: their mask, size, rank_key and names in the order typed. Refuses a bad or repeated card.
CREATE MACRO _core.read_cards(typed) AS TABLE
WITH typed_cards AS (
    SELECT
        unnest(spellings) AS spelling,
        generate_subscripts(spellings, 1) AS position,
        whole
    FROM (SELECT regexp_extract_all(_core.card_word(typed), '..?') AS spellings, typed::VARCHAR AS whole)
),
summed AS (
    SELECT
        coalesce(bit_or(c.mask), 0) AS mask,
        count(*) AS size,
        coalesce(sum(c.rank_key), 0)::BIGINT AS rank_key,
        coalesce(list(c.card ORDER BY t.position), []) AS names,
        any_value(t.spelling) FILTER (c.id IS NULL) AS unknown,
        mode(c.card) AS commonest,
        any_value(t.whole) AS whole
    FROM typed_cards t LEFT JOIN _core.cards c ON lower(c.card) = t.spelling
)
SELECT s.mask, s.size, s.rank_key, s.names
FROM summed s
WHERE CASE
    WHEN s.unknown IS NOT NULL THEN _core.refuse(format(
        '''{}'' in ''{}'' is not a card. Write a rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c).',
        upper(s.unknown[1]) || s.unknown[2:], s.whole
    ))
    WHEN bit_count(s.mask) < s.size THEN _core.refuse(s.commonest || ' appears twice, and the deck has one.')
    ELSE true
END;

-- The name of the lowest card in a mask.
CREATE MACRO _core.lowest_card(card_mask) AS
    '23456789TJQKA'[bit_count((card_mask & -card_mask) - 1) % 13 + 1]
    || 'shdc'[bit_count((card_mask & -card_mask) - 1) // 13 + 1];

-- True, or refuses a card that is in both masks.
CREATE MACRO _core.apart(one_mask, other_mask) AS CASE
    WHEN one_mask & other_mask = 0 THEN true
    ELSE _core.refuse(_core.lowest_card(one_mask & other_mask) || ' appears twice, and the deck has one.')
END;

-- One row for the cards known before any hand: board_mask, board_size, board_key and, with the dead cards, seen.
-- Good cards are read while the query is planned, which is several times quicker than check_table.
CREATE MACRO _core.read_table(board, dead) AS TABLE
FROM query(list_transform(
    [[_core.mask_of(board), _core.mask_of(concat(board, ' ', dead)), strlen(_core.card_word(concat(board, ' ', dead)))]],
    lambda found: CASE
        WHEN 2 * bit_count(found[2]) = found[3] AND bit_count(found[1]) IN (0, 3, 4, 5) AND strlen(concat(_core.card_word(board))) % 2 = 0
        THEN format(
            'SELECT {}::BIGINT AS board_mask, {}::BIGINT AS board_size, {}::BIGINT AS board_key, {}::BIGINT AS seen',
            found[1], bit_count(found[1]), _core.key_of(found[1]), found[2]
        )
        ELSE format('FROM _core.check_table({}, {})', _core.quoted(board), _core.quoted(dead))
    END
)[1]);

-- The row of read_table, or an error that names the fault.
CREATE MACRO _core.check_table(board, dead) AS TABLE
SELECT b.mask AS board_mask, b.size AS board_size, b.rank_key AS board_key, b.mask | d.mask AS seen
FROM _core.read_cards(board) b, _core.read_cards(dead) d
WHERE CASE
    WHEN b.size IN (0, 3, 4, 5) THEN _core.apart(b.mask, d.mask)
    ELSE _core.refuse(format(
        'The board ''{}'' has {} cards. A board has 3, 4 or 5.', array_to_string(b.names, ''), b.size
    ))
END;
