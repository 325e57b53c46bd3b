-- A name such as 'Full House' as it is stored: 'full_house'.
CREATE MACRO _core.snake_case(typed) AS trim(regexp_replace(lower(_core.tidied(typed)), '[ _-]+', '_', 'g'), '_');

-- The aliases of a kind, as ' spelling=name' for each. Unlike a table, text can be read while a query is planned.
CREATE MACRO _core.aliases(kind) AS CASE kind
    {% for name, kind in aliases.ALIASES.items() %}
    WHEN '{{ name }}' THEN ' {{ kind.meanings.items() | map("join", "=") | join(" ") }}'
    {% endfor %}
END;

-- What follows a spelling among the aliases: the name that it stands for, and the aliases after it. '' if it is none.
CREATE MACRO _core.after_alias(kind, typed) AS
split_part(_core.aliases(kind), ' ' || _core.snake_case(typed) || '=', 2);

-- The name that typed text stands for, such as 'deuces' for ('wild', 'Twos'), or a refusal. NULL gives NULL.
CREATE MACRO _core.read_name(kind, typed) AS CASE
    WHEN typed IS NULL THEN NULL
    WHEN _core.after_alias(kind, typed) <> '' THEN split_part(_core.after_alias(kind, typed), ' ', 1)
    ELSE _core.refuse('''' || typed || ''' is not ' || _core.what_is_wanted(kind))
END;

-- The end of a refusal: what a name of this kind is, and which to choose from.
CREATE MACRO _core.what_is_wanted(kind) AS CASE kind
    {% for name, kind in aliases.ALIASES.items() %}
    WHEN '{{ name }}' THEN {{ (kind.what ~ '. ' ~ kind.advice) | literal }}
    {% endfor %}
END;

-- The size of the board at a street.
CREATE MACRO _core.board_size(street) AS list_position(
    {{ cards.STREETS | list | literal }}, _core.read_name('street', concat(street))
) + 2;

-- One row with the level of a category, given by any of its names.
CREATE MACRO _core.read_category(typed) AS TABLE
SELECT list_position({{ categories.CATEGORIES | literal }}, _core.read_name('category', concat(typed))) - 1 AS level;
