{% set patterns = textures.BOARDS | list %}
-- The board, or the cards that stand for a texture such as 'K72r'. Refuses one where `ranges` or `dead` name suits.
CREATE MACRO _core.board_for(board, dead, ranges) AS CASE
    WHEN NOT regexp_matches(concat(board), '{{ patterns | join("|") }}') THEN board::VARCHAR
    WHEN _core.no_cards(dead) AND NOT _core.names_suits(ranges)
        THEN _core.rewritten(board::VARCHAR, {{ patterns | literal }}, {{ textures.BOARDS.values() | list | literal }})
    ELSE error(format({{ ("pokerdb: " ~ textures.SUITS_MATTER) | literal }}, board, 'Ks7h2d'))
END;
