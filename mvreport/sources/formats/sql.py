"""Runs one query, never committed and read-only wherever the database offers that, and streams its rows to Parquet."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

import pyarrow as pa

from mvreport.core.errors import DataError, MvreportError, PipelineError, SystemFailure, import_extra
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.sources import secrets
from mvreport.sources.formats.parquet import table_of, write_tables

if TYPE_CHECKING:
    from sqlalchemy import CursorResult, Engine

_FETCHED_CELLS, _BATCH_CELLS = 30_000, 500_000  # at a time from the database, and to the file
_COMMENT = r"--[^\n]*|/\*.*?\*/"
_STANDARD = rf"'[^']*'|\"[^\"]*\"|{_COMMENT}"
_BACKSLASHED = r"{0}(?:[^\\{0}]|\\.|{0}{0})*{0}"
_POSTGRESQL = r"(?<![\w$])(?:(\$(?:[^\W\d]\w*)?\$).*?\1|[eE]" + _BACKSLASHED.format("'") + ")|" + _STANDARD
_MYSQL = "|".join([_BACKSLASHED.format("'"), _BACKSLASHED.format('"'), r"`[^`]*`|#[^\n]*", _COMMENT])
# Quoted text, quoted names and comments, by database.
_LITERALS = {
    "postgresql": _POSTGRESQL,
    "duckdb": _POSTGRESQL,
    "mysql": _MYSQL,
    "mariadb": _MYSQL,
    "sqlite": rf"`[^`]*`|\[[^\]]*\]|{_STANDARD}",
    "mssql": rf"\[[^\]]*\]|{_STANDARD}",
}
_CAST_PARAMETER = re.compile(r"(?<![:\w\\])(:\w+)(?=::)")
_FILE_DATABASE = re.compile(r"(?:sqlite|duckdb)(?:\+\w+)?:///(?:file:)?([^?]+)")
# A later try may work: a connection lost, a deadlock, no resources, a lock, a shutdown or timeout, a failing disk.
_OUTAGES = ("08", "40", "53", "55P03", "57", "58", "SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_MYSQL_OUTAGES = (1021, 1040, 1041, 1053, 1205, 1213, 1317, 1927, 1969, 2006, 2013, 3024)  # the same, by number
_CONNECT_SECONDS = 10  # libpq would wait for ever


def extract(name: str, url: str, query: str, parameters: dict[str, str], home: Path, folder: Path) -> list[Path]:
    sqlalchemy = import_extra("sqlalchemy", "sql")
    revealed = secrets.reveal(url)
    backend = re.split("[+:]", revealed)[0]
    literal = re.compile(_LITERALS.get("postgresql" if backend == "postgres" else backend, _STANDARD), re.DOTALL)
    bare = literal.sub(" ", query).strip().rstrip("; \n")
    if ";" in bare or not re.match(r"(?i)[\s(]*(select|with|values|table)\b", bare):
        raise PipelineError(Message("fetch.not_select", name=name))
    # SQLAlchemy would take the colon in '12:30' or ' :x' for a parameter, and :date::date for one called "dat".
    escaped = literal.sub(lambda match: match[0].replace(":", r"\:"), query)
    statement = sqlalchemy.text(_CAST_PARAMETER.sub(r"\1 ", escaped))
    wanted = statement.compile().params
    for unknown in wanted.keys() - parameters.keys():
        raise PipelineError(Message("fetch.no_parameter", name=name, parameter=unknown, hint=hint(unknown, parameters)))

    failure: type[MvreportError] = PipelineError  # whose fault a failure is changes with each step
    try:
        engine = _engine(revealed, home)
        failure = SystemFailure
        with engine.connect() as connection:  # never committed
            failure = DataError
            if engine.dialect.name in ("postgresql", "mysql", "mariadb", "oracle"):
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
            result = connection.execution_options(stream_results=True).execute(
                statement, {key: parameters[key] for key in wanted}
            )
            files = _write(result, folder)
    except (sqlalchemy.exc.SQLAlchemyError, ImportError, ValueError, TypeError) as error:
        cause = getattr(error, "orig", None) or error
        if getattr(error, "connection_invalidated", False) or _is_outage(cause):
            failure = SystemFailure
        elif isinstance(error, TypeError) and failure is SystemFailure:  # the driver lacks an option of the URL
            failure = PipelineError
        reason = secrets.scrub(" ".join(str(cause).split()), url)
        # No cause is chained: a traceback would show the library's own message.
        raise failure(Message("fetch.query_failed", name=name, reason=reason)) from None
    if not files:
        raise DataError(Message("fetch.query_empty", name=name))
    return files


def _is_outage(cause: BaseException) -> bool:
    """Whether a later try may work. Each driver has its own name for the error's code."""
    first = next(iter(cause.args), None)
    codes = [getattr(cause, name, "") for name in ("sqlstate", "pgcode", "sqlite_errorname")]
    codes.append(first.get("C") if isinstance(first, dict) else "")  # pg8000
    numbers = (first, getattr(cause, "errno", None))
    return any(str(code).startswith(_OUTAGES) for code in codes) or any(n in _MYSQL_OUTAGES for n in numbers)


def database_file(url: str, home: Path) -> Path | None:
    return home / match[1] if (match := _FILE_DATABASE.match(secrets.reveal(url))) else None


def _engine(text: str, home: Path) -> "Engine":
    import sqlalchemy

    url = sqlalchemy.make_url(text)
    arguments: dict[str, object] = {}
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.drivername.startswith("postgresql+psycopg") and "connect_timeout" not in url.query:
        arguments["connect_timeout"] = _CONNECT_SECONDS
    if url.get_backend_name() == "sqlite":
        given = url.database or ""
        path = home / (unquote(given.removeprefix("file:")) if given.startswith("file:") else given)
        url = url.set(database=f"file:{quote(path.as_posix())}").update_query_dict({"mode": "ro", "uri": "true"})
    database = url.database or ""
    is_file = database and ":" not in database.removeprefix(Path(database).drive)  # :memory: and md:name are none
    if url.get_backend_name() == "duckdb" and is_file:
        url = url.set(database=str(home / database))
        arguments["read_only"] = True
    return sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool, connect_args=arguments)


def _tables(result: "CursorResult[tuple[object, ...]]") -> Iterator[pa.Table]:
    """A few rows are converted at a time, while they are still in the processor's cache."""
    names = list(result.keys())
    fetches = result.partitions(min(_FETCHED_CELLS, _BATCH_CELLS) // len(names) + 1)
    pieces = (table_of(list(zip(names, zip(*rows, strict=True), strict=True))) for rows in fetches)
    while batch := list(islice(pieces, _BATCH_CELLS // _FETCHED_CELLS + 1)):
        try:
            yield pa.concat_tables(batch, promote_options="permissive").combine_chunks()
        except pa.ArrowException:  # such as words among numbers, which make text of the column
            columns = ([cell for piece in batch for cell in piece[at].to_pylist()] for at in range(len(names)))
            yield table_of(list(zip(names, columns, strict=True)))


def _write(result: "CursorResult[tuple[object, ...]]", folder: Path) -> list[Path]:
    """A further file starts where a column's type changes from one batch to the next, as SQLite allows."""
    files: list[Path] = []
    for schema, alike in groupby(_tables(result), key=attrgetter("schema")):
        files.append(folder / f"{len(files)}.parquet")
        write_tables(alike, schema, files[-1])
    return files
