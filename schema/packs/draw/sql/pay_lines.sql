CREATE VIEW paytables AS
SELECT paytable, outcome, pays, name, wild FROM _core.paytables ORDER BY paytable, position;

-- The 13-bit mask of ranks and spans of ranks, such as 'A2-4'. No ranks means all.
CREATE MACRO _core.ranks_in(spans) AS list_bit_or(list_transform(
    list_transform(
        regexp_extract_all(coalesce(nullif(spans, ''), '2-A'), '.(?:-.)*'),
        lambda span: [strpos('23456789TJQKA', span[1]), strpos('23456789TJQKA', span[-1])]
    ),
    lambda ends: (1 << list_max(ends)) - (1 << (list_min(ends) - 1))
));

-- The lines of a built-in pay table, given by name, or of a map from the names of hands to their pays: line, outcome,
-- deck, stake, millionths (the pay), and the hands named, as level, ranks, kickers, or_better and wilds.
CREATE MACRO _core.read_paytable(typed, wild_cards, coins_bet) AS TABLE
WITH given AS (
    SELECT
        try_cast(typed AS MAP(VARCHAR, VARCHAR)) AS own,
        trim(regexp_replace(lower(typed::VARCHAR), '[^a-z0-9]+', '-', 'g'), '-') AS game,
        coalesce(lower(wild_cards), 'none') AS deck,
        try_cast(coins_bet AS DOUBLE) AS stake
),
entries AS (
    SELECT unnest(map_keys(g.own)) AS outcome, unnest(map_values(g.own)) AS pay, g.deck FROM given g
),
written AS (
    SELECT p.outcome, p.pays AS pay, p.wild AS deck, p.form FROM _core.paytables p JOIN given g ON g.game = p.paytable
    UNION ALL
    SELECT
        e.outcome,
        try_cast(e.pay AS DOUBLE),
        e.deck,
        list_reduce(
            list_prepend(lower(_core.tidied(e.outcome)), r.patterns),
            lambda form, pattern, step: regexp_replace(form, pattern, r.replacements[step - 1], 'g')
        )
    FROM entries e, _core.pay_grammar r
),
matched AS (
    SELECT
        w.*,
        list_position(r.categories, regexp_extract(w.form, r.form, 1)) - 1 AS level,
        _core.ranks_in(regexp_extract(w.form, r.form, 2)) AS named_ranks,
        _core.ranks_in(regexp_extract(w.form, r.form, 3)) AS kickers,
        regexp_extract(w.form, r.form, 4) = '+' AS or_better,
        lower(regexp_extract(w.form, r.form, 5)) AS wilds
    FROM written w, _core.pay_grammar r
),
lines AS (
    SELECT m.*, CASE WHEN m.or_better THEN 8192 - (m.named_ranks & -m.named_ranks) ELSE m.named_ranks END AS ranks
    FROM matched m
)
SELECT
    row_number() OVER (ORDER BY l.pay DESC, l.level DESC, bit_count(l.kickers), bit_count(l.ranks), l.outcome) AS line,
    l.outcome, l.deck, g.stake, try_cast(l.pay * 1e6 AS BIGINT) AS millionths,
    l.level, l.ranks, l.kickers, l.or_better, l.wilds
FROM given g LEFT JOIN lines l ON true
QUALIFY CASE
    WHEN l.outcome IS NULL THEN _core.refuse(
        '''' || typed::VARCHAR || ''' is not a pay table. Give a name from the paytables view, or a map of pays.'
    )
    WHEN g.own IS NULL AND (g.stake <> 1 OR (wild_cards IS NOT NULL AND g.deck <> l.deck))
        THEN _core.refuse('A built-in pay table sets its own wild and coins. Leave them out.')
    WHEN g.deck NOT IN ('none', 'deuces', 'joker')
        THEN _core.refuse('wild is ''' || g.deck || '''. Choose deuces, joker or none.')
    WHEN NOT coalesce(g.stake BETWEEN 1 AND 1000 AND g.stake = floor(g.stake), false)
        THEN _core.refuse('coins is ' || coins_bet || '. Give a whole number from 1 to 1,000.')
    WHEN l.level IS NULL OR (l.kickers < 8191 AND (l.level <> 7 OR bit_count(l.named_ranks | l.kickers) = 1))
        THEN _core.refuse('''' || l.outcome || ''' is not a paying hand. Try ''full house'' or ''four aces''.')
    WHEN NOT coalesce(l.pay BETWEEN 0 AND 1e9, false)
        THEN _core.refuse('The pay for ''' || l.outcome || ''' must be a number from 0 to 1,000,000,000.')
    WHEN l.deck = 'none' AND (l.level = 9 OR l.wilds = 'wild')
        THEN _core.refuse('''' || l.outcome || ''' needs wild cards. Set wild to ''deuces'' or ''joker''.')
    WHEN count(*) OVER (PARTITION BY l.level, l.ranks, l.kickers, CASE WHEN l.deck <> 'none' THEN l.wilds END) > 1
        THEN _core.refuse('''' || l.outcome || ''' names the same hands as another line. Keep one.')
    ELSE true
END;

-- For a table of read_paytable: each paying shape, with its line and millionths. A hand is paid by the narrowest line
-- that names it or, with none, by the best that it also makes. Wild cards play as whatever pays most.
CREATE MACRO _core.paying_shapes(lines_table) AS TABLE
WITH fitting AS (
    SELECT
        m.id,
        l.line,
        CASE
            WHEN l.level = m.level THEN [bit_count(l.ranks), bit_count(l.kickers), (l.wilds = '')::TINYINT]
        END AS breadth
    FROM _core.made_hands m, query_table(lines_table) l
    WHERE l.wilds <> CASE WHEN m.wilds = 0 THEN 'wild' ELSE 'natural' END AND CASE
        WHEN l.or_better AND l.level < m.level THEN true
        WHEN (l.ranks >> m.rank) & 1 = 0 THEN false
        WHEN l.level = m.level THEN m.kicker IS NULL OR (l.kickers >> m.kicker) & 1 = 1
        ELSE (m.includes >> l.level) & 1 = 1 AND l.kickers = 8191
    END
),
paid AS (
    SELECT f.id, first(f.line ORDER BY f.breadth NULLS LAST, f.line) AS line FROM fitting f GROUP BY f.id
),
best AS (
    SELECT s.shape, min(p.line) AS line FROM _core.substitutions s JOIN paid p ON p.id = s.made_hand GROUP BY s.shape
)
SELECT b.shape, b.line, l.millionths FROM best b JOIN query_table(lines_table) l USING (line);
