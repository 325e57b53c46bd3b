-- Look-ups for the commonest heads-up questions, each one row of the hero's wins, ties and losses. They give what
-- the general paths give, and exist because planning those takes several times as long as these do.

-- One combo against another before the flop, by their ids.
CREATE MACRO _core.equity_of_combos(hero_id, villain_id) AS TABLE
SELECT m.wins, m.ties, 1712304 - m.wins - m.ties AS losses
FROM _core.matchups m
WHERE m.hero = hero_id AND m.villain = villain_id;

-- Two ranges of whole starting hands before the flop. Each is the 169 hands' weights, apart by spaces.
CREATE MACRO _core.equity_of_hands(hero_weights, villain_weights) AS TABLE
SELECT sum(weight * wins) AS wins, sum(weight * ties) AS ties, sum(weight * (total - wins - ties)) AS losses
FROM (
    SELECT m.*, (string_split(hero_weights, ' ')::DOUBLE[])[m.hero + 1] * (string_split(villain_weights, ' ')::DOUBLE[])[m.villain + 1] AS weight
    FROM _core.hand_matchups m
);

-- One combo against a random hand on a flop.
CREATE MACRO _core.equity_on_flop(hero_id, board_mask) AS TABLE
SELECT e.wins, e.ties, 1070190 - e.wins - e.ties AS losses
FROM _core.flop_equities e
JOIN (
    SELECT f.flop, r.renamed
    FROM _core.flop_renamings f JOIN _core.combo_renamings r ON r.renaming = f.renaming
    WHERE f.mask = board_mask AND r.combo = hero_id
) k ON e.flop = k.flop AND e.combo = k.renamed;
