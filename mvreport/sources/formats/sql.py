"""Runs one read-only query and streams its rows to Parquet files."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mvreport.core.errors import DataError, PipelineError, SystemFailure, import_extra
from mvreport.core.names import hint
from mvreport.sources import secrets
from mvreport.sources.formats.parquet import write_values

_BATCH_CELLS = 500_000
_LITERAL = re.compile(r"'[^']*'|\"[^\"]*\"|--[^\n]*|/\*.*?\*/", re.DOTALL)


def extract(name: str, url: str, query: str, parameters: dict[str, str], home: Path, folder: Path) -> list[Path]:
    sqlalchemy = import_extra("sqlalchemy", "sql")
    bare = _LITERAL.sub(" ", query).strip().rstrip("; \n")
    if ";" in bare or not re.match(r"(?i)[\s(]*(select|with|values|table)\b", bare):
        raise PipelineError(f"datasets.{name}.sql must be a single SELECT statement.")
    # SQLAlchemy would take the colon in '12:30' or ' :x' for a parameter.
    statement = sqlalchemy.text(_LITERAL.sub(lambda literal: literal[0].replace(":", r"\:"), query))
    wanted = statement.compile().params
    for unknown in wanted.keys() - parameters.keys():
        raise PipelineError(f'datasets.{name}.sql: there is no parameter "{unknown}". {hint(unknown, parameters)}')

    revealed = secrets.reveal(url)
    failure: type[Exception] = PipelineError
    try:
        engine = _engine(sqlalchemy, revealed, home)
        failure = SystemFailure
        with engine.connect() as connection:  # never committed
            failure = DataError
            if engine.dialect.name in ("postgresql", "mysql", "mariadb", "oracle"):
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
            result = connection.execution_options(stream_results=True).execute(
                statement, {key: parameters[key] for key in wanted}
            )
            files = _write(result, folder)
    except (sqlalchemy.exc.SQLAlchemyError, ImportError, ValueError) as error:
        reason = " ".join(str(getattr(error, "orig", None) or error).split())
        # No cause is chained: a traceback would show the library's own message.
        raise failure(f'The query for "{name}" failed: {secrets.scrub(reason, url)}') from None
    if not files:
        raise DataError(f'The query for "{name}" returned no rows.')
    return files


def _engine(sqlalchemy: Any, text: str, home: Path) -> Any:
    url = sqlalchemy.make_url(text)
    arguments = {}
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "postgresql" and "connect_timeout" not in url.query:
        arguments["connect_timeout"] = 10
    if url.get_backend_name() == "sqlite":
        path = quote((home / (url.database or "")).as_posix())
        url = url.set(database=f"file:{path}", query={"mode": "ro", "uri": "true"})
    return sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool, connect_args=arguments)


def _write(result: Any, folder: Path) -> list[Path]:
    """One file for each batch: a column's type may change from one to the next, as SQLite allows."""
    names = list(result.keys())
    files: list[Path] = []
    for rows in result.partitions(max(1, _BATCH_CELLS // len(names))):
        files.append(folder / f"{len(files)}.parquet")
        write_values(list(zip(names, zip(*rows, strict=True), strict=True)), files[-1])
    return files
