{% set small, big = push_fold.SMALL_BLIND, push_fold.BIG_BLIND %}
{% set boards, opposing = holdem.runouts(2), holdem.hands_left(1) %}
-- One row with the stack and the ante as `depth` and `posted`. Refuses those that are no push/fold game.
CREATE MACRO _core.read_stakes(stack, ante) AS TABLE
    SELECT try_cast(stack AS DOUBLE) AS depth, try_cast(ante AS DOUBLE) AS posted
    FROM _core.checked(CASE
            WHEN try_cast(ante AS DOUBLE) >= 0 AND try_cast(stack AS DOUBLE)
                BETWEEN {{ big }} + try_cast(ante AS DOUBLE) - {{ push_fold.ROUNDING }} AND {{ push_fold.MAX_STACK }}
                THEN true
            ELSE _core.refuse(
                    'stack is ' || stack || ' and ante is ' || ante || '. Give both in big blinds: an ante of 0 or '
                    || 'more, and a stack that covers the big blind and the ante, up to {{ push_fold.MAX_STACK }}.'
                )
        END);

-- Heads-up, the small blind goes all in and the big blind calls with `vs`. A row for each whole starting hand in the
-- range, and for each other combo. Amounts are in big blinds, and the values are changes from the stack.
CREATE MACRO ask_shove(hand_range, vs, stack, ante := 0) AS TABLE
    WITH shoving AS MATERIALIZED (
        SELECT
            combos.id, combos.hand_id, members.weight,
            CASE
                WHEN count(*) OVER (PARTITION BY combos.hand_id, members.weight) = hands.combos THEN combos.hand
                ELSE combos.combo
            END AS hand
        FROM _core.read_range(hand_range) AS members
        JOIN _core.combos ON combos.id = members.id
        JOIN _core.starting_hands AS hands ON hands.id = combos.hand_id
    ),
    called AS (
        SELECT
            matchups.hero, sum(calling.weight) AS calls,
            sum(calling.weight * (wins + ties / 2)) / {{ boards }} AS shares
        FROM _core.matchups
        JOIN shoving ON shoving.id = matchups.hero
        JOIN _core.read_range(vs) AS calling ON calling.id = matchups.villain
        GROUP BY matchups.hero
    ),
    hands AS (
        SELECT
            hand, hand_id, min(id) AS first_combo, sum(weight) AS combos, {{ opposing }} * count(*) AS total,
            total - coalesce(sum(calls), 0) AS fold_count, sum(shares) / sum(calls) AS equity
        FROM shoving LEFT JOIN called ON called.hero = shoving.id
        GROUP BY hand, hand_id
    )
    SELECT
        hand, combos, fold_count, total, fold_count / total AS fold_probability, equity,
        fold_probability * ({{ big }} + posted)
        + coalesce((1 - fold_probability) * depth * (2 * equity - 1), 0) AS shove_value,
        -{{ small }} - posted AS fold_value
    FROM hands, _core.read_stakes(stack, ante)
    ORDER BY hand_id, first_combo;

-- Judges a table of strategies (stack, hand_id, push, call) by playing each hand's best reply to them. A row for each
-- stack. `exploitability` is what those replies would gain, both players' added up.
CREATE MACRO _core.push_fold_review(strategies, ante) AS TABLE
    WITH meetings AS (
        SELECT
            small.stack, small.hand_id AS pusher, big.hand_id AS caller, small.push, big.call,
            matchups.total / {{ holdem.combos * opposing * boards }} AS chance,
            small.stack * ((2 * wins::BIGINT + ties) / matchups.total - 1) AS shown_down,
            {{ big }} + ante::DOUBLE AS stolen, -{{ small }} - ante::DOUBLE AS folded
        FROM _core.hand_matchups AS matchups
        JOIN query_table(strategies) AS small ON small.hand_id = matchups.hero
        JOIN query_table(strategies) AS big ON big.hand_id = matchups.villain AND big.stack = small.stack
    ),
    pushers AS (
        SELECT
            stack, push, sum(chance) AS dealt, sum(chance * folded) AS folding,
            sum(chance * (call * shown_down + (1 - call) * stolen)) AS pushing
        FROM meetings
        GROUP BY stack, pusher, push
    ),
    callers AS (
        SELECT stack, call, sum(chance) AS dealt, sum(chance * push * (stolen - shown_down)) AS gain_by_calling
        FROM meetings
        GROUP BY stack, caller, call
    ),
    small_blind AS (
        SELECT
            stack, sum(dealt * push) AS push_share, sum(push * pushing + (1 - push) * folding) AS value,
            sum(greatest(pushing, folding) - (push * pushing + (1 - push) * folding)) AS regret
        FROM pushers
        GROUP BY stack
    ),
    big_blind AS (
        SELECT
            stack, sum(dealt * call) AS call_share, sum(greatest(gain_by_calling, 0) - call * gain_by_calling) AS regret
        FROM callers
        GROUP BY stack
    )
    SELECT
        stack, least(push_share, 1) AS push_share, least(call_share, 1) AS call_share, value,
        greatest(small_blind.regret + big_blind.regret, 0) AS exploitability
    FROM small_blind JOIN big_blind USING (stack);
