"""`pokerdb ask beats`."""

from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.query.wording import counted
from pokerdb.render.combos import COMBOS_HEADER, by_starting_hand
from pokerdb.render.numbers import number, percent
from pokerdb.render.parts import Screen, chance_headline, distribution, table, words


def screen(answer: Answer) -> Screen:
    better, summary = answer.rows[0], answer.summary
    yield chance_headline("holdings that beat it now", better["count"], better["total"])
    yield table(["", ""], [["this hand", summary["description"]], ["the nuts", _nuts(answer)]], left=(0, 1))
    yield distribution(answer.rows, "holdings")
    if groups := answer.tables["beaten_by"]:
        yield table(
            ["beaten by", f"of {number(better['total'])}", "chance", COMBOS_HEADER],
            [
                [words(g["outcome"]), number(g["count"]), percent(g["probability"]), by_starting_hand(g["combos"])]
                for g in groups
            ],
            left=(0, 3),
        )


def _nuts(answer: Answer) -> Text:
    nuts, combos, left = (answer.summary[name] for name in ("nuts", "nuts_combos", "nuts_left"))
    if nuts == answer.summary["description"]:
        remark = "this hand has them"
    else:
        remark = f"{counted(left, 'combo')} left" if left else "this hand blocks them"
    return Text.assemble(f"{nuts}\n", by_starting_hand(combos), f"; {remark}")
