"""The assignment, where many are level and the solver has little to go by."""

import itertools
import shutil

import numpy as np
import pandas as pd
import pytest
from helpers import shared
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

import mvreport
from mvreport.stats import assignment


def best_total(merit, seats):
    """By trying every way to fill the seats of two roles."""
    people = set(range(merit.shape[1]))
    return max(
        merit[0, list(first)].sum() + merit[1, list(second)].sum()
        for first in itertools.combinations(people, seats[0])
        for second in itertools.combinations(people - set(first), seats[1])
    )


def test_a_table_on_which_the_simplex_method_stalls(project):
    shutil.copytree(shared("faults/assignment-crash"), "case", copy_function=shutil.copyfile)
    (project.folder / "case").chmod(0o755)
    marks = pd.read_csv("case/a.csv", index_col="id")[["maths", "talk"]]
    merit = pd.DataFrame(50 + 10 * stats.zscore(marks), marks.index, ["a", "b"])
    shortlist = mvreport.run("case")["s"].shortlist
    assert shortlist["role"].value_counts().to_dict() == {"a": 5, "b": 3}
    assert shortlist["id"].is_unique
    total = sum(merit.loc[person, role] for person, role in shortlist[["id", "role"]].to_numpy())
    assert total == pytest.approx(best_total(merit.to_numpy().T, [5, 3]))


def failing(methods):
    solve, failure = optimize.linprog, optimize.OptimizeResult(x=None, success=False, message="stalled")
    return lambda *given, method, **more: failure if method in methods else solve(*given, method=method, **more)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.sampled_from([[], ["highs-ds"]]))
def test_either_method_finds_the_best_among_level_marks(seed, stalled):
    random = np.random.default_rng(seed)
    merit, seats = 40.0 + 5 * random.integers(0, 4, (2, 8)), random.integers(1, 4, 2).tolist()
    ranks = stats.rankdata(-merit - random.random(merit.shape), axis=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(optimize, "linprog", failing(stalled))
        seated = assignment.propose(merit, ranks, seats)[0]
    assert (seated.sum(axis=1).tolist(), seated.sum(axis=0).max()) == (seats, 1)
    assert merit[seated].sum() == best_total(merit, seats)


def test_an_assignment_that_is_not_solved_stops_in_words(monkeypatch):
    monkeypatch.setattr(optimize, "linprog", failing(["highs-ds", "highs-ipm"]))
    with pytest.raises(mvreport.MvreportError, match=r"could not be shared out.*stalled"):
        assignment.propose(np.array([[2.0, 1], [2, 1]]), np.array([[1.0, 2], [1, 2]]), [1, 1])
