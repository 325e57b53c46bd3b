-- Misses for each hit. NULL for the impossible.
CREATE MACRO _core.odds_against(hits, chances) AS (chances - hits) / nullif(hits, 0);

-- The 13-bit mask of one suit's cards.
CREATE MACRO _core.suit_mask(card_mask, suit_number) AS (card_mask >> (13 * suit_number)) & 8191;

-- The mask of the suit with five or more of the cards, or 0.
CREATE MACRO _core.flush_mask(card_mask) AS CASE
    WHEN bit_count(card_mask & 8191) >= 5 THEN card_mask & 8191
    WHEN bit_count((card_mask >> 13) & 8191) >= 5 THEN (card_mask >> 13) & 8191
    WHEN bit_count((card_mask >> 26) & 8191) >= 5 THEN (card_mask >> 26) & 8191
    WHEN bit_count(card_mask >> 39) >= 5 THEN card_mask >> 39
    ELSE 0
END;

-- The cards that are not in the mask.
CREATE MACRO _core.deck_without(card_mask) AS xor(4503599627370495, card_mask);

-- The ways to deal a row of rank_sets, given as a struct, from the live cards.
CREATE MACRO _core.ways_to_deal(rank_set, live_mask) AS
    (bit_count(live_mask & rank_set.cards_1) - rank_set.repeat_1)
    * (bit_count(live_mask & rank_set.cards_2) - rank_set.repeat_2)
    * (bit_count(live_mask & rank_set.cards_3) - rank_set.repeat_3)
    * (bit_count(live_mask & rank_set.cards_4) - rank_set.repeat_4)
    * (bit_count(live_mask & rank_set.cards_5) - rank_set.repeat_5)
    // rank_set.divisor;

-- The same for a row of at most two cards.
CREATE MACRO _core.ways_to_deal_two(rank_set, live_mask) AS
    (bit_count(live_mask & rank_set.cards_1) - rank_set.repeat_1)
    * (bit_count(live_mask & rank_set.cards_2) - rank_set.repeat_2)
    >> (rank_set.divisor - 1);

-- Text as a SQL literal, for a front macro that picks its path through query().
CREATE MACRO _core.quoted(typed) AS coalesce('''' || replace(typed::VARCHAR, '''', '''''') || '''', 'NULL');

-- One row, if a condition on constants does not raise. It is evaluated while the query is planned: the planner
-- drops a WHERE clause, and any error in it, from a branch that it can prove empty.
CREATE MACRO _core.checked(condition) AS TABLE FROM query(CASE WHEN condition THEN 'SELECT true AS checked' END);

-- Raises an error that the Python API reports as bad input.
CREATE MACRO _core.refuse(reason) AS error('pokerdb: ' || coalesce(reason, 'an argument is NULL'));
