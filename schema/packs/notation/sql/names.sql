-- A name such as 'Full House' as it is stored: 'full_house'.
CREATE MACRO _core.snake_case(typed) AS trim(regexp_replace(lower(_core.tidied(typed)), '[ _-]+', '_', 'g'), '_');

-- The aliases of a kind, as ' spelling=name' for each. Unlike a table, text can be read while a query is planned.
CREATE MACRO _core.aliases(kind) AS CASE kind
    {% for name, kind in aliases.ALIASES.items() %}
    WHEN '{{ name }}' THEN ' {{ kind.meanings.items() | map("join", "=") | join(" ") }}'
    {% endfor %}
END;

-- The end of a refusal: what a name of this kind is, and which to choose from.
CREATE MACRO _core.wanted_name(kind) AS CASE kind
    {% for name, kind in aliases.ALIASES.items() %}
    WHEN '{{ name }}' THEN {{ (kind.what ~ '. ' ~ kind.advice) | literal }}
    {% endfor %}
END;

-- The name that typed text stands for, such as 'deuces' for ('wild', 'Twos'), or a refusal. NULL gives NULL.
CREATE MACRO _core.read_name(kind, typed) AS coalesce(
    split_part(string_split(_core.aliases(kind), ' ' || coalesce(_core.snake_case(typed), '=') || '=')[2], ' ', 1),
    CASE WHEN typed IS NOT NULL THEN _core.refuse('''' || typed || ''' is not ' || _core.wanted_name(kind)) END
);

{% set streets = aliases.ALIASES.street.meanings %}
-- The size of the board at a street. Unlike read_name, it is a constant to the planner, which can then skip rows.
CREATE MACRO _core.board_size(street) AS CASE
    {% for street, size in cards.STREETS.items() %}
    {% set spellings = streets.items() | selectattr(1, "eq", street) | map("first") | join("', '") %}
    WHEN _core.snake_case(street) IN ('{{ spellings }}') THEN {{ size }}
    {% endfor %}
    ELSE _core.refuse('''' || street || ''' is not ' || _core.wanted_name('street'))
END;

-- One row with the level of a category, given by any of its names.
CREATE MACRO _core.read_category(typed) AS TABLE
    SELECT
        list_position({{ categories.CATEGORIES | literal }}, _core.read_name('category', concat(typed))) - 1 AS level;
