-- The canonical draw hands stand for all C(52,5) hands and, with the joker, all C(53,5).
SELECT sum(weight) FILTER (NOT starts_with(cards, 'Jk')) = 2598960 AND sum(weight) = 2869685 FROM _core.draw_hands;

-- A set of k cards lies in C(52 - k, 5 - k) hands, or C(53 - k, 5 - k) with a joker.
SELECT count(*) = 3 * count(*) FILTER (wild = 'none') + count(*) FILTER (mask >> 52 = 1) AND bool_and(hands = CASE wild
    WHEN 'joker' THEN [2869685, 270725, 20825, 1225, 49, 1][bit_count(mask) + 1]
    ELSE [2598960, 249900, 19600, 1176, 48, 1][bit_count(mask) + 1]
END)
FROM (SELECT wild, subset AS id, sum(count) AS hands FROM _core.completions GROUP BY ALL) JOIN _core.subsets USING (id);

-- The hands that contain the empty set fall into the 7,462 classes as dealt hands do.
SELECT bool_and(k.combos = coalesce(c.count, 0))
FROM _core.classes k LEFT JOIN (FROM _core.completions WHERE wild = 'none' AND subset = 1) c ON c.shape = k.rank;

-- Every hand has 32 holds, and one that draws k cards meets C(47, k) draws.
SELECT count(*) = 134459 * 32 AND bool_and(total = [1, 47, 1081, 16215, 178365, 1533939][cards_drawn + 1])
FROM draw_outcomes;

-- A deck of n cards, stripped or wild, deals C(n,5) hands.
SELECT count(*) = 9 AND bool_and(deals = n * (n - 1) * (n - 2) * (n - 3) * (n - 4) // 120)
FROM (
    SELECT 4 * ranks + (wild = 'joker')::BIGINT AS n, sum(count) AS deals FROM _core.other_decks GROUP BY ranks, wild
);

-- The best hand that a shape can be made into is in the shape's own category.
SELECT bool_and(s.level IS NOT DISTINCT FROM best.level)
FROM _core.shapes s LEFT JOIN (
    SELECT u.shape, max(m.level) AS level
    FROM _core.substitutions u JOIN _core.made_hands m ON m.id = u.made_hand
    GROUP BY u.shape
) best ON best.shape = s.id;
