-- What a hand, or each hand of a list, makes with the board, and which of them win.
CREATE MACRO ask_rank(cards VARCHAR, board VARCHAR := '') AS TABLE (
    FROM _core.rank_hands([cards], board)
), (cards VARCHAR[], board VARCHAR := '') AS TABLE (  -- noqa: PRS
    FROM _core.rank_hands(cards, board)
);
