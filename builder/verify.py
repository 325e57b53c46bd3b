"""Checking a finished file: its contents, checksums and counting identities, and a sample counted again."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import duckdb
import pyarrow as pa

from pokerdb.builder.recounts import RECOUNTS, Comparisons, Query, Rows
from pokerdb.builder.storage.checks import claims, holds
from pokerdb.builder.storage.checksums import checksum
from pokerdb.builder.storage.stored_sql import added_objects, built_objects, objects_in
from pokerdb.schema import SEED
from pokerdb.schema.storage.definitions import public_views, stored_tables
from pokerdb.schema.storage.files import is_damage
from pokerdb.schema.storage.metadata import METADATA

Connection = duckdb.DuckDBPyConnection


class Fault(NamedTuple):
    where: str
    what: str


class Check(NamedTuple):
    """`where` names what is at fault if the check cannot even run."""

    where: str
    run: Callable[[Connection], Iterator[Fault]]


class Stage(NamedTuple):
    name: str
    scope: str
    checks: list[Check]


def stages(metadata: dict[str, str], seed: int) -> list[Stage]:
    """The most telling first: once a stage finds a fault, later ones would only echo it."""
    tables = [name for name in stored_tables() if name != METADATA.fullname]
    contents = [Check(METADATA.fullname, partial(_contents, metadata))]
    checksums = [Check(name, partial(_checksum, name, metadata)) for name in tables]
    identities = [Check(_tables_in(sql), partial(_identity, claim, sql)) for claim, sql in claims()]
    recounts = [Check(recount.__name__, partial(_recount, recount, seed)) for recount in RECOUNTS]
    return [
        Stage("Contents", "every table, view and macro", contents),
        Stage("Checksums", "the values of every table", checksums),
        Stage("Identities", "totals, keys and references", identities),
        Stage("Recount", f"ranks, improvements, matchups, flop equities, draws; seed {seed}", recounts),
    ]


def faults_in(connection: Connection, stage: Stage) -> list[Fault]:
    [(database,)] = connection.execute("SELECT current_database()").fetchall()

    def faults(check: Check) -> list[Fault]:
        try:
            with connection.cursor() as cursor:
                return list(check.run(cursor.execute(f'USE "{database}"')))
        except (duckdb.Error, pa.ArrowException, OSError) as error:
            cause = "the file is damaged or cut short there" if is_damage(error) else str(error).splitlines()[0]
            return [Fault(check.where, f"cannot be read: {cause}")]

    # Two at a time hide each other's single-threaded parts; more would only cost memory.
    with ThreadPoolExecutor(2) as pool:
        return [fault for found in pool.map(faults, stage.checks) for fault in found]


def _contents(metadata: dict[str, str], connection: Connection) -> Iterator[Fault]:
    built = built_objects(metadata)
    for name in sorted(built - set(objects_in(connection))):
        yield Fault(name.partition(" ")[2] or name, "is missing")
    for name in sorted(built.intersection(added_objects(connection, metadata))):
        yield Fault(name.partition(" ")[2], "has been replaced")
    if metadata.get("seed") != str(SEED):
        yield Fault(METADATA.fullname, "has a changed seed")
    if f"table {METADATA.fullname}" not in built:
        yield Fault(METADATA.fullname, "has lost its list of objects")


def _checksum(table: str, metadata: dict[str, str], connection: Connection) -> Iterator[Fault]:
    if checksum(connection.sql(f"FROM {table}").to_arrow_reader(1 << 16)) != metadata.get(f"checksum:{table}"):
        yield Fault(table, "does not match its stored checksum")


def _identity(claim: str, sql: str, connection: Connection) -> Iterator[Fault]:
    if not holds(connection, sql):
        yield Fault(_tables_in(sql), f"breaks an identity: {claim}")


def _tables_in(sql: str) -> str:
    known = stored_tables() | public_views()
    return ", ".join(dict.fromkeys(name for name in re.findall(r"(?:FROM|JOIN) ([\w.]+)", sql) if name in known))


def _recount(recount: Callable[[Query, Random], Comparisons], seed: int, connection: Connection) -> Iterator[Fault]:
    def query(sql: str, values: Sequence[object]) -> Rows:
        return connection.execute(sql, values).fetchall()

    wrong = {each.table: each.sample for each in recount(query, Random(seed)) if each.counted != each.stored}
    for table, sample in wrong.items():
        yield Fault(table, f"differs from a recount of {sample}")
