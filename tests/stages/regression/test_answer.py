"""Drivers, their effects, `focus` and accuracy, against statsmodels and scikit-learn. The tables are synthetic."""

import json
import re
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from helpers import keys, page_text, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page
from pptx import Presentation
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import r2_score, roc_auc_score
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict

from mvreport.core.numbers import number
from mvreport.stats import shares
from mvreport.stats.moments import Moments


def regress(project, frame, dataset=None, **options):
    return project.stage(frame, dataset, **{"type": "regression", "y": "y"} | options)


def noise(rows, columns=1, seed=0):
    return np.random.default_rng(seed).normal(size=(columns, rows))


def concluded(fit, key="driver"):
    return [found["values"] for found in fit.findings if found["key"] == f"regression.{key}" and found["lead"]]


def test_shares_are_averaged_over_every_order_of_entry(project):
    frame = table(200).assign(y=lambda f: f["y"] + 2 * (f["g"] == "west"))
    gains = dict.fromkeys("abg", 0.0)
    for order in permutations(gains):
        fits = [0, *(smf.ols(f"y ~ {'+'.join(order[:count])}", frame).fit().rsquared for count in (1, 2, 3))]
        for name, gain in zip(order, np.diff(fits), strict=True):
            gains[name] += gain / 6 / fits[-1]
    drivers = regress(project, frame, x=["g", "b", "a"]).drivers
    assert drivers["driver"].tolist() == sorted(gains, key=gains.get, reverse=True)
    assert_allclose(drivers["share"], sorted(gains.values(), reverse=True))


@settings(max_examples=5)
@given(seed=st.integers(0, 10**6))
def test_sampled_orders_come_close_to_all_orders(seed):
    *x, common, error = noise(300, 9, seed)
    x = np.array(x) + common
    factor = Moments.of(np.vstack([x, np.arange(7) @ x + 9 * error])).factor
    exact = np.zeros(7)
    for order in permutations(range(7)):
        exact[list(order)] += np.linalg.qr(factor[:, [*order, 7]], mode="r")[:7, 7] ** 2
    assert_allclose(shares.by_entry(factor, [[index] for index in range(7)]), exact / exact.sum(), atol=0.02)


def test_a_straight_line_is_told_by_the_unit_and_stored_between_the_quartiles(project):
    frame = table(200)
    fit, theirs = regress(project, frame, x=["a", "b"]), smf.ols("y ~ a + b", frame).fit()
    low, high = frame["a"].quantile([0.25, 0.75])
    expected = [theirs.predict(frame.assign(a=value)).mean() for value in (low, high)]
    expected += [(high - low) * figure for figure in (theirs.params["a"], *theirs.conf_int().loc["a"])]
    assert_allclose(fit.drivers.iloc[0, 2:].astype(float), [low, high, *expected])
    told = concluded(fit)[0]
    assert_allclose([told["size"], told["low"], told["high"]], [theirs.params["a"], *theirs.conf_int().loc["a"]])
    assert f"For every 1 more in “a”, “y” is about {theirs.params['a']:.2f} higher" in project.text()
    assert (fit.summary["verdict"], keys(fit, "warning")) == ("sound", [])


@pytest.mark.parametrize("reference", ["east", "north", "west"])
def test_the_levels_that_are_told_do_not_hang_on_the_reference(project, reference):
    frame = table(150).assign(y=lambda f: f["y"] + f["g"].map({"east": 0, "north": -4, "west": 4}))
    row = regress(project, frame, x=[{"category": "g", "reference": reference}, "c"]).drivers.iloc[0]
    theirs = smf.ols("y ~ C(g, Treatment('north')) + c", frame).fit()
    assert (row["low"], row["high"]) == ("north", "west")
    assert_allclose(row[-3:].astype(float), [theirs.params.iloc[2], *theirs.conf_int().iloc[2]])


