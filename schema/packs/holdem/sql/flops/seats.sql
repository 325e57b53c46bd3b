{% from "holdem/answers.jinja" import picked %}
{% set HERO_OR_NONE = "CASE WHEN _core.no_cards(hero) THEN 'empty' ELSE 'taken' END" %}
-- One row for a table with no hero: the columns of read_table, and a hero's columns, empty.
CREATE MACRO _core.seat_empty(hero, board, dead) AS TABLE
    SELECT
        *, 0::BIGINT AS hero_mask, NULL::INTEGER AS high_rank, NULL::INTEGER AS low_rank, NULL::INTEGER AS hero_ranks,
        false AS suits_assumed
    FROM _core.read_table(board, dead);

-- The same with a hero. suits_assumed says that one combo stands for a starting hand.
CREATE MACRO _core.seat_taken(hero, board, dead) AS TABLE
    SELECT
        board_mask, board_size, board_key, seen, mask AS hero_mask,
        high_card % {{ cards.SUIT_WIDTH }} AS high_rank,
        low_card % {{ cards.SUIT_WIDTH }} AS low_rank,
        rank_pair AS hero_ranks,
        seen = 0 AND NOT _core.names_suits(hero) AS suits_assumed
    FROM _core.read_hand(hero, board, dead);

-- One row for the known cards and a hero, who may be ''. `live` is the mask of the cards that they leave.
CREATE MACRO _core.read_seat(hero, board, dead) AS TABLE
    SELECT *, _core.deck_without(seen | hero_mask) AS live
    FROM {{ picked("_core.seat_", HERO_OR_NONE, "hero", "board", "dead") }};

-- The rows of _core.combos in a typed range that the named seat leaves live, each with its weight.
CREATE MACRO _core.opposing_typed(typed, seat_name) AS TABLE
    SELECT combos.*, members.weight
    FROM _core.read_range(typed) AS members
    JOIN _core.combos AS combos ON combos.id = members.id
    CROSS JOIN query_table(seat_name)
    QUALIFY CASE
            WHEN suits_assumed AND _core.names_suits(typed)
                THEN _core.refuse(format('The range ''{}'' names suits, so give both of the hero''s suits.', typed))
            WHEN bool_or(mask & live = mask) OVER () THEN mask & live = mask
            ELSE _core.refuse(format(
                    'The known cards leave no combo of ''{}'': {} is taken.', typed, _core.lowest_card(mask & ~live)
                ))
        END;

-- The same for a range that is named for how it stands to the hero. It may hold no combo.
CREATE MACRO _core.opposing_relation(typed, seat_name) AS TABLE
    WITH wanted AS (
        SELECT
            live, unnest(string_split(CASE
                WHEN hero_mask = 0 THEN _core.refuse('''' || typed || ''' needs a hero to compare with.')
                {% for relation in relations.MEANINGS %}
                WHEN _core.snake_case(typed) = '{{ relation }}'
                    THEN split_part('{{ relations.by_rank_pair(relation) | join(";") | lower }}', ';', hero_ranks)
                {% endfor %}
            END, ',')) AS spelling
        FROM query_table(seat_name)
    ),
    members AS (SELECT live, unnest(terms.combos) AS id FROM wanted JOIN _core.range_terms AS terms USING (spelling))
    SELECT combos.*, 1::DOUBLE AS weight
    FROM members JOIN _core.combos AS combos USING (id)
    WHERE mask & live = mask;
