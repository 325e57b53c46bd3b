"""What the answers of the split games share."""

from pokerdb.query.answer import Answer
from pokerdb.query.rows import without_fields

_LOW_FIELDS = ("low_count", "low_probability")


def with_low(answer: Answer) -> Answer:
    """In hi-lo, the deals that make a low go from the rows to the summary."""
    first = answer.rows[0]
    if _LOW_FIELDS[0] in first:
        answer.summary = {name: first[name] for name in _LOW_FIELDS}
        answer.rows = [without_fields(row, *_LOW_FIELDS) for row in answer.rows]
        answer.notes.append("The rows are the high hand. The low is counted over all the deals.")
    return answer
