{% from "core/ranking.jinja" import rank_of, ranking_join %}
{% from "holdem/answers.jinja" import arguments, chance %}
{% set NUTS_LEFT = "count(*) FILTER (rank = nuts_rank AND mask & hero_mask = 0)" %}
-- Every combo that the board and the dead cards leave, with its made hand and rank right now. `weight` is its
-- weight in `vs`, or NULL if it is not there or the hero blocks it. `hero_rank` is the hero's own rank.
CREATE MACRO _core.standings_against(hero, board, vs, dead) AS TABLE
    WITH seat AS MATERIALIZED (
        SELECT *, _core.deck_without(seen | hero_mask) AS live
        FROM _core.seat_taken(hero, board, dead), _core.checked(CASE
                WHEN _core.no_cards(hero) THEN _core.refuse('Give a hand, such as AhKd.')
                WHEN _core.no_cards(board) THEN _core.refuse('Give a board of 3, 4 or 5 cards.')
                ELSE true
            END)
    ),
    all_holdings AS (
        SELECT combos.*, seat.*, opposing.weight
        FROM _core.combos AS combos
        LEFT JOIN _core.opposing_typed(vs, 'seat') AS opposing ON opposing.id = combos.id
        JOIN seat ON combos.mask & seen = 0
    ),
    ranked AS (
        SELECT held.*, {{ rank_of("best") }} AS rank
        FROM _core.classified('all_holdings') AS held
        {{ ranking_join("best", "held.rank_key + board_key", "held.mask | board_mask") }}
    )
    SELECT *, min(rank) FILTER (mask = hero_mask) OVER () AS hero_rank, min(rank) OVER () AS nuts_rank
    FROM ranked;

-- The same for a hand whose suits do not change how much is ahead, which `ahead` gives as SQL, nor any other figure.
CREATE MACRO _core.standings(hero, board, vs, dead, ahead) AS TABLE
    FROM query(format(
            'FROM _core.standings_in_any_suits({}, {}, {})',
            _core.quoted(hero),
            _core.board_sql(board, dead, concat(hero, ',', vs)),
            {{ arguments("vs", "dead", "ahead") }}
        ));

CREATE MACRO _core.standings_in_any_suits(hero, board, vs, dead, ahead) AS TABLE
    FROM _core.in_any_suits(
            '_core.standings_against', hero, {{ arguments("board", "vs", "dead") }},
            '(' || ahead || ', fsum(weight), fsum(weight) FILTER (rank = hero_rank), {{ NUTS_LEFT }})',
            board, dead, vs
        );

-- The other holdings that are better than a hand right now, the same, or worse. Each row also describes the hand
-- and the nuts, with the combos that make the nuts and how many of those the hand leaves.
CREATE MACRO ask_beats(hand, board, vs := 'random', dead := '') AS TABLE
    WITH counted AS (
        SELECT
            [
                fsum(weight) FILTER (rank < hero_rank),
                fsum(weight) FILTER (rank = hero_rank),
                fsum(weight) FILTER (rank > hero_rank)
            ] AS counts,
            any_value(hero_rank) AS own_rank,
            any_value(nuts_rank) AS best_rank,
            list(combo ORDER BY id) FILTER (rank = nuts_rank) AS nuts_combos,
            {{ NUTS_LEFT }} AS nuts_left
        FROM _core.standings(hand, board, vs, dead, 'fsum(weight) FILTER (rank < hero_rank)')
    )
    SELECT
        ['better', 'same', 'worse'][place] AS outcome,
        coalesce(counts[place], 0) AS count,
        list_sum(counts) AS total,
        {{ chance("count", "total") }},
        own.description,
        best.description AS nuts,
        nuts_combos,
        nuts_left
    FROM counted
    JOIN _core.classes AS own ON own.rank = own_rank
    JOIN _core.classes AS best ON best.rank = best_rank
    CROSS JOIN range(1, 4) AS places (place)
    ORDER BY place;

-- The holdings that beat a hand right now, by exactly which made hand they have. No rows if none does.
CREATE MACRO ask_beaten_by(hand, board, vs := 'random', dead := '') AS TABLE
    WITH opposing AS (
        SELECT *, sum(weight) OVER () AS total
        FROM _core.standings(
                hand, board, vs, dead, 'list_sort(list((made, weight)) FILTER (rank < hero_rank AND weight > 0))'
            )
        WHERE weight > 0
    )
    SELECT
        outcome,
        fsum(weight) AS count,
        total,
        least(count / total, 1) AS probability,
        _core.without_repeats(list(opposing.hand ORDER BY rank, rank_key DESC, opposing.hand DESC)) AS hands,
        list(combo ORDER BY rank, opposing.id) AS combos
    FROM opposing JOIN _core.hit_outcomes AS outcomes ON outcomes.id = made
    WHERE rank < hero_rank
    GROUP BY outcomes.id, outcome, total
    ORDER BY outcomes.id;
