-- What `pokerdb annotate` runs. These macros live in its connection alone, and read a batch of the user's rows:
-- played(place, hero, villain, board, flop, turn, river, pot, won, overflows).

-- A cell for a message: short, and with nothing that a terminal would act on.
CREATE TEMP MACRO shown(typed) AS
    '''' || regexp_replace(left(typed, 40), '\pC', '?', 'g') || if(length(typed) > 40, '...', '') || '''';

-- The number that digits mean if their decimal mark is a point, or NULL.
CREATE TEMP MACRO with_point(digits) AS CASE
    WHEN regexp_full_match(digits, '[-+]?([0-9]*|[1-9][0-9]{0,2}([, ][0-9]{3})+)(\.[0-9]*)?(e[-+]?[0-9]{1,2})?')
    THEN try_cast(replace(replace(digits, ',', ''), ' ', '') AS DOUBLE)
END;

-- Each distinct amount, read both ways. A cell that is stored as a number has only one reading.
CREATE TEMP MACRO amount_readings() AS TABLE
WITH cells AS (
    SELECT 'pot' AS field, pot::VARCHAR AS typed, typeof(pot) = 'VARCHAR' AS is_text FROM played
    UNION
    SELECT 'won', won::VARCHAR, typeof(won) = 'VARCHAR' FROM played
),
plain AS (
    SELECT *, trim(lower(CASE
        WHEN regexp_full_match(typed, '[0-9.,]*') THEN typed
        ELSE translate(_core.tidied(typed), '０１２３４５６７８９．，', '0123456789.,')
    END)) AS word
    FROM cells
),
-- Accountants put a loss in brackets, and write a dash for zero or for no cents.
dressed AS (
    SELECT * REPLACE (regexp_replace(word, '^([^(]*)\((.*)\)([^)]*)$', '-\1\2\3') AS word)
    FROM plain
    WHERE NOT regexp_full_match(word, '[0-9.,]*')
),
bare AS (
    SELECT *, '' AS unit, word AS digits FROM plain WHERE regexp_full_match(word, '[0-9.,]+')
    UNION ALL BY NAME
    SELECT
        *,
        rtrim(regexp_extract(word, {{UNIT}}), '.') AS unit,
        trim(regexp_replace(word, '^([-+]?) *(?:' || {{UNIT}} || ') *|(?:' || {{UNIT}} || ')$', '\1')) AS figure,
        if(figure = '-', '0', regexp_replace(figure, '[.,]-$', '')) AS digits
    FROM dressed
)
SELECT
    field,
    typed,
    unit,
    with_point(digits) AS by_point,
    with_point(if(is_text, replace(replace(replace(digits, '.', '_'), ',', '.'), '_', ','), digits)) AS by_comma
FROM bare;

-- The decimal marks and units that the amounts show, and what the hands' won cells seem to be.
CREATE TEMP MACRO amount_evidence() AS TABLE
WITH amounts AS MATERIALIZED (SELECT *, least(by_point, by_comma) AS amount FROM amount_readings()),
writing AS (
    SELECT
        bool_or(by_point IS NOT NULL AND by_comma IS NULL) AS point,
        bool_or(by_comma IS NOT NULL AND by_point IS NULL) AS comma,
        list(DISTINCT unit) FILTER (unit <> '' AND amount IS NOT NULL) AS units
    FROM amounts
),
hands AS (
    SELECT
        p.amount AS pot,
        w.amount AS won,
        regexp_full_match(trim(w.typed), '(?i)true|false|y|yes|n|no|w|win|won|l|loss|lose|lost') AS is_word
    FROM played r
    JOIN (FROM amounts WHERE field = 'won') w ON w.typed = r.won::VARCHAR
    LEFT JOIN (FROM amounts WHERE field = 'pot') p ON p.typed = r.pot::VARCHAR
    WHERE trim(r.villain::VARCHAR) <> ''
),
meaning AS (
    SELECT
        bool_or(won < 0) AS negative,
        bool_or(is_word OR (won = 1 AND pot > 4)) AS flag,
        bool_or(won NOT IN (0, 0.5, 1)) AS money
    FROM hands
)
FROM writing, meaning;

