{% from "core/games.jinja" import by_game %}
{% from "holdem/sql/equity/ask.sql" import for_ranges %}
-- The rows of ask_equity_by_combo.
CREATE MACRO _core.by_combo_rows(ranges, board, dead, opponents) AS TABLE
    SELECT combos.combo, members.weight, shares.wins, shares.ties, shares.losses, shares.total, shares.equity
    FROM _core.equity_for(_core.players(ranges, opponents), board, dead, 'combo') AS shares
    JOIN _core.combos ON combos.id = shares.part
    JOIN _core.read_range(ranges[1]) AS members ON members.id = combos.id
    WHERE shares.seat = 1
    ORDER BY combos.id;

-- ask_equity_by_combo for a list.
CREATE MACRO _core.equity_by_combo_in_game(ranges, board, dead, opponents, game) AS TABLE
    {{ by_game("equity_by_combo", "_core.by_combo_rows", "ranges, board, dead, opponents") }};

-- The first range's exact equity for each of its combos that can be dealt, with the combo's weight in the range.
{{ for_ranges("ask_equity_by_combo", "_core.equity_by_combo_in_game") }};  -- noqa: PRS