@pytest.mark.parametrize(
    "twin",
    [lambda f: f["a"] * 12 + f.index % 5, lambda f: np.exp(f["a"] / 8), lambda f: np.where(f["a"] > 70, "hi", "lo")],
)
@pytest.mark.parametrize("step", [1, -1])
def test_near_duplicates_are_one_driver_and_do_not_hide_each_other(project, twin, step):
    frame = table(200).assign(twin=twin)
    fit = regress(project, frame, x=["a", "twin", "b"][::step])
    [told] = [own for own in concluded(fit) if own["x"] != "b"]
    assert set(fit.drivers["driver"][0].split(" + ")) == {"a", "twin"}
    assert told["low"] > 0
    slope = smf.ols(f"y ~ {told['x']} + b", frame).fit().params[told["x"]]
    assert fit.drivers["difference"][0] == pytest.approx(slope * np.ptp(frame[told["x"]].quantile([0.25, 0.75])))


def test_near_duplicates_stay_apart_where_their_difference_is_what_matters(project):
    cost, margin, error = noise(300, 3)
    frame = pd.DataFrame({"cost": cost, "price": cost + margin / 5, "y": margin + error / 3})
    assert sorted(regress(project, frame).drivers["driver"]) == ["cost", "price"]


def test_a_column_that_is_a_product_or_a_square_moves_with_its_factors(project):
    a, b, error = noise(300, 3)
    frame = pd.DataFrame({"a": 40 + 9 * a, "b": b, "square": (40 + 9 * a) ** 2 / 100, "both": (40 + 9 * a) * b})
    frame["y"] = frame.eval("0.8 * a - square + both / 10") + error
    fit, theirs = regress(project, frame), smf.ols("y ~ a * b + I(a**2)", frame).fit()
    assert sorted(fit.drivers["driver"]) == ["a", "b"]
    for row in fit.drivers.itertuples():
        low, high = (theirs.predict(frame.assign(**{row.driver: end})).mean() for end in (row.low, row.high))
        assert row.difference == pytest.approx(high - low)
    assert "“both” is the product of" in project.text()


@pytest.mark.parametrize("formula", ["a + b + c", "a * b / c**2"])
@pytest.mark.parametrize("step", [1, -1])
def test_a_column_that_follows_from_several_is_not_held_equal(project, formula, step):
    *parts, error = noise(300, 4)
    frame = pd.DataFrame(50 + 5 * np.transpose(parts), columns=list("abc")).eval(f"made = {formula}").round(2)
    frame["y"] = frame.eval("a + 0.7 * b + 0.5 * c") + 3 * error
    fit, theirs = regress(project, frame, x=["made", *"abc"][::step]), smf.ols("y ~ a + b + c", frame).fit()
    assert {own["x"]: own["size"] for own in concluded(fit)} == pytest.approx(dict(theirs.params[1:]))
    assert "so “made” is not counted as a driver of its own" in project.text()


