{% from "omaha/splitting.jinja" import GAME_COLUMNS, WITH_LOW, share %}
-- Whether a range's hands have four cards, as far as its text shows.
CREATE MACRO _core.omaha_has_four(typed) AS
NOT regexp_matches(lower(_core.omaha_joined(typed)), '{{ omaha_terms.LONG_TERM }}');

{% macro stored(hero) -%}
format('FROM _core.omaha_tally_stored({}, {{ hero }})', _core.quoted(ranges[{{ hero }}]))
{%- endmacro %}

-- The tally of an equity: stored where a four-card range meets one random hand before the flop, else counted.
CREATE MACRO _core.omaha_showdowns(ranges, board, dead, with_low, by_card) AS TABLE
    FROM query(CASE
            WHEN by_card AND bit_count(_core.mask_of(board)) NOT IN ({{ cards.STREETS.flop }}, {{ cards.STREETS.turn }})
                THEN _core.refuse('The next card needs a flop or a turn as the board.')
            {% for hero, villain in [(1, 2), (2, 1)] %}
            WHEN
                len(ranges) = 2 AND NOT with_low AND _core.no_cards(concat(board, dead))
                AND regexp_full_match(lower(trim(ranges[{{ villain }}])), '{{ omaha_terms.ANY_FOUR }}')
                AND _core.omaha_has_four(ranges[{{ hero }}])
                THEN {{ stored(hero) if "omaha_preflop" in packs else missing_pack("omaha_preflop") }}
            {% endfor %}
            ELSE _core.omaha_tally_call(ranges, board, dead, {{ holdem.board_cards }}, with_low, by_card)
        END);

-- Each player's counts, for each board shown.
CREATE MACRO _core.omaha_shares(ranges, board, dead, with_low, by_card) AS TABLE
    WITH shares AS (
        SELECT
            shown, seat, count, high, low, 1 << (seat - 1) AS own,
            {{ share("own", "high", "low") }} AS share
        FROM range(1, len(ranges) + 1) AS seats (seat)
        LEFT JOIN _core.omaha_showdowns(ranges, board, dead, with_low, by_card) ON true
    )
    SELECT
        shown,
        seat,
        ranges[seat] AS player,
        fsum(count * (share = 1)::INTEGER) AS wins,
        fsum(count * (share > 0 AND share < 1)::INTEGER) AS ties,
        fsum(count * (share = 0)::INTEGER) AS losses,
        fsum(count) AS total,
        fsum(count * share) / total AS equity,
        {% for half in ("high", "low") %}
        fsum(count * ({{ half }} = own)::INTEGER) AS {{ half }}_wins,
        fsum(count * ({{ half }} & own > 0 AND {{ half }} <> own)::INTEGER) AS {{ half }}_ties,
        {% endfor %}
    FROM shares
    GROUP BY shown, seat
    HAVING CASE WHEN total > 0 THEN true ELSE _core.omaha_refuse_deal() END;

-- ask_equity in Omaha.
CREATE MACRO _core.omaha_equity(ranges, board, dead, opponents, game) AS TABLE
    WITH players AS (
        SELECT * EXCLUDE (shown, seat)
        FROM _core.omaha_shares(_core.players(ranges, opponents), board, dead, {{ WITH_LOW }}, false)
        ORDER BY seat
    )
    SELECT {{ GAME_COLUMNS }} FROM players;

-- ask_equity_by_card in Omaha.
CREATE MACRO _core.omaha_equity_by_card(ranges, board, dead, opponents, game) AS TABLE
    WITH players AS (
        SELECT deck.card, shares.* EXCLUDE (shown, seat)
        FROM _core.omaha_shares(_core.players(ranges, opponents), board, dead, {{ WITH_LOW }}, true) AS shares
        LEFT JOIN _core.cards AS deck ON deck.mask = xor(shown, _core.mask_of(board))
        ORDER BY deck.place, seat
    )
    SELECT {{ GAME_COLUMNS }} FROM players;
