"""`pokerdb ask rank`."""

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row
from pokerdb.render.games import game_of, is_split
from pokerdb.render.numbers import number
from pokerdb.render.parts import Screen, cards, headline, table


def screen(answer: Answer) -> Screen:
    rows = answer.rows
    if is_split(answer):
        no_low = "none, so the high takes all" if rows[1:] else "none"
        high, low = _verdict(rows, "winner", "description"), _verdict(rows, "low_winner", "low")
        yield headline(f"High: {high}\nLow: {low or no_low}")
    else:
        yield headline(_verdict(rows, "winner", "description"))
    yield table(
        ["hand", "best five", "makes", f"rank of {game_of(answer).classes:,}"],
        [[cards(row["hand"]), cards(row["best_five"]), row["description"], number(row["rank"])] for row in rows],
        left=(0, 1, 2),
    )
    if any(row.get("low") for row in rows):
        yield table(
            ["hand", "low five", "low"],
            [[cards(row["hand"]), cards(row["low_five"] or ""), row["low"] or "none"] for row in rows],
            left=(0, 1, 2),
        )


def _verdict(rows: list[Row], wins: str, makes: str) -> str:
    """Who wins and with what, or for a lone hand what it makes. '' if no hand qualifies."""
    winners = [row for row in rows if row[wins]]
    made: str = winners[0][makes] if winners else ""
    names = " and ".join(row["hand"] for row in winners)
    return f"{names} {'tie' if winners[1:] else 'wins'}: {made}" if winners and rows[1:] else made
