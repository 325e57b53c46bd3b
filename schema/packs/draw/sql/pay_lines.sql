{% set every_rank = cards.SUIT_MASK -%}
CREATE VIEW paytables AS
SELECT paytable, outcome, pays, name, wild FROM _core.paytables ORDER BY paytable, position;

-- The mask of ranks and spans of ranks, such as 'A2-4'. No ranks means all.
CREATE MACRO _core.ranks_in(spans) AS list_bit_or(list_transform(
    list_transform(
        regexp_extract_all(coalesce(nullif(spans, ''), '2-A'), '{{ pay_lines.SPAN }}'),
        LAMBDA span: [strpos('{{ cards.RANKS }}', span[1]), strpos('{{ cards.RANKS }}', span[-1])]
    ),
    LAMBDA ends: (1 << list_max(ends)) - (1 << (list_min(ends) - 1))
));

-- Text after each pattern in turn has been replaced.
CREATE MACRO _core.rewritten(typed, patterns, replacements) AS list_reduce( -- noqa: PRS
    list_prepend(typed, patterns),
    LAMBDA so_far, pattern, step: regexp_replace(so_far, pattern, replacements[step - 1], 'g')
);

-- The built-in game that a name such as '9/6 Jacks or Better' stands for, or NULL.
{%- set built_in = pay_lines.built_in_games() %}
CREATE MACRO _core.game_named(typed) AS list_extract({{ built_in | list | literal }}, list_position(
    {{ built_in.values() | map('join', ' ') | list | literal }},
    list_aggregate(list_concat(
        list_sort(regexp_extract_all(lower(typed), '{{ pay_lines.GAME_WORD }}')),
        regexp_extract_all(typed, '{{ pay_lines.GAME_NUMBER }}')
    ), 'string_agg', ' ')
));

-- The lines of a built-in pay table, given by name, or of a map from the names of hands to their pays: line, outcome,
-- deck, stake, millionths (the pay), and the hands named, as level, ranks, kickers, or_better and wilds.
CREATE MACRO _core.read_paytable(typed, wild_cards, coins_bet) AS TABLE
WITH given AS (
    SELECT
        try_cast(typed AS MAP (VARCHAR, VARCHAR)) AS own,
        _core.game_named(typed::VARCHAR) AS game,
        _core.read_name('wild', wild_cards) AS given_deck,
        try_cast(coins_bet AS DOUBLE) AS stake
),
entries AS (
    SELECT unnest(map_keys(own)) AS outcome, unnest(map_values(own)) AS pay, coalesce(given_deck, 'none') AS deck
    FROM given
),
written AS (
    SELECT outcome, pays AS pay, built_in.wild AS deck, form
    FROM _core.paytables AS built_in
    JOIN given ON given.game = built_in.paytable AND given.own IS NULL
    UNION ALL
    SELECT
        outcome,
        try_cast(CASE
                WHEN regexp_full_match(trim(pay), '{{ pay_lines.PAY }}') THEN replace(pay, ',', '') ELSE pay
            END AS DOUBLE),
        deck,
        _core.rewritten(lower(_core.tidied(outcome)), patterns, replacements)
    FROM entries, _core.pay_grammar
),
matched AS (
    SELECT *, regexp_extract(form, '{{ pay_lines.FORM }}', ['category', 'ranks', 'kickers', 'up', 'wilds']) AS parts
    FROM written
),
lines AS (
    SELECT
        outcome,
        pay,
        deck,
        list_position({{ pay_lines.WILD_CATEGORIES | literal }}, lower(parts.category)) - 1 AS level,
        _core.ranks_in(parts.ranks) AS named_ranks,
        _core.ranks_in(parts.kickers) AS kickers,
        parts.up = '+' AS or_better,
        lower(coalesce(parts.wilds, '')) AS wilds
    FROM matched
)
SELECT
    outcome, deck, stake, try_cast(pay * 1e6 AS BIGINT) AS millionths, level,
    CASE WHEN or_better THEN {{ every_rank }} & (named_ranks | -named_ranks) ELSE named_ranks END AS ranks,
    kickers, or_better, wilds,
    row_number() OVER (ORDER BY pay DESC, level DESC, bit_count(kickers), bit_count(ranks), outcome) AS line
FROM given
LEFT JOIN lines ON true
QUALIFY CASE
    WHEN outcome IS NULL
        THEN _core.refuse('''' || typed::VARCHAR || ''' is not a pay table. Give a name from paytables, or a map.')
    WHEN own IS NULL AND (stake <> 1 OR given_deck <> deck)
        THEN _core.refuse('A built-in pay table sets its own wild and coins. Leave them out.')
    WHEN NOT coalesce(stake BETWEEN 1 AND {{ pay_lines.MAX_COINS }} AND stake = floor(stake), false)
        THEN _core.refuse('coins is ' || coins_bet || '. Give a whole number from 1 to {{ pay_lines.MAX_COINS }}.')
    WHEN level IS NULL OR bit_count(named_ranks | kickers) = 1
        OR (kickers < {{ every_rank }} AND level <> {{ categories.QUADS }})
        THEN _core.refuse('''' || outcome || ''' is not a paying hand. Try ''full house'' or ''four aces''.')
    WHEN NOT coalesce(pay BETWEEN 0 AND {{ pay_lines.MAX_PAY }}, false)
        THEN _core.refuse('The pay for ''' || outcome || ''' must be a number from 0 to {{ pay_lines.MAX_PAY }}.')
    WHEN deck = 'none' AND (level = {{ pay_lines.FIVE_OF_A_KIND }} OR wilds = 'wild')
        THEN _core.refuse('''' || outcome || ''' needs wild cards. Set wild to ''deuces'' or ''joker''.')
    WHEN count(*) OVER (PARTITION BY level, ranks, kickers, CASE WHEN deck <> 'none' THEN wilds END) > 1
        THEN _core.refuse('''' || outcome || ''' names the same hands as another line. Keep one.')
    ELSE true
END;

-- For a table of read_paytable: each paying shape, with its line and millionths. A hand is paid by the narrowest line
-- that names it or, with none, by the best that it also makes. Wild cards play as whatever pays most.
CREATE MACRO _core.paying_shapes(lines_table) AS TABLE
WITH fitting AS (
    SELECT
        made.id AS made_hand,
        line,
        CASE
            WHEN named.level = made.level THEN [bit_count(ranks), bit_count(kickers), (named.wilds = '')::TINYINT]
        END AS breadth
    FROM _core.made_hands AS made, query_table(lines_table) AS named
    WHERE named.wilds <> CASE made.wilds WHEN 0 THEN 'wild' ELSE 'natural' END AND CASE
        WHEN named.or_better AND named.level < made.level THEN true
        WHEN (named.ranks >> made.rank) & 1 = 0 THEN false
        WHEN named.level = made.level THEN made.kicker IS NULL OR (named.kickers >> made.kicker) & 1 = 1
        ELSE (made.includes >> named.level) & 1 = 1 AND named.kickers = {{ every_rank }}
    END
),
paid AS (
    SELECT made_hand, first(line ORDER BY breadth NULLS LAST, line) AS line FROM fitting GROUP BY made_hand
),
best AS (
    SELECT shape, min(line) AS line FROM _core.substitutions JOIN paid USING (made_hand) GROUP BY shape
)
SELECT shape, line, millionths FROM best JOIN query_table(lines_table) USING (line);
