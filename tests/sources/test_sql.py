"""Databases and URLs as sources."""

import http.server
import os
import sqlite3
import threading
import tomllib
import uuid
from contextlib import closing

import pytest
from helpers import BASE, DESCRIBE, ROOT, everything_in, need, table
from packaging.requirements import Requirement

import mvreport
from mvreport.sources import secrets


def postgres(driver="psycopg"):
    need(url := os.environ.get("MVREPORT_TEST_POSTGRES"), "needs a PostgreSQL server's URL in MVREPORT_TEST_POSTGRES")
    return f"postgresql+{driver}:{url.partition(':')[2]}"


@pytest.fixture(params=["sqlite", "psycopg", "pg8000"])
def database(request, project):
    """A URL and a table's name. Afterwards the table must still have all its rows."""
    import sqlalchemy

    url = f"sqlite:///{project.folder}/marks.db" if request.param == "sqlite" else postgres(request.param)
    name, engine = f"marks_{uuid.uuid4().hex}", sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        table(90).to_sql(name, connection, index=False, dtype={"a": sqlalchemy.Numeric(6, 1)})
    yield url, name
    with engine.begin() as connection:
        assert connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() == 90
        connection.exec_driver_sql(f"DROP TABLE {name}")


def test_sql_is_streamed_with_bound_parameters(project, database, monkeypatch):
    monkeypatch.setattr("mvreport.sources.formats.sql._BATCH_CELLS", 50)
    url, name = database
    monkeypatch.setenv("MARKS_URL", url)
    dataset = {
        "url": "${env:MARKS_URL}",
        "id": "id",
        "sql": f"SELECT *, '12:30 :x; %' AS t FROM {name} WHERE g = :g AND a > :least ORDER BY id;",
    }
    results = project.run(None, DESCRIBE, dataset, parameters={"g": "east", "least": 50})
    assert results["d"]["columns"]["mean"][0] == pytest.approx(table(90).query("g == 'east' and a > 50")["a"].mean())
    assert "Nothing has changed" in project.cli("run").out
    assert project.cli("bundle", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0
    assert "returned no rows" in project.cli("run", "--set", "g=east' OR '1'='1").err


@pytest.mark.parametrize(
    "query", ["DELETE FROM {}", "SELECT 1; COMMIT; DELETE FROM {}", "WITH x AS (SELECT 1) DELETE FROM {} RETURNING a"]
)
def test_sql_cannot_write(project, database, query):
    url, name = database
    project.pipeline(None, dataset={"url": url, "sql": query.format(name)})
    assert project.cli("run").code in (2, 3)


@pytest.mark.parametrize("fetched", [1, 1000])
def test_sqlite_may_mix_words_with_numbers_and_is_never_created(project, monkeypatch, fetched):
    monkeypatch.setattr("mvreport.sources.formats.sql._FETCHED_CELLS", fetched)
    with sqlite3.connect(project.folder / "m.db") as connection:
        connection.executescript("CREATE TABLE t (a); INSERT INTO t VALUES (1), ('欠席'), (2.5), (NULL)")
    connection.close()
    assert project.columns(None, url="sqlite:///m.db", sql="SELECT a FROM t")["mean"]["a"] == 1.75
    project.refusal(None, dataset={"url": "sqlite:///none.db", "sql": "SELECT 1"}, code=74)
    assert not (project.folder / "none.db").exists()


@pytest.mark.parametrize("typed_in", [False, True])
def test_a_password_appears_nowhere(project, database, monkeypatch, typed_in):
    import sqlalchemy

    url, name = database
    if (password := sqlalchemy.make_url(url).password) is None:
        password = "marks.db"  # SQLite has none, so its file name plays the secret
    monkeypatch.setenv("SECRET", password)
    url = url if typed_in and password != "marks.db" else url.replace(password, "${env:SECRET}")
    project.pipeline(None, dataset={"url": url, "sql": f"SELECT * FROM {name}"})
    said = [project.cli("run", "--json"), project.cli("bundle", "-o", "outputs/b.zip")]
    project.pipeline(None, dataset={"url": url, "sql": f"SELECT * FROM missing_{name}"})
    said.append(project.cli("run", "--debug", "--json"))
    assert [result.code for result in said] == [0, 0, 3]
    assert password not in str(said) + everything_in(project.folder / "outputs")


def test_a_parameter_may_be_cast_with_two_colons(project):
    sql = "SELECT :date::date - '2026-04-01'::date AS days, ':x::y' AS t"
    project.pipeline(None, dataset={"url": postgres(), "sql": sql})
    assert project.cli("run", "--date", "2026-04-08").err == ""
    assert mvreport.load()["d"]["columns"]["mean"][0] == 7


@pytest.mark.parametrize("quoted", ["$$it's$$", "$a$; it's :x $$ $a$", r"E'it\'s; :x'"])
def test_a_parameter_is_bound_after_any_quoted_text(project, quoted):
    dataset = {"url": postgres(), "sql": f"SELECT {quoted} AS t, CAST(:n AS int) AS n, 'x' AS u"}
    assert project.run(None, DESCRIBE, dataset, parameters={"n": 7})["d"]["columns"]["mean"][0] == 7


@pytest.mark.parametrize("driver", ["psycopg", "pg8000"])
def test_a_lost_or_slow_database_exits_74_and_a_wrong_query_3(project, driver):
    for query, code in (("pg_terminate_backend", 74), ("pg_cancel_backend", 74), ("1 / 0 + ", 3)):
        project.refusal(
            None,
            dataset={"url": postgres(driver), "sql": f"SELECT {query}(pg_backend_pid()), pg_sleep(1)::text"},
            code=code,
        )
    project.refusal(None, dataset={"url": f"{postgres('pg8000')}?no_such_option=1", "sql": "SELECT 1"}, code=2)


@pytest.mark.parametrize(("number", "code"), [(1969, 74), (1205, 74), (1064, 3)])
def test_a_mariadb_timeout_exits_74_and_a_syntax_error_3(project, monkeypatch, number, code):
    """The errors are those that PyMySQL raises. SQLite stands in for the server."""
    import pymysql
    import sqlalchemy

    def fail(*_):
        raise sqlalchemy.exc.OperationalError("SELECT 1", {}, pymysql.OperationalError(number, "interrupted"))

    monkeypatch.setattr(sqlalchemy.Connection, "execute", fail)
    project.refusal(None, dataset={"url": f"sqlite:///{project.write('m.db', b'')}", "sql": "SELECT 1"}, code=code)


@pytest.mark.parametrize("name", ["m.db?immutable=1", "file:m.db?uri=true&immutable=1&mode=rw"])
def test_sqlite_keeps_the_options_of_its_url(project, name):
    with closing(sqlite3.connect(project.folder / "m.db")) as writer:
        writer.executescript("CREATE TABLE t (a); INSERT INTO t VALUES (1), (4); BEGIN EXCLUSIVE")
        assert project.columns(None, url=f"sqlite:///{name}", sql="SELECT a FROM t")["mean"]["a"] == 2.5


def test_only_secrets_are_masked():
    url = "postgresql://me:hunter2@127.0.0.1:5431/db?connect_timeout=1&sslmode=require&api_key=k9"
    said = secrets.scrub("127.0.0.1 port 5431, line 1: SSL is required; hunter2 and k9 were refused", url)
    assert said == "127.0.0.1 port 5431, line 1: SSL is required; *** and *** were refused"


def test_a_duckdb_file_is_opened_read_only(project, monkeypatch):
    def create_engine(url, **options):
        asked.append((url.database, options["connect_args"]))
        raise ImportError

    asked = []
    monkeypatch.setattr("sqlalchemy.create_engine", create_engine)
    project.refusal(None, dataset={"url": "duckdb:///none.duckdb", "sql": "SELECT 1"}, code=2)
    assert asked == [(str(project.folder / "none.duckdb"), {"read_only": True})]


@pytest.mark.parametrize(("status", "code"), [(200, 0), (404, 3), (403, 74), (503, 74)])
def test_an_http_outage_is_no_missing_file(project, status, code):
    class Server(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(BASE.encode())

    pytest.importorskip("aiohttp")
    with http.server.HTTPServer(("127.0.0.1", 0), Server) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        project.pipeline(None, dataset={"path": f"http://127.0.0.1:{server.server_port}/a.csv?token=hunter2"})
        result = project.cli("run")
        server.shutdown()
    assert result.code == code
    assert not any("hunter2" in line for line in result.err.splitlines() if line.startswith("mvreport"))


def test_the_oldest_fsspec_allowed_has_what_is_called():
    """`fsspec.url_to_fs` is public from 2024.3 on."""
    [required] = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["remote"]
    assert not Requirement(required).specifier.contains("2024.2.0")
