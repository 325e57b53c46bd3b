{% from "holdem/all_ins.jinja" import shares, stored_shares %}
-- Many hold'em showdowns at once. all_ins.jinja says what it takes and gives.
CREATE MACRO _core.all_in_shares(deal_masks) AS TABLE
    {{ shares() }};

-- The same from the stored counts, for two hands before the flop with no dead card.
CREATE MACRO _core.all_in_matchups(deal_masks) AS TABLE
    {{ stored_shares("_core.matchups", holdem) }};
