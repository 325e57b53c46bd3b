"""`pokerdb ask nash`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import percent
from pokerdb.render.parts import Screen, grid, headline


def screen(answer: Answer) -> Screen:
    summary = answer.summary
    shares = f"Push {percent(summary['push_share'])} of hands, and call with {percent(summary['call_share'])}"
    value = (
        f"The small blind makes {summary['value']:+z.4f} big blinds a hand. "
        f"Exploitability: {summary['exploitability']:.8f}"
    )
    yield Text("\n").join([headline(shares), Text(value)])
    for action, caption in (("push", "The small blind pushes"), ("call", "The big blind calls")):
        played = {row["hand"]: row[action] for row in answer.rows if row[action]}
        yield f"{caption}:"
        yield grid(played, lambda hand, often: hand + ("*" if often < 1 else ""), high=3)
        if mixed := [f"{hand} {percent(often)}" for hand, often in played.items() if often < 1]:
            yield f"* part of the time: {', '.join(mixed)}"
