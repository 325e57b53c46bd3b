{% set lowest, highest = push_fold.STORED_STACKS[0] | int, push_fold.STORED_STACKS[-1] | int %}
CREATE VIEW push_fold AS
SELECT equilibria.stack, hands.hand, equilibria.push, equilibria.call
FROM _core.equilibria
JOIN _core.starting_hands AS hands ON hands.id = equilibria.hand_id
ORDER BY equilibria.stack, hands.id;

-- The heads-up push/fold equilibrium at one of the stacks in push_fold. `pokerdb ask nash` solves other stacks, and
-- antes.
CREATE MACRO ask_nash(stack) AS TABLE
    SELECT hands.hand, equilibria.push, equilibria.call
    FROM _core.checked(CASE
            WHEN try_cast(stack AS DOUBLE) BETWEEN {{ lowest }} AND {{ highest }}
                AND try_cast(stack AS DOUBLE) % 0.5 = 0 THEN true
            ELSE _core.refuse(
                    'A stack of ' || stack || ' is not stored. Give {{ lowest }} to {{ highest }} in steps of a half, '
                    || 'or solve it with `pokerdb ask nash`.'
                )
        END)
    CROSS JOIN _core.equilibria
    JOIN _core.starting_hands AS hands ON hands.id = equilibria.hand_id
    WHERE equilibria.stack = try_cast(stack AS DOUBLE)
    ORDER BY hands.id;
