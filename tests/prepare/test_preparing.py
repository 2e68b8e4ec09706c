"""`where`, `join` and `checks`."""

import numpy as np
import pytest
from helpers import table


@pytest.mark.parametrize(
    ("where", "query"),
    [
        ({"g": "East"}, "g == 'east'"),
        ({"g": ["east", "west"], "a": {"min": 55, "below": 70}}, "g != 'north' and 55 <= a < 70"),
        ({"g": {"not": "east"}, "b": {"missing": False}}, "g != 'east' and b == b"),
        ({"id": {"not": ["K00001"]}}, "id != 'K00001'"),
        ({"day": {"above": "2026-01-09"}}, "index >= 9"),
    ],
)
def test_where(project, where, query):
    frame = table(30).assign(day=[f"2026/1/{day}" for day in range(1, 31)])
    frame.loc[::7, "b"] = np.nan
    expected = frame.query(query)
    assert project.columns(frame, id="id", where=where)["mean"]["a"] == pytest.approx(expected["a"].mean())
    assert project.account()["skipped"] == {"where": 30 - len(expected)}


def test_where_is_never_evaluated(project):
    assert "leaves none" in project.refusal(table(), dataset={"where": {"g": "__import__('os').mkdir('made')"}})
    assert not (project.folder / "made").exists()
    assert "in which order" in project.refusal(
        table().assign(day="01/02/2026"), dataset={"where": {"day": {"min": "2026-01-01"}}}
    )


def test_join_counts_what_did_not_match(project):
    left, right = table(40), table(50, seed=1)[["id", "y", "g"]].rename(columns={"id": "ID", "y": "later"})[8:]
    project.write("later.csv", right[::-1])
    stages = {"r": {"type": "regression", "y": "later", "x": ["a"]}, "d": {"type": "describe"}}
    datasets = {"later": {"path": "later.csv", "id": "ID"}}
    results = project.run(left, stages, {"id": "id", "join": "later"}, datasets=datasets, engine={"block_size": 500})
    both = left.merge(right, left_on="id", right_on="ID")
    assert results["r"].coefficients["estimate"][1] == pytest.approx(np.polyfit(both["a"], both["later"], 1)[0])
    assert results["d"]["columns"]["variable"].tolist() == [*"abcdy", "later"]
    assert project.account()["joins"] == [{"dataset": "later", "matched": 32, "unmatched": 8, "unused": 10}]


@pytest.mark.parametrize(
    ("checks", "message"),
    [
        ({"range": {"a": [0, 100]}}, 'line 5, column "a": "180" is outside the range 0 to 100'),
        ({"allowed": {"g": ["east", "north", "west"]}}, 'line 7, column "g": "eats" is not among'),
        ({"unique": ["g"]}, "is a duplicate"),
        ({"min_rows": 21}, "it has 20 rows, and min_rows is 21"),
        ({"max_missing": 0.05}, 'column "b": 10.0% is missing'),
    ],
)
def test_a_failed_check_exits_3_and_publishes_nothing(project, checks, message):
    frame = table(20)
    before = project.run(frame).folder
    frame.loc[3, "a"], frame.loc[5, "g"], frame.loc[:1, "b"] = 180, "eats", np.nan
    project.pipeline(frame, dataset={"checks": checks})
    for command in ("check", "run"):
        result = project.cli(command)
        assert result.code == 3
        assert message in result.err
    assert list((project.folder / "outputs/runs").iterdir()) == [before] == [project.latest.resolve()]


def test_checks_that_hold_pass(project):
    checks = {
        "range": {"a": [0, 100]},
        "allowed": {"g": ["east", "north", "west"]},
        "unique": "id",
        "min_rows": 20,
        "max_missing": 0,
    }
    assert project.run(table(20), dataset={"checks": checks})["d"].summary["n"] == 20


@pytest.mark.parametrize("twin", ["K00002", "Ｋ００００２"])
def test_duplicate_and_blank_ids(project, monkeypatch, twin):
    monkeypatch.setattr("mvreport.prepare.blocks.ids._HASHES_IN_MEMORY", 50)
    frame = table(300)
    frame.loc[250, "id"] = twin
    message = project.refusal(frame, dataset={"id": "id"}, engine={"block_size": 900})
    assert 'line 252, column "id": the id "K00002" is a duplicate; it is first at data.csv, line 4' in message
    frame.loc[250, "id"] = " "
    assert 'line 252, column "id": is blank' in project.refusal(frame, dataset={"id": "id"})
