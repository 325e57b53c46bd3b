"""`pokerdb ask paytable`."""

from pokerdb.query.answer import Answer
from pokerdb.render.numbers import number, one_in, percent
from pokerdb.render.parts import Screen, headline, table, words


def screen(answer: Answer) -> Screen:
    if not answer.input:
        yield table(
            ["pay table", "pays, from the top line down"],
            [[row["paytable"], " ".join(map(number, row["pays"]))] for row in answer.rows],
            left=(0, 1),
        )
        return
    expected, variance = answer.summary["expected_return"], answer.summary["variance"]
    yield headline(f"{answer.summary['name']} returns {expected:,.4%} under best play")
    yield (
        f"{'House' if expected <= 1 else 'Player'} edge {abs(1 - expected):,.4%}, variance {variance:,.4f}, "
        f"and {percent(answer.summary['paid_probability'])} of games are paid."
    )
    yield table(
        ["hand", "pays", "chance", "1 in", "return"],
        [
            [
                words(row["outcome"]),
                number(row["pays"]),
                percent(row["probability"]),
                one_in(row["probability"]).removeprefix("1 in "),
                f"{row['contribution']:,.4%}",
            ]
            for row in answer.rows
        ],
    )
