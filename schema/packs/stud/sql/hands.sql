{% from "stud/halves.jinja" import GAME_COLUMNS, with_masks %}
-- The outcome of each rank that a game has.
CREATE MACRO _core.stud_outcomes(game) AS TABLE
    SELECT rank, category AS outcome FROM _core.classes JOIN _core.categories USING (level) WHERE game <> 'razz'
    UNION ALL
    SELECT rank, outcome FROM _core.stud_lows WHERE game = 'razz';

-- ask_rank in the stud games. In razz, the rank is among the lows.
CREATE MACRO _core.stud_rank(hands, board, game) AS TABLE
    WITH highs AS (
        SELECT ranked.*, row_number() OVER () AS seat, _core.mask_of(ranked.hand) AS own
        FROM _core.rank_hands(CASE WHEN _core.stud_no_board(board) THEN hands END, '') AS ranked
    ),
    playing AS (
        SELECT highs.seat, lows.*, deck.card, deck.place
        FROM highs
        JOIN _core.stud_low_ranks AS low_ranks ON low_ranks.rank_key = _core.key_of(highs.own)
        JOIN _core.stud_lows AS lows ON low_ranks.rank = lows.rank
        JOIN _core.cards AS deck ON deck.mask & highs.own <> 0
        WHERE game = 'razz' OR lows.rank <= {{ stud.QUALIFYING_LOWS }}
        QUALIFY
            row_number() OVER (PARTITION BY highs.seat, deck.rank ORDER BY deck.place)
            <= {{ games.HAND_SIZE }} - len(replace(lows.ranks, deck.card[1], ''))
    ),
    lows AS (
        SELECT
            seat, rank, outcome, description,
            string_agg(card, '' ORDER BY strpos(ranks, card[1]), place) AS best_five,
            rank = min(rank) OVER () AS winner
        FROM playing
        GROUP BY seat, rank, outcome, description
    ),
    described AS (
        SELECT
            highs.hand,
            {% for name in ("rank", "outcome", "description", "best_five", "winner") %}
            CASE WHEN game = 'razz' THEN lows.{{ name }} ELSE highs.{{ name }} END AS {{ name }},
            {% endfor %}
            string_split(lows.description, ', ')[2] AS low,
            lows.best_five AS low_five,
            coalesce(lows.winner, false) AS low_winner
        FROM highs LEFT JOIN lows USING (seat)
        ORDER BY seat
    )
    SELECT {{ GAME_COLUMNS }} FROM described;

-- stud_improve, once its arguments are read.
CREATE MACRO _core.stud_improve_of(masks, live, game, hand_size) AS TABLE
    WITH deals AS (
        SELECT rank, count(*) AS count, count(*) FILTER (low < {{ stud.NO_LOW }}) AS lows
        FROM _core.stud_hands(game, masks[1], live, hand_size)
        GROUP BY rank
    ),
    counted AS (
        SELECT outcome, min(rank) AS best_rank, coalesce(sum(count), 0)::DOUBLE AS count, sum(lows) AS lows
        FROM _core.stud_outcomes(game) LEFT JOIN deals USING (rank)
        GROUP BY outcome
    ),
    summed AS (
        SELECT
            outcome,
            count,
            sum(count) OVER () AS total,
            count / total AS probability,
            _core.odds_against(count, total) AS odds_against,
            sum(count) OVER (ORDER BY best_rank) AS or_better_count,
            or_better_count / total AS or_better_probability,
            (sum(lows) OVER ())::DOUBLE AS low_count,
            low_count / total AS low_probability
        FROM counted
        ORDER BY best_rank
    )
    SELECT {{ GAME_COLUMNS }} FROM summed;

{% set size = "_core.stud_street_size(street)" %}
-- ask_improve in the stud games. In hi-lo the rows are the high hand, and each has the deals that make a low.
CREATE MACRO _core.stud_improve(hand_range, board, dead, street, game) AS TABLE
    FROM {{ with_masks("_core.stud_improve_of", "[hand_range]", "dead", 1, size, size, size) }};

-- ask_dealt in razz, once its arguments are read.
CREATE MACRO _core.stud_dealt_lows(wanted, hand_size) AS TABLE
    WITH counted AS (
        SELECT outcome, min(lows.rank) AS best_rank, coalesce(sum(count), 0)::BIGINT AS count, count(count) AS classes
        FROM _core.stud_lows AS lows
        LEFT JOIN _core.stud_low_counts AS deals ON lows.rank = deals.rank AND deals.cards = hand_size
        GROUP BY outcome
    )
    SELECT
        outcome,
        count,
        (sum(count) OVER ())::BIGINT AS total,
        count / total AS probability,
        _core.odds_against(count, total) AS odds_against,
        (sum(count) OVER (ORDER BY best_rank))::BIGINT AS or_better_count,
        or_better_count / total AS or_better_probability,
        classes,
        NULL::BIGINT AS with_straight_flushes
    FROM counted
    QUALIFY CASE
            WHEN wanted IS NULL THEN true
            WHEN bool_or(outcome = wanted) OVER () THEN outcome = wanted
            ELSE _core.refuse(format(
                    'Razz has no hand called {}. Ask for a low, such as ''eight low'', or for a pair.',
                    replace(wanted::VARCHAR, '_', ' ')
                ))
        END
    ORDER BY best_rank;

