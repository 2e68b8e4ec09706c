"""What classic tables must teach about components and clusters, whatever their columns are called or measured in."""

import numpy as np
import pandas as pd
import pytest
from helpers import keys, shared, values
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

TYPES = {"p": {"type": "pca"}, "c": {"type": "clusters", "from": "p"}}


@pytest.fixture(params=["as it is", "disguised"])
def read(request):
    """Gives a table's columns, and each one's name in it."""

    def read(file, columns=None, without=()):
        frame = pd.read_csv(shared(file))
        frame = (frame[columns] if columns else frame).drop(columns=list(without))
        if request.param == "as it is":
            return frame, {name: name for name in frame}
        random = np.random.default_rng(1)
        names = {name: "".join(random.choice(list("bdfgkmprstvz"), 6)) for name in frame}
        numbers = frame.select_dtypes("number")
        frame = frame.assign(**(numbers * random.choice([0.013, 0.3, 2.54, 1700], numbers.shape[1])))
        return frame[random.permutation(frame.columns)].rename(columns=names), names

    return read


@pytest.mark.parametrize("rotate", ["none", "varimax"])
def test_bfi_has_five_groups_with_their_reversed_items(project, read, rotate):
    scales = {letter: [f"{letter}{item}" for item in range(1, 6)] for letter in "ACENO"}
    frame, name = read("classic/bfi.csv", without=["gender", "education", "age"])
    results = project.run(frame, {"p": {"type": "pca", "rotate": rotate}})
    assert keys(results["p"])[:2] == ["pca.rotated_all", "pca.reversed_items"]
    groups = values(results["p"], "pca.rotated_all")["members"]
    assert set(map(frozenset, groups)) == {frozenset(map(name.get, items)) for items in scales.values()}
    reversed_items = values(results["p"], "pca.reversed_items")["columns"]
    assert set(reversed_items) == {name[item] for item in "A1 C4 C5 E1 E2 O2 O5".split()}
    assert name["A1"] != "A1" or all(f"“{letter} items”" in results.conclusions[0] for letter in scales)
    assert "etc." not in project.text()
    assert results["p"].summary["cumulative"] == pytest.approx(
        np.linalg.eigvalsh(frame.dropna().corr())[-5:].sum() / 25
    )


@pytest.mark.parametrize(
    ("file", "columns", "second"),
    [
        ("classic/crabs.csv", ["FL", "RW", "CL", "CW", "BD"], "RW"),
        ("real/usarrests.csv", ["Murder", "Assault", "UrbanPop", "Rape"], "UrbanPop"),
    ],
)
def test_after_size_comes_a_second_axis(project, read, file, columns, second):
    frame, name = read(file, columns)
    results = project.run(frame, {"p": {"type": "pca"}})
    told = values(results["p"], "pca.second")
    assert told["positive"] + told["negative"] == [name[second]]
    assert told["ratio"] == pytest.approx(np.linalg.eigvalsh(frame.corr())[-2] / len(columns), rel=1e-8)
    assert f"“{name[second]}”" in results.conclusions[1]
    assert "pca.overall" in keys(results["p"])
    assert keys(results["p"], "warning") == []
    assert "PC2 noise" not in project.text()


@pytest.mark.parametrize("without", [[], ["Rank"]])
def test_decathlon_is_an_overall_ability_and_points_a_total(project, read, without):
    frame, name = read("real/decathlon.csv", without=["Athlete", "Competition", *without])
    times = {name[event]: {"better": "lower"} for event in ("100m", "400m", "110m.hurdle", "1500m")}
    results = project.run(frame, {"p": {"type": "pca"}}, {"columns": times})
    assert "“overall ability”" in results.conclusions[0]
    total = values(results["p"], "pca.total")
    assert (total["column"], len(total["parts"])) == (name["Points"], 10)
    assert np.corrcoef(results["p"].scores["PC1"], frame[name["Points"]])[0, 1] > 0.95


def test_decathlons_total_is_found_without_being_told_that_times_count_against(project, read):
    frame, name = read("real/decathlon.csv", without=["Athlete", "Competition", "Rank"])
    results = project.run(frame, {"p": {"type": "pca"}})
    assert f"“overall result ({name['Points']})”" in results.conclusions[0]
    assert values(results["p"], "pca.total")["column"] == name["Points"]


@pytest.mark.parametrize("file", ["everyday/ais.csv", "classic/macrodata.csv", "classic/cancer.csv"])
def test_closely_related_columns_have_no_total(project, file):
    assert "pca.total" not in keys(project.stage(shared(file), type="pca"))


@pytest.mark.parametrize(("file", "without"), [("bdims", ["sex", "age"]), ("socgrades", ["class", "sex"])])
def test_body_measures_and_marks_have_an_overall_level(project, read, file, without):
    frame, _ = read(f"everyday/{file}.csv", without=["rownames", *without])
    assert "“overall level”" in project.run(frame, {"p": {"type": "pca"}}).conclusions[0]


def test_tipis_traits_are_mostly_separate_and_none_is_set_against_an_unrelated_one(project, read):
    traits = ["Extraversion", "Neuroticism", "Conscientiousness", "Agreeableness", "Openness"]
    frame, _ = read("everyday/tipi.csv", traits)
    assert "The 5 variables are mostly separate" in project.run(frame, {"p": {"type": "pca"}}).conclusions[0]
    assert "versus" not in project.text()
    assert "Groups of variables" not in project.text()


def test_the_athletes_types_are_the_sexes(project, read):
    frame, name = read("everyday/ais.csv", without=["rownames"])
    results = project.run(frame, TYPES | {"d": {"type": "describe", "columns": [name["sport"], name["sex"]]}})
    told, crossed = (
        values(results["c"], "clusters.category"),
        pd.crosstab(results["c"].members["cluster"], frame[name["sex"]]),
    )
    assert (told["column"], told["agreeing"], told["n"]) == (name["sex"], crossed.max(axis=1).sum(), 202)
    assert "in 194 of their 202 rows" in project.text()


def test_mammals_need_logarithms(project, read):
    frame, _ = read("classic/mammals.csv", ["body", "brain"])
    told = values(project.stage(frame, type="pca"), "pca.skew")
    assert told["columns"] == list(frame)
    assert told["ratio"] == pytest.approx((1 + np.log(frame).corr().iloc[0, 1]) / 2, rel=1e-8)


def test_the_count_is_found_and_faithful_and_wine_have_natural_groups(project, read):
    found, rand = {}, {}
    for table, truth in {"wine": "target", "iris": "Species", "cancer": "target", "faithful": None}.items():
        whole = pd.read_csv(shared(f"classic/{table}.csv"))
        results = project.run(read(f"classic/{table}.csv", without=[truth] * bool(truth))[0], TYPES, output=table)
        summary, labels = results["c"].summary, results["c"].members["cluster"]
        found[table] = summary["count"], summary["natural"]
        rand[table] = adjusted_rand_score(whole[truth] if truth else whole["eruptions"] > 3, labels)
        if table == "iris":
            continue
        theirs = KMeans(summary["count"], n_init=20, random_state=0, tol=0).fit(results["p"].scores.filter(like="PC"))
        assert adjusted_rand_score(theirs.labels_, labels) > 0.97
    assert (found["faithful"], found["wine"], found["iris"]) == ((2, True), (3, True), (3, True))
    assert np.mean(list(rand.values())) >= 0.85
