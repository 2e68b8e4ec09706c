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
        assert keys(self.stage)[0] == f"regression.verdict_{self.stage.summary['verdict']}"
        return self.stage

    def concluded(self, key):
        found = next(found for found in self.stage.findings if found["key"] == f"regression.{key}")
        assert found["lead"]
        return found["values"]

    def remedied(self):
        """Runs the lines that the report gives to paste, which must give the figures that it quoted."""
        remedy = self.stage.summary["remedy"]
        code = self.project.latest.joinpath("report.html").read_text(encoding="utf-8").split("<pre")[1]
        assert (
            yaml.safe_load(code.split("</pre>")[0].replace("<code>", "").replace("</code>", "").split(">", 1)[1])
            == remedy
        )
        quoted = next(f["values"] for f in self.stage.findings if f["key"].startswith("regression.remedy"))
        again = self.project.stage(self.frame, self.dataset, **self.options | remedy)
        for key in {"n", "r_squared", "auc"} & quoted.keys():
            assert again.summary[key] == pytest.approx(quoted[key], rel=1e-9)
        row = again.coefficients.set_index("term").loc[quoted["term"]]
        prefix = {"classical": "", "robust": "hc3_", "clustered": "cluster_"}[again.summary["intervals"]]
        assert_allclose([row["estimate"], row[f"{prefix}std_error"]], [quoted["estimate"], quoted["std_error"]])
        return again


@pytest.fixture(params=[False, True], ids=["plain", "disguised"])
def classic(project, request):
    return Classic(project, request.param)


def test_mammals_need_both_logarithms(classic):
    fit = classic.fit("mammals", "brain", ["body"])
    assert fit.summary["remedy"] == {"y": {"log": classic.names["brain"]}, "x": [{"log": classic.names["body"]}]}
    quoted = classic.concluded("remedy_slope")
    assert (round(quoted["estimate"], 3), round(quoted["r_squared"], 2)) == (0.752, 0.92)
    assert "regression.fit_unclear" not in keys(fit)
    assert classic.remedied().summary["verdict"] == "sound"
    assert "twice as large" in classic.project.text()
    assert "typically higher by 68.4%" in classic.project.text()


def test_trees_fit_with_a_logged_outcome(classic):
    assert classic.fit("trees", "Volume", ["Girth", "Height"]).summary["remedy"]["y"] == {
        "log": classic.names["Volume"]
    }
    assert classic.remedied().summary["verdict"] == "sound"


def test_one_row_makes_the_davis_result(classic):
    fit = classic.fit("davis", "weight", ["height"])
    row = classic.concluded("row_decides")
    assert (row["who"], round(row["r_squared"], 3), round(row["r_squared_without"], 2)) == ("r12", 0.036, 0.59)
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("unreliable", None)
    assert "regression.curved" not in keys(fit)
    assert values(fit, "regression.ranks")["rank"] == pytest.approx(
        classic.frame.corr("spearman", numeric_only=True).loc[classic.names["weight"], classic.names["height"]]
    )


@pytest.mark.parametrize(("file", "y", "vif"), [("longley", "Employed", 1788.5), ("mtcars", "mpg", 21.6)])
def test_predictors_overlap_too_much_to_be_told_apart(classic, file, y, vif):
    others = [name for name in pd.read_csv(shared(f"classic/{file}.csv")).select_dtypes("number") if name != y]
    fit = classic.fit(file, y, others, in_order=True)
    assert round(classic.concluded("overlap")["vif"], 1) == vif
    assert not any(found["lead"] for found in fit.findings if found["key"] == "regression.effect")
    assert classic.remedied().coefficients["vif"].max() < 5


def test_money_and_spending_share_a_trend(classic):
    fit = classic.fit("macrodata", "m1", ["realgovt"], in_order=True)
    trend, unit = classic.concluded("shared_trend"), classic.y_unit / classic.x_unit
    assert (round(trend["changes"] / unit, 2), round(trend["slope"] / unit, 2)) == (0.24, 2.88)
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("unreliable", {"differences": True})
    assert classic.remedied().summary["n"] == 202


def test_the_admission_gap_vanishes_within_departments(classic):
    fit = classic.fit("ucb", "admitted", ["Gender"], "Dept")
    gap = classic.concluded("within_vanishes")
    assert (round(gap["overall"], 2), round(gap["within"], 2)) == (0.14, -0.02)
    assert fit.summary["verdict"] == "unreliable"
    assert "14.2 percentage points" in classic.project.text()
    assert classic.remedied().coefficients["estimate"][1] == pytest.approx(gap["within"])


def test_the_iris_slope_reverses_within_species(classic):
    classic.fit("iris", "Sepal.Width", ["Sepal.Length"], "Species")
    slope, unit = classic.concluded("within_reverses"), classic.y_unit / classic.x_unit
    assert (round(slope["overall"] / unit, 2), round(slope["within"] / unit, 2)) == (-0.06, 0.35)
    assert classic.remedied().coefficients["estimate"][1] == pytest.approx(slope["within"])


def test_rows_repeat_within_chicks(classic):
    fit = classic.fit("chickweight", "weight", ["Time", ("Diet",)], "Chick")
    assert classic.concluded("repeats")["ratio"] > 2
    assert fit.summary["remedy"] == {"cluster_by": classic.names["Chick"]}
    assert "regression.repeats" not in keys(classic.remedied())


def test_the_salary_gap_is_told_in_money_and_percent(classic):
    classic.fit("salaries", "salary", ["sex"])
    gap = classic.concluded("gap_percent")
    assert (round(gap["size"] / classic.y_unit), round(gap["share"], 2), gap["below"]) == (14088, 0.12, "Female")
    assert "too small" not in classic.project.text()


@pytest.mark.parametrize(
    ("file", "y", "x"),
    [("cancer", "target", ["mean radius", "mean texture", "mean smoothness"]), ("mtcars", "am", ["wt"])],
)
def test_a_yes_no_outcome_gets_a_logistic_model(classic, file, y, x):
    fit = classic.fit(file, y, x)
    assert classic.concluded("outside")["count"] == np.sum(~fit.residuals["fitted"].between(0, 1))
    assert keys(fit, "warning") == ["regression.outside"]
    assert fit.summary["remedy"] == {"family": "logistic"}
    assert classic.remedied().summary["auc"] > 0.9


@pytest.mark.parametrize(
    ("file", "y", "x", "slope"), [("cars", "dist", "speed", 3.93), ("real/attitude", "rating", "complaints", 0.75)]
)
def test_a_useful_fit_has_no_invented_fault(classic, file, y, x, slope):
    fit = classic.fit(file, y, [x])
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("sound", None)
    assert round(classic.concluded("effect")["estimate"] * classic.x_unit / classic.y_unit, 2) == slope


def test_race_is_a_category_and_smoking_a_predictor(classic):
    fit = classic.fit("birthwt", "bwt", ["lwt", ("race",), "smoke"])
    told = {f["values"]["x"]: f["values"]["where"] for f in fit.findings if f["key"] == "regression.effect"}
    assert {told[classic.names[name]]["key"] for name in ("race", "smoke")} == {"regression.where_level"}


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
    assert values(fit, "regression.within_vanishes")["within"] == pytest.approx(theirs)
    assert fit.summary["remedy"] == {"x": ["Gender", "Dept"]}
