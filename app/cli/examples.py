"""Commands from functions, each with an example at the end of its help."""

from collections.abc import Callable
from typing import Any

import typer


def example_text(*examples: str) -> str:
    # The \b line stops the help from wrapping them.
    return "\n  ".join(["\b\nExample:", *examples])


def command_from(name: str, function: Callable[..., Any], example: str) -> Any:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    # SQL may start with a comment, which looks like an option.
    settings = {"ignore_unknown_options": name == "sql"}
    app.command(name, epilog=example_text(example), context_settings=settings)(function)
    return typer.main.get_command(app)
