{% set patterns = textures.BOARDS | list %}
-- The board, or the cards that stand for a texture such as 'K72r'. Refuses one where `ranges` or `dead` name suits.
CREATE MACRO _core.board_for(board, dead, ranges) AS CASE
    WHEN NOT regexp_matches(concat(board), '{{ patterns | join("|") }}') THEN board::VARCHAR
    -- These two words start like a card.
    WHEN _core.no_cards(dead) AND NOT _core.names_suits(regexp_replace(ranges, '(?i)aces|threes', '', 'g'))
        THEN _core.rewritten(board::VARCHAR, {{ patterns | literal }}, {{ textures.BOARDS.values() | list | literal }})
    ELSE error(format({{ ("pokerdb: " ~ textures.SUITS_MATTER) | literal }}, board, 'Ks7h2d'))
END;

-- SQL for the board, for query(). It calls board_for only where it may be needed, as that is slow to plan.
CREATE MACRO _core.board_sql(board, dead, ranges) AS format(
    CASE WHEN regexp_matches(board::VARCHAR, '{{ textures.CUE }}') THEN '_core.board_for({0}, {1}, {2})' ELSE '{0}' END,
    _core.quoted(board), _core.quoted(dead), _core.quoted(ranges)
);