def test_a_sum_of_categories_does_not_hide_them(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({name: random.integers(3, size=400) for name in "abc"})
    frame["fee"] = frame.eval("20 * a + 15 * b + 10 * c") + random.normal(size=400)
    frame["y"] = frame["a"] + random.normal(size=400)
    fit = regress(project, frame, x=[*({"category": name} for name in "abc"), "fee"])
    [told] = [own for own in concluded(fit) if own["x"] == "a"]
    assert told["size"] == pytest.approx(smf.ols("y ~ C(a) + C(b) + C(c)", frame).fit().params.iloc[2])


def test_a_jump_is_not_told_where_the_rows_have_none(project):
    marks = np.repeat([1, 2, 3, 4, 5], [150, 300, 350, 180, 20])
    chances = np.array([0, 0, 0.01, 0.27, 0.2])[marks - 1]
    frame = pd.DataFrame({"a": marks, "y": (np.random.default_rng(0).random(1000) < chances) * 1})
    regress(project, frame, family="logistic")
    assert "between 4 and 5" not in project.text()


def test_an_effect_that_another_measure_of_the_outcome_absorbs_is_told_beside_its_raw_gap(project):
    own, error = noise(2000, 2)
    frame = pd.DataFrame({"b": np.arange(2000) % 2}).assign(twice=lambda f: 0.8 * f["b"] + own)
    frame["y"] = frame.eval("twice + b / 20") + error / 10
    fit = regress(project, frame)
    assert concluded(fit, "driver_raw")[0]["raw"] == pytest.approx(np.polyfit(frame["b"], frame["y"], 1)[0])
    assert concluded(fit, "dominant")[0]["x"] == "twice"


def test_drivers_of_about_one_spread_are_told_by_the_same_step(project):
    a, b, error = noise(400, 3)
    regress(project, pd.DataFrame({"a": 24 * a, "b": 15 * b, "y": (24 * a + 15 * b) / 10 + error / 2}))
    assert len(re.findall("For every 10 more in “[ab]”, “y” is about (?:1.0|0.9)", project.text())) >= 2
    assert "For every 1 more" not in project.text()


def test_curves_and_products_are_told_by_the_outcome_at_some_values(project):
    a, b, error = noise(400, 3)
    frame = pd.DataFrame({"a": 10 * a, "b": np.where(b > 0, "on", "off"), "y": a**2 + error / 3})
    regress(project, frame, x=[{"poly": "a"}])
    theirs = smf.ols("y ~ a + I(a**2)", frame).fit().predict(pd.DataFrame({"a": [0]}))[0]
    assert "“y” follows a curve" in project.text()
    assert f"{number(theirs, 'f1')} at 0" in project.text()
    frame["y"] = a * (b > 0) + error / 3
    says = concluded(regress(project, frame, x=["a", "b", {"product": ["a", "b"]}]), "depends")[0]["says"]["values"]
    slopes = {level: np.polyfit(own["a"], own["y"], 1)[0] for level, own in frame.groupby("b")}
    for end in ("low", "high"):
        told = says[f"at_{end}"]["values"]["value"]["values"]["value"]
        assert told == pytest.approx(slopes[says[end]["values"]["value"]], abs=5e-4)


def test_a_focus_leads_with_its_interval_and_its_raw_gap_however_unclear(project):
    frame = table(200).assign(sex=lambda f: np.where(f["a"] + 9 * noise(200, seed=5)[0] > 60, "m", "f"))
    fit = regress(project, frame, x=["a", "b"], focus="sex")
    [told], theirs = concluded(fit, "focus_raw"), smf.ols("y ~ sex + a + b", frame).fit()
    sign = 1 if fit.drivers.set_index("driver")["high"]["sex"] == "m" else -1
    assert keys(fit)[0] == "regression.focus_raw"
    assert [told["low"], told["high"]] == pytest.approx(sorted(sign * theirs.conf_int().iloc[1]))
    assert told["low"] < 0 < told["high"]
    assert told["raw"] == pytest.approx(sign * smf.ols("y ~ sex", frame).fit().params.iloc[1])
    assert "That interval includes zero" in project.text()


def test_every_level_of_a_focus_is_told(project):
    frame = table(150).assign(y=lambda f: f["y"] + f["g"].map({"east": 0, "north": -4, "west": 4}))
    regress(project, frame, x="a", focus="g")
    theirs = smf.ols("y ~ g + a", frame).fit()
    west, north, east = (theirs.predict(frame.assign(g=level)).mean() for level in ("west", "north", "east"))
    assert f"{west:.1f} against {north:.1f}, with {east:.1f} for “east”" in project.text()


def test_flags_that_add_up_to_one_are_told_against_the_one_that_is_left_out(project):
    frame = table(300).assign(y=lambda f: f["y"] + 30 * (f["g"] == "east"))
    fit = regress(project, frame.join(pd.get_dummies(frame["g"]) * 1), x=["east", "north", "west"])
    means = frame.groupby("g")["y"].mean()
    left_out = values(fit, "regression.restates")["x"]
    gap = abs(means[concluded(fit)[0]["x"]] - means[left_out])
    assert re.search(f"about {gap:.0f} (higher|lower) than for “{left_out}”", project.text())


def test_a_slope_that_goes_against_the_plain_relation_is_told_beside_it(project):
    a, own, error = noise(300, 3)
    frame = pd.DataFrame({"a": a, "b": a + own * 0.7, "y": 3 * a - own + error})
    [told] = concluded(regress(project, frame), "driver_opposed")
    assert (told["x"], told["size"] < 0) == ("b", True)
    assert told["raw"] == pytest.approx(np.polyfit(frame["b"], frame["y"], 1)[0])


def test_a_raw_gap_holds_nothing_equal_also_where_a_twin_was_set_aside(project):
    a, own, error, slip = noise(300, 4)
    frame = pd.DataFrame({"a": a, "twin": a + slip / 20, "b": a + own * 0.7, "b2": a + own * 0.7 + slip / 30})
    frame["y"] = 3 * a - own + error
    [told] = concluded(regress(project, frame), "driver_opposed")
    assert told["raw"] == pytest.approx(np.polyfit(frame[told["x"]], frame["y"], 1)[0])


def test_accuracy_is_that_of_cross_validation_and_well_under_the_fit_where_there_is_overfitting(project):
    *x, error = noise(150, 31)
    frame, folds = pd.DataFrame(np.transpose(x)).add_prefix("x"), KFold(10, shuffle=True, random_state=0)
    y = x[0] + error
    fit = regress(project, frame.assign(y=y))
    theirs = r2_score(y, cross_val_predict(LinearRegression(), frame, y, cv=LeaveOneOut()))
    assert fit.summary["held_out"] == pytest.approx(theirs, abs=0.07)
    assert fit.summary["held_out"] < fit.summary["r_squared"] - 0.15
    fit = regress(project, frame.assign(y=(y > 0) * 1), family="logistic")
    odds = cross_val_predict(LogisticRegression(C=1e6), frame, y > 0, cv=folds, method="decision_function")
    assert fit.summary["held_out"] == pytest.approx(roc_auc_score(y > 0, odds), abs=0.05)
    assert fit.summary["held_out"] < fit.summary["auc"] - 0.08


@pytest.mark.parametrize(("family", "most"), [("linear", 0), ("count", 0), ("logistic", 0.56), ("ordinal", 0.56)])
def test_noise_has_no_driver_and_predicts_nothing(project, family, most):
    frame = pd.DataFrame(noise(400, 20).T).add_prefix("x")
    fit = regress(project, frame.assign(y=np.arange(400) % (2 if family == "logistic" else 4)), family=family)
    assert most - 0.15 < fit.summary["held_out"] < most
    assert keys(fit)[0] == "regression.no_driver"


def test_like_rows_are_not_ranked_against_their_outcomes_by_their_folds(project):
    group = np.arange(300) % 3
    frame = pd.DataFrame({"g": np.array(list("abc"))[group], "y": (np.arange(300) // 3 < 20 + 12 * group) * 1})
    fit = regress(project, frame, family="logistic", x="g")
    assert fit.summary["held_out"] == pytest.approx(roc_auc_score(frame["y"], group), abs=0.02)


def test_whole_clusters_are_held_out(project):
    people = pd.DataFrame(noise(30, 13).T, columns=[*"abcdefghijkl", "y"]).rename_axis("who").reset_index()
    frame = people.loc[people.index.repeat(20)]
    assert regress(project, frame, x=list("abcdefghijkl")).summary["held_out"] > 0.1
    assert regress(project, frame, x=list("abcdefghijkl"), cluster_by="who").summary["held_out"] < 0


def test_a_level_that_only_one_row_has_is_not_predicted_from_itself(project):
    frame = pd.DataFrame({"g": [f"g{min(row, 40)}" for row in range(80)], "y": noise(80)[0]})
    fit = regress(project, frame, x="g")
    assert fit.summary["held_out"] < 0.05 < 0.3 < fit.summary["r_squared"]


def test_many_rows_are_answered_from_a_sample_whatever_the_blocks(project):
    a, b, error = noise(60_000, 3)
    pd.DataFrame({"a": a, "b": b, "y": a + b / 100 + a**2 / 50 + error * (1 + a / 50)}).to_csv("t.csv", index=False)
    fits = [
        project.run(project.folder / "t.csv", {"s": {"type": "regression", "y": "y"}}, engine={"block_size": size})["s"]
        for size in (1 << 19, 1 << 24)
    ]
    assert fits[0].summary["breusch_pagan_p"] < 1e-3
    assert (fits[0].summary["verdict"], [own["x"] for own in concluded(fits[0])]) == ("sound", ["a"])
    assert fits[0].summary["held_out"] == pytest.approx(fits[1].summary["held_out"], rel=1e-9)
    assert fits[0].summary["held_out"] == pytest.approx(fits[0].summary["r_squared"], abs=0.02)
    assert_allclose(*(fit.drivers.iloc[:, 1:].astype(float) for fit in fits), atol=1e-10)


def test_the_text_the_table_and_the_charts_agree(project):
    frame = table(300).assign(y=lambda f: f["y"] + 0.8 * f["c"] + 15 * (f["g"] == "west"))
    fit, theirs = regress(project, frame, x=list("dbacg")), smf.ols("y ~ a + b + c + d + g", frame).fit()
    page = Page(project.latest / "report.html", "stage-s")
    assert [own["x"] for own in concluded(fit)] == page.table("Drivers").column("Driver")[:3]
    assert set(fit.drivers["driver"][:3]) == set("acg")
    assert not page.table("Drivers").mismatches("Gap", fit.drivers["difference"])
    ranked = [text.text for text in page.chart("What matters most").texts if text.text in set("abcdg")]
    assert ranked == fit.drivers["driver"].tolist()
    assert f"west: {theirs.predict(frame.assign(g='west')).mean():.1f}" in page.chart("By g").circles
    partial = frame.assign(y=theirs.resid + frame["y"].mean() + theirs.params["c"] * (frame["c"] - frame["c"].mean()))
    bands = partial.groupby(pd.qcut(frame["c"], 10), observed=True)[["c", "y"]].mean()
    assert_allclose(list(page.chart("Along c").points.values()), bands, atol=0.2)


def test_each_of_several_models_gives_one_answer_and_its_key_figures_say_whose_they_are(project):
    frame = table(100).assign(y=lambda f: f["y"] + 3 * f["c"])
    models = {"basic": ["a"], "full": ["a", "b", "c"]}
    results = project.run(frame, {name: {"type": "regression", "y": "y", "x": x} for name, x in models.items()})
    assert [told.partition(",")[0] for told in results.conclusions[:2]] == [
        "basic – For every 1 more in “a”",
        "full – For every 1 more in “c”",
    ]
    assert "“full” predicts “y” best" in results.conclusions[2]
    assert f"{results['basic'].summary['held_out']:.1%} basic" in project.text()


def test_the_deck_opens_with_the_first_effect_and_leaves_out_the_statistics(project):
    frame = table(200).assign(y=lambda f: f["y"] + 9 * (f["g"] == "west"), g=lambda f: f["g"].replace("north", "east"))
    stages = {"s": {"type": "regression", "y": "y", "x": ["a", "b"], "focus": "g"}}
    project.run(frame, stages, {"columns": {"y": {"unit": "$"}}}, report={"formats": "pptx"})
    gap = smf.ols("y ~ g + a + b", frame).fit().params.iloc[1]
    slides = Presentation(project.latest / "report.pptx").slides
    text = " ".join(shape.text_frame.text for slide in slides for shape in slide.shapes if shape.has_text_frame)
    assert f"“y” is ${gap:.1f} higher where “g” is “west” than for “east”" in text
    assert "at the same “a” and “b”" in text
    assert not re.search("AIC|VIF|R²", text)


def test_the_typical_error_ignores_the_scale_of_the_weights(project):
    fits = [regress(project, table().assign(w=weight), x="a", weights="w") for weight in (1, 100)]
    errors = [values(fit, "regression.accuracy")["text"]["values"]["error"] for fit in fits]
    assert errors[0] == errors[1]


def test_one_of_a_unit_is_not_told_in_the_plural(project):
    regress(project, table(), {"columns": {"a": {"unit": "years"}}}, x="a")
    assert "For every 1 more in “a” (years)," in project.text()


def test_an_outcome_that_is_a_formula_saved_to_five_decimals_is_no_finding(project):
    a, b = noise(80, 2)
    fit = regress(project, pd.DataFrame({"a": a, "b": b, "y": np.round(a / 3 + b / 7, 5)}))
    assert (keys(fit), fit.summary["verdict"]) == (["regression.fit_exact"], "care")


def titles(project):
    return [slide.shapes.title.text for slide in Presentation(project.latest / "report.pptx").slides]


def test_a_gap_that_may_be_chance_keeps_its_size_in_the_title(project):
    a, error = noise(80, 2)
    frame = pd.DataFrame({"a": a, "g": ["east", "west"] * 40, "y": 10 * a + 10 * error})
    fit = smf.ols("y ~ g + a", frame).fit()
    assert fit.pvalues.iloc[1] > 0.05
    project.run(frame, {"s": {"type": "regression", "y": "y", "x": "a", "focus": "g"}}, report={"formats": "pptx"})
    [title] = [own for own in titles(project) if own.endswith("at the same “a”, though that may be chance")]
    assert f"“y” is {abs(fit.params.iloc[1]):.1f} higher where “g” is" in title


def test_a_count_is_told_in_its_own_unit_in_each_language(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"a": np.tile(np.arange(1, 6), 101)})
    frame["y"] = random.poisson(3 * 1.2 ** frame["a"])
    at_low, at_high = smf.poisson("y ~ a", frame).fit(disp=0).predict({"a": [2, 4]})
    columns = {"y": {"unit": {"en": "days", "ja": "日"}}}
    stages = {"s": {"type": "regression", "family": "count", "y": "y", "x": "a"}}
    project.run(frame, stages, {"columns": columns}, language=["en", "ja"])
    assert f"about {at_low:.1f} days at 2, and {at_high:.1f} days at 4." in project.text()
    assert f"2のとき約{at_low:.1f}日、4のとき約{at_high:.1f}日" in page_text(project.latest / "report.ja.html")


def test_models_of_different_datasets_each_give_one_conclusion(project):
    table(200).to_csv("other.csv", index=False)
    stages = {name: {"type": "regression", "data": name, "y": "y", "x": ["a", "b"]} for name in ("one", "two")}
    pipeline = {"datasets": {name: {"path": "other.csv"} for name in stages}, "stages": stages}
    (project.folder / "pipeline.yaml").write_text(json.dumps(pipeline))
    told = [line for line in project.cli("run").out.splitlines() if line.startswith("- ")]
    assert [line.split()[1] for line in told] == ["one", "two"]


def bent_table():
    """The curve in `a` passes for an effect of `g`, which is commoner at both ends of it."""
    a, chance, error = noise(3000, 3)
    g = (a**2 + chance > 1.5).astype(int)
    return pd.DataFrame({"a": a, "g": g, "y": 3 * a + a**2 + 2 * g + 5 * error})


def test_every_driver_is_told_from_the_model_whose_curve_moves_one(project):
    frame = bent_table()
    straight, bent = (smf.ols(f"y ~ g + {terms}", frame).fit().params["g"] for terms in ("a", "a + I(a**2)"))
    assert straight > 1.5 * bent
    fit = regress(project, frame, x=["a", "g"])
    assert fit.summary["verdict"] == "care"
    assert f"“y” is about {bent:.1f} higher than for 0" in project.text()


def test_a_focus_that_a_curve_moves_gets_both_figures(project):
    frame = bent_table()
    regress(project, frame, x="a", focus="g")
    for terms in ("a", "a + I(a**2)"):
        gap = smf.ols(f"y ~ g + {terms}", frame).fit().params["g"]
        assert f"“y” is about {gap:.1f} higher than for 0" in project.text()


def test_lesser_drivers_are_told_with_their_direction(project):
    *x, error = noise(2000, 6)
    frame = pd.DataFrame(dict(zip("abcde", x, strict=True))).assign(y=np.dot([5, 4, 3, 2, -1], x) + error)
    regress(project, frame, x=list("abcde"))
    assert "Besides that, “y” rises with “d”, and falls with “e”." in project.text()


def test_a_mean_of_ratings_is_told_by_the_point_and_a_share_is_not(project):
    a, error = noise(500, 2)
    frame = pd.DataFrame({"a": 3 + 0.4 * a, "b": np.linspace(0, 1, 500)}).assign(y=lambda f: f["a"] + error / 4)
    regress(project, frame, x="a")
    assert "For every 1 more in “a”" in project.text()
    regress(project, frame.assign(y=frame["y"] + frame["b"]), x="b")
    assert "For every 0.1 more in “b”" in project.text()
