{% set aces = holdem.deck.cards_of("A") %}
{% set suited = games.HAND_SIZE - 1 %}
{% macro flush_from(street) -%}
SELECT 'flush_from_{{ street }}', (count_if(suit = 0) - {{ suited }}) / {{ holdem.unseen(1, cards.STREETS[street]) }}
FROM _core.cards
{%- endmacro %}
-- The chances that `luck` holds a player's cards against. One pair, and one flush draw, stand for all.
CREATE MACRO _core.luck_chances() AS TABLE
    WITH pair AS (SELECT min(mask) AS held FROM _core.combos WHERE hand = 'AA')
    SELECT 'aces' AS event, count_if(hand = 'AA') / count(*) AS chance FROM _core.combos
    UNION ALL
    SELECT 'pair', count_if(hand[1] = hand[2]) / count(*) FROM _core.combos
    UNION ALL
    SELECT 'set', count_if(mask & {{ aces }} > 0) / count(*) FROM _core.flop_renamings, pair WHERE mask & held = 0
    UNION ALL
    {{ flush_from("flop") }}
    UNION ALL
    {{ flush_from("turn") }};
