"""`pokerdb ask`: finds the question that the words name or describe, and runs its command."""

import shlex
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from pokerdb.cli.examples import command_from, example_text
from pokerdb.cli.flags import flag
from pokerdb.cli.options import DatabaseOption, EncodingOption, FormatOption
from pokerdb.cli.questions import declared, question_command
from pokerdb.database import QUESTIONS
from pokerdb.query.notation.cards import is_lone_card
from pokerdb.render.formats import Format
from pokerdb.schema.errors import InputError


def _shared(
    shown_as: FormatOption = Format.TABLE,
    sql: Annotated[bool, typer.Option("--sql", help="Print the query behind the answer instead.")] = False,
    encoding: EncodingOption = None,
    file: DatabaseOption = None,
) -> None:
    """Declares the options of every question."""


_SHARED = command_from("ask", _shared, "")
_SHARED_FLAGS = {"--format": False, "--sql": True, "--encoding": False, "--db": False}
_OPTIONS = [each for question in QUESTIONS for each in declared(question) if each.is_option]
_TAKE_CARDS = {flag(each.name) for each in _OPTIONS if each.about.placeholder.startswith(("CARDS", "HAND"))}


class Questions(TyperGroup):
    long_form = ""

    def list_commands(self, ctx: Any) -> list[str]:
        return sorted(QUESTIONS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return question_command(cmd_name, _SHARED, self.long_form) if cmd_name in QUESTIONS else None

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # Completion needs the words as they were typed.
            return super().parse_args(ctx, args)
        words, options = _parsed(ctx, _with_cards_gathered(ctx, args))
        shared = _as_words({name: options.pop(name)[-1:] for name in _SHARED_FLAGS if name in options})
        name, *others = words[0].split() if words and words[0].strip() else [""]
        if name.lower() in QUESTIONS:
            words = [name.lower(), *others, *words[1:]]
        elif words:
            from pokerdb.query.words.short_forms import long_form

            words, options = _parsed(ctx, [*long_form(" ".join(words), sorted(QUESTIONS)), *_as_words(options)])
            self.long_form = shlex.join(["pokerdb", "ask", *words, *_as_words(options)])
        return super().parse_args(ctx, [*words[:1], *_as_words(options), *shared, *["--"] * bool(words), *words[1:]])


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
        if word.partition("=")[0] in _TAKE_CARDS:
            gathered += word.split("=", 1)
        elif (
            set(gathered[-2:-1]) & _TAKE_CARDS
            and is_lone_card(word)
            and (is_lone_card(gathered[-1].partition(" ")[0]) or _parsed(ctx, gathered)[0][1:])
        ):
            gathered[-1] += " " + word
        else:
            gathered.append(word)
    return gathered


command = typer.Typer(
    cls=Questions,
    name="ask",
    add_completion=False,
    rich_markup_mode=None,
    no_args_is_help=True,
    subcommand_metavar="QUESTION [ARGS]... | TEXT",
    epilog=example_text(
        'pokerdb ask "full house"',
        'pokerdb ask "AKs vs QQ"',
        "pokerdb ask outs 9sTs --board 7s8s2d --format json",
    ),
)


@command.callback()
def describe() -> None:
    """Answer a question, by name or in a short form.

    Every question takes --format table|json|csv|markdown, --sql, --encoding NAME and --db FILE.
    """
