"""The vocabulary for defining stored tables and public views in SQLAlchemy."""

import pkgutil
from importlib import import_module
from typing import Any

from sqlalchemy import BigInteger, CheckConstraint, Column, Double, ForeignKey, MetaData, Table
from sqlalchemy.types import TypeEngine

from pokerdb.schema import PRIVATE_SCHEMA, packs

_STORED = MetaData()
_VIEWS = MetaData()


def column(
    name: str,
    kind: type[TypeEngine[Any]] | TypeEngine[Any],
    comment: str,
    *,
    key: bool = False,
    nullable: bool = False,
    check: str | None = None,
    references: Column[Any] | None = None,
) -> Column[Any]:
    """A column. `check` is a condition on its value, such as '>= 0'."""
    constraints: list[CheckConstraint | ForeignKey] = []
    if check:
        constraints.append(CheckConstraint(f'"{name}" {check}'))
    if references is not None:
        constraints.append(ForeignKey(references))
    return Column(name, kind, *constraints, comment=comment, primary_key=key, nullable=nullable, autoincrement=False)


def chance_columns(counted: str, out_of: str) -> list[Column[Any]]:
    """The `count`, `total` and `probability` of a public view."""
    return [
        column("count", BigInteger, counted),
        column("total", BigInteger, out_of),
        column("probability", Double, "count / total, from 0 to 1."),
    ]


def stored_table(
    name: str, comment: str, *columns: Column[Any], large: bool = False, schema: str = PRIVATE_SCHEMA
) -> Table:
    """A table that the builder fills. A large one gets no index: the builder checks its key by query."""
    table = Table(name, _STORED, *columns, comment=comment, schema=schema, info={"large": large})
    table.primary_key.ddl_if(callable_=lambda *_, **__: not large)
    return table


def public_view(name: str, comment: str, *columns: Column[Any]) -> Table:
    """The columns, key and comments of a view whose body is in a .sql file."""
    return Table(name, _VIEWS, *columns, comment=comment)


def stored_tables() -> dict[str, Table]:
    """Every stored table, by its name with the schema."""
    return _all_of(_STORED)


def public_views() -> dict[str, Table]:
    """Every public view, by name."""
    return _all_of(_VIEWS)


def _all_of(metadata: MetaData) -> dict[str, Table]:
    import_module("pokerdb.schema.storage.metadata")
    for module in pkgutil.walk_packages(packs.__path__, f"{packs.__name__}."):
        import_module(module.name)
    return dict(sorted(metadata.tables.items()))
