-- The pack that answers for a game, by any of its names.
CREATE MACRO _core.pack_of(game) AS CASE _core.read_name('game', concat(game))
    {% for name, game in games.GAMES.items() %}
    WHEN '{{ name }}' THEN '{{ game.pack }}'
    {% endfor %}
END;
