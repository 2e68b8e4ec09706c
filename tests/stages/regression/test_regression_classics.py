"""What classic tables must teach, as they are and in disguise. The readings are model-labelled, from the textbooks."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import yaml
from helpers import keys, shared, values
from numpy.testing import assert_allclose

Y_UNIT, X_UNIT = 1000, 0.01


class Classic:
    """In disguise, the columns have other names and another order, and measures other units."""

    def __init__(self, project, disguised):
        self.project, self.disguised = project, disguised
        self.y_unit, self.x_unit = (Y_UNIT, X_UNIT) if disguised else (1, 1)

    def fit(self, file, y, x=None, check_by=None, in_order=False):
        frame = pd.read_csv(shared(f"{file}.csv" if "/" in file else f"classic/{file}.csv"))
        frame.insert(0, "key", [f"r{row + 1}" for row in frame.index])
        self.names = {name: f"項{index}" if self.disguised else name for index, name in enumerate(frame.columns)}
        for name in frame.select_dtypes("number"):
            if frame[name].nunique() > 4 and name != check_by:
                frame[name] *= self.y_unit if name == y else self.x_unit
        if self.disguised:
            frame = (frame if in_order else frame.sample(frac=1, random_state=1)).iloc[:, ::-1]
            x = x and x[::-1]
        self.frame, self.dataset = frame.rename(columns=self.names), {"id": self.names["key"]}
        self.options = {"type": "regression", "y": self.names[y], "check_by": self.names.get(check_by)}
        self.options["x"] = x and [self.names[t] if isinstance(t, str) else {"category": self.names[t[0]]} for t in x]
        self.stage = self.project.stage(self.frame, self.dataset, **self.options)
        assert (self.stage.summary["verdict"] == "sound") == (not keys(self.stage, "warning"))
        return self.stage

    def concluded(self, key):
        found = next(found for found in self.stage.findings if found["key"] == f"regression.{key}")
        assert found["lead"]
        return found["values"]

    def remedied(self):
        """Runs the lines that the report gives to paste."""
        remedy = self.stage.summary["remedy"]
        code = self.project.latest.joinpath("report.html").read_text(encoding="utf-8").split("<pre")[1]
        assert (
            yaml.safe_load(code.split("</pre>")[0].replace("<code>", "").replace("</code>", "").split(">", 1)[1])
            == remedy
        )
        return self.project.stage(self.frame, self.dataset, **self.options | remedy)


@pytest.fixture(params=[False, True], ids=["plain", "disguised"])
def classic(project, request):
    return Classic(project, request.param)


def test_mammals_need_both_logarithms(classic):
    fit = classic.fit("mammals", "brain", ["body"])
    assert fit.summary["remedy"] == {"y": {"log": classic.names["brain"]}, "x": [{"log": classic.names["body"]}]}
    assert [found["key"] for found in fit.findings if found["lead"]] == ["regression.refit_logs"]
    assert "For every doubling of" in classic.project.text()
    assert "about 68% higher" in classic.project.text()
    assert classic.remedied().summary["verdict"] == "sound"
    assert "about 68% higher" in classic.project.text()


def test_trees_fit_with_a_logged_outcome(classic):
    remedy = classic.fit("trees", "Volume", ["Girth", "Height"]).summary["remedy"]
    assert remedy["y"] == {"log": classic.names["Volume"]}
    assert classic.remedied().summary["verdict"] == "sound"


def test_one_row_makes_the_davis_result(classic):
    fit = classic.fit("davis", "weight", ["height"])
    row, slope = classic.concluded("refit_rows"), fit.coefficients["estimate"][1] * classic.x_unit / classic.y_unit
    assert (row["who"], round(slope, 2), round(slope * row["after"] / row["before"], 2)) == (["r12"], 0.24, 1.15)
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("unreliable", None)
    assert keys(fit, "warning") == ["regression.refit_rows"]


def test_longleys_trends_are_one_driver(classic):
    others = ["GNP.deflator", "GNP", "Unemployed", "Armed.Forces", "Population", "Year"]
    fit = classic.fit("longley", "Employed", others, in_order=True)
    twins = classic.concluded("twins")
    assert {twins["x"], *twins["twins"]} == {
        classic.names[name] for name in ("GNP.deflator", "GNP", "Population", "Year")
    }
    assert fit.drivers["ci_low"][0] > 0


def test_the_measures_of_a_car_overlap_too_much_to_be_told_apart(classic):
    classic.fit("mtcars", "mpg", "cyl disp hp drat wt qsec vs am gear carb".split())
    assert classic.concluded("driver_raw")["doubt"]["key"] == "regression.doubt_overlap"


def test_money_and_spending_share_a_trend(classic):
    fit = classic.fit("macrodata", "m1", ["realgovt"], in_order=True)
    trend = classic.concluded("refit_trend")
    assert round(2.88 * trend["after"] / trend["before"], 2) == 0.24
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("unreliable", {"differences": True})
    assert classic.remedied().summary["n"] == 202
    assert classic.project.json("s/summary.json")["findings"][0]["values"]["size"] == pytest.approx(trend["after"])


def test_the_admission_gap_vanishes_within_departments(classic):
    fit = classic.fit("ucb", "admitted", ["Gender"], "Dept")
    gap = classic.concluded("refit_within")
    assert (round(gap["before"]), round(gap["after"]), gap["result"]) == (14, -2, "vanishes")
    assert fit.summary["verdict"] == "unreliable"
    assert "+14" in classic.project.text()
    assert 100 * classic.remedied().coefficients["estimate"][1] == pytest.approx(gap["after"])


def test_the_iris_slope_reverses_within_species(classic):
    fit = classic.fit("iris", "Sepal.Width", ["Sepal.Length"], "Species")
    slope, before = classic.concluded("refit_within"), fit.coefficients["estimate"][1]
    after, unit = before * slope["after"] / slope["before"], classic.y_unit / classic.x_unit
    assert (round(before / unit, 2), round(after / unit, 2), slope["result"]) == (-0.06, 0.35, "reverses")
    assert classic.remedied().coefficients["estimate"][1] == pytest.approx(after)


def test_rows_repeat_within_chicks(classic):
    fit = classic.fit("chickweight", "weight", ["Time", ("Diet",)], "Chick")
    assert classic.concluded("refit_repeats")["count"] == 50
    assert fit.summary["remedy"] == {"cluster_by": classic.names["Chick"]}
    assert "regression.refit_repeats" not in keys(classic.remedied())


def test_the_salary_gap_is_told_in_money(classic):
    row = classic.fit("salaries", "salary", ["sex"]).drivers.iloc[0]
    assert (round(classic.concluded("driver")["size"] / classic.y_unit), row["low"]) == (14088, "Female")


@pytest.mark.parametrize(
    ("file", "y", "x"),
    [("cancer", "target", ["mean radius", "mean texture", "mean smoothness"]), ("mtcars", "am", ["wt"])],
)
def test_a_yes_no_outcome_gets_a_logistic_model(classic, file, y, x):
    fit = classic.fit(file, y, x)
    assert classic.concluded("refit_impossible_logistic")["share"] == np.mean(~fit.residuals["fitted"].between(0, 1))
    assert keys(fit, "warning") == ["regression.refit_impossible_logistic"]
    assert fit.summary["remedy"] == {"family": "logistic"}
    assert classic.remedied().summary["auc"] > 0.9


@pytest.mark.parametrize(("file", "y", "x"), [("cars", "dist", "speed"), ("real/attitude", "rating", "complaints")])
def test_a_useful_fit_has_no_invented_fault(classic, file, y, x):
    fit = classic.fit(file, y, [x])
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("sound", None)
    assert classic.concluded("driver")["low"] > 0


def test_race_is_a_category_and_smoking_a_predictor(classic):
    fit = classic.fit("birthwt", "bwt", ["lwt", ("race",), "smoke"])
    told = {f["values"]["x"]: f["values"]["says"] for f in fit.findings if f["key"] == "regression.driver"}
    assert {told[classic.names[name]]["key"] for name in ("race", "smoke")} == {"regression.says_pair"}


@pytest.mark.parametrize(
    ("case", "options"),
    [
        ("trees", {"y": {"log": "Volume"}, "x": [{"log": "Girth"}, {"log": "Height"}]}),
        ("mammals", {"y": {"log": "brain"}, "x": [{"log": "body"}]}),
        ("birthwt", {"family": "logistic", "y": "low", "x": ["lwt", {"category": "race"}, "smoke"]}),
        ("ucb", {"family": "logistic", "y": "admitted", "x": ["Gender", "Dept"]}),
        ("chickweight", {"y": "weight", "x": ["Time", {"category": "Diet"}], "cluster_by": "Chick"}),
    ],
)
def test_the_figures_match_r(project, case, options):
    everything = json.loads(shared("classic/expected.json").read_bytes())
    expected = next(figures for name, figures in everything.items() if name.startswith(case))
    fit = project.run(
        shared(f"classic/{case}.csv"), {"s": {"type": "regression", **options}}, engine={"block_size": 3000}
    )["s"]
    errors = fit.coefficients["cluster_std_error" if "cluster_by" in options else "std_error"]
    assert_allclose([fit.coefficients["estimate"], errors], [expected["estimate"], expected["std_error"]], rtol=1e-8)
    for key in {"deviance", "auc"} & expected.keys():
        assert fit.summary[key] == pytest.approx(expected[key], rel=1e-8)


def test_a_logistic_gap_vanishes_within_departments_too(project):
    path = shared("classic/ucb.csv")
    fit = project.stage(path, type="regression", family="logistic", y="admitted", x="Gender", check_by="Dept")
    theirs = smf.logit("admitted ~ Gender + Dept", pd.read_csv(path)).fit(disp=0).get_margeff(dummy=True).margeff[0]
    assert values(fit, "regression.refit_within")["after"] == pytest.approx(100 * theirs)
    assert fit.summary["remedy"] == {"x": ["Gender", "Dept"]}
