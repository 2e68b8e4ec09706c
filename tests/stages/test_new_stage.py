"""A stage type that no product file knows gets a section, a sheet, comparisons, and a column for later stages."""

from functools import partial
from typing import Literal

import numpy as np
import openpyxl
import pyarrow as pa
import pytest
from helpers import table
from pages import Page

from mvreport.core.message import Finding
from mvreport.core.options import NumberColumn
from mvreport.document.plots import Bars
from mvreport.stages import STAGES
from mvreport.stages.base import Result, Stage
from mvreport.stages.measures import Measure
from mvreport.store.tables import Sheet

WORDS = "finding:\n  toy.centre: The centre of {column:q} is {mean}.\nrule:\n  toy.centre: The mean.\n"
WORDS += "chart:\n  centre: Centre\n  centre_caption: One bar.\ntable:\n  centre: The centre\n"


def moments_of(column, scan):
    return scan.moments([column], scan.complete([column]))


def side(column, mean, rows):
    return pa.array(np.where(rows.numbers([column])[0] > mean, "high", "low"))


class Toy(Stage):
    type: Literal["toy"]
    column: NumberColumn
    formats = {"mean": "f3"}
    main_column = "side"

    def run(self, context):
        moments = yield partial(moments_of, self.column)
        sheet = Sheet.of(variable=[self.column], mean=moments.mean, sd=moments.sd)
        found = Finding("toy.centre", lead=True, column=self.column, mean=moments.mean[0])
        return Result({"n": moments.n}, {}, {}, [found], {"centre": sheet})

    @staticmethod
    def present(stored):
        chart = stored.chart("centre", Bars("mean", ["all"], stored.sheet("centre").column("mean")))
        return stored.section([*stored.sentences(), chart, stored.stored_table("centre", ["variable", "mean"])])

    @staticmethod
    def measures(stored):
        name, mean, sd = stored.sheet("centre").rows[0]
        return [Measure.mean(name, stored.summary["n"], mean, sd)]

    @staticmethod
    def makes(column):
        return "label" if column == "side" else None

    def maker(self, made, result):
        return partial(side, self.column, result.sheets["centre"].column("mean")[0])


@pytest.fixture
def run(project, monkeypatch):
    monkeypatch.setitem(STAGES, "toy", Toy)
    project.write("mine/locales/en.yaml", WORDS)
    report = {"templates": "mine", "formats": "xlsx"}
    return lambda frame, more=None, **settings: project.run(
        frame, (more or {}) | {"t": {"type": "toy", "column": "a"}}, report=report, **settings
    )


def test_it_gets_a_section_a_chart_and_a_sheet(project, run):
    results, mean = run(table()), table()["a"].mean()
    assert results.conclusions == [f"The centre of “a” is {mean:.1f}."]
    assert Page(results.report, "stage-t").table("The centre").rows == [["a", f"{mean:.3f}"]]
    assert results["t"].figure("centre").axes[0].get_xlabel() == "mean"
    cell = openpyxl.load_workbook(project.latest / "report.xlsx")["t The centre"]["B2"]
    assert (cell.value, cell.number_format) == (pytest.approx(mean), "#,##0.000")


def test_its_runs_and_groups_are_compared(project, run):
    run(frame := table(300))
    run(frame.assign(a=frame["a"] + 10))
    assert "The mean of “a” moved" in project.text()
    results = run(frame.assign(a=frame["a"] + 20 * (frame["g"] == "west")), split_by="g", output="split")
    assert "differ most clearly in the mean of “a”" in results.conclusions[0]
    assert Page(results.report, "stage-t").table("Main figures by group").heads == ["Group", "Rows", "Mean of a"]


@pytest.mark.parametrize("name", ["t.side", "t"])
def test_a_later_stage_uses_the_column_that_it_makes(run, name):
    frame = table(300)
    results = run(frame, {"r": {"type": "regression", "y": "y", "x": [name]}}, engine={"block_size": 3000})
    means = frame["y"].groupby(frame["a"] > frame["a"].mean()).mean()
    assert results["r"].coefficients["estimate"].tolist() == pytest.approx([means[True], means[False] - means[True]])


def test_a_components_scores_are_such_a_column_and_a_circle_is_a_mistake(project):
    stages = {"d": {"type": "describe", "columns": ["p.PC1", "y"]}, "p": {"type": "pca", "columns": list("abcd")}}
    results = project.run(table(), stages)
    assert results["d"]["columns"]["max"][0] == pytest.approx(results["p"].scores["PC1"].max())
    stages = {"p": {"type": "pca", "columns": ["a", "q.PC1"]}, "q": {"type": "pca", "columns": ["b", "p.PC1"]}}
    assert "in a circle" in project.refusal(table(), stages, code=2)
