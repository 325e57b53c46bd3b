-- Cards with their suits renamed as the views have them, to look up a real flop in flops or flop_hands, or a real hand
-- in draw_outcomes. With a board, a combo is renamed along with that board. NULL gives NULL.
CREATE MACRO canonical_cards(cards, board := '') AS list_transform(
    [{
        'word': _core.card_word(cards) || _core.card_word(concat(board)),
        'own': _core.mask_of(cards),
        'others': _core.mask_of(board)
    }],
    lambda given: CASE
        WHEN 2 * bit_count(given['own'] | given['others']) <> strlen(given['word'])
        THEN _core.refuse_cards(given['word'], 'Give different cards, such as Qh7h2c.')
        WHEN given['word'] IS NOT NULL THEN _core.written(list_reverse_sort(list_transform(
            range(4), lambda s: (_core.suit_mask(given['others'], s) << 13) | _core.suit_mask(given['own'], s)
        )))
    END
)[1];

-- The cards in the low 13 bits of four suit masks, in writing order.
CREATE MACRO _core.written(suit_masks) AS list_transform([suit_masks], lambda masks: list_reduce(
    list_transform(range(52), lambda n: CASE
        WHEN (masks[n % 4 + 1] >> (12 - n // 4)) & 1 = 1 THEN 'AKQJT98765432'[n // 4 + 1] || 'shdc'[n % 4 + 1]
        ELSE ''
    END),
    lambda a, b: a || b
))[1];
