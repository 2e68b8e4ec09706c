"""The roles that `init` gives a table's columns. The expected ones are model-labelled, and made tables synthetic."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import shared
from hypothesis import given
from hypothesis import strategies as st

import mvreport
from mvreport.commands.init import Wishes, for_file
from mvreport.commands.init.predictors import affordable
from mvreport.commands.init.study import Sampled
from mvreport.core.words import Words


class Written:
    def __init__(self, folder, data, y=None, **wishes):
        if isinstance(data, pd.DataFrame):
            data.to_csv(folder / "data.csv", index=False)
        done = for_file(folder / "data.csv" if isinstance(data, pd.DataFrame) else data, folder, Wishes(y, **wishes))
        self.text = (folder / "pipeline.yaml").read_text(encoding="utf-8")
        pipeline = yaml.load(self.text, yaml.BaseLoader)
        self.dataset, self.stages, self.problem = pipeline["datasets"]["data"], pipeline["stages"], done.problem
        self.said = " ".join(map(Words("en").say, done.guesses))
        self.model = self.stages.get("regression", {})
        self.x = [term if isinstance(term, str) else next(iter(term.values())) for term in self.model.get("x", [])]


def everyday(name, is_renamed):
    """The table, and what each of its columns is now called."""
    frame = pd.read_csv(shared(f"everyday/{name}.csv"), dtype=str, keep_default_na=False, encoding="latin-1")
    names = {old: f"v{place}x" if is_renamed else old for place, old in enumerate(frame)}
    return frame.rename(columns=names), names


CHARGES = [f"total_{when}_charge" for when in ("day", "eve", "night", "intl")]
# The outcome, its model, the columns that are no predictors beside `rownames`, and the cluster.
REGRESSIONS = {
    "attrition": ("Attrition", "logistic Yes", [], None),
    "diamond": ("price", "log", [], None),
    "threecars2017": ("Price", "linear", [], None),
    "salespeople": ("promoted", "logistic", [], None),
    "mlc_churn": ("churn", "logistic yes", ["state", *CHARGES], None),
    "bikes": ("rides", "linear", ["date"], None),
    "cps1985": ("wage", "log", [], None),
    "teachingratings": ("eval", "linear", [], "prof"),
    "exam": ("normexam", "linear", ["vr", "student"], "school"),
    "males": ("wage", "linear", ["residence"], "nr"),
    "nmes1988": ("visits", "count", [], None),
    "births14": ("weight", "linear", ["lowbirthweight"], None),
    "wine": ("rating", "ordinal", ["response", "bottle"], "judge"),
    "airbnb": ("price", "log", [], "neighborhood"),
    "heartdisease": ("HeartDisease", "logistic", [], None),
    "managers": ("performance_group", "ordinal Bottom Middle Top", ["employee_id"], None),
    "nyc": ("price", "linear", ["restaurant"], None),
    "carseats": ("Sales", "linear", [], None),
}


@pytest.mark.parametrize("is_renamed", [False, True])
@pytest.mark.parametrize("name", REGRESSIONS)
def test_an_everyday_table_gets_an_analysts_regression(tmp_path, name, is_renamed):
    y, family, left_out, cluster = REGRESSIONS[name]
    if is_renamed and name == "wine":
        cluster = "bottle"  # it fixes the treatments, and nothing shows the nine judges to be people
    frame, called = everyday(name, is_renamed)
    written = Written(tmp_path, frame, called[y])
    model = written.model
    kind = "log" if model["y"] == {"log": called[y]} else model.get("family", "linear")
    assert " ".join([kind, *filter(None, [model.get("event")]), *model.get("levels", [])]) == family
    assert written.x == [new for old, new in called.items() if old not in (y, cluster, "rownames", *left_out)]
    assert model.get("cluster_by") == called.get(cluster)
    assert not written.problem and "combine" not in written.dataset and list(written.stages)[1:] == ["overview"]


# The columns that stay out of the components: by their values, and by their names.
COMPONENTS = {
    "bdims": (["sex"], ["age"]),
    "socgrades": (["class", "sex", "hssoc"], []),
    "tipi": (
        ["education", "urban", "gender", "engnat", "religion", "orientation", "race", "voted", "married"],
        ["age"],
    ),
    "cars04": (["name", "sports_car", "suv", "wagon", "minivan", "pickup", "all_wheel", "rear_wheel"], []),
    "ais": (["sex", "sport"], []),
    "employee_survey": ([], []),
}


@pytest.mark.parametrize("is_renamed", [False, True])
@pytest.mark.parametrize("name", COMPONENTS)
def test_an_everyday_table_gets_components_of_its_measurements(tmp_path, name, is_renamed):
    frame, called = everyday(name, is_renamed)
    left_out = ["rownames", *COMPONENTS[name][0], *([] if is_renamed else COMPONENTS[name][1])]
    written = Written(tmp_path, frame)
    assert written.stages["components"]["columns"] == [new for old, new in called.items() if old not in left_out]
    assert "hiring" not in written.text and not written.model


@pytest.mark.parametrize(
    ("file", "measures"),
    [
        ("codes-as-measures/d.csv", ["数量", "単価", "金額"]),
        ("marks-twice-in-pca/d.csv", ["Quiz", "Essay", "Exam"]),
        ("stata-month-quarter/d.dta", ["revenue", "staff", "visits"]),
        ("id7/a.csv", ["maths", "english", "essay"]),
    ],
)
def test_init_and_the_default_selection_agree(project, file, measures):
    path = shared(f"faults/{file}")
    assert Written(project.folder, path).stages["components"]["columns"] == measures
    project.write(
        "pipeline.yaml", yaml.safe_dump({"datasets": {"a": {"path": str(path)}}, "stages": {"p": {"type": "pca"}}})
    )
    assert project.cli("run").code == 0
    assert pd.read_csv(project.latest / "p/loadings.csv")["variable"].tolist() == measures


@pytest.mark.parametrize(
    ("file", "column", "mean"),
    [
        ("comment-column-stops-run/d.csv", "Q1", 3.6667),
        ("size-column-as-number/d.csv", "金額", 4451.5),
        ("spss-weight-ignored/d.sav", "satisfaction", 3.8333),
    ],
)
def test_a_file_runs_without_an_edit(project, file, column, mean):
    assert not Written(project.folder, shared(f"faults/{file}")).problem
    assert project.cli("run").code == 0
    assert pd.read_csv(project.latest / "overview/columns.csv", index_col=0)["mean"][column] == pytest.approx(
        mean, 1e-4
    )


def test_the_data_sheet_is_taken_and_not_its_pivot_table(project):
    Written(project.folder, shared("faults/pivot-sheet-chosen/d.xlsx"))
    assert project.cli("run").code == 0 and project.account()["used"] == 80


def staff(seed=0, rows=300):
    random = np.random.default_rng(seed)
    hours, skill = random.normal(40, 5, rows).round(1), random.normal(size=rows).round(2)
    return pd.DataFrame(
        {"a": hours, "b": skill, "z": (hours + 5 * skill + random.normal(60, 5, rows)).round(1)}
    ), random


@pytest.mark.parametrize("seed", range(3))
def test_what_restates_the_outcome_is_named_and_left_out(tmp_path, seed):
    frame, random = staff(seed)
    frame = frame.assign(
        c=np.log(frame["z"]).round(4),
        d=pd.cut(frame["z"], [0, 95, 105, 999], labels=["east", "north", "west"]),
        e=random.normal(20, 4, 300).round(1),
        f=np.where(random.random(300) < 0.95, np.nan, random.normal(size=300)),
    )
    written = Written(tmp_path, frame.assign(g=frame["z"] + frame["e"]), "z")
    assert written.x == ["a", "b", "e"]
    assert all(f"“{name}”" in written.said for name in "cdfg")


def test_what_follows_from_an_event_does_not_explain_it(tmp_path):
    frame, random = staff()
    has_left = frame.pop("z") > 104
    frame = frame.assign(
        z=np.where(has_left, "Yes", "No"),
        c=np.where(has_left, "Former staff", "Current staff"),
        d=has_left * random.integers(100, 900, 300),
        time=random.integers(1, 400, 300),
    )
    assert Written(tmp_path, frame, "z").x == ["a", "b"]


def test_a_strong_cause_is_no_restatement(tmp_path):
    frame, random = staff()
    frame["c"] = random.choice(["old", "new"], 300)
    assert "c" in Written(tmp_path, frame.assign(z=frame["z"] + 100 * (frame["c"] == "new")), "z").x


@pytest.mark.parametrize(
    ("common", "rare", "event"),
    [
        ("Hired", "Rejected", "Hired"),
        ("renewed", "not renewed", "renewed"),
        ("合格", "不合格", "合格"),
        ("here", "gone", "gone"),
    ],
)
def test_the_event_is_the_one_that_a_person_means(tmp_path, common, rare, event):
    frame, _ = staff()
    assert Written(tmp_path, frame.assign(z=np.where(frame["z"] > 95, common, rare)), "z").model["event"] == event


@pytest.mark.parametrize(
    ("levels", "is_evident"),
    [(["Low", "Medium", "High"], True), (["under 5", "5 to 9", "10 or more"], True), (["tin", "iron", "gold"], False)],
)
def test_an_order_is_asked_for_unless_it_is_evident(project, levels, is_evident):
    frame, _ = staff()
    written = Written(project.folder, frame.assign(z=pd.cut(frame["z"], [0, 96, 103, 999], labels=levels)), "z")
    assert (written.model.get("levels"), not written.problem) == (levels if is_evident else None, is_evident)
    assert ("NOT in order yet" in written.text) != is_evident
    project.write("pipeline.yaml", written.text.replace("#levels", "levels"))
    assert project.cli("run").code == 0 and project.json("regression/summary.json")["family"] == "ordinal"


def test_the_focus_is_written_and_kept(project):
    written = Written(project.folder, shared("classic/salaries.csv"), "salary", focus=("Sex",))
    assert (written.model["y"], written.model["focus"]) == ({"log": "salary"}, ["sex"])
    assert project.cli("run").code == 0


def gradebook():
    frame, random = staff(rows=120)
    names = random.choice([f"Family{number}" for number in range(50)], 120)
    return frame.assign(surname=names, home=np.repeat(["Oak", "Elm", "Ash"], 40), no=np.tile(np.arange(1, 41), 3))


@pytest.mark.parametrize("is_for_screening", [False, True])
def test_people_of_one_name_stay_apart(project, is_for_screening):
    written = Written(project.folder, gradebook(), is_for_screening=is_for_screening)
    assert written.dataset["id"] == ["home", "no"] and "combine" not in written.text
    written = Written(project.folder, gradebook().drop(columns="no"), is_for_screening=is_for_screening)
    assert "combine" not in written.text and "cluster_by" not in written.text
    assert project.cli("run").code == 0 and project.account()["used"] == 120


def test_a_screening_asks_what_repeated_ids_mean(project):
    frame, _ = staff(rows=60)
    written = Written(project.folder, frame.assign(id=[f"K{row // 2}" for row in range(60)]), is_for_screening=True)
    assert written.problem and project.cli("run").code == 3
    project.write("pipeline.yaml", written.text.replace("#combine: mean", "combine: mean"))
    assert project.cli("run").code == 0 and project.account()["used"] == 30


@pytest.mark.parametrize(("answer", "rows"), [("{values", 918 - 172), ("{kind", 918)])
def test_a_heap_of_zeros_is_a_question(project, answer, rows):
    printed = project.cli("init", shared("everyday/heartdisease.csv"), "--y", "HeartDisease").out
    text = (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
    assert all("“Cholesterol” has 172 zeros" in own and "a real measurement" in own for own in (printed, text))
    project.write("pipeline.yaml", text.replace(f"#Cholesterol: {answer}", f"Cholesterol: {answer}"))
    assert project.cli("run").code == 0 and project.json("regression/summary.json")["n"] == rows


@pytest.mark.parametrize(
    ("stem", "answers", "mark"), [("問", ["×", "○"], "得点"), ("Item ", ["wrong", "Correct"], "mark")]
)
def test_a_sheet_of_right_and_wrong_answers_becomes_a_mark(project, stem, answers, mark):
    is_right = np.random.default_rng(0).random((40, 12)) < np.linspace(0.2, 0.9, 40)[:, None]
    is_right[:, 0] = True
    written = Written(project.folder, pd.DataFrame(np.take(answers, is_right.astype(int))).add_prefix(stem))
    assert list(written.dataset["columns"]) == [f"{stem}0..{stem}11", mark] and list(written.stages) == ["overview"]
    assert project.cli("run").code == 0 and len(pd.read_csv(project.latest / "overview/items.csv")) == 12
    means = pd.read_csv(project.latest / "overview/columns.csv", index_col=0)["mean"]
    assert means.to_dict() == pytest.approx({mark: is_right.sum(axis=1).mean()})


@pytest.mark.parametrize(
    ("first_row", "marks"),
    [(["○", "○", "", "○", "○", "○"], [5, 6]), ([""] * 6, [None, 6]), (["欠席"] + [""] * 5, [None, 6])],
)
def test_a_skipped_question_is_wrong_and_an_empty_sheet_is_absent(project, first_row, marks):
    answers = np.where(np.random.default_rng(0).random((40, 6)) < 0.6, "○", "×").astype(object)
    answers[:2] = first_row, ["○"] * 6
    sheet = pd.DataFrame(answers, columns=[f"Q{k}" for k in range(1, 7)])
    project.write("paper.csv", sheet.rename_axis("id").rename(index="A{:02}".format).reset_index())
    assert project.cli("init", "paper.csv", "--for", "ranking").code == 0
    [stage] = [own for own in mvreport.run("pipeline.yaml").values() if "ranking" in own]
    scores = stage.ranking.set_index("id")["score"][["A00", "A01"]]
    assert scores.astype(object).where(scores.notna(), None).tolist() == marks


def test_a_second_reading_and_a_follow_up_time_are_known_by_their_values(project):
    random = np.random.default_rng(0)
    cause, other = random.normal(size=(2, 400)).round(2)
    net, left_at = (3000 + 500 * cause + random.normal(0, 500, 400)).round(), random.geometric(0.05, 400)
    race = pd.DataFrame({"p": cause, "q": other, "r": net + random.uniform(0, 300, 400).round(), "y": net})
    staff = pd.DataFrame({"p": cause, "q": other, "r": left_at.clip(max=18), "y": (left_at < 18).astype(int)})
    for frame in (race, staff):
        assert Written(project.folder, frame, y="y").stages["regression"]["x"] == ["p", "q"]


def test_gappy_columns_stay_out_of_components_and_a_constant_out_of_the_overview(tmp_path):
    frame, random = staff()
    gappy = {name: np.where(random.random(300) < 0.4, np.nan, random.normal(size=300)) for name in "cde"}
    written = Written(tmp_path, frame.assign(**gappy, year=2018))
    assert written.stages["components"]["columns"] == ["a", "b", "z"]
    assert written.stages["overview"]["columns"] == list("abzcde")


def test_the_number_that_the_file_is_sorted_by_is_no_quantity_unless_others_follow_it(tmp_path):
    frame, random = staff()
    frame.insert(0, "c", np.sort(random.choice(np.arange(500, 3000), 300, replace=False)))
    assert Written(tmp_path, frame, "z").x == ["a", "b"]
    assert Written(tmp_path, frame.assign(z=frame["z"] + frame["c"] / 50), "z").x == ["c", "a", "b"]


def test_a_few_numbers_whose_outcomes_are_in_no_order_are_categories(tmp_path):
    frame, random = staff(rows=700)
    code = random.integers(0, 7, 700)
    for effects, term in (([0, 9, -6, 8, -9, 3, 12], {"category": "c"}), (range(0, 21, 3), "c")):
        assert (
            Written(tmp_path, frame.assign(c=code + 1, z=frame["z"] + np.take(effects, code)), "z").model["x"][2]
            == term
        )


def test_the_count_behind_a_rounded_rate_is_no_predictor_of_it(tmp_path):
    frame, random = staff(rows=30)
    people, cases = random.integers(2000, 90000, 30), random.integers(20, 900, 30)
    assert Written(tmp_path, frame.assign(c=people, d=cases, z=(1e4 * cases / people).round()), "z").x == [
        "a",
        "b",
        "c",
    ]


def test_the_order_of_dates_is_asked_for_where_it_matters(project):
    frame, _ = staff(rows=120)
    month = np.repeat(np.arange(1, 13), 10)
    frame = frame.assign(
        z=frame["z"] + 3 * month, day=[f"{row % 3 + 1:02}/{own:02}/2025" for row, own in enumerate(month)]
    )
    assert not Written(project.folder, frame).problem
    written = Written(project.folder, frame, "z")
    assert "day" in written.x and written.problem
    project.write("pipeline.yaml", re.sub(r"#(day: .*dmy)", r"\1", written.text))
    assert project.cli("run").code == 0


def test_years_of_service_that_count_on_within_each_person_are_a_predictor(tmp_path):
    frame, random = staff()
    service = np.repeat(random.integers(1, 35, 60), 5) + np.tile(np.arange(5), 60)
    written = Written(tmp_path, frame.assign(c=service, e=list("4fr") * 100), "z")
    assert (written.x, written.problem) == (["a", "b", "c", "e"], None)


@pytest.mark.parametrize("is_numbered", [False, True])
def test_the_units_of_a_balanced_design_are_clusters(tmp_path, is_numbered):
    frame, _ = staff(rows=240)
    units = np.tile(np.repeat(np.arange(1, 41), 3), 2)
    written = Written(tmp_path, frame.assign(c=units if is_numbered else np.char.add("u", units.astype(str))), "z")
    assert (written.x, written.model.get("cluster_by")) == (["a", "b"], "c")


def test_a_long_list_is_written_as_a_run(project):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(80, 45)).round(2)).add_prefix("問")
    assert Written(project.folder, frame).stages["components"]["columns"] == ["問0..問44"]
    assert project.cli("check").code == 0


def test_parents_education_and_travel_time_are_no_scale(tmp_path):
    assert "reverse" not in Written(tmp_path, shared("real/student-mat.csv")).text


def test_a_dozen_stores_that_each_have_one_discount_are_clusters(tmp_path):
    frame, _ = staff(rows=120)
    store = np.repeat(np.arange(12), 10)
    written = Written(tmp_path, frame.assign(store=store + 1, discount=5.5 * (store // 4)), "z")
    assert (written.x, written.model.get("cluster_by")) == (["a", "b", "discount"], "store")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("codes", [np.arange(1, 31), 30001 + np.arange(30) ** 2, 1010 + 10 * np.arange(30) ** 2])
def test_a_number_whose_groups_differ_in_no_order_is_no_quantity(tmp_path, codes, seed):
    frame, random = staff(seed, 600)
    group = random.integers(0, 30, 600)
    group = np.sort(group) if codes[0] == 1010 else group
    grouped = Written(tmp_path, frame.assign(c=codes[group], z=frame["z"] + random.normal(0, 8, 30)[group]), "z")
    assert (grouped.x, grouped.model.get("cluster_by")) == (["a", "b"], "c")
    rising = Written(tmp_path, frame.assign(c=codes[group], z=frame["z"] + group), "z")
    assert rising.model["x"][2] in ("c", {"log": "c"})


def test_codes_and_logged_copies_stay_out_of_components(tmp_path):
    frame, random = staff()
    frame = frame.assign(c=random.permutation(3000)[:300], d=random.lognormal(5, 1, 300).round(1))
    written = Written(tmp_path, frame.assign(e=np.log(frame["d"]).round(3)))
    assert written.stages["components"]["columns"] == ["a", "b", "z", "d"] and "“e”" in written.said


def test_only_the_quotients_of_an_outcome_are_left_out(tmp_path):
    frame, random = staff()
    area, asked = random.integers(40, 200, 300), random.integers(80, 130, 300)
    frame["z"] = frame["z"].round()
    frame = frame.assign(c=area, d=(frame["z"] / area).round(4), e=asked, f=(100 * frame["z"] / asked).round(2))
    assert Written(tmp_path, frame, "z").x == ["a", "b", "c", "e"]


@pytest.mark.parametrize(
    ("lowest", "effect", "weights"), [(400, 0, "weight"), (0.3, 0, "weight"), (2, 0, "weight"), (2, 1, None)]
)
def test_an_uneven_weight_that_goes_with_nothing_is_a_sampling_weight(tmp_path, lowest, effect, weights):
    frame, random = staff()
    weight = random.choice(np.geomspace(1, 30, 12) * lowest, 300).round(2)
    written = Written(tmp_path, frame.assign(weight=weight, z=frame["z"] + effect * weight), "z")
    assert (written.dataset.get("weights"), "weight" in written.x) == (weights, not weights)


def test_what_a_count_is_in_proportion_to_is_its_exposure(project):
    frame, random = staff()
    months = random.lognormal(5, 1.2, 300).round()
    written = Written(project.folder, frame.assign(c=months, z=random.poisson(months / 50)), "z")
    assert (written.model.get("exposure"), written.x) == ("c", ["a", "b"])
    assert project.cli("run").code == 0


def test_a_year_that_is_said_to_be_left_out_is_no_predictor(tmp_path):
    frame, random = staff()
    born = random.integers(1980, 1989, 300)
    written = Written(tmp_path, frame.assign(c=born, d=born + 14), "z")
    assert written.x == ["a", "b", "c"] and "“d”" in written.said


def test_a_slight_gain_over_many_rows_is_no_reason_for_logarithms(tmp_path):
    frame, _ = staff(rows=5000)
    assert Written(tmp_path, frame.assign(z=np.exp(frame["z"] / 60).round(3)), "z").model["y"] == "z"


def test_stage_titles_follow_the_language_of_the_report(project):
    written = Written(project.folder, staff()[0], language="en")
    project.write("pipeline.yaml", written.text.replace("language: en", "language: ja"))
    assert project.cli("run").code == 0
    assert "データの概要" in (project.latest / "report.html").read_text(encoding="utf-8")


def test_a_size_stays_beside_the_unit_price_that_multiplies_it(tmp_path):
    frame, random = staff()
    size, rate = random.integers(3, 30, 300), random.normal(50, 9, 300).round(2)
    assert Written(tmp_path, frame.assign(c=size, d=rate, z=size * rate), "z").x == ["a", "b", "c"]


def test_a_logarithm_with_zero_for_zero_restates_the_outcome(tmp_path):
    frame, _ = staff()
    pay = (frame["z"] - 95).clip(0).round(1)
    assert Written(tmp_path, frame.assign(z=pay, c=np.log(pay.where(pay > 0, 1)).round(4)), "z").x == ["a", "b"]


def test_bands_and_crossings_of_other_predictors_are_left_out(tmp_path):
    frame, random = staff()
    age, site, shift = random.integers(20, 60, 300), random.choice(["n", "s"], 300), random.choice(list("xyz"), 300)
    bands = pd.cut(age, [0, 30, 45, 99], labels=["young", "prime", "late"])
    written = Written(tmp_path, frame.assign(c=age, d=bands, e=site, f=shift, g=np.char.add(site, shift)), "z")
    assert written.x == list("abcef") and "“d” and “g” only group" in written.said


def test_many_equal_groups_are_units_only_where_they_are_followed_over_time(tmp_path):
    frame, random = staff()
    group = np.repeat(np.arange(20), 15)
    frame = frame.assign(c=np.char.add("g", group.astype(str)), z=frame["z"] + random.normal(0, 8, 20)[group])
    assert "c" in Written(tmp_path, frame, "z").x
    assert Written(tmp_path, frame.assign(d=np.tile(np.arange(2001, 2016), 20)), "z").model["cluster_by"] == "c"


@given(st.lists(st.sampled_from([0, 0.05, 0.2, 0.4, 0.9]), min_size=1, max_size=12), st.integers(0, 99), st.booleans())
def test_blanks_never_cost_half_the_rows_or_a_full_column(gaps, seed, are_telling):
    values = np.where(np.random.default_rng(seed).random((len(gaps), 200)) < np.c_[gaps], np.nan, 1.0)
    columns = [Sampled(str(at), list(map(str, own)), own) for at, own in enumerate(values)]
    kept = [int(own.name) for own in affordable(columns, np.ones(200, bool), columns if are_telling else [])]
    assert len(kept) == 1 or len(pd.DataFrame(values[kept].T).dropna()) >= 100
    assert set(np.flatnonzero(np.equal(gaps, 0))) <= set(kept)


@pytest.mark.parametrize("is_asked_for", [False, True])
def test_a_class_roll_gets_a_plain_ranking(project, is_asked_for):
    frame = gradebook().rename(columns={"home": "class"})
    text = Written(project.folder, frame, is_for_ranking=is_asked_for).text
    assert ("#results:" in text) != is_asked_for and "seats" not in text
    project.write("pipeline.yaml", re.sub(r"(?m)^  #(results|  )", r"  \1", text))
    ranking = mvreport.run()["results"]["ranking"].set_index("class-no").sort_index()
    frame = frame.set_index(frame["class"] + "-" + frame["no"].astype(str)).sort_index()
    totals = frame[["a", "b", "z"]].sum(axis=1).round(6).groupby(frame["class"])
    assert ranking["rank_within"].tolist() == totals.rank(ascending=False, method="min").tolist()


@pytest.mark.parametrize("cells", [["z", "z", "2", "6"], ["yes"] * 12 + ["2", "4", "6"]])
def test_codes_among_a_common_word_are_a_category(project, cells):
    written = Written(project.folder, staff()[0].assign(c=np.resize(cells, 300)), "z")
    assert written.x == ["a", "b", "c"] and project.cli("run").code == 0


@pytest.mark.parametrize("seed", range(3))
def test_the_outcome_shows_groups_whose_numbers_have_gaps(project, seed):
    frame, random = staff(seed, 900)
    codes, group = np.sort(random.choice(60, 40, replace=False)), random.integers(0, 40, 900)
    written = Written(project.folder, frame.assign(c=codes[group], z=frame["z"] + random.normal(0, 6, 40)[group]), "z")
    assert (written.x, written.model.get("cluster_by")) == (["a", "b"], "c")
    assert written.stages["overview"]["columns"] == ["a", "b", "z"] and project.cli("run").code == 0


SHAPES = {
    "step": lambda hour: hour > 8,
    "peak": lambda hour: (hour / 12 - 1) ** 2,
    "two peaks": lambda hour: np.exp(-(((hour - 8) / 2) ** 2)) + np.exp(-(((hour - 17) / 2) ** 2)),
    "none": lambda hour: hour == 0,
    "this or more": lambda hour: hour == 23,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_quantity_with_an_uneven_effect_is_no_code(tmp_path, shape):
    frame, random = staff(rows=2000)
    hour = random.integers(0, 24, 2000)
    written = Written(tmp_path, frame.assign(c=hour, z=frame["z"] + 20 * SHAPES[shape](hour)), "z")
    assert written.model["x"] == ["a", "b", "c"]


def test_what_describes_a_group_is_no_code_for_it(tmp_path):
    frame, random = staff(rows=1200)
    teacher = random.integers(0, 60, 1200)
    frame = frame.assign(c=np.char.add("t", teacher.astype(str)), d=random.integers(0, 30, 60)[teacher])
    written = Written(tmp_path, frame.assign(z=frame["z"] + random.normal(0, 8, 60)[teacher]), "z")
    assert (written.x, written.model.get("cluster_by")) == (["a", "b", "d"], "c")


def test_numbers_from_zero_are_a_category_unless_they_are_one_rating_of_several(tmp_path):
    frame, random = staff(rows=700)
    code, other = random.integers(0, 7, (2, 700))
    frame = frame.assign(c=code, z=frame["z"] + np.take([0, 9, -6, 8, -9, 3, 12], code))
    assert Written(tmp_path, frame, "z").model["x"] == ["a", "b", {"category": "c"}]
    assert Written(tmp_path, frame.assign(d=other), "z").model["x"] == ["a", "b", "c", "d"]


@pytest.mark.parametrize(("corrected", "x"), [(0, "ab"), (0.1, "ab"), (1, "abcd")])
def test_a_sum_is_found_though_some_rows_were_corrected(tmp_path, corrected, x):
    frame, random = staff()
    first, second = random.integers(10, 90, (2, 300))
    total = first + second + (random.random(300) < corrected) * random.integers(1, 30, 300)
    assert Written(tmp_path, frame.assign(c=first, d=second, z=total), "z").x == list(x)


def test_a_sum_is_found_where_most_rows_are_zero_and_beside_a_mostly_blank_column(tmp_path):
    frame, random = staff()
    first, second = random.integers(10, 90, (2, 300)) * (random.random((2, 300)) < 0.1)
    gappy = np.where(np.arange(300) < 10, random.normal(size=300), np.nan)
    assert Written(tmp_path, frame.assign(c=first, d=second, e=gappy, z=first + second), "z").x == ["a", "b"]


def test_of_two_factors_that_are_equally_fine_the_steadier_is_the_rate(tmp_path):
    frame, random = staff()
    size, rate = random.lognormal(4, 1, 300).round(6), random.lognormal(2, 0.4, 300).round(6)
    assert Written(tmp_path, frame.assign(c=size, d=rate, z=size * rate), "z").x == ["a", "b", "c"]


def test_an_age_that_the_outcome_follows_is_no_code_though_another_column_jumps_with_it(tmp_path):
    frame, random = staff(rows=600)
    age = random.integers(1, 61, 600)
    frame = frame.assign(c=age, d=random.normal(20, 6, 61)[age].round(1), z=frame["z"] - age)
    assert Written(tmp_path, frame, "z").x == ["a", "b", "c", "d"]


def test_a_running_number_with_gaps_is_an_id_though_tenure_follows_it(tmp_path):
    frame, random = staff()
    frame.insert(0, "c", np.sort(random.choice(np.arange(1, 311), 300, replace=False)))
    written = Written(tmp_path, frame.assign(d=(4000 - 10 * frame["c"] + random.normal(0, 90, 300)).round()))
    assert (written.dataset["id"], written.stages["components"]["columns"]) == ("c", ["a", "b", "z", "d"])
