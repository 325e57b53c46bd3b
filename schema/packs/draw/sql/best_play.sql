-- Best play of every hand, for a table of paying_shapes: subset and ways, such that summing ways times the subset's
-- completions counts each final shape out of C(deck, 5) * 5 * C(deck - 5, 5). A hand's cards are a to e, and a column
-- named for some of them is the pay summed over all draws to that hold. Lists of holds are in order of precedence.
CREATE MACRO _core.best_play(paying_table, wild_cards) AS TABLE
WITH subset_pays AS (
    SELECT c.subset, sum(c.count * p.millionths)::DOUBLE AS pay
    FROM _core.completions c JOIN query_table(paying_table) p USING (shape)
    WHERE c.wild = wild_cards
    GROUP BY c.subset
),
worth AS (
    SELECT list(coalesce(p.pay, 0) ORDER BY s.id) AS pay FROM _core.subsets s LEFT JOIN subset_pays p ON p.subset = s.id
),
deck AS (
    SELECT
        n AS draws_1, draws_1 * (n - 1) // 2 AS draws_2, draws_2 * (n - 2) // 3 AS draws_3,
        draws_3 * (n - 3) // 4 AS draws_4, draws_4 * (n - 4) // 5 AS draws_5
    FROM (SELECT CASE WHEN wild_cards = 'joker' THEN 48 ELSE 47 END AS n)
),
containing AS (
    SELECT h.weight, [
        h.abcde, h.abcd, h.abce, h.abde, h.acde, h.bcde, h.abc, h.abd, h.abe, h.acd, h.ace, h.ade, h.bcd, h.bce,
        h.bde, h.cde, h.ab, h.ac, h.ad, h.ae, h.bc, h.bd, h.be, h.cd, h.ce, h.de, h.a, h.b, h.c, h.d, h.e, 1
    ] AS parts,
        w.pay[h.abcde] AS abcde, w.pay[h.abcd] AS abcd, w.pay[h.abce] AS abce, w.pay[h.abde] AS abde,
        w.pay[h.acde] AS acde, w.pay[h.bcde] AS bcde, w.pay[h.abc] AS abc, w.pay[h.abd] AS abd, w.pay[h.abe] AS abe,
        w.pay[h.acd] AS acd, w.pay[h.ace] AS ace, w.pay[h.ade] AS ade, w.pay[h.bcd] AS bcd, w.pay[h.bce] AS bce,
        w.pay[h.bde] AS bde, w.pay[h.cde] AS cde, w.pay[h.ab] AS ab, w.pay[h.ac] AS ac, w.pay[h.ad] AS ad,
        w.pay[h.ae] AS ae, w.pay[h.bc] AS bc, w.pay[h.bd] AS bd, w.pay[h.be] AS be, w.pay[h.cd] AS cd,
        w.pay[h.ce] AS ce, w.pay[h.de] AS de, w.pay[h.a] AS a, w.pay[h.b] AS b, w.pay[h.c] AS c, w.pay[h.d] AS d,
        w.pay[h.e] AS e, w.pay[1] AS none
    FROM _core.draw_hands h, worth w
    WHERE wild_cards = 'joker' OR NOT starts_with(h.cards, 'Jk')
),
-- Inclusion and exclusion, one card at a time: a draw cannot bring back a discard.
without_a AS (
    SELECT * REPLACE (
        bcde - abcde AS bcde, bcd - abcd AS bcd, bce - abce AS bce, bde - abde AS bde, cde - acde AS cde,
        bc - abc AS bc, bd - abd AS bd, be - abe AS be, cd - acd AS cd, ce - ace AS ce, de - ade AS de, b - ab AS b,
        c - ac AS c, d - ad AS d, e - ae AS e, none - a AS none
    ) FROM containing
),
without_b AS (
    SELECT * REPLACE (
        acde - abcde AS acde, acd - abcd AS acd, ace - abce AS ace, ade - abde AS ade, cde - bcde AS cde,
        ac - abc AS ac, ad - abd AS ad, ae - abe AS ae, cd - bcd AS cd, ce - bce AS ce, de - bde AS de, a - ab AS a,
        c - bc AS c, d - bd AS d, e - be AS e, none - b AS none
    ) FROM without_a
),
without_c AS (
    SELECT * REPLACE (
        abde - abcde AS abde, abd - abcd AS abd, abe - abce AS abe, ade - acde AS ade, bde - bcde AS bde,
        ab - abc AS ab, ad - acd AS ad, ae - ace AS ae, bd - bcd AS bd, be - bce AS be, de - cde AS de, a - ac AS a,
        b - bc AS b, d - cd AS d, e - ce AS e, none - c AS none
    ) FROM without_b
),
without_d AS (
    SELECT * REPLACE (
        abce - abcde AS abce, abc - abcd AS abc, abe - abde AS abe, ace - acde AS ace, bce - bcde AS bce,
        ab - abd AS ab, ac - acd AS ac, ae - ade AS ae, bc - bcd AS bc, be - bde AS be, ce - cde AS ce, a - ad AS a,
        b - bd AS b, c - cd AS c, e - de AS e, none - d AS none
    ) FROM without_c
),
without_e AS (
    SELECT * REPLACE (
        abcd - abcde AS abcd, abc - abce AS abc, abd - abde AS abd, acd - acde AS acd, bcd - bcde AS bcd,
        ab - abe AS ab, ac - ace AS ac, ad - ade AS ad, bc - bce AS bc, bd - bde AS bd, cd - cde AS cd, a - ae AS a,
        b - be AS b, c - ce AS c, d - de AS d, none - e AS none
    ) FROM without_d
),
returns AS (
    SELECT weight, parts, [
        abcde, abcd / d.draws_1, abce / d.draws_1, abde / d.draws_1, acde / d.draws_1, bcde / d.draws_1,
        abc / d.draws_2, abd / d.draws_2, abe / d.draws_2, acd / d.draws_2, ace / d.draws_2, ade / d.draws_2,
        bcd / d.draws_2, bce / d.draws_2, bde / d.draws_2, cde / d.draws_2, ab / d.draws_3, ac / d.draws_3,
        ad / d.draws_3, ae / d.draws_3, bc / d.draws_3, bd / d.draws_3, be / d.draws_3, cd / d.draws_3,
        ce / d.draws_3, de / d.draws_3, a / d.draws_4, b / d.draws_4, c / d.draws_4, d / d.draws_4, e / d.draws_4,
        none / d.draws_5
    ] AS by_hold
    FROM without_e, deck d
),
played AS (
    SELECT weight, parts, list_position(by_hold, list_max(by_hold)) AS best FROM returns
),
holds AS (
    SELECT bits, bit_count(bits) AS size, row_number() OVER (ORDER BY size DESC, bits DESC) AS place
    FROM range(32) r(bits)
),
terms AS (
    SELECT
        held.place AS best,
        larger.place,
        (1 - 2 * ((larger.size - held.size) % 2)) * 5 * d.draws_5
            // [d.draws_5, d.draws_4, d.draws_3, d.draws_2, d.draws_1, 1][held.size + 1] AS ways
    FROM holds held JOIN holds larger ON larger.bits & held.bits = held.bits, deck d
)
SELECT p.parts[t.place] AS subset, sum(p.weight::BIGINT * t.ways)::BIGINT AS ways
FROM played p JOIN terms t USING (best)
GROUP BY ALL;
