{% for game in (games.SHORT_DECK, games.SHORT_DECK_TRIPS) %}
{% for table in ("classes", "class_counts", "plain_ranks", "flush_ranks", "rank_hits") %}
-- _core.{{ table }} by the rules of {{ game.name }}.
CREATE VIEW _core.{{ table }}_in_{{ game.name | replace("-", "_") }} AS
SELECT * EXCLUDE (game) FROM _core.short_deck_{{ table }} WHERE game = '{{ game.name }}';
{% endfor %}
{% endfor %}
