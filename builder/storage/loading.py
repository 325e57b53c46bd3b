"""Counted columns into DuckDB, through Arrow."""

import duckdb
import numpy as np
import pyarrow as pa
from sqlalchemy import ARRAY, BigInteger, Boolean, Double, Integer, SmallInteger, String, Table
from sqlalchemy.types import TypeEngine

from pokerdb.builder.tables import Columns

_ARROW_TYPES = {
    SmallInteger: pa.int16(),
    Integer: pa.int32(),
    BigInteger: pa.int64(),
    Double: pa.float64(),
    Boolean: pa.bool_(),
    String: pa.string(),
}


def arrow_type(kind: TypeEngine[object]) -> pa.DataType:
    return pa.list_(arrow_type(kind.item_type)) if isinstance(kind, ARRAY) else _ARROW_TYPES[type(kind)]


def as_arrow(table: Table, columns: Columns) -> pa.Table:
    """The columns in the table's order and types. A value that does not fit raises."""
    return pa.table({column.name: _array(columns[column.name], arrow_type(column.type)) for column in table.c})


def load(connection: duckdb.DuckDBPyConnection, table: Table, rows: pa.Table) -> None:
    connection.register("counted_rows", rows)
    connection.execute(f"INSERT INTO {table.fullname} FROM counted_rows")
    connection.unregister("counted_rows")


def _array(values: object, kind: pa.DataType) -> pa.Array:
    if isinstance(values, np.ndarray) and values.ndim == 2:
        offsets = np.arange(0, values.size + 1, values.shape[1], dtype=np.int32)
        return pa.ListArray.from_arrays(offsets, _array(values.ravel(), kind.value_type))
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values.cast(kind)
    return pa.array(values).cast(kind) if isinstance(values, np.ndarray) else pa.array(values, kind)
