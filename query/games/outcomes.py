"""From who wins each deal to the rows of an equity, in games where a low may take half of the pot."""

from collections.abc import Mapping, Sequence
from math import sqrt

from pokerdb.query.equity.wording import WHOLE_POT
from pokerdb.query.rows import Row
from pokerdb.schema.games import Game

# Deals, by a bit for each seat that shares the pot or its high half, and a bit for each that shares the low half.
Winners = Mapping[tuple[int, int], float]

_SPLIT_POT = "Equity is the average share of the pot. Wins are scoops, and ties are any smaller part of it."


def about_equity(game: Game) -> str:
    return _SPLIT_POT if game.is_split else WHOLE_POT


def player_rows(game: Game, players: Sequence[str], tally: Winners, sampled: bool = False) -> list[Row]:
    return [{"player": player, **_row(game, tally, 1 << seat, sampled)} for seat, player in enumerate(players)]


def equity_section(game: Game, player: Row) -> list[Row]:
    """A player's row as a profile's last section, whose last row counts halves of the pot, or quarters in hi-lo."""
    total, parts = player["total"], 4 if game.is_split else 2
    counts = [(name, player[name], total) for name in ("wins", "ties", "losses")]
    counts.append(("equity", round(player["equity"] * parts * total), parts * total))
    return [
        {"section": "equity", "outcome": outcome, "count": count, "total": out_of, "probability": count / out_of}
        for outcome, count, out_of in counts
    ]


def _row(game: Game, tally: Winners, own: int, sampled: bool) -> Row:
    """For the seat whose bit is `own`. With no low, the high takes both halves."""
    counted = sorted(tally.items())
    shares = [
        (sum(0.5 / winners.bit_count() for winners in (high, low or high) if winners & own), deals)
        for (high, low), deals in counted
    ]
    total = sum(deals for _, deals in shares)
    equity = sum(share * deals for share, deals in shares) / total
    row = {
        "wins": sum(deals for share, deals in shares if share == 1),
        "ties": sum(deals for share, deals in shares if 0 < share < 1),
        "losses": sum(deals for share, deals in shares if share == 0),
        "total": total,
        "equity": equity,
    }
    for place, half in enumerate(("high", "low") if game.is_split else ()):
        winning = [(winners[place], deals) for winners, deals in counted if winners[place] & own]
        row[f"{half}_wins"] = sum(deals for winners, deals in winning if winners == own)
        row[f"{half}_ties"] = sum(deals for winners, deals in winning if winners != own)
    if sampled:
        spread = max(0, sum(share**2 * deals for share, deals in shares) / total - equity**2)
        # One trial shows no spread, so it gets the widest that a share can have.
        row["stderr"] = sqrt(spread / (total - 1)) if total > 1 else 0.5
    return row
