-- The sections of a profile that come first, before the flop: section, outcome, count and total.
CREATE MACRO _core.profile_preflop(hand, board) AS TABLE
SELECT 'combos' AS section, s.hand AS outcome, s.combos AS count, 1326 AS total
FROM _core.read_hand(hand, '', '') h JOIN _core.starting_hands s ON s.id = h.hand_id
UNION ALL SELECT 'flop', outcome, count, total FROM ask_hit(hand)
UNION ALL SELECT 'outs', outcome, outs, next_total FROM ask_outs(hand);

-- The same on a flop or a turn.
CREATE MACRO _core.profile_drawing(hand, board) AS TABLE
FROM _core.profile_river(hand, board)
UNION ALL SELECT 'outs', outcome, outs, next_total FROM ask_outs(hand, board);

-- The same on the river.
CREATE MACRO _core.profile_river(hand, board) AS TABLE
SELECT 'now' AS section, outcome, count, total
FROM ask_hit(hand, board)
WHERE CASE
    WHEN total = 1 THEN count > 0 AND kind <> 'combined'
    ELSE _core.refuse('''' || hand || ''' is more than one hand here. Give both suits.')
END;

-- One hand in sections: its `combos` and `flop`, or what it is `now`; its `outs` to each category or better; what
-- it makes by the `river`; and its `equity` against a random hand, where the last row counts half pots.
CREATE MACRO ask_profile(hand, board := '') AS TABLE
WITH sections AS (
    FROM query(format(
        'FROM _core.profile_{}({}, {})',
        CASE bit_count(_core.mask_of(board)) WHEN 0 THEN 'preflop' WHEN 5 THEN 'river' ELSE 'drawing' END,
        _core.quoted(hand), _core.quoted(board)
    ))
    UNION ALL SELECT 'river', outcome, count, total FROM ask_improve(hand, board)
    UNION ALL SELECT
        'equity',
        unnest(['wins', 'ties', 'losses', 'equity']),
        unnest([wins, ties, losses, 2 * wins + ties]),
        unnest([total, total, total, 2 * total])
    FROM _core.equity_for([hand, 'random'], board, '', 'none')
    WHERE seat = 1
)
SELECT section, outcome, count::BIGINT AS count, total::BIGINT AS total, count / total AS probability FROM sections;