-- The same in stud and stud hi-lo.
CREATE MACRO _core.stud_dealt_highs(wanted, hand_size, game) AS TABLE
    WITH lows AS (
        SELECT sum(count)::BIGINT AS low_count FROM _core.stud_low_counts
        WHERE cards = hand_size AND rank <= {{ stud.QUALIFYING_LOWS }}
    ),
    highs AS (
        SELECT *, low_count / total AS low_probability
        FROM _core.dealt(wanted, hand_size, {{ cards.RANKS | length }}, 'none') CROSS JOIN lows
        ORDER BY or_better_count
    )
    SELECT {{ GAME_COLUMNS }} FROM highs;

-- ask_dealt in the stud games.
CREATE MACRO _core.stud_dealt(outcome_name, hand_size, game) AS TABLE
    FROM query(CASE
            WHEN game = 'razz'
                THEN format(
                        'FROM _core.stud_dealt_lows({}, {})',
                        _core.quoted(_core.stud_read_low(outcome_name)),
                        _core.read_whole(
                            'cards', coalesce(hand_size, '{{ stud.CARDS }}'), {{ games.HAND_SIZE }}, {{ stud.CARDS }}
                        )
                    )
            ELSE format(
                    'FROM _core.stud_dealt_highs({}, {}, {})',
                    _core.quoted(_core.read_name('outcome', outcome_name)),
                    _core.read_whole(
                        'cards', coalesce(hand_size, '{{ stud.CARDS }}'), {{ games.HAND_SIZE }}, {{ stud.CARDS }}
                    ),
                    _core.quoted(game)
                )
        END);

-- stud_combos, once its arguments are read.
CREATE MACRO _core.stud_combos_of(masks, live, game) AS TABLE
    SELECT
        1::DOUBLE AS count,
        _core.stud_ways(bit_count(live | masks[1]), bit_count(masks[1]))::BIGINT AS total,
        count / total AS probability,
        _core.odds_against(count, total) AS odds_against,
        NULL::BIGINT AS starting_hands,
        [_core.stud_written(masks[1])] AS combos;

-- ask_combos in the stud games, for known cards.
CREATE MACRO _core.stud_combos(hand_range, board, dead, game) AS TABLE
    FROM {{ with_masks("_core.stud_combos_of", "[hand_range]", "dead", 1, stud.CARDS, 0) }};

{% set held = "bit_count(masks[1])" %}
-- stud_profile, once its arguments are read. Fewer than five cards make no hand yet.
CREATE MACRO _core.stud_profile_of(masks, live, game) AS TABLE
    WITH present AS (
        SELECT outcome, min(rank) AS rank
        FROM _core.stud_hands(game, masks[1], live, {{ held }}) JOIN _core.stud_outcomes(game) USING (rank)
        GROUP BY outcome
    ),
    next_card AS (
        SELECT *, row_number() OVER () AS place
        FROM _core.stud_improve_of(masks, live, game, least({{ held }} + 1, {{ stud.CARDS }}))
    ),
    river AS MATERIALIZED (FROM _core.stud_improve_of(masks, live, game, {{ stud.CARDS }})),
    sections AS (
        SELECT 'now' AS section, outcome, 1 AS count, 1 AS total FROM present
        UNION ALL
        SELECT 'combos', combos[1], count, total FROM _core.stud_combos_of(masks, live, game)
        WHERE {{ held }} < {{ games.HAND_SIZE }}
        UNION ALL
        SELECT 'outs', outcome, or_better_count, total FROM next_card
        WHERE count > 0 AND place < (SELECT place FROM next_card JOIN present USING (outcome))
        UNION ALL
        SELECT 'river', outcome, count, total FROM river
        UNION ALL
        SELECT 'low', 'low', count(*) FILTER (low < {{ stud.NO_LOW }}), count(*)
        FROM _core.stud_hands(game, masks[1], live, {{ stud.CARDS }})
        HAVING game = 'stud-hi-lo'
    )
    SELECT section, outcome, count::BIGINT AS count, total::BIGINT AS total, count / total AS probability FROM sections;

-- ask_profile in the stud games. It has no section on equity, which is too much to count against a random hand.
CREATE MACRO _core.stud_profile(hand, board, game) AS TABLE
    FROM {{ with_masks("_core.stud_profile_of", "[hand]", "''", 1, stud.CARDS, stud.CARDS) }};
