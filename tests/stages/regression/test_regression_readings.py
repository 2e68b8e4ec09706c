"""Patterns that a plain reading of the coefficients gets wrong: in statsmodels' tables, and in synthetic ones."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import keys, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page

from mvreport.stats import structure


def real(name):
    return getattr(sm.datasets, name).load_pandas().data


def regress(project, frame, y="y", dataset=None, **options):
    return project.stage(frame, dataset, type="regression", y=y, **options)


def told(fit):
    return [found["values"]["x"] for found in fit.findings if found["key"].startswith("regression.effect")]


def noise(rows, columns=1, seed=0):
    return np.random.default_rng(seed).normal(size=(columns, rows))


@pytest.mark.parametrize(
    ("name", "y", "made", "parts"),
    [("ccard", "AVGEXP", "INCOMESQ", ["INCOME"]), ("scotland", "YES", "COUTAX_FEMALEUNEMP", ["COUTAX", "UNEMPF"])],
)
def test_a_typed_square_or_product_is_not_held_equal(project, name, y, made, parts):
    frame = real(name)
    fit = regress(project, frame, y)
    found = values(fit, "regression.computed")
    theirs = sm.OLS(frame[y], sm.add_constant(frame.drop(columns=y))).fit().f_test(", ".join([made, *parts]))
    assert (found["x"], found["parts"], found["p"]) == (made, parts, pytest.approx(theirs.pvalue))
    assert not {made, *parts} & set(told(fit))
    assert "regression.overlap" not in keys(fit)


@settings(max_examples=20)
@given(seed=st.integers(0, 10**6), form=st.sampled_from(["square", "centred", "product", "log", "none"]))
def test_computed_columns_are_found_in_any_unit_and_after_rounding(seed, form):
    a, b, c = np.exp(noise(60, 3, seed) / 2)
    made = {"square": a * a, "centred": (a - 1) ** 2, "product": a * b, "log": np.log(a), "none": a + b + c / 99}[form]
    found = structure.computed(np.array([a, b, np.round(7 * made, 3)]), [(0, 0), (0, 1), (1, 1), (0, 2), (2, 2)])
    assert found == {"none": [], "product": [structure.Computed(2, (0, 1))]}.get(form, [structure.Computed(2, (0,))])


def test_a_row_that_moves_a_slope_by_a_third_is_a_caution(project):
    fit = regress(project, real("stackloss"), "STACKLOSS")
    assert (fit.summary["verdict"], values(fit, "regression.row_stands_out")["who"]) == ("care", "#21")


def test_a_few_rows_that_hide_each_other_are_named_together(project):
    x = np.append(np.linspace(0, 10, 37), [14, 14.5, 15])
    frame = pd.DataFrame({"x": x, "y": np.where(x > 10, 1, x) + 0.6 * noise(40)[0]}).sample(frac=1, random_state=0)
    found = values(regress(project, frame.rename_axis("id").reset_index(), "y", {"id": "id"}), "regression.rows_decide")
    assert sorted(found["who"]) == ["#37", "#38", "#39"]
    assert found["without"] == pytest.approx(smf.ols("y ~ x", frame.query("x <= 10")).fit().params["x"])


def test_a_trend_in_a_minor_term_leaves_the_model_standing(project):
    fit = regress(project, real("copper").drop(columns="TIME"), "WORLDCONSUMPTION")
    assert (fit.summary["verdict"], values(fit, "regression.shared_trend")["x"]) == ("care", "ALUMPRICE")
    assert told(fit) == ["INCOMEINDEX"]


def test_the_nile_drops_to_another_level_in_1899(project):
    frame = real("nile")
    fit = regress(project, frame, "volume", x="year")
    found, theirs = values(fit, "regression.run_to_end"), smf.ols("volume ~ I(year >= 1899) + year", frame).fit()
    assert (found["first"], found["size"]) == ("#29", pytest.approx(-theirs.params.iloc[1]))
    assert keys(fit, "warning") == ["regression.run_to_end"]
    assert (fit.summary["verdict"], fit.summary["remedy"]) == ("unreliable", None)


@pytest.mark.parametrize(("rows", "first", "last"), [(30, 20, 25), (3001, 1234, 1777)])
def test_a_spell_of_odd_values_is_found_to_the_row(project, rows, first, last):
    x, row = noise(rows, 2), np.arange(1, rows + 1)
    frame = pd.DataFrame({"x": x[0], "y": 5 * x[0] + x[1] + 12 * ((row >= first) & (row <= last))})
    stages = {"s": {"type": "regression", "y": "y"}}
    found = values(project.run(frame, stages, engine={"block_size": 9000})["s"], "regression.run")
    assert (found["first"], found["last"]) == (f"#{first}", f"#{last}")


@pytest.mark.parametrize("shape", [np.exp, np.sin, np.abs])
def test_a_curve_along_sorted_rows_is_no_change_of_level(project, shape):
    x = np.linspace(-4, 4, 200)
    found = keys(regress(project, pd.DataFrame({"x": x, "y": shape(x) + noise(200)[0] / 5})))
    assert not {"regression.run", "regression.run_to_end"} & set(found)


def test_a_capped_outcome_is_named_and_a_rating_scale_is_not(project):
    x, error = noise(400, 2)
    capped = regress(project, pd.DataFrame({"x": x, "y": np.minimum(70 + 20 * x + 10 * error, 95)}))
    assert values(capped, "regression.piled_ceiling")["count"] == np.sum(70 + 20 * x + 10 * error >= 95)
    rated = regress(project, pd.DataFrame({"x": x, "y": np.clip(np.round(3.6 + (x + error) * 0.7), 1, 5)}))
    assert not [key for key in keys(rated) if "piled" in key]


def test_counts_that_are_predicted_under_zero_draw_a_caution(project):
    x = np.random.default_rng(0).uniform(-1, 4, 60)
    fit = regress(project, pd.DataFrame({"x": x, "y": np.random.default_rng(1).poisson(np.exp(x))}))
    assert values(fit, "regression.negative")["count"] == np.sum(fit.residuals["fitted"] < 0)


def test_a_remedy_that_shows_nothing_is_not_quoted_for_a_slope(project):
    fit = regress(project, real("cpunish"), "EXECUTIONS")
    assert fit.summary["remedy"] == {"y": {"log": "EXECUTIONS"}}
    assert "That model shows no clear association" in project.text()
    assert "That one still needs care: a single row decides the result" in project.text()
    again = regress(project, real("cpunish"), {"log": "EXECUTIONS"})
    assert "regression.row_decides" in keys(again)
    assert not told(again)


@pytest.mark.parametrize("reference", ["east", "north", "west"])
def test_the_levels_that_are_told_do_not_hang_on_the_reference(project, reference):
    frame = table(150).assign(y=lambda f: f["y"] + f["g"].map({"east": 0, "north": -4, "west": 4}))
    found = values(regress(project, frame, x=[{"category": "g", "reference": reference}, "c"]), "regression.effect")
    theirs = smf.ols("y ~ C(g, Treatment('north')) + c", frame).fit()
    assert {found["where"]["values"][key] for key in ("level", "reference")} == {"north", "west"}
    assert [found["size"], found["low"], found["high"]] == pytest.approx(
        [theirs.params.iloc[2], *theirs.conf_int().iloc[2]]
    )


def chances(odds):
    frame = table(1500)
    return frame.assign(y=np.where(np.random.default_rng(2).logistic(size=1500) < odds(frame), "yes", "no"))


def test_a_logistic_model_that_bends_gets_a_tried_remedy(project):
    frame = chances(lambda f: (f["a"] - 55) ** 2 / 90 - 1.5)
    fit = regress(project, frame, family="logistic", x=["a", "b"])
    assert fit.summary["remedy"] == {"x": [{"poly": "a", "degree": 2}, "b"]}
    again = regress(project, frame, family="logistic", **fit.summary["remedy"])
    assert (again.summary["verdict"], again.summary["auc"]) == ("sound", values(fit, "regression.remedy")["auc"])


def test_logistic_models_on_other_rows_say_why_they_are_not_compared(project):
    frame = chances(lambda f: (f["a"] - 60) / 9).assign(a=lambda f: f["a"] / 1000, b=lambda f: f["b"].mask(f.index < 9))
    model = {"type": "regression", "family": "logistic", "y": "y"}
    project.run(frame, {"small": model | {"x": "a"}, "large": model | {"x": ["a", "b"]}})
    assert "use different rows, since some rows have no usable value in “b”" in project.text()
    points = Page(project.latest / "report.html", "stage-small").table("Coefficients").column("Percentage points")
    assert points == ["–", "–"]  # a whole unit of `a` would be thousands


def test_one_of_a_unit_is_not_told_in_the_plural(project):
    regress(project, table(), dataset={"columns": {"a": {"unit": "years"}}}, x="a")
    assert "Where “a”, in years, is higher by 1," in project.text()


def test_an_outcome_that_is_a_formula_saved_to_five_decimals_is_no_finding(project):
    a, b = noise(80, 2)
    fit = regress(project, pd.DataFrame({"a": a, "b": b, "y": np.round(a / 3 + b / 7, 5)}))
    assert "regression.fit_exact" in keys(fit) and not told(fit) and fit.summary["verdict"] != "sound"


def test_an_outlier_that_moves_only_a_small_term_leaves_the_model_standing(project):
    a, b, error = noise(60, 3)
    frame = pd.DataFrame({"a": a, "b": b, "y": 10 * a + 1.4 * b + error})
    frame.loc[0] = [0, 3.5, -9]
    with_row, without = (smf.ols("y ~ a + b", own).fit().params["b"] for own in (frame, frame[1:]))
    assert with_row < 0.7 * without
    fit = regress(project, frame)
    assert fit.summary["verdict"] == "care" and "regression.row_decides" not in keys(fit)


def test_rows_sorted_by_the_outcome_within_groups_draw_no_caution(project):
    [error] = noise(160)
    frame = pd.DataFrame({"g": np.repeat(list("abcdefghijklmnop"), 10), "x": np.repeat([0, 1, 2, 3], 40)})
    frame = frame.assign(y=frame["x"] / 2 + error).sort_values(["g", "y"])
    assert sm.stats.durbin_watson(smf.ols("y ~ x", frame).fit().resid) < 1.4
    assert regress(project, frame, x=["x"]).summary["verdict"] == "sound"
