-- A typed weight as a number from 0 to 1. It is a percentage if `in_percent` or if it ends in '%'.
CREATE MACRO _core.read_weight(amount, in_percent) AS CASE
    WHEN NOT regexp_full_match(amount, {{ spelling.NUMBER | literal }} || '%?') THEN NULL
    WHEN NOT (in_percent OR ends_with(amount, '%')) THEN try_cast(amount AS DOUBLE)
    WHEN amount ILIKE '%e%' THEN try_cast(rtrim(amount, '%') AS DOUBLE) / 100
    ELSE try_cast(rtrim(amount, '%') || 'e-2' AS DOUBLE)
END;

-- The terms of a typed range, in order: position, token, spelling and weight. Refuses a bad weight.
CREATE MACRO _core.range_tokens(typed) AS TABLE
WITH tidy AS (
    SELECT regexp_replace(_core.tidied(typed), {{ spelling.LOOSE_SPACES | literal }}, '\1\2\3\4', 'g') AS line
),
pieces AS (
    SELECT unnest(found) AS piece, generate_subscripts(found, 1) AS piece_number
    FROM (
        SELECT CASE
            WHEN regexp_matches(line, {{ spelling.DECIMAL_COMMA | literal }}) THEN _core.refuse(format(
                '''{}'' looks like a decimal comma. Write the weight with a point, or a space after the comma.',
                rtrim(regexp_extract(line, {{ spelling.DECIMAL_COMMA | literal }}), ' ,;')
            ))
            ELSE regexp_extract_all(line, {{ spelling.PIECE | literal }})
        END AS found
        FROM tidy
    )
),
grouped AS (
    SELECT
        piece,
        piece_number,
        regexp_extract(piece, '^' || {{ spelling.ROUND_GROUP | literal }} || '$', ['amount', 'body']) AS round_group,
        regexp_extract(piece, '^' || {{ spelling.SQUARE_GROUP | literal }} || '$', ['amount', 'body', 'closing']) AS square_group
    FROM pieces
),
tokens AS (
    SELECT *, unnest(found) AS token, piece_number * 100000 + generate_subscripts(found, 1) AS position
    FROM (
        SELECT *, CASE
            WHEN group_amount IS NULL THEN [piece]
            WHEN NOT regexp_matches(group_body, '[^ ,;]') OR group_body SIMILAR TO '.*[:@].*'
                OR try_cast(square_group.amount AS DOUBLE) <> try_cast(square_group.closing AS DOUBLE)
            THEN _core.refuse('''' || piece || ''' is not a weighted group. Write it like 0.5(QQ,JJ) or [50]QQ,JJ[/50].')
            ELSE regexp_extract_all(group_body, {{ spelling.TERM | literal }})
        END AS found
        FROM (
            SELECT
                *,
                nullif(concat(round_group.amount, nullif(square_group.amount, '') || '%'), '') AS group_amount,
                concat(round_group.body, square_group.body) AS group_body
            FROM grouped
        )
    )
),
weighed AS (
    SELECT position, piece, token, parts.term, _core.read_weight(amount, parts.sign = '@') AS weight
    FROM (
        SELECT *, coalesce(group_amount, CASE WHEN parts.sign = '' THEN '1' ELSE parts.amount END) AS amount
        FROM (SELECT *, regexp_extract(token, '^([^:@]*)([:@]?)(.*)$', ['term', 'sign', 'amount']) AS parts FROM tokens)
    )
)
SELECT
    position,
    token,
    CASE
        WHEN regexp_full_match(lower(term), {{ spelling.TOP_PERCENT | literal }}) THEN lower(term)
        WHEN regexp_full_match(term, {{ spelling.TWO_CARDS | literal }}) THEN _core.card_word(term)
        ELSE replace(lower(term), '10', 't')
    END AS spelling,
    CASE
        WHEN weight <= 1 THEN weight
        ELSE _core.refuse('''' || piece || ''' needs a weight from 0 to 1, or from 0 to 100 as a percentage.')
    END AS weight
FROM weighed;

-- Refuses a term.
CREATE MACRO _core.refuse_term(token) AS _core.refuse(
    '''' || token || ''' is not a hand or a range term. Terms look like AhKd, AKs, TT+, A5s-A2s or random.'
);

-- The combos of a typed range: id and weight. Refuses a bad term and an empty range.
-- One clean term skips the tokeniser, which takes longer to plan than most questions do.
CREATE MACRO _core.read_range(typed) AS TABLE
FROM query(format(
    'FROM _core.read_{}({})',
    CASE WHEN regexp_full_match(typed::VARCHAR, '[2-9A-Za-z]+[+]?') THEN 'term' ELSE 'terms' END,
    _core.quoted(typed)
));

-- read_range for one clean term.
CREATE MACRO _core.read_term(typed) AS TABLE
SELECT unnest(coalesce(any_value(r.combos), _core.refuse_term(typed))) AS id, 1::DOUBLE AS weight
FROM _core.range_terms r
WHERE r.spelling = lower(typed);

-- read_range for any text.
CREATE MACRO _core.read_terms(typed) AS TABLE
WITH members AS (
    SELECT
        t.position,
        t.weight,
        unnest(coalesce(r.combos, top.combos, _core.refuse_term(t.token))) AS id
    FROM _core.range_tokens(typed) t
    LEFT JOIN _core.range_terms r ON r.spelling = t.spelling
    LEFT JOIN _core.top_percents top
        ON try_cast(regexp_extract(t.spelling, '^' || {{ spelling.TOP_PERCENT | literal }} || '$', 1) AS DOUBLE) * 1326 > top.above
        AND try_cast(regexp_extract(t.spelling, '^' || {{ spelling.TOP_PERCENT | literal }} || '$', 1) AS DOUBLE) * 1326 <= top.up_to
),
weighted AS (
    SELECT m.id, arg_max(m.weight, m.position) AS weight FROM members m GROUP BY m.id
)
SELECT unnest(coalesce(
    list({'id': w.id, 'weight': w.weight}) FILTER (w.weight > 0),
    _core.refuse('The range ''' || typed || ''' holds no combo.')
), recursive := true)
FROM weighted w;

-- The rows of _core.combos in a typed range, each with its weight and the columns of read_table, less those that
-- the known cards block. Refuses a range that they empty.
CREATE MACRO _core.live_range(typed, board, dead) AS TABLE
SELECT c.*, r.weight, t.*
FROM _core.read_range(typed) r JOIN _core.combos c ON c.id = r.id, _core.read_table(board, dead) t
QUALIFY CASE
    WHEN bool_or(c.mask & t.seen = 0) OVER () THEN c.mask & t.seen = 0
    ELSE _core.refuse(format(
        'The known cards leave no combo of ''{}'': {} is taken.', typed, _core.lowest_card(c.mask & t.seen)
    ))
END;

-- As live_range, but a lone starting hand with no other card known is one combo, as in printed tables.
CREATE MACRO _core.counted_range(typed, board, dead) AS TABLE
SELECT r.*
FROM _core.live_range(typed, board, dead) r JOIN _core.starting_hands h ON h.id = r.hand_id
QUALIFY r.id = h.first_combo OR NOT (
    r.seen = 0
    AND min(r.hand_id) OVER () = max(r.hand_id) OVER ()
    AND sum(r.weight) OVER () = h.combos
);

-- As counted_range, where one combo is needed.
CREATE MACRO _core.read_hand(typed, board, dead) AS TABLE
SELECT r.*
FROM _core.counted_range(typed, board, dead) r
QUALIFY CASE
    WHEN count(*) OVER () = 1 THEN true
    ELSE _core.refuse(format('''{}'' is more than one hand here. Give both suits, as in {}.', typed, r.combo))
END;
