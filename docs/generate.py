"""Writes docs/schema.md and docs/commands.md from their definitions: `python docs/generate.py`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from sqlalchemy import Table

from pokerdb.cli.main import app
from pokerdb.schema.storage.definitions import public_views, stored_tables
from pokerdb.schema.storage.rendering import views_and_macros

_GENERATED = "Generated from the definitions by `python docs/generate.py`."


def schema_page() -> Iterator[str]:
    yield from ("# Schema", _GENERATED + " [SQL](sql.md) shows how to use it. Key columns are in bold.", "## Views")
    for view in public_views().values():
        yield from (f"### {view.name}", str(view.comment), _columns(view))
    yield "## Macros"
    for macro in views_and_macros():
        if macro.kind != "VIEW" and "." not in macro.name:
            forms = re.findall(r"(?:^CREATE MACRO \w+|^\), )(\(.*?\)) AS\b", macro.sql, re.MULTILINE | re.DOTALL)
            signatures = [
                macro.name + re.sub(r"\s+", " ", form).replace("( ", "(").replace(" )", ")") for form in forms
            ]
            yield from (f"### {macro.name}", "\n".join(["```text", *signatures, "```"]), macro.comment)
    yield from ("## Stored tables", "Those in `_core` are internal, and may change in any release.")
    yield _table(
        ["Table", "Holds"],
        [[f"`{t.fullname.removeprefix('main.')}`", str(t.comment)] for t in stored_tables().values()],
    )


def commands_page() -> Iterator[str]:
    yield from ("# Commands", _GENERATED + " `--help` prints the same.")
    yield "Every question of `pokerdb ask` also takes `--format table|json|csv|markdown`, `--sql` and `--db FILE`."
    for name, command in commands():
        if not hasattr(command, "list_commands"):
            shared = ("--format", "--sql", "--db") if name.startswith("pokerdb ask") else ()
            rows = [_parameter(each) for each in command.params if each.opts[0] not in shared]
            example = command.epilog.splitlines()[-1].strip()
            yield from (f"## {name}", command.help, _table(["Argument", "Meaning"], rows), f"```sh\n{example}\n```")


def commands(name: str = "pokerdb", command: Any = None) -> Iterator[tuple[str, Any]]:
    """Every command and group, under its full name."""
    command = command or typer.main.get_command(app)
    yield name, command
    if hasattr(command, "list_commands"):
        for child in command.list_commands(None):
            yield from commands(f"{name} {child}", command.get_command(None, child))


def _parameter(parameter: Any) -> list[str]:
    is_option = parameter.opts[0].startswith("-")
    words = [*parameter.opts[:1] * is_option, parameter.metavar or ("" if is_option else parameter.name.upper())]
    return [f"`{' '.join(words).strip()}`", parameter.help or ""]


def _columns(table: Table) -> str:
    rows = [[f"**{c.name}**" if c.primary_key else c.name, str(c.type), str(c.comment)] for c in table.columns]
    return _table(["Column", "Type", "Holds"], rows)


def _table(headers: list[str], rows: list[list[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def pages() -> dict[Path, str]:
    parts = {"schema.md": schema_page(), "commands.md": commands_page()}
    return {Path(__file__).with_name(name): "\n\n".join(blocks) + "\n" for name, blocks in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
