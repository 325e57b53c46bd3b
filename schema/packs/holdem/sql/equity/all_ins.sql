{% from "holdem/all_ins.jinja" import shares %}
-- Many hold'em showdowns at once. all_ins.jinja says what it takes and gives.
CREATE MACRO _core.all_in_shares(deal_masks) AS TABLE
    {{ shares() }};

-- The same from the stored counts, for two hands before the flop with no dead card.
CREATE MACRO _core.all_in_matchups(deal_masks) AS TABLE
    WITH listed AS (SELECT generate_subscripts(deal_masks, 1) AS deal, unnest(deal_masks) AS masks)
    SELECT
        deal, unnest([1, 0.5, 0]::DOUBLE[]) AS share,
        unnest([wins, ties, {{ holdem.runouts(2) }} - wins - ties]) AS count
    FROM listed
    JOIN _core.combos AS heroes ON heroes.mask = masks[3]
    JOIN _core.combos AS villains ON villains.mask = masks[4]
    JOIN _core.matchups ON matchups.hero = heroes.id AND matchups.villain = villains.id;
