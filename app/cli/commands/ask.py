"""`pokerdb ask`: finds the question that the words name or describe, and runs its command."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from pokerdb.cli.examples import command_from, example_text
from pokerdb.cli.flags import flag, with_flags
from pokerdb.cli.options import DatabaseOption, EncodingOption, FormatOption
from pokerdb.cli.questions import answer_typed, declared, files_named, question_command
from pokerdb.cli.quoting import with_quotes_joined
from pokerdb.cli.range_words import are_players, split_at_vs, with_players_parted, with_terms_joined
from pokerdb.database import QUESTIONS, Database
from pokerdb.location import find_database
from pokerdb.query.answer import Answer
from pokerdb.query.notation.cards import is_lone_card
from pokerdb.query.notation.named import ranges_file
from pokerdb.query.notation.names import read_game
from pokerdb.query.notation.text import tidied
from pokerdb.query.wording import quoted
from pokerdb.query.words.readings import Reading, command_line
from pokerdb.query.words.short_forms import read_short_form
from pokerdb.render.formats import Format
from pokerdb.render.numbers import percent
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import HOLDEM
from pokerdb.schema.progress import Progress, no_progress


def _shared(
    shown_as: FormatOption = Format.TABLE,
    sql: Annotated[bool, typer.Option("--sql", help="Print the query behind the answer instead.")] = False,
    encoding: EncodingOption = None,
    file: DatabaseOption = None,
) -> None:
    """Declares the options of every question."""


_SHARED = command_from("ask", _shared, "")
_SHARED_FLAGS = {"--format": False, "--sql": True, "--encoding": False, "--db": False}
# Typer exports only this child of the class that all its usage errors share.
_USAGE_ERROR: Any = typer.BadParameter.__base__
_OPTIONS = [each for question in QUESTIONS for each in declared(question) if each.is_option]
_TAKE_CARDS = {flag(each.name) for each in _OPTIONS if each.about.placeholder.startswith(("CARDS", "HAND"))}
_TAKE_RANGES = {flag(each.name) for each in _OPTIONS if "RANGE" in each.about.placeholder}
# The questions about one hand or range, which a loose 'vs' can only part from the value of --vs.
_ONE_SIDED = ("beats", "hit", "outs", "shove")


class Questions(TyperGroup):
    finish: Callable[[Database, Answer], None] | None = None

    def list_commands(self, ctx: Any) -> list[str]:
        return sorted(QUESTIONS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return question_command(cmd_name, _SHARED, self.finish) if cmd_name in QUESTIONS else None

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # Completion needs the words as they were typed.
            return super().parse_args(ctx, args)
        arguments, self.finish = _understood(ctx, args)
        return super().parse_args(ctx, arguments)


def answer_line(db: Database, line: str, progress: Progress = no_progress) -> Answer:
    """The answer to whatever may follow `pokerdb ask`. It prints nothing and opens no file. Raises InputError."""
    tidied(line)  # Refuses what is too long.
    typed = re.sub(r"^\s*(?:pokerdb\s+)?ask\s", "", line)
    words = ["".join(parts) for parts in re.findall(r'"([^"]*)"|(\S+)', typed)]
    try:
        words = [*with_quotes_joined(words)] or [""]
        arguments, finish = _understood(_SHARED.make_context("ask", []), words, db.path)
        if flags := [word for word in arguments if word in (*_SHARED_FLAGS, "--help")]:
            raise InputError(f"{flags[0]} works only in a terminal. Leave it out.")
        answer = _answer_quietly(db, arguments, progress)
    except InputError as error:
        raise InputError(with_flags(str(error))) from None
    except _USAGE_ERROR as error:
        raise InputError(error.format_message()) from None
    if finish:
        finish(db, answer)
    return answer


def _answer_quietly(db: Database, arguments: list[str], progress: Progress = no_progress) -> Answer:
    question, *rest = arguments
    if question not in QUESTIONS:
        raise InputError('Options alone are no question. Start with one, such as "AKs vs QQ".')
    typed = question_command(question, _SHARED).make_context(question, rest).params
    if files := files_named(question, typed):
        raise InputError(f"{quoted(files[0])} would be a file, and none is opened here. Ask in a terminal.")
    return answer_typed(db, question, typed, progress=progress)


def _understood(
    ctx: Any, args: list[str], database: Path | None = None
) -> tuple[list[str], Callable[[Database, Answer], None] | None]:
    """The arguments of a long form, and what a short form adds to its answer."""
    words, options = _parsed(ctx, _with_cards_gathered(ctx, args))
    file = options.get("--db", [None])[-1]
    shared = _as_words({name: options.pop(name)[-1:] for name in _SHARED_FLAGS if name in options})
    name, *others = words[0].split() if words and words[0].strip() else [""]
    finish = None
    if words:
        names_file = ranges_file(database or find_database(file))
        is_long = words[0] == "equity" and are_players(words[1:], names_file)
        reading = None if is_long else read_short_form(" ".join(words), sorted(QUESTIONS), options, names_file)
        if reading:
            words, options = _parsed(ctx, [*reading.words, *_as_words(options)])
            finish = partial(_finish, reading, [*words, *_as_words(options)])
        else:
            words = [name.lower(), *([" ".join(others)] if name.lower() == "chance" and others else others), *words[1:]]
            if words[0] == "equity":
                words[1:] = with_terms_joined(words[1:])
            elif words[0] in _ONE_SIDED and "--vs" not in options:
                words[1:], others = split_at_vs(words[1:])
                options |= {"--vs": [" ".join(others)]} if others else {}
        takes_none = words[0] in QUESTIONS and "game" not in (each.name for each in declared(words[0]))
        if takes_none and any(read_game(game) is not HOLDEM for game in options.pop("--game", ())):
            raise InputError(f"`{words[0]}` has no answer in another game. Leave out the game, or ask `chance`.")
    return [*words[:1], *_as_words(options), *shared, *["--"] * bool(words), *words[1:]], finish


def _finish(reading: Reading, long_form: list[str], db: Database, answer: Answer) -> None:
    if reading.figure and answer.rows:
        answer.summary |= {"headline": reading.figure.of(answer.rows), "asked": reading.figure.label}
    answer.notes += reading.notes
    if streak := reading.repeated:
        if answer.summary["headline"] is None:
            raise InputError("That is a whole table, and no one thing that can happen again. Name what to make.")
        each = f"Each hand: {_figure(reading, answer)}. See: {command_line(long_form)}"
        long_form = [*streak.words, "--probability", repr(answer.summary["headline"])]
        vars(answer).update(vars(_answer_quietly(db, long_form)))
        _finish(replace(streak, notes=[*reading.notes, each]), long_form, db, answer)
        return
    # Options typed beside the words settle what they mean, and would not fit another question.
    for label, other in reading.others.items() if len(long_form) == len(reading.words) else ():
        with suppress(InputError):  # A reading that has no answer is no reading.
            figure = _figure(other, _answer_quietly(db, other.words))
            answer.notes.append(f"{label}: {figure}. See: {command_line(other.words)}")
    answer.notes.append(f"Long form: {command_line(with_players_parted(long_form))}")


def _figure(reading: Reading, answer: Answer) -> str:
    chance = reading.figure.of(answer.rows) if reading.figure else answer.summary["headline"]
    return "about " * (answer.method == "sampled") + percent(chance)


def _parsed(ctx: Any, args: list[str]) -> tuple[list[str], dict[str, list[Any]]]:
    """The loose words, and each option's values. Until the question is known, any question's option may come."""
    is_flag = {flag(each.name): each.kind is bool for each in _OPTIONS} | _SHARED_FLAGS | {"--help": True, "-h": True}
    options: list[Any] = [
        TyperOption(param_decls=[name], is_flag=alone, multiple=True) for name, alone in is_flag.items()
    ]
    parser = TyperCommand("ask", params=options, add_help_option=False).make_parser(ctx)
    parser.allow_interspersed_args = True
    values, words, _ = parser.parse_args(list(args))
    return words, {"--help" if name == "h" else flag(name): given for name, given in values.items()}


def _as_words(options: dict[str, list[Any]]) -> list[str]:
    """Dead cards add up, and any other option comes once."""
    words = []
    for name, values in options.items():
        if not isinstance(values[0], str):
            words.append(name)
        elif values[1:] and name != "--dead":
            raise InputError(f"{name} is given twice. Give it once, with all that it should hold.")
        else:
            words += [name, " ".join(values)]
    return words


def _with_cards_gathered(ctx: Any, args: list[str]) -> list[str]:
    """Cards typed loose after an option belong to it. After a whole board, they are the hand if none has come yet."""
    gathered: list[str] = []
    for word in args:
        if word.partition("=")[0] in _TAKE_CARDS | _TAKE_RANGES:
            gathered += word.split("=", 1)
        elif (
            set(gathered[-2:-1]) & _TAKE_CARDS
            and is_lone_card(word)
            and (is_lone_card(gathered[-1].partition(" ")[0]) or _parsed(ctx, gathered)[0][1:])
        ) or _goes_on(ctx, gathered, word):
            gathered[-1] += " " + word
        else:
            gathered.append(word)
    return gathered


def _goes_on(ctx: Any, before: list[str], word: str) -> bool:
    """Whether a loose word is more of the range that an option has just been given."""
    if not set(before[-2:-1]) & _TAKE_RANGES or any(each.startswith(("-", "@")) for each in (before[-1], word)):
        return False
    words = _parsed(ctx, before)[0]
    return (len(words) > 1 and words[0] in _ONE_SIDED) or len(with_terms_joined([before[-1], word])) == 1


command = typer.Typer(
    cls=Questions,
    name="ask",
    add_completion=False,
    rich_markup_mode=None,
    no_args_is_help=True,
    subcommand_metavar="QUESTION [ARGS]... | TEXT",
    epilog=example_text(
        'pokerdb ask "odds of flopping a set"',
        'pokerdb ask "AKs vs QQ"',
        "pokerdb ask outs 9sTs --board 7s8s2d --format json",
    ),
)


@command.callback()
def describe() -> None:
    """Answer a question, by name or in plain words.

    Every question takes --format table|json|csv|markdown, --sql, --encoding NAME and --db FILE.
    """
