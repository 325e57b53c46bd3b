{% from "holdem/all_ins.jinja" import shares %}
-- Many Omaha showdowns at once. all_ins.jinja says what it takes and gives.
CREATE MACRO _core.omaha_all_in_shares(deal_masks, with_low) AS TABLE
    {{ shares(omaha.NO_LOW) }};
