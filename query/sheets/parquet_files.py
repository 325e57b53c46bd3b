"""Reading Parquet, a batch at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow
from pyarrow import parquet

from pokerdb.query.sheets.sheet import Batch, Sheet, batch_rows, find_header
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError


def read_parquet(source: Path | pyarrow.Buffer, needed: Sequence[str]) -> Sheet:
    def damaged(error: Exception) -> InputError:
        return InputError(f"The Parquet file is damaged or cut short: {quoted(str(error))}. Save it again.")

    def batches() -> Iterator[Batch]:
        done = 0
        try:
            with parquet.ParquetFile(source, pre_buffer=False) as file:
                for batch in file.iter_batches(batch_rows(24 * len(schema))):
                    done += batch.num_rows
                    yield batch.columns, done / file.metadata.num_rows
        except (pyarrow.ArrowException, OSError) as error:
            raise damaged(error) from error
        if not done:
            yield [pyarrow.array([], kind) for kind in schema.types], 1

    try:
        schema = parquet.read_schema(source)
    except (pyarrow.ArrowException, OSError) as error:
        raise damaged(error) from error
    find_header([schema.names], needed)
    return Sheet(schema.names, batches, keeps_empty_rows=True)
