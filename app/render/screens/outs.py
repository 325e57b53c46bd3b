"""`pokerdb ask outs`."""

from rich.table import Table
from rich.text import Text

from pokerdb.query.answer import Answer
from pokerdb.query.headlines import main_outs
from pokerdb.query.rows import Row
from pokerdb.query.wording import counted
from pokerdb.render.games import is_split
from pokerdb.render.numbers import number, odds, percent
from pokerdb.render.parts import Screen, cards, chance_headline, headline, table, words
from pokerdb.render.pot_odds import price_line

_PRICED_AS = {"ahead": "by wins alone", "tied": "with half of the ties"}
_IN_HI_LO = {"ahead": "scoops", "tied": "a part"}
_PRICED_IN_HI_LO = {"ahead": "by scoops alone", "tied": "with parts of the pot"}
_WHEN = {"next": "next card", "flop": "on the flop", "river": "by the river"}


def screen(answer: Answer) -> Screen:
    if not answer.rows:
        yield headline("no outs: no single card makes a better kind of hand")
    else:
        yield from _against(answer) if "vs" in answer.input else _outs(answer)
    if "break_even" in answer.summary:
        yield price_line(answer)
        yield table(
            ["the call gains", "for one card", "all in"],
            [
                [
                    (_PRICED_IN_HI_LO if is_split(answer) else _PRICED_AS).get(row["outcome"], words(row["outcome"])),
                    *(f"{row[f'{when}_call_value']:+,.2f}" for when in ("next", "river")),
                ]
                for row in answer.rows
            ],
        )


def _against(answer: Answer) -> Screen:
    ahead = answer.rows[0]
    names, lead = (_IN_HI_LO, "scoops against") if is_split(answer) else ({}, "ahead of")
    label = f"{lead} {answer.input['vs']} after {counted(ahead['count'], 'next card')}"
    yield chance_headline(label, ahead["count"], ahead["total"])
    yield table(
        ["", f"of {ahead['total']}", "chance", "cards"],
        [
            [
                names.get(row["outcome"]) or row["outcome"],
                str(row["count"]),
                percent(row["probability"]),
                cards(" ".join(row["cards"])),
            ]
            for row in answer.rows
        ],
        left=(0, 3),
    )


def _outs(answer: Answer) -> Screen:
    rows = answer.rows
    by_name = "hand" in answer.input
    if by_name or len(rows) == 1:
        row = main_outs(rows)
        goal = f" to {words(row['outcome'])} or better" if by_name else ""
        yield chance_headline(
            f"{counted(row['outs'], 'out')}{goal}, by the river", row["river_count"], row["river_total"]
        )
    yield _chances(rows, by_name)
    if by_name and rows[-1]["outs"]:
        yield _cards_by_outcome(rows)
    if answer.summary.get("shared_outs"):
        flush, straight, shared = (answer.summary[f"{kind}_outs"] for kind in ("flush", "straight", "shared"))
        yield f"{flush} flush outs + {straight} straight outs - {shared} that are both = {flush + straight - shared}."


def _chances(rows: list[Row], by_name: bool) -> Table:
    moments = [when for when in _WHEN if f"{when}_total" in rows[0]]
    if rows[0]["next_total"] == rows[0]["river_total"]:
        moments = ["river"]
    headers = ["or better" if by_name else "", "outs"][not by_name :]
    for when in moments:
        headers += [f"{_WHEN[when]}\nof {number(rows[0][f'{when}_total'])}", "against"][: 1 if moments[2:] else 2]
    thumb = rows[0]["rule_of_thumb"] is not None
    cells = []
    for row in rows:
        line = [words(row["outcome"]), str(row["outs"])][not by_name :]
        for when in moments:
            count, probability = row[f"{when}_count"], row[f"{when}_probability"]
            share = f"{percent(probability):>7}"
            line += [share if when == "next" else f"{number(count)} {share}", odds(probability)][
                : 1 if moments[2:] else 2
            ]
        cells.append([*line, f"{row['rule_of_thumb']:.0%}"] if thumb else line)
    return table([*headers, "rule of\nthumb"] if thumb else headers, cells, left=(0,) if by_name else ())


def _cards_by_outcome(rows: list[Row]) -> Table:
    lines: list[list[str | Text]] = []
    listed: set[str] = set()
    for row in rows:
        label = words(row["outcome"]) + (" or better" if len(rows) == 1 else "")
        lines.append([label, cards(" ".join(card for card in row["cards"] if card not in listed))])
        listed.update(row["cards"])
    return table(["", ""], lines, left=(0, 1))
