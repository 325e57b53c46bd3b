-- A name such as 'Full House' as it is stored: 'full_house'.
CREATE MACRO _core.snake_case(typed) AS trim(regexp_replace(lower(_core.tidied(typed)), '[ _-]+', '_', 'g'), '_');

-- The aliases of a kind, as ' spelling=name' for each. Unlike a table, text can be read while a query is planned.
CREATE MACRO _core.aliases(kind) AS CASE kind
    {% for name, kind in aliases.ALIASES.items() %}
    WHEN '{{ name }}' THEN ' {{ kind.meanings.items() | map("join", "=") | join(" ") }}'
    {% endfor %}
END;

-- Refuses text that is no name of this kind, and says which to choose from. NULL gives NULL.
CREATE MACRO _core.refuse_name(kind, typed) AS error(format(
    CASE kind
        {% for name, kind in aliases.ALIASES.items() %}
        WHEN '{{ name }}' THEN {{ ("pokerdb: '{}' is not " ~ kind.what ~ '. ' ~ kind.advice) | literal }}
        {% endfor %}
    END,
    typed
));

-- The name that typed text stands for, such as 'deuces' for ('wild', 'Twos'), or a refusal. NULL gives NULL.
-- Each function here is planned at every use, so there are few: split_part would plan its arguments twice.
CREATE MACRO _core.read_name(kind, typed) AS coalesce(
    string_split(string_split(_core.aliases(kind), concat(' ', coalesce(_core.snake_case(typed), '='), '='))[2], ' ')[
        1
    ],
    _core.refuse_name(kind, typed)
)::VARCHAR; -- DuckDB 1.4 would make a NULL here an integer.

{% set streets = aliases.ALIASES.street %}
{% set sizes = [] %}
{% for name in streets.meanings.values() %}{{ sizes.append(cards.STREETS[name]) or '' }}{% endfor %}
-- The size of the board at a street. It is a constant to the planner, which can then skip rows.
CREATE MACRO _core.board_size(street) AS coalesce(
    list_extract(
        {{ sizes | literal }}, list_position({{ streets.meanings | list | literal }}, _core.snake_case(street))
    ),
    error(concat('pokerdb: ''', street, {{ ("' is not " ~ streets.what ~ '. ' ~ streets.advice) | literal }}))
);

-- One row with the level of a category, given by any of its names.
CREATE MACRO _core.read_category(typed) AS TABLE
    SELECT
        list_position({{ categories.CATEGORIES | literal }}, _core.read_name('category', concat(typed))) - 1 AS level;

-- The rows of the named relation whose outcome is `target`, by its own name or else by an alias of that kind.
CREATE MACRO _core.only_outcome(answer, kind, target) AS TABLE
    WITH wanted AS (
        SELECT
            coalesce(
                any_value(outcome) FILTER (outcome = _core.snake_case(target)),
                any_value(outcome) FILTER (
                    contains(_core.aliases(kind) || ' ', concat(' ', _core.snake_case(target), '=', outcome, ' '))
                ),
                _core.refuse(format(
                    'This answer has no row for ''{}''. Choose from: {}.',
                    regexp_replace(left(target::VARCHAR, 60), '\pC', '?', 'g'),
                    replace(array_to_string(_core.without_repeats(list(outcome)), ', '), '_', ' ')
                ))
            ) AS chosen
        FROM query_table(answer)
    )
    FROM query_table(answer) WHERE outcome = (SELECT chosen FROM wanted);
