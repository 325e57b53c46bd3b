"""The grammar of a pay table's lines, and the built-in games."""

import tomllib
from collections.abc import Iterator
from typing import Any

from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema.notation.pay_lines import BUILT_IN_FOLDER, REWRITES, form_of, hands_named
from pokerdb.schema.packs.notation.tables.pay_lines import PAY_GRAMMAR, PAYTABLES

STAGE = "Reading the pay tables"
EFFORT = 0.1


def count(advance: Advance) -> Tables:
    patterns, replacements = map(list, zip(*REWRITES, strict=True))
    yield from_rows(PAY_GRAMMAR, [(1, patterns, replacements)])
    yield from_rows(PAYTABLES, list(_built_in_lines()))


def _built_in_lines() -> Iterator[tuple[Any, ...]]:
    for path in sorted(BUILT_IN_FOLDER.glob("*.toml")):
        game = tomllib.loads(path.read_text(encoding="utf-8"))
        for position, (line, pays) in enumerate(sorted(game["pays"].items(), key=lambda item: -item[1])):
            hands = hands_named(line)
            if hands is None:
                raise ValueError(f"{path.name}: {line} is not a hand")
            yield path.stem, game["name"], game.get("wild", "none"), position, hands.name, form_of(line), pays
