-- True, or refuses a board.
CREATE MACRO _core.stud_no_board(board) AS CASE
    WHEN _core.no_cards(board) THEN true
    ELSE _core.refuse('Stud games have no board. Give each player''s own cards, and folded upcards as dead.')
END;

-- A hand's typed cards, of which 'random' has none.
CREATE MACRO _core.stud_cards(typed) AS CASE WHEN _core.snake_case(typed) = 'random' THEN '' ELSE concat(typed) END;

-- The typed cards of all the hands.
CREATE MACRO _core.stud_known(hands) AS
array_to_string(list_transform(hands, LAMBDA known_hand: _core.stud_cards(known_hand)), ' ');

-- Each hand's mask, or a refusal. A hand has from `fewest` to `most` cards, and the players need `needed` in all.
CREATE MACRO _core.stud_masks(hands, board, dead, fewest, most, needed) AS list_transform(
    [concat(_core.stud_known(hands), ' ', dead)],
    LAMBDA seen: CASE
        WHEN NOT _core.stud_no_board(board) OR NOT _core.all_read(seen, _core.names_of(seen), _core.mask_of(seen))
            THEN NULL
        WHEN needed + bit_count(_core.mask_of(dead)) > {{ holdem.deck.size }}
            THEN _core.refuse(format(
                    'The deck cannot serve these players: they need {} cards, and it has {}.',
                    needed, {{ holdem.deck.size }} - bit_count(_core.mask_of(dead))
                ))
        ELSE list_transform(hands, LAMBDA each_hand: CASE
                WHEN _core.stud_cards(each_hand) <> concat(each_hand) AND fewest = 0 THEN 0
                WHEN
                    bit_count(_core.mask_of(each_hand)) BETWEEN greatest(fewest, 1) AND most
                    THEN _core.mask_of(each_hand)
                ELSE _core.refuse(
                        format('''{}'' must be {} to {} known cards here.', each_hand, greatest(fewest, 1), most)
                    )
            END)
    END
)[1];

-- The cards that a hand has by a street.
CREATE MACRO _core.stud_street_size(street) AS CASE
    {% for name, size in stud.STREETS.items() %}
    {% set spellings = stud.STREET_SPELLINGS.items() | selectattr(1, "eq", name) | map("first") | join("|") %}
    WHEN regexp_full_match(_core.snake_case(street), '{{ spellings }}') THEN {{ size }}
    {% endfor %}
    ELSE _core.refuse('''' || street || ''' is not a street of stud. Choose fifth, sixth or seventh.')
END;

-- The outcome that typed text stands for in razz. NULL gives NULL.
CREATE MACRO _core.stud_read_low(typed) AS coalesce(
    split_part(string_split(
        ' {{ stud.LOW_SPELLINGS.items() | map("join", "=") | join(" ") }}',
        ' ' || coalesce(_core.snake_case(typed), '=') || '='
    )[2], ' ', 1),
    _core.read_name('outcome', typed)
);
