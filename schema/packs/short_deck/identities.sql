{% set game = games.SHORT_DECK %}
-- Under each short-deck rule, the classes hold all C(36,n) deals of five, six and seven cards.
WITH dealt AS (SELECT cards, sum(count) AS deals FROM _core.short_deck_class_counts GROUP BY game, cards)
SELECT count(*) = 6 AND bool_and(deals = {{ [comb(game.deck.size, 5), comb(game.deck.size, 6), comb(game.deck.size, 7)] }}[cards - 4])
FROM dealt;

-- In every short-deck matchup, one side's wins, the other's and the ties are all C(32,5) boards.
SELECT
    count(*) = {{ 2 * game.combos * game.hands_left(1) }}
    AND bool_and(one.wins + other.wins + one.ties = {{ game.runouts(2) }} AND one.ties = other.ties)
FROM _core.short_deck_matchups AS one
JOIN _core.short_deck_matchups AS other ON one.game = other.game AND one.hero = other.villain AND one.villain = other.hero;
