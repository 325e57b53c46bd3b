-- A whole number within bounds, given as a number or as text, or a refusal that names the argument.
CREATE MACRO _core.read_whole(argument, typed, lowest, highest) AS CASE
    WHEN try_cast(typed::VARCHAR AS DOUBLE) % 1 = 0 AND try_cast(typed AS DOUBLE) BETWEEN lowest AND highest
        THEN try_cast(typed AS DOUBLE)::BIGINT
    ELSE _core.refuse(format('{} cannot be {}. Give a whole number from {} to {}.', argument, typed, lowest, highest))
END;
