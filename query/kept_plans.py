"""Small queries that are planned once for each cursor, since planning would be most of their time.

DuckDB plans a prepared query afresh at each use if the optimizer had a hand in it, so these run as they are written.
Such a macro filters before it joins, puts the smaller side of a join on the right, lets no CTE carry a long list, and
names each argument once: a second use makes DuckDB plan again.
"""

from duckdb import DuckDBPyConnection

from pokerdb.schema.storage.literals import literal

Numbers = int | list[int] | list[float] | list[list[int]]


class KeptCall:
    """A call of a table macro with numbers. Each set of `constants` has a plan of its own."""

    def __init__(self, macro: str, *values: Numbers, **constants: int) -> None:
        self.macro = macro
        self.values = values
        self._constants = constants
        self.name = "_".join([macro.replace(".", "_"), *map(str, constants.values())])

    def prepare(self, cursor: DuckDBPyConnection) -> None:
        parameters = [f"${place}::VARCHAR::{_type(value)}" for place, value in enumerate(self.values, 1)]
        constants = [f"{name} := {value}" for name, value in self._constants.items()]
        try:
            cursor.execute("SET SESSION enable_optimizer = false")
            cursor.execute(f"PREPARE {self.name} AS FROM {self.macro}({', '.join(parameters + constants)})")
        finally:
            cursor.execute("RESET SESSION enable_optimizer")

    @property
    def statement(self) -> str:
        """EXECUTE takes no bound values. The numbers go as text, which is far quicker to parse than a list."""
        return f"EXECUTE {self.name}({', '.join(literal(str(value)) for value in self.values)})"


def _type(value: Numbers | float) -> str:
    if isinstance(value, list):
        return _type(value[0]) + "[]"
    return "DOUBLE" if isinstance(value, float) else "BIGINT"