CREATE TEMP MACRO street(typed) AS if(lower(trim(typed::VARCHAR)) IN ('none', 'preflop'), NULL, typed::VARCHAR);

CREATE TEMP MACRO deals() AS TABLE
SELECT * REPLACE (coalesce(board::VARCHAR, concat_ws(' ', street(flop), street(turn), street(river))) AS board)
FROM played;

-- Each distinct cell of cards: as cards, as the starting hands that it names, or what is wrong with it.
CREATE TEMP MACRO card_readings() AS TABLE
WITH words AS (
    SELECT typed, _core.column_word(typed) AS word
    FROM (SELECT DISTINCT unnest([hero::VARCHAR, villain::VARCHAR, board::VARCHAR]) AS typed FROM deals())
),
split AS (
    SELECT typed, word, list_transform(regexp_extract_all(word, '(?s)..?'), lambda c: upper(c[1]) || c[2:]) AS cards
    FROM words
    WHERE word <> ''
),
names AS (
    SELECT lower(spelling) AS word, list(DISTINCT hand) AS hands
    FROM (
        SELECT hand, unnest([hand, hand[1:2], hand[2] || hand[1] || hand[3], hand[2] || hand[1]]) AS spelling
        FROM starting_hands
    )
    GROUP BY ALL
)
SELECT
    s.typed,
    s.word,
    s.cards,
    n.hands,
    list_filter(s.cards, lambda c: NOT regexp_full_match(c, '[2-9TJQKA][shdc]'))[1] AS unknown
FROM split s LEFT JOIN names n USING (word);

CREATE TEMP MACRO unknown_card(field, reading) AS
    field || ' ' || shown(reading.typed) || ' has ' || shown(reading.unknown)
    || ', which is not a card. Write a rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c).';

CREATE TEMP MACRO hand_fault(field, reading, has_board) AS CASE
    WHEN reading.typed IS NULL THEN field || ' is empty. Give two cards, such as AhKd.'
    WHEN reading.hands IS NOT NULL THEN
        if(has_board, field || ' ' || shown(reading.typed) || ' needs its suits when there is a board, as in AhKd.', NULL)
    WHEN reading.unknown IS NOT NULL THEN unknown_card(field, reading)
    WHEN len(reading.cards) <> 2 THEN field || ' ' || shown(reading.typed) || ' is not two cards, such as AhKd.'
END;

CREATE TEMP MACRO board_fault(reading) AS CASE
    WHEN reading.unknown IS NOT NULL THEN unknown_card('board', reading)
    WHEN len(reading.cards) NOT BETWEEN 3 AND 5 THEN 'board ' || shown(reading.typed) || ' is not 3, 4 or 5 cards.'
END;

CREATE TEMP MACRO repeat_fault(cards) AS CASE
    WHEN list_unique(cards) < len(cards)
    THEN list_mode(cards) || ' appears twice, and the deck has one. Change one of them.'
END;

CREATE TEMP MACRO preflop_category(word, hands) AS if(word[1] = word[if(hands IS NULL, 3, 2)], 'pair', 'high_card');

