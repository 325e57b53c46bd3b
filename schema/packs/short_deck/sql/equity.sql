{% from "holdem/sql/equity/patterns.sql" import patterns_macro %}
{% from "holdem/sql/equity/outs_vs.sql" import outs_vs_macro %}
{% from "short_deck/rules.jinja" import ruled %}
{% set game = games.SHORT_DECK %}
-- showdowns_patterns by the CTE ruled_rank_lists.
{{ patterns_macro("showdowns_short_deck_patterns", "ruled_") }};

-- Two ranges before the flop with no dead cards, from the CTE ruled_matchups.
CREATE MACRO _core.showdowns_short_deck_stored(held, seats, board_mask, seen) AS TABLE
    WITH counted AS (
        SELECT
            heroes.part, sum(heroes.weight * villains.weight * wins) AS won,
            sum(heroes.weight * villains.weight * ties) AS tied,
            sum(heroes.weight * villains.weight * ({{ game.runouts(2) }} - wins - ties)) AS lost
        FROM query_table(held) AS heroes
        JOIN ruled_matchups AS matchups ON heroes.seat = 1 AND heroes.id = matchups.hero
        JOIN query_table(held) AS villains ON villains.seat = 2 AND matchups.villain = villains.id
        GROUP BY heroes.part
    )
    SELECT part, unnest({{ equity_paths.WIN_TIE_LOSS | literal }}) AS winners, unnest([won, tied, lost]) AS count
    FROM counted;

-- _core.equity_for in short deck. `split` is 'none' or 'hand'.
CREATE MACRO _core.short_deck_shares(players, board, dead, split, rules) AS TABLE
    WITH {{ ruled(["rank_lists", "matchups"]) }}
    SELECT players[shares.seat] AS player, shares.*
    FROM query(_core.equity_sql(
        players, board, _core.short_deck_dead(array_to_string(players, ','), board, dead), split,
        CASE
            WHEN len(players) = 2 AND _core.no_cards(concat(board, dead)) THEN 'short_deck_stored'
            ELSE 'short_deck_patterns'
        END
    )) AS shares;

-- ask_equity in short deck.
CREATE MACRO _core.short_deck_equity(ranges, board, dead, opponents, rules) AS TABLE
    SELECT player, wins, ties, losses, total, equity
    FROM _core.short_deck_shares(_core.players(ranges, opponents), board, dead, 'none', rules)
    ORDER BY seat;

-- ask_equity_grid in short deck.
CREATE MACRO _core.short_deck_equity_grid(ranges, board, dead, opponents, rules) AS TABLE
    SELECT hands.hand, shares.wins, shares.ties, shares.losses, shares.total, shares.equity
    FROM _core.short_deck_shares(_core.players(ranges, opponents), board, dead, 'hand', rules) AS shares
    JOIN _core.starting_hands AS hands ON shares.part = hands.id
    WHERE shares.seat = 1
    ORDER BY hands.id;

-- The body of ask_outs_vs by the CTEs ruled_plain_ranks and ruled_flush_ranks.
{{ outs_vs_macro("ruled_outs_vs", "ruled_") }};

-- ask_outs_vs in short deck.
CREATE MACRO _core.short_deck_outs_vs(hand, vs, board, dead, pot, call, rules) AS TABLE
    WITH {{ ruled(["plain_ranks", "flush_ranks"]) }}
    FROM _core.ruled_outs_vs(hand, vs, board, _core.short_deck_dead(concat(hand, ',', vs), board, dead), pot, call);

CREATE VIEW short_deck_preflop_equity AS
WITH summed AS (
    SELECT
        game, heroes.hand AS hero_hand, villains.hand AS villain_hand, sum(wins)::BIGINT AS won,
        sum(ties)::BIGINT AS tied, count(*) * {{ game.runouts(2) }} AS total
    FROM _core.short_deck_matchups AS matchups
    JOIN _core.combos AS heroes ON matchups.hero = heroes.id
    JOIN _core.combos AS villains ON matchups.villain = villains.id
    GROUP BY ALL
)
SELECT
    game, hero_hand AS hero, villain_hand AS villain, won AS wins, tied AS ties, total - won - tied AS losses, total,
    (won + tied / 2) / total AS equity
FROM summed;

CREATE VIEW short_deck_starting_hands AS
SELECT
    game, heroes.hand, count(*) // {{ game.hands_left(1) }} AS combos,
    sum(2 * wins + ties) / (count(*) * {{ 2 * game.runouts(2) }}) AS equity
FROM _core.short_deck_matchups AS matchups
JOIN _core.combos AS heroes ON matchups.hero = heroes.id
GROUP BY ALL;
