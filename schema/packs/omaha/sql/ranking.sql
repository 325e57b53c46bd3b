{% set WIDTH, SUITS = cards.SUIT_WIDTH, cards.SUITS | length %}
-- The sum of the rank keys of a mask's cards. It is quicker over a column than key_of.
CREATE MACRO _core.omaha_key(card_mask) AS (
    {% for rank in range(WIDTH) %}
    {{ "+ " if rank }}bit_count(card_mask & {{ cards.ALL_TWOS * 2 ** rank }})::INTEGER * {{ 5 ** rank }}
    {% endfor %}
);

-- The rank_pair of two ranks, the lower first.
CREATE MACRO _core.omaha_pair(low_rank, high_rank) AS low_rank * ({{ 2 * WIDTH - 1 }} - low_rank) // 2 + high_rank + 1;

-- The rank_pair of every two cards of a mask: the places to look at in omaha_boards and omaha_flushes.
CREATE MACRO _core.omaha_pairs_in(card_mask) AS list_transform(
    [list_filter(
        range({{ cards.CARDS | length }}),
        LAMBDA nth: (card_mask >> ({{ WIDTH }} * (nth % {{ SUITS }}) + nth // {{ SUITS }})) & 1 = 1
    )],
    LAMBDA held: flatten(list_transform(held, LAMBDA higher: list_transform(
        list_filter(held, LAMBDA other: other < higher),
        LAMBDA lesser: _core.omaha_pair(lesser // {{ SUITS }}, higher // {{ SUITS }})
    )))
)[1];

-- The best of a board's list for some pairs. NULL if there is no pair.
CREATE MACRO _core.omaha_best(by_pair, pairs) AS list_min(list_select(by_pair, pairs));

-- The suit with three or more of a board's cards. If there is none, spades, which omaha_flushes then lacks.
CREATE MACRO _core.omaha_long_suit(board_mask) AS CASE
    {% for suit in range(1, SUITS) %}
    WHEN bit_count(_core.suit_mask(board_mask, {{ suit }})) >= {{ omaha.FROM_BOARD }} THEN {{ suit }}
    {% endfor %}
    ELSE 0
END;

-- The rows of a table or CTE, given by name, that has a hand_mask and a board_mask of three to five cards. Each gets
-- the class of its best `high` hand, the `plain` and the `flush` class of which that is the better, and its `low`: a
-- mask of ranks from the ace up, so that less is better. No flush and no low are NULL.
CREATE MACRO _core.omaha_ranked(dealt) AS TABLE
    SELECT
        deals.*,
        _core.omaha_best(boards.plain, held.pairs) AS plain,
        nullif(_core.omaha_best(suited_boards.flush, suited.pairs), {{ categories.NO_RANK }}) AS flush,
        least(_core.omaha_best(boards.plain, held.pairs), _core.omaha_best(suited_boards.flush, suited.pairs)) AS high,
        nullif(_core.omaha_best(boards.low, held.pairs), {{ omaha.NO_LOW }}) AS low
    FROM query_table(dealt) AS deals
    LEFT JOIN _core.omaha_boards AS boards ON boards.rank_key = _core.omaha_key(board_mask)
    LEFT JOIN _core.omaha_pairs AS held ON held.rank_key = _core.omaha_key(hand_mask)
    LEFT JOIN _core.omaha_flushes AS suited_boards
        ON suited_boards.suit_mask = _core.suit_mask(board_mask, _core.omaha_long_suit(board_mask))
    LEFT JOIN _core.omaha_pairs AS suited
        ON suited.suit_mask > 0 AND suited.suit_mask = _core.suit_mask(hand_mask, _core.omaha_long_suit(board_mask));
