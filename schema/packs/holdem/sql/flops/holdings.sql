{% set BIT = hits.DRAW_BITS %}
{% macro draws_in_suit_of(card) -%}
{% set suit = card ~ " // " ~ cards.SUIT_WIDTH -%}
_core.suit_draws(_core.suit_mask(mask, {{ suit }}), _core.suit_mask(board_mask, {{ suit }}), board_size)
{%- endmacro %}
-- The flush draws in one suit, from its masks. The highest card off the board outweighs all the lower ones together.
CREATE MACRO _core.suit_draws(hole_suit, board_suit, cards_on_board) AS CASE
    WHEN hole_suit = 0 OR cards_on_board = {{ holdem.board_cards }} THEN 0
    WHEN bit_count(hole_suit | board_suit) = 4
        THEN {{ BIT.flush_draw }}
            + {{ BIT.nut_flush_draw }} * (hole_suit > xor({{ cards.SUIT_MASK }}, hole_suit | board_suit))::INTEGER
    WHEN
        bit_count(hole_suit | board_suit) = 3 AND cards_on_board = {{ cards.STREETS.flop }}
        THEN {{ BIT.backdoor_flush_draw }}
    ELSE 0
END;

-- The rows of a relation like live_range, each with `made` and `draws` on its board: the stored hits of its ranks,
-- amended for suits. The best classes are the straight flushes, one for each straight.
CREATE MACRO _core.classified(holdings) AS TABLE
    WITH suited AS (
        SELECT
            *,
            _core.flush_mask(mask | board_mask) AS flush_cards,
            {{ draws_in_suit_of("high_card") }} | {{ draws_in_suit_of("low_card") }} AS flush_draws
        FROM query_table(holdings)
    )
    SELECT
        suited.*,
        CASE
            WHEN flushes.rank <= {{ holdem.deck.straights | length }} THEN {{ hits.MADE.straight_flush }}
            WHEN flushes.rank IS NOT NULL THEN {{ hits.MADE.flush }}
            ELSE plain.made[rank_pair]
        END AS made,
        flush_draws
        + (plain.draws[rank_pair] & ~CASE WHEN flushes.rank IS NULL THEN 0 ELSE {{ BIT.overcards }} END)
        + CASE
            WHEN plain.draws[rank_pair] & {{ BIT.open_ended + BIT.gutshot }} > 0
                AND flush_draws & {{ BIT.flush_draw }} > 0
                THEN {{ BIT.combo_draw }}
            ELSE 0
        END AS draws
    FROM suited
    JOIN _core.rank_hits AS plain ON plain.rank_key = board_key
    LEFT JOIN _core.flush_ranks AS flushes ON flushes.suit_mask = flush_cards;
