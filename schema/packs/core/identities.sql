-- The 7,462 classes hold all C(52,5) hands.
SELECT count(*) = 7462 AND sum(combos) = 2598960 FROM _core.classes;

-- The deals of 5, 6 and 7 cards sum to C(52,5), C(52,6) and C(52,7).
SELECT list(deals ORDER BY cards) = [2598960, 20358520, 133784560]
FROM (SELECT cards, sum(count) AS deals FROM _core.class_counts GROUP BY cards);

-- Five cards dealt as two and a flop fall into the same classes as five dealt at once.
SELECT bool_and(c.combos = coalesce(n.count, 0))
FROM _core.classes c LEFT JOIN _core.class_counts n ON n.rank = c.rank AND n.cards = 5;

-- The 169 starting hands hold all C(52,2) combos.
SELECT count(*) = 169 AND sum(combos) = 1326 AND (SELECT count(*) FROM _core.combos) = 1326 FROM _core.starting_hands;

-- The canonical flops stand for all C(52,3) flops.
SELECT count(*) = 1755 AND sum(weight) = 22100 FROM _core.flops;

-- The multisets of five ranks stand for all C(52,5) boards.
SELECT sum(_core.ways_to_deal(b, _core.deck_without(0))) = 2598960 FROM _core.rank_sets b WHERE size = 5;

-- Every starting hand meets C(50,3) flops, C(50,4) turns and C(50,5) rivers.
SELECT count(*) = 169 * 3 * 9
    AND bool_and(total = CASE street WHEN 'flop' THEN 19600 WHEN 'turn' THEN 230300 ELSE 2118760 END)
FROM improvements;

-- With two cards to come, n outs miss in C(47 - n, 2) runouts.
SELECT bool_and(total - count = (47 - outs) * (46 - outs) / 2 AND total = 1081) FROM outs_odds WHERE to_come = 2;
