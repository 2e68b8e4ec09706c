"""SQL sources."""

import os
import sqlite3
import uuid

import pytest
from helpers import DESCRIBE, everything_in, need, table


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, project):
    """A URL and a table's name. Afterwards the table must still have all its rows."""
    import sqlalchemy

    url = f"sqlite:///{project.folder}/marks.db"
    if request.param == "postgresql":
        url = os.environ.get("MVREPORT_TEST_POSTGRES")
        need(url, "needs a PostgreSQL server's URL in MVREPORT_TEST_POSTGRES")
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


def test_sqlite_may_mix_words_with_numbers_and_is_never_created(project):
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
