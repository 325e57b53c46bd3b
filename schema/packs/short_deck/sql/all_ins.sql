{% from "core/ranking.jinja" import rank_of, ranking_join %}
{% from "holdem/all_ins.jinja" import shares, stored_shares %}
{% from "short_deck/rules.jinja" import LACKING, ruled %}
-- all_in_shares by the CTEs ruled_plain_ranks and ruled_flush_ranks.
CREATE MACRO _core.ruled_all_in_shares(deal_masks) AS TABLE
    {{ shares(tables="ruled_") }};

-- Many short-deck showdowns at once. all_ins.jinja says what it takes and gives.
CREATE MACRO _core.short_deck_all_in_shares(deals, rules) AS TABLE
    WITH {{ ruled(["plain_ranks", "flush_ranks"]) }}
    FROM _core.ruled_all_in_shares(list_transform(deals, LAMBDA own: [own[1], own[2] | {{ LACKING }}] || own[3:]));

-- The same from the stored counts, for two hands before the flop with no dead card.
CREATE MACRO _core.short_deck_all_in_matchups(deal_masks, rules) AS TABLE
    WITH {{ ruled(["matchups"]) }}
    {{ stored_shares("ruled_matchups", games.SHORT_DECK) }};

-- The category that each of many hands makes with its board.
CREATE MACRO _core.short_deck_categories(hand_masks, board_masks, rules) AS TABLE
    WITH {{ ruled(["plain_ranks", "flush_ranks", "classes"]) }},
    dealt AS (SELECT unnest(hand_masks) AS hand_mask, unnest(board_masks) AS board_mask)
    SELECT hand_mask, board_mask, category
    FROM dealt
    {{ ranking_join("best", "_core.key_of(hand_mask | board_mask)", "hand_mask | board_mask", "ruled_") }}
    JOIN ruled_classes AS classes ON classes.rank = {{ rank_of("best") }}
    JOIN _core.categories USING (level);
