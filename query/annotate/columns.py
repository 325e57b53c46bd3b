"""Which columns of a table of hands hold the cards and the amounts."""

from collections.abc import Mapping

from pyarrow import compute

from pokerdb.query.sheets.sheet import column_key, listed
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation.money import UNIT

STREET_FIELDS = ("flop", "turn", "river")


def find_columns(header: list[str], given: Mapping[str, str | None]) -> dict[str, int]:
    """The place of each field's column: the one that its option names, or else the one of its own name."""
    places: dict[str, int] = {}
    for field, name in (dict(given) | dict.fromkeys(STREET_FIELDS)).items():
        if field in STREET_FIELDS and ("board" in places or (field != "flop" and "flop" not in places)):
            continue
        found = [place for place, cell in enumerate(header) if column_key(cell) == column_key(name or field)]
        if not name and not found and field in ("pot", "won"):
            with_unit = [place for place, cell in enumerate(header) if name_and_unit(cell)[0] == field]
            found = with_unit if len(with_unit) == 1 else []
        if not name:
            found = [place for place in found if column_key(header[place]) not in map(column_key, given.values())]
        if len(found) > 1:
            raise InputError(f"{len(found)} columns are named {quoted(name or field)}. Rename all but one.")
        if found and found[0] in places.values():
            raise InputError(f"The column {quoted(header[found[0]])} cannot be --{field} as well. Name another.")
        if found:
            places[field] = found[0]
        elif name or field in ("hero", "villain"):
            raise InputError(f"No column is named {quoted(name or field)}. Choose --{field} from {listed(header)}.")
    return places


def name_and_unit(heading: str) -> tuple[str, str]:
    """'Pot ($)' is pot, in $."""
    key = column_key(heading)
    name, unit = "(?P<name>pot|won)", rf"[(\[]?(?:in )?(?P<unit>{UNIT})[)\]]?"
    for pattern in (f"^{name},? ?{unit}$", f"^{unit} ?{name}$"):
        # Arrow compiles the pattern at each call, and a stray cell can make a header 16,384 columns wide.
        if key and (parts := compute.extract_regex(key, pattern).as_py()):
            return parts["name"], parts["unit"].rstrip(".")
    return key, ""
