"""How lucky a player's all-ins and cards were, from their own hand histories."""

import os
from collections import Counter
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.questions.arguments import About
from pokerdb.query.session import Session
from pokerdb.query.wording import counted, nearest, printed, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.progress import Progress, no_progress

if TYPE_CHECKING:
    from pokerdb.query.histories.reading import Reading


def luck(
    db: Session,
    *paths: Annotated[
        str | os.PathLike[str] | IO[bytes], About("PATH...", "A file, folder or zip of PokerStars or GGPoker hands.")
    ],
    player: Annotated[str | None, About("NAME", "The screen name. By default, whoever was dealt cards.")] = None,
    output: Annotated[
        str | os.PathLike[str] | None, About("FILE", "Write a row per hand to a .csv, .tsv, .xlsx or .parquet file.")
    ] = None,
    encoding: str | None = None,
    progress: Progress = no_progress,
) -> Answer:
    """How lucky your all-ins and cards were, from your hand histories.

    It stores nothing. A hand that cannot be checked against its printed pot is skipped, and listed with the reason.

    Example: pokerdb ask luck docs/hands.txt
    """
    # No other question needs the parser or NumPy.
    from pokerdb.query.histories import report
    from pokerdb.query.histories.files import find_files, name_of, printable
    from pokerdb.query.histories.reading import Reading
    from pokerdb.query.histories.shares import settle

    if not paths:
        raise InputError("Give a file, a folder or a zip of hand histories.")
    files = [file for path in paths for file in find_files(path)]
    target = None if output is None else _target(output, paths)
    reading = Reading(None if player is None else printed(player))
    reading.read(files, encoding, progress)
    if not reading.played:
        raise InputError(_why_no_hands(reading))
    all_ins = [each.all_in for each in reading.played if each.all_in]
    settled = iter(settle(db, all_ins, progress))
    results = [report.Result(each, next(settled) if each.all_in else []) for each in reading.played]
    groups = report.by_currency(results)
    units = [report.totals(group) for group in groups.values()]
    overall = report.totals(results, is_one_unit=False) if units[1:] else units[0]
    names = [name for name, _ in Counter(each.player for each in reading.played).most_common()]
    answer = Answer(
        "luck",
        {
            "paths": list(map(name_of, paths)),
            "player": ", ".join(map(printable, names)),
            "output": target and name_of(target),
        },
        "An all-in's luck is what you took from the pot, less what your equity was worth when the betting ended. "
        "Pots are counted after fees. Adjusted is your net without that luck.",
        [report.all_in_row(each, each.played.all_in) for each in results if each.played.all_in],
        "\n".join(query for each in all_ins for query in report.equity_queries(each)) or "-- There is no all-in.",
        notes=_notes(reading, names, len(units)),
        summary={"hands": len(results), "skipped": dict(Counter(skip["reason"] for skip in reading.skips))} | overall,
        tables={
            "by_currency": units,
            "curve": [point for currency, group in groups.items() for point in report.curve(currency, group)],
            "cards": reading.cards.rows(db),
            "skipped": reading.skips,
        },
        _columns_of_no_rows=report.ALL_IN_COLUMNS,
    )
    if target:
        progress(f"Writing {counted(len(results), 'hand')}", 0)
        report.write_hands(results, target)
        answer.notes.append(f"Wrote {counted(len(results), 'hand')} to {name_of(target)}.")
    return answer


def _target(output: str | os.PathLike[str], paths: tuple[object, ...]) -> Path:
    from pokerdb.query.sheets.writing import check_output

    target = Path(output).expanduser()
    check_output(target)
    sources = [Path(path).expanduser() for path in paths if isinstance(path, str | os.PathLike)]
    if target.exists() and any(map(target.samefile, sources)):
        raise InputError(f"`output=` would overwrite {quoted(target.name)} itself. Choose another name.")
    return target


def _why_no_hands(reading: "Reading") -> str:
    if reading.others:
        alike = [name for name in reading.others if name.casefold() == (reading.name or "").casefold()]
        names = alike or nearest(reading.name or "", reading.others) or [n for n, _ in reading.others.most_common(6)]
        fault = f"{quoted(reading.name)} plays in none of these hands" if reading.name else "No one is dealt cards here"
        garbled = "" if (reading.name or "").isascii() else " If those look garbled, give `encoding=`, such as cp1251."
        return f"{fault}. Name a player with `player=`, such as {', '.join(map(quoted, names))}.{garbled}"
    if not reading.skips:
        return "There is no hand there. Give a file, a folder or a zip of PokerStars or GGPoker text histories."
    first, *others = reading.skips
    where = f"Hand {first['hand']} in {first['file']}: " if first["hand"] else ""
    return f"No hand could be read. {where}{first['detail']}" + f" {len(others):,} more were skipped." * bool(others)


def _notes(reading: "Reading", names: list[str], units: int) -> list[str]:
    cash_outs = sum(each.cashed_out for each in reading.played)
    notes = {
        "Among several such figures one will often look odd, and all-in luck is only part of luck.": True,
        f"{len(names):,} screen names were dealt cards, and count as one player. `player=` picks one.": names[1:],
        "Units are never added. Over all of them, the all-ins are weighed in big blinds.": units > 1,
        f"Cash-outs count in the net, but are no all-ins: {counted(cash_outs, 'hand')}.": cash_outs,
        f"All-ins with cards that were never shown count in the net alone: {reading.unknown_all_ins:,}.": (
            reading.unknown_all_ins
        ),
    }
    return [note for note, applies in notes.items() if applies]
