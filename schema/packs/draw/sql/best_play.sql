-- Best play of every hand, for a table of paying_shapes: subset and ways, such that summing ways times the subset's
-- completions counts each final shape out of C(deck, 5) * 5 * C(deck - 5, 5). A hand's cards are a to e, and a column
-- named for some of them is the pay summed over all draws to that hold. Lists of holds are in order of precedence.
CREATE MACRO _core.best_play(paying_table, wild_cards) AS TABLE
    WITH subset_pays AS (
        SELECT completions.subset, sum(completions.count * paying.millionths)::DOUBLE AS pay
        FROM _core.completions
        JOIN query_table(paying_table) AS paying USING (shape)
        WHERE completions.wild = wild_cards
        GROUP BY completions.subset
    ),
    worth AS (
        SELECT list(coalesce(subset_pays.pay, 0) ORDER BY subsets.id) AS pay
        FROM _core.subsets
        LEFT JOIN subset_pays ON subset_pays.subset = subsets.id
    ),
    -- The draws to a hold of no cards, one card and so on.
    deck AS (
        SELECT [
            {%- for drawn in range(games.HAND_SIZE + 1) | reverse %}
            CASE wild_cards
                WHEN 'joker' THEN {{ comb(holds.UNSEEN + 1, drawn) }} ELSE {{ comb(holds.UNSEEN, drawn) }}
            END,
            {%- endfor %}
        ] AS draws
    ),
    -- The pay of all hands that contain each hold. The empty set is subset 1.
    without_0 AS (
        SELECT
            hands.weight,
            [hands.{{ holds.BY_PRECEDENCE[:-1] | join(', hands.') }}, 1] AS parts,
            {%- for hold in holds.NAMES if hold %}
            worth.pay[hands.{{ hold }}] AS {{ hold }},
            {%- endfor %}
            worth.pay[1] AS none
        FROM _core.draw_hands AS hands, worth
        WHERE wild_cards = 'joker' OR NOT starts_with(hands.cards, '{{ holds.JOKER }}')
    ),
    -- Inclusion and exclusion, one card at a time: a draw cannot bring back a discard.
    {%- for card in holds.BITS %}
    without_{{ loop.index }} AS (
        SELECT
            weight,
            parts,
        {%- for hold in holds.NAMES %}
        {{ hold or 'none' }}{% if card not in hold %} - {{ (hold + card) | sort | join }}{% endif %}
            AS {{ hold or 'none' }},
        {%- endfor %}
        FROM without_{{ loop.index0 }}
    ),
    {%- endfor %}
    returns AS (
        SELECT
            weight,
            parts,
            {%- for hold in holds.NAMES %}
            {{ hold or 'none' }} / draws[{{ hold | length + 1 }}] AS holding_{{ hold }},
            {%- endfor %}
        FROM without_{{ games.HAND_SIZE }}, deck
    ),
    highest AS (
        SELECT *, greatest(holding_{{ holds.NAMES | join(', holding_') }}) AS best_return FROM returns
    ),
    played AS (
        SELECT
            weight,
            parts,
            CASE best_return
                {%- for hold in holds.BY_PRECEDENCE %}
                WHEN holding_{{ hold }} THEN {{ loop.index }}
                {%- endfor %}
            END AS best
        FROM highest
    ),
    holds AS (
        SELECT bits, bit_count(bits) AS size, row_number() OVER (ORDER BY size DESC, bits DESC) AS place
        FROM range({{ holds.COUNT }}) AS numbers (bits)
    ),
    terms AS (
        SELECT
            held.place AS best,
            larger.place,
            (1 - 2 * ((larger.size - held.size) % 2)) * {{ games.HAND_SIZE }} * deck.draws[1]
            // deck.draws[held.size + 1] AS ways
        FROM holds AS held
        JOIN holds AS larger ON larger.bits & held.bits = held.bits
        CROSS JOIN deck
    )
    SELECT played.parts[terms.place] AS subset, sum(played.weight::BIGINT * terms.ways)::BIGINT AS ways
    FROM played
    JOIN terms USING (best)
    GROUP BY ALL;
