{% from "holdem/answers.jinja" import ON_LINE %}
{% set WHEEL = holdem.deck.straights[0] %}
-- Views call no macro, so that they still read after ATTACH under another name.
CREATE VIEW flops AS
WITH shapes AS (
    SELECT
        *,
        ((mask >> {{ cards.SUIT_SHIFTS | join(") | (mask >> ") }})) & {{ cards.SUIT_MASK }} AS ranks,
        len(list_distinct([flop[2], flop[4], flop[6]])) AS suits
    FROM _core.flops
)
SELECT
    flop,
    weight::BIGINT AS weight,
    flop[1] AS high_rank,
    flop[3] AS middle_rank,
    flop[5] AS low_rank,
    suits = 3 AS rainbow,
    suits = 2 AS two_tone,
    suits = 1 AS flush_possible,
    suits = 1 AS monotone,
    bit_count(ranks) = 3 AS unpaired,
    bit_count(ranks) = 2 AS paired,
    bit_count(ranks) = 1 AS trips,
    -- The ranks span no more than a straight does, or lie in the wheel.
    unpaired AND (ranks < (ranks & -ranks) << {{ games.HAND_SIZE }} OR ranks & {{ WHEEL }} = ranks) AS straight_possible
FROM shapes
ORDER BY id DESC;

CREATE VIEW flop_hits AS
WITH counted AS (
    SELECT
        hand_id, id AS place, outcome, kind,
        sum(CASE WHEN {{ ON_LINE }} THEN hand_hits.count ELSE 0 END)::BIGINT AS count,
        sum(hand_hits.count)::BIGINT AS total
    FROM _core.hand_hits, _core.hit_outcomes
    GROUP BY ALL
)
SELECT hand, outcome, kind, count, total, count / total AS probability
FROM counted JOIN _core.starting_hands AS hands ON hands.id = hand_id
ORDER BY hand_id, place;

CREATE VIEW flop_hands AS
SELECT
    flops.flop,
    flops.weight::BIGINT AS weight,
    combos.combo,
    combos.hand,
    outcomes.outcome AS made,
    {% for draw, bit in hits.DRAW_BITS.items() %}
    draws & {{ bit }} > 0 AS {{ draw }},
    {% endfor %}
    -- Each holding meets every runout, and on each every opponent.
    (wins + ties / 2) / {{ holdem.runouts(1, cards.STREETS.flop) * holdem.hands_left(1, holdem.board_cards) }} AS equity
FROM _core.flop_holdings AS holdings
JOIN _core.flops AS flops ON flops.id = holdings.flop
JOIN _core.combos AS combos ON combos.id = holdings.combo
JOIN _core.hit_outcomes AS outcomes ON outcomes.id = holdings.made
JOIN _core.flop_equities AS equities ON equities.flop = holdings.flop AND equities.combo = holdings.combo;
