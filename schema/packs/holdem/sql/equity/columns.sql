-- As card_word, but quicker over a column, where most text is clean already.
CREATE MACRO _core.column_word(typed) AS CASE
    WHEN regexp_full_match(typed::VARCHAR, '[2-9A-Za-z]*') THEN lower(typed::VARCHAR)
    ELSE _core.card_word(typed)
END;

-- The mask of a card word's first five cards.
CREATE MACRO _core.five_cards(word) AS
    _core.card_at(word, 1) | _core.card_at(word, 3) | _core.card_at(word, 5) | _core.card_at(word, 7)
    | _core.card_at(word, 9);

-- Refuses a card word that is not as many distinct cards as were wanted, naming the card at fault.
CREATE MACRO _core.refuse_cards(word, wanted) AS _core.refuse(coalesce(
    list_transform(regexp_extract_all(word, '..?'), lambda card: CASE
        WHEN NOT regexp_full_match(card, {{ spelling.CARD | literal }}) THEN '''' || upper(card[1]) || card[2:] || ''' is not a card. '
        WHEN len(string_split(word, card)) > 2 THEN upper(card[1]) || card[2] || ' appears twice. '
    END).list_any_value(),
    ''
) || wanted);

-- The class of the best hand in five to seven cards, from 1 (a royal flush) to 7,462: the rank of
-- five_card_classes. Made for a column of any length. NULL gives NULL.
CREATE MACRO hand_rank(cards) AS (
    SELECT any_value(CASE
        WHEN p.rank IS NOT NULL AND 2 * bit_count(c.mask) = strlen(c.word) THEN coalesce(f.rank, p.rank)::BIGINT
        WHEN c.word IS NOT NULL THEN _core.refuse_cards(c.word, '''' || c.whole || ''' must be 5 to 7 different cards.')
    END)
    FROM (
        SELECT w.*, _core.five_cards(w.word) | _core.card_at(w.word, 11) | _core.card_at(w.word, 13) AS mask
        FROM (SELECT _core.column_word(cards) AS word, cards::VARCHAR AS whole) w
    ) c
    LEFT JOIN _core.plain_ranks p ON p.rank_key = _core.key_of(c.mask)
    LEFT JOIN _core.flush_ranks f ON f.suit_mask = _core.flush_mask(c.mask)
);

-- The patterns of a runout of up to two cards, by the suited cards that a flush needs; 3 stands for plain ones.
CREATE MACRO _core.patterns_by_need() AS TABLE
SELECT o.*, o.bits & 8191 AS suit_mask, n.needed
FROM _core.runout_patterns o, range(4) n(needed)
WHERE o.to_come <= 2 AND (o.bits >> 13) & [7, 6, 4, 64][n.needed + 1] <> 0;

-- The hero's share of the pot against the villain: two cards each, and an empty or NULL board before the flop.
-- Made for a column of any length. A NULL hand gives NULL.
CREATE MACRO hand_equity(hero, villain, board := '') AS (
    -- Every runout scores +1, 0 or -1 as if no flush counted (part 4). Parts 0 to 3 then correct the runouts that
    -- bring a flush in that suit.
    SELECT coalesce(any_value(d.preflop), 0.5 + sum(
        (o.suit_mask & d.live_in_suit = o.suit_mask)::INTEGER
        * _core.ways_to_deal_two(o, d.live_off_suit)
        * (
            sign(least(vp.rank, vf.rank) - least(hp.rank, hf.rank))
            - (d.needed < 3)::INTEGER * sign(vp.rank - hp.rank)
        )
    ) / any_value(2 * [1, 44, 990][d.to_come + 1]))
    FROM (
        SELECT
            p.preflop, p.to_come, p.hero_key, p.villain_key,
            _core.suit_mask(p.hero_cards, p.part) AS hero_suited,
            _core.suit_mask(p.villain_cards, p.part) AS villain_suited,
            xor(8191, hero_suited | villain_suited) AS live_in_suit,
            _core.deck_without(p.hero_cards | p.villain_cards) & ~CASE WHEN p.part < 4 THEN 8191::BIGINT << (13 * p.part) ELSE 0 END
                AS live_off_suit,
            CASE WHEN p.part = 4 THEN 3 ELSE greatest(0, 5 - greatest(bit_count(hero_suited), bit_count(villain_suited))) END AS needed
        FROM (
            SELECT
                (m.wins + m.ties / 2) / 1712304 AS preflop,
                CASE
                    WHEN h.id IS NOT NULL AND v.id IS NOT NULL AND strlen(c.board_word) IN (0, 6, 8, 10)
                        AND 2 * bit_count(h.mask | v.mask | c.board_mask) = 8 + strlen(c.board_word)
                    THEN 5 - bit_count(c.board_mask)
                    WHEN c.hero_word IS NOT NULL AND c.villain_word IS NOT NULL THEN _core.refuse_cards(
                        c.hero_word || c.villain_word || c.board_word,
                        c.whole || ' must be two cards each and a board of 0, 3, 4 or 5, all different. For starting hands, see preflop_equity.'
                    )
                END AS to_come,
                h.mask | c.board_mask AS hero_cards,
                v.mask | c.board_mask AS villain_cards,
                h.rank_key + c.board_key AS hero_key,
                v.rank_key + c.board_key AS villain_key,
                unnest(CASE WHEN c.board_mask = 0 THEN [4] ELSE [0, 1, 2, 3, 4] END) AS part
            FROM (
                SELECT b.*, CASE WHEN b.board_mask = 0 THEN 0 ELSE _core.key_of(b.board_mask) END AS board_key
                FROM (
                    SELECT w.*, CASE WHEN w.board_word = '' THEN 0 ELSE _core.five_cards(w.board_word) END AS board_mask
                    FROM (
                        SELECT
                            _core.column_word(hero) AS hero_word,
                            _core.column_word(villain) AS villain_word,
                            coalesce(_core.column_word(board), '') AS board_word,
                            concat('''', hero, ''' against ''', villain, ''' on ''', board, '''') AS whole
                    ) w
                ) b
            ) c
            LEFT JOIN _core.combo_words h ON h.word = c.hero_word
            LEFT JOIN _core.combo_words v ON v.word = c.villain_word
            LEFT JOIN _core.matchups m ON m.hero = CASE WHEN c.board_word = '' THEN h.id END AND m.villain = v.id
        ) p
        WHERE p.part = 4 OR needed <= p.to_come
    ) d
    LEFT JOIN _core.patterns_by_need() o ON o.to_come = d.to_come AND o.needed = d.needed
    LEFT JOIN _core.plain_ranks hp ON hp.rank_key = d.hero_key + o.rank_key
    LEFT JOIN _core.plain_ranks vp ON vp.rank_key = d.villain_key + o.rank_key
    LEFT JOIN _core.flush_ranks hf ON hf.suit_mask = d.hero_suited | o.suit_mask
    LEFT JOIN _core.flush_ranks vf ON vf.suit_mask = d.villain_suited | o.suit_mask
);

-- The combos by card word, in either order.
CREATE VIEW _core.combo_words AS
SELECT unnest([lower(combo), lower(combo[3:] || combo[:2])]) AS word, id, mask, rank_key FROM _core.combos;
