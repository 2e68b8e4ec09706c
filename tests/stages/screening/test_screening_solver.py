"""The assignment, where many are level and the solver has little to go by."""

import itertools
import shutil

import numpy as np
import pandas as pd
import pytest
from helpers import shared, table
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

import mvreport
from mvreport.stats import assignment
from mvreport.store import upgrades
from mvreport.store.stored import Stored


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


@settings(max_examples=150)
@given(st.integers(0, 10**6))
def test_the_seats_filled_and_the_total_are_those_of_scipy(seed):
    """With level marks, roles that rank alike, and roles that few can take."""
    random = np.random.default_rng(seed)
    roles, people = random.integers(2, 6), random.integers(2, 60)
    own = random.choice([0, 1, 5]) * random.normal(size=(roles, people))
    merit = np.round(50 + 5 * random.normal(size=people) + own, random.choice([0, 2]))
    merit[random.random(merit.shape) < random.choice([0, 0.3, 0.9])] = np.nan
    ranks = stats.rankdata(-merit - random.random(people) / 1000, axis=1, nan_policy="omit")
    seats = random.integers(1, 12, roles)
    seated = assignment.propose(merit, ranks, seats.tolist())[0]
    gain = np.nan_to_num(np.repeat(merit, seats, axis=0) + 1e4)
    best = gain[optimize.linear_sum_assignment(gain, maximize=True)].sum()
    assert seated.sum(axis=0).max() <= 1 and np.all(seated.sum(axis=1) <= seats)
    assert np.sum(merit[seated] + 1e4) == pytest.approx(best, abs=1e-3)


def test_between_roles_that_rank_alike_the_first_gets_the_better_people():
    ranks = np.tile(np.arange(1.0, 8), (2, 1))
    assert assignment.propose(60 - ranks, ranks, [3, 2])[0].argmax(axis=0)[:5].tolist() == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(("second", "is_excused"), [({"A": "A"}, True), ({"K00000": "K00000"}, False)])
def test_an_older_run_may_share_out_the_same_people_otherwise_but_not_seat_others(project, second, is_excused):
    frame = table(20)
    frame.loc[18:, ["id", "a", "b"]] = [["A", 99, 90], ["B", 90, 99]]
    roles = {"x": {"seats": 1, "points": {"a": 1}}, "y": {"seats": 1, "points": {"b": 1}}}
    stage = Stored(project.run(frame, {"s": {"type": "screening", "roles": roles}}, {"id": "id"}).folder).stages["s"]
    older = stage.as_stored()
    older.people["shortlists"] = {"x": {"B": "B"}, "y": second}
    assert ("shortlist.parquet" in upgrades.outdated("screening", 2, older, stage.as_stored())) == is_excused