-- Each row's equity, categories, luck and error, in order. decimal_mark is 'point', 'comma' or NULL for unknown.
-- Luck is left empty unless won holds takings.
CREATE TEMP MACRO annotated(decimal_mark, holds_takings) AS TABLE
WITH readings AS MATERIALIZED (FROM card_readings()),
amounts AS MATERIALIZED (
    SELECT
        field,
        typed,
        CASE
            WHEN by_point <> by_comma THEN CASE decimal_mark WHEN 'point' THEN by_point WHEN 'comma' THEN by_comma END
            ELSE coalesce(by_point, by_comma)
        END AS amount,
        field || ' ' || shown(typed) || CASE
            WHEN amount < 0 THEN ' is negative. pot is the whole pot, and won is what the hero took from it: 0 for a loss.'
            WHEN amount IS NOT NULL THEN NULL
            WHEN by_point <> by_comma THEN ' can be read two ways. Say which with --decimal point or --decimal comma.'
            ELSE ' is not an amount. Write a number, such as 12.50.'
        END AS fault
    FROM amount_readings()
),
checked AS MATERIALIZED (
    SELECT
        r.place,
        h.word AS hero,
        v.word AS villain,
        coalesce(b.word, '') AS board,
        h.hands AS hero_hands,
        v.hands AS villain_hands,
        p.amount AS pot,
        w.amount AS won,
        coalesce(
            if(r.overflows, 'The row has more cells than the header. Put quotes round a cell that holds the separator.', NULL),
            hand_fault('hero', h, b.typed IS NOT NULL),
            hand_fault('villain', v, b.typed IS NOT NULL),
            board_fault(b),
            repeat_fault(list_concat(if(h.hands IS NULL, h.cards, []), if(v.hands IS NULL, v.cards, []), b.cards))
        ) AS card_fault,
        coalesce(
            p.fault,
            w.fault,
            if(w.amount > p.amount * (1 + 1e-9), 'won is more than pot. pot is the whole pot, with both players'' chips.', NULL)
        ) AS amount_fault
    FROM deals() r
    LEFT JOIN readings h ON h.typed = r.hero::VARCHAR
    LEFT JOIN readings v ON v.typed = r.villain::VARCHAR
    LEFT JOIN (FROM readings WHERE word NOT IN ('preflop', 'none')) b ON b.typed = r.board::VARCHAR
    LEFT JOIN (FROM amounts WHERE field = 'pot') p ON p.typed = r.pot::VARCHAR
    LEFT JOIN (FROM amounts WHERE field = 'won') w ON w.typed = r.won::VARCHAR
),
-- Materialised, so that no bad row reaches hand_equity or hand_rank, which would raise.
with_suits AS MATERIALIZED (
    FROM checked WHERE card_fault IS NULL AND hero_hands IS NULL AND villain_hands IS NULL
),
with_board AS MATERIALIZED (FROM with_suits WHERE board <> ''),
-- A starting hand has every suit alike, so against one a combo does as well as its own starting hand.
without_suits AS (
    SELECT c.place, coalesce(c.hero_hands, [h.hand]) AS heroes, coalesce(c.villain_hands, [v.hand]) AS villains
    FROM checked c
    LEFT JOIN (SELECT hand, unnest([lower(combo), lower(low_card || high_card)]) AS word FROM combos) h ON h.word = c.hero
    LEFT JOIN (SELECT hand, unnest([lower(combo), lower(low_card || high_card)]) AS word FROM combos) v ON v.word = c.villain
    WHERE c.card_fault IS NULL AND (c.hero_hands IS NOT NULL OR c.villain_hands IS NOT NULL)
),
equities AS (
    SELECT s.place, hand_equity(s.hero, s.villain, s.board) AS equity FROM with_suits s
    UNION ALL
    SELECT m.place, sum(e.wins + e.ties / 2) / sum(e.total)
    FROM (SELECT place, hero, unnest(villains) AS villain FROM (SELECT *, unnest(heroes) AS hero FROM without_suits)) m
    JOIN preflop_equity e USING (hero, villain)
    GROUP BY m.place
),
ranks AS (
    SELECT s.place, hand_rank(s.hero || s.board) AS hero_rank, hand_rank(s.villain || s.board) AS villain_rank
    FROM with_board s
)
SELECT
    e.equity,
    if(c.card_fault IS NULL, coalesce(h.category, preflop_category(c.hero, c.hero_hands)), NULL) AS hero_category,
    if(c.card_fault IS NULL, coalesce(v.category, preflop_category(c.villain, c.villain_hands)), NULL) AS villain_category,
    if(c.amount_fault IS NULL, e.equity * c.pot, NULL) AS expected_winnings,
    if(holds_takings, c.won - expected_winnings, NULL) AS luck,
    if(e.equity IS NOT NULL, length(c.board) = 10, NULL) AS is_complete,
    -- A profit is about half of the pot. So is a split, which a hand with even chances may well be.
    if(luck IS NOT NULL AND c.won > 0 AND e.equity <> 0.5, c.won < 0.75 * c.pot, NULL) AS is_part_win,
    coalesce(c.card_fault, c.amount_fault) AS error
FROM checked c
LEFT JOIN equities e USING (place)
LEFT JOIN ranks k USING (place)
LEFT JOIN five_card_classes h ON h.rank = k.hero_rank
LEFT JOIN five_card_classes v ON v.rank = k.villain_rank
ORDER BY c.place;
