-- There is a matchup for each of the 1,326 x 1,225 pairs of combos, and wins and losses balance.
SELECT count(*) = 1326 * 1225 AND sum(2 * wins + ties) = 1326 * 1225 * 1712304::BIGINT FROM _core.matchups;

-- The matchups of starting hands sum to those of combos.
SELECT (count(*), sum(wins), sum(total)) = (SELECT (169 * 169, sum(wins), count(*) * 1712304) FROM _core.matchups)
FROM _core.hand_matchups;

-- Against one and two random hands, the mean equity of all combos is a half and a third.
SELECT bool_and(pots * (opponents + 1) = deals * 6)
FROM (
    SELECT opponents, sum(combos * count::HUGEINT * (winners & 1) * 6 // bit_count(winners)) AS pots, sum(combos * count) AS deals
    FROM _core.random_showdowns JOIN _core.starting_hands ON id = hand_id
    WHERE opponents <= 2
    GROUP BY opponents
);

-- Over all combos, two opponents split the pot as often as the hand splits it with the first.
SELECT sum(combos * count) FILTER (winners = 6) = sum(combos * count) FILTER (winners = 3)
FROM _core.random_showdowns JOIN _core.starting_hands ON id = hand_id
WHERE opponents = 2;

-- Every sampled equity has a standard error of 0.0005 or less.
SELECT count(*) = 169 * 9 AND max(stderr) <= 0.0005 FROM equity_vs_opponents;

-- The wins on all flops are the wins before the flop, once for each of a board's C(5,3) flops.
SELECT count(*) = 1755 * 1176
    AND (sum(weight * wins::BIGINT), sum(weight * ties::BIGINT)) = (SELECT (10 * sum(wins), 10 * sum(ties)) FROM _core.matchups)
FROM _core.flop_equities e JOIN _core.flops f ON f.id = e.flop;

-- Each canonical flop leaves C(49,2) combos.
SELECT count(*) = 1755 AND bool_and(combos = 1176)
FROM (SELECT count(*) AS combos FROM _core.flop_holdings GROUP BY flop);

-- Each starting hand has one made hand on each of its C(50,3) flops.
SELECT count(*) = 169 AND bool_and(flops = 19600)
FROM (SELECT sum(count) AS flops FROM flop_hits WHERE kind = 'made' GROUP BY hand);

-- From a straight up, a made hand is flopped as often as the category of that name.
SELECT count(*) = 169 * 5 AND bool_and(h.count = i.count)
FROM flop_hits h JOIN improvements i ON i.hand = h.hand AND i.category = h.outcome AND i.street = 'flop'
WHERE h.outcome <> 'two_pair';

-- A suited hand flops a flush draw in C(11,2) * 39 ways.
SELECT count(*) = 78 AND bool_and(count = 55 * 39) FROM flop_hits WHERE outcome = 'flush_draw' AND hand LIKE '%s';
