"""What everyday tables must teach, as they are and in disguise. The readings are model-labelled."""

import json
import re

import pandas as pd
import pytest
from helpers import shared

import mvreport


class Everyday:
    """In disguise, the columns have other names, and the measures other units."""

    def __init__(self, project, disguised):
        self.project, self.disguised = project, disguised

    def fit(self, file, y, without=(), logged=(), **options):
        path = shared(f"{file}.csv" if "/" in file else f"everyday/{file}.csv")
        frame = pd.read_csv(path, sep=None, engine="python", encoding="latin-1").drop(
            columns=["rownames", *without], errors="ignore"
        )
        names = {name: f"項{index}" if self.disguised else name for index, name in enumerate(frame.columns)}
        self.real = {shown: name for name, shown in names.items()}
        for name in frame.select_dtypes("number") if self.disguised else ():
            frame[name] *= 1000 if frame[name].nunique() > 25 and name != options.get("cluster_by") else 1
        terms = {name: {"log": shown} if name in logged else shown for name, shown in names.items()}
        x = [term for name, term in terms.items() if name not in (y, options.get("cluster_by"))]
        options |= {key: names[options[key]] for key in ("cluster_by", "focus") if key in options}
        self.stage = self.project.stage(frame.rename(columns=names), type="regression", y=terms[y], x=x, **options)
        self.conclusions = " ".join(mvreport.load(self.project.latest).conclusions)
        drivers = self.stage.drivers
        return drivers.set_index(drivers["driver"].map(lambda name: " + ".join(map(self.real.get, name.split(" + ")))))

    def concluded(self, key):
        return [own["values"] for own in self.stage.findings if own["key"] == f"regression.{key}" and own["lead"]]

    @property
    def told(self):
        return {self.real[own["x"]]: own for own in (*self.concluded("driver"), *self.concluded("bent"))}


@pytest.fixture(params=[False, True], ids=["plain", "disguised"])
def everyday(project, request):
    return Everyday(project, request.param)


def test_overtime_triples_the_chance_of_leaving(everyday):
    first = everyday.fit("attrition", "Attrition", family="logistic").iloc[0]
    assert (first.name, first["high"], everyday.stage.summary["verdict"]) == ("OverTime", "Yes", "sound")
    assert [first["predicted_high"], first["predicted_low"]] == pytest.approx([0.31, 0.10], abs=0.01)


def test_a_heavier_stone_costs_more_than_in_proportion(everyday):
    everyday.fit("diamond", "price", logged=("price", "carat"))
    assert "For every 10% more in" in everyday.conclusions
    assert (round(everyday.told["carat"]["size"]), everyday.stage.summary["verdict"]) == (17, "sound")


def test_a_car_loses_value_with_age_and_mileage(everyday):
    drivers = everyday.fit("threecars2017", "Price")
    assert everyday.told["Age"]["high"] < 0 > everyday.told["Mileage"]["high"]
    assert set(drivers.index[2].split(" + ")) == {"CarType", "Mazda6", "Accord", "Maxima"}


def test_promotion_turns_on_a_threshold_of_sales_and_the_figures_match_r(everyday):
    expected = json.loads(shared("everyday/expected.json").read_bytes())["salespeople_driver"]
    sales = everyday.fit("salespeople", "promoted", ["performance"], family="logistic").loc["sales"]
    unit = 1000 if everyday.disguised else 1
    assert [sales["low"] / unit, sales["high"] / unit] == [expected["low"], expected["high"]]
    ours = [sales["predicted_low"], sales["predicted_high"], (sales["ci_high"] - sales["difference"]) / 1.959963985]
    assert ours == pytest.approx([expected[key] for key in ("predicted_low", "predicted_high", "std_error")], rel=1e-6)
    jump = everyday.told["sales"]["says"]["values"]
    low, high = (float(re.search(r"\d[\d.]+", str(jump[end]["values"]))[0]) / unit for end in ("low", "high"))
    assert 500 <= low <= 550 < 650 <= high <= 700


def test_churn_jumps_at_four_service_calls(everyday):
    drivers = everyday.fit("mlc_churn", "churn", ["state"], family="logistic")
    assert set(drivers.index[:3]) == {
        "international_plan",
        "number_customer_service_calls",
        "total_day_minutes + total_day_charge",
    }
    assert "comes between 3 and 4" in everyday.conclusions


def test_rides_grow_between_the_years_and_with_either_temperature(everyday):
    drivers = everyday.fit("bikes", "rides", ["date"])
    assert (drivers.index[0], set(drivers.index[1].split(" + "))) == ("year", {"temp_feel", "temp_actual"})
    assert (drivers["ci_low"][:2] > 0).all()


def test_a_year_of_education_pays_though_age_restates_it(everyday):
    everyday.fit("cps1985", "wage", logged=["wage"])
    [restates] = everyday.concluded("restates")
    assert round(everyday.told["education"]["size"]) == 6
    assert sorted(everyday.real[name] for name in restates["all"]) == ["age", "education", "experience"]


@pytest.mark.parametrize(
    ("file", "y", "options", "drivers"),
    [
        ("teachingratings", "eval", {"cluster_by": "prof"}, {"beauty"}),
        ("exam", "normexam", {"cluster_by": "school", "without": ["student"]}, {"standLRT"}),
        ("males", "wage", {"cluster_by": "nr"}, {"school"}),
        ("births14", "weight", {"without": ["lowbirthweight"]}, {"weeks", "habit"}),
        ("wine", "rating", {"family": "ordinal", "without": ["response", "bottle", "judge"]}, {"temp", "contact"}),
        ("airbnb", "price", {"logged": ["price"], "without": ["neighborhood"]}, {"room_type", "accommodates"}),
        ("nyc", "price", {"without": ["restaurant"]}, {"decor", "food"}),
        ("carseats", "Sales", {}, {"Price", "ShelveLoc"}),
    ],
)
def test_the_main_drivers_are_among_the_conclusions(everyday, file, y, options, drivers):
    everyday.fit(file, y, **options)
    assert drivers <= set(everyday.told)
    assert everyday.stage.summary["verdict"] != "unreliable"
    assert bool(everyday.concluded("grouped")) == ("cluster_by" in options)


def test_zeros_of_cholesterol_reverse_its_slope(everyday):
    everyday.fit("heartdisease", "HeartDisease", family="logistic")
    [heap] = everyday.concluded("refit_heap")
    assert (everyday.real[heap["x"]], heap["count"], heap["result"]) == ("Cholesterol", 172, "reverses")


def test_the_zeros_of_the_final_mark_hold_most_of_the_error(everyday):
    assert everyday.fit("real/student-mat", "G3").index[0] == "G2"
    [heap] = everyday.concluded("refit_heap_outcome")
    assert (heap["count"], heap["error"]) == (38, pytest.approx(0.63, abs=0.01))


def test_the_pay_gap_is_told_with_its_interval(everyday):
    everyday.fit("classic/salaries", "salary", logged=["salary"], focus="sex")
    [gap] = everyday.concluded("focus_raw")
    assert everyday.stage.findings[0]["values"] == gap
    assert [gap["size"], gap["low"], gap["high"], gap["raw"]] == pytest.approx([4.7, 0, 9.7, 13.8], abs=0.3)
