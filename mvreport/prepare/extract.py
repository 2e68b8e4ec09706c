"""Copies of a loaded table that outlive the run: the extract that a handoff needs, and the key to the pseudonyms."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.prepare.table import WITHDRAWN, Rows, Table


def write_extract(table: Table, columns: set[str], name: str | None, path: Path) -> None:
    """The rows as the stages saw them, with only the columns in use. Ids are pseudonyms in an anonymised run."""
    schema, writer = table.schema, None
    numeric = [column for column in schema.numeric if column in columns]
    text = [column for column in schema.text if column in columns - {schema.id_name, name}]
    for block in table.blocks:
        rows = Rows(schema, block)
        values = {schema.id_name: rows.ids} | ({name: rows.field("name")} if name and not schema.anonymous else {})
        values |= dict(zip(numeric, rows.numbers(numeric), strict=True))
        values |= {column: rows.labels(column) for column in text}
        part = pa.table(values | {WITHDRAWN: rows.withdrawn})
        writer = writer or pq.ParquetWriter(path, part.schema, use_dictionary=False, write_statistics=False)
        writer.write_table(part)
    if writer:
        writer.close()


def pseudonym_key(table: Table) -> Iterator[pa.Table]:
    for block in table.blocks:
        rows = Rows(table.schema, block)
        real = {key: rows.field(f"secret {key}") for key in ("id", "name") if f"secret {key}" in rows.rest.column_names}
        yield pa.table({"pseudonym": rows.ids, **real, "line": rows.field("line")})
