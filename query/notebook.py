"""An answer as HTML, for notebooks."""

from collections.abc import Mapping
from html import escape
from typing import Any

from pokerdb.query.rows import Row, columns_of

_MOST_ROWS = 60
_LONGEST_CELL = 200


def answer_html(answer: Mapping[str, Any], tables: Mapping[str, list[Row]]) -> str:
    """From an answer's JSON fields and its further tables."""
    read = "; ".join(f"{name}: {_text(value)}" for name, value in answer["input"].items())
    parts = [f"<p><strong>{escape(answer['question'])}</strong> {escape(read)}</p>", _table(answer["rows"])]
    if summary := {name: value for name, value in answer["summary"].items() if name != "headline"}:
        parts.append(_table([summary]))
    for name, rows in tables.items():
        parts.append(f"<details><summary>{escape(name)}</summary>{_table(rows)}</details>")
    for line in (f"{answer['method'].capitalize()}. {answer['definition']}", *answer["notes"]):
        parts.append(f"<p><small>{escape(line)}</small></p>")
    return "<div>\n" + "\n".join(parts) + "\n</div>"


def _table(rows: list[Row]) -> str:
    if not rows:
        return "<p>No rows.</p>"
    columns = columns_of(rows[:_MOST_ROWS])
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(_text(value))}</td>" for value in record) + "</tr>"
        for record in zip(*columns.values(), strict=True)
    )
    rest = f"<p>The first {_MOST_ROWS} of {len(rows):,} rows.</p>" if len(rows) > _MOST_ROWS else ""
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{rest}"


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        text = " ".join(map(_text, value))
    elif isinstance(value, float):
        rounded = f"{value:.6g}" if abs(value) < 1000 else f"{value:,.2f}"
        text = repr(value) if rounded == "1" and value != 1 else rounded  # Nearly certain is not certain.
    elif isinstance(value, int) and not isinstance(value, bool):
        text = f"{value:,}"
    else:
        text = "" if value is None else str(value)
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "..."
