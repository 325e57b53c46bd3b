"""`pokerdb ask anyone`."""

from pokerdb.query.answer import Answer
from pokerdb.query.wording import counted
from pokerdb.render.numbers import number, odds, one_in, percent
from pokerdb.render.parts import Screen, headline, table


def screen(answer: Answer) -> Screen:
    [row] = answer.rows
    chance, opponents = row["probability"], answer.input["opponents"]
    who = f"at least one of {counted(opponents, 'opponent')}" if opponents > 1 else "the opponent"
    sampled = answer.method == "sampled"
    yield headline(f"{who} has it: {'about ' if sampled else ''}{percent(chance)}")
    lines = [["deals", _count(row["count"])], ["out of", number(row["total"])]]
    if 0 < chance < 1:
        lines.append(["chance", f"{one_in(chance)}, odds against {odds(chance)}"])
    if sampled:
        lines.append(["sample", f"standard error {percent(row['stderr'])}, seed {answer.summary['seed']}"])
    yield table(["", ""], [*lines, ["combos", f"{number(answer.summary['combos'])} left in the range"]], left=(0, 1))


def _count(deals: float) -> str:
    """A weighted count is a float, and shows only the digits that it knows."""
    return f"{deals:.12g}" if isinstance(deals, float) and deals >= 1e11 else number(deals)
