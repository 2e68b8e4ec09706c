"""The section of a `regression` stage."""

from collections.abc import Mapping
from dataclasses import replace

from mvreport.document import plots
from mvreport.document.blocks import (
    Block,
    Chart,
    Fold,
    Formula,
    Items,
    Paragraph,
    Part,
    Row,
)
from mvreport.document.sections import Section
from mvreport.document.tables import Table
from mvreport.stages.regression.records import People, Summary, View, Working
from mvreport.stages.scan import Points, records_of
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_IN_FORMULA = 12
FORMATS = {
    **dict.fromkeys(("term", "check"), "text"),
    **dict.fromkeys(("t", "hc3_t", "beta", "vif", "f", "studentized"), "f2"),
    **dict.fromkeys(("p", "hc3_p"), "p"),
    "df": "int",
    "share": "pct",
    "r_squared": "pct",
}
_INFERENCE = ("std_error", "t", "p", "ci_low", "ci_high")
_CHECKS = {  # each with its p-value
    "curvature_r_squared": "curvature_p",
    "breusch_pagan": "breusch_pagan_p",
    "jarque_bera": "jarque_bera_p",
    **dict.fromkeys(("skewness", "excess_kurtosis", "durbin_watson", "max_cooks_distance"), ""),
    **dict.fromkeys(("loo_r_squared", "aic", "condition"), ""),
}


def present(stored: Stored) -> Section:
    t, work = stored.words, stored.view.get("working")
    bars = [plots.Interval(**{**bar, "name": t.name(bar["name"])}) for bar in stored.view["bars"]]
    coefficients = [stored.chart("coefficients", plots.Intervals(bars, t("column.beta"), 0))] if bars else []
    blocks: list[Block] = [*stored.sentences(), Row([*_fits(stored), *([] if work else coefficients)])]
    blocks += [_working(stored, work)] if work else []
    blocks += [*_formula(stored), _coefficients(stored)]
    if "effects" in stored.sheet_names:
        keys = ["variable", "estimate", "std_error", "ci_low", "ci_high"]
        blocks.append(stored.stored_table("effects", keys, t("definition.effects"), most=100))
    return stored.section(
        [*blocks, *_residuals(stored), _details(stored, coefficients if work else [])],
        rosters=stored.roster("residuals", ["fitted", "residual"]),
    )


def _points(sample: Points, labels: list[str], x: str, y: str) -> plots.Scatter:
    return plots.Scatter(labels, sample[x], sample[y], sample["who"], notable=sample["studentized"])


def _fits(stored: Stored) -> list[Chart]:
    t, view, y = stored.words, stored.view, stored.words.name(stored.summary["y"])
    sample, charts = stored.people["sample"] if stored.people else None, []
    if curve := view.get("curve"):
        labels = [t.name(curve["name"]), y]
        plot = _points(sample, labels, "x", "y") if sample else plots.Scatter(labels)
        charts.append(stored.chart("fit", replace(plot, curve=curve)))
    elif sample:
        plot = _points(sample, [t("column.fitted"), y], "fitted", "y")
        charts.append(stored.chart("fit", replace(plot, slope=1), "observed"))
    if sample and (work := view.get("working")):
        plot = _points(sample, [t("regression.z", name=name) for name in (work["x"], y)], "x", "y")
        scales = plots.Scales(mean=work["mean"], sd=work["sd"])
        charts.append(stored.chart("standardised", replace(plot, slope=work["r"], standard=scales)))
    return charts


def _working(stored: Stored, work: Working) -> Part:
    t, (mean_x, mean_y), (sd_x, sd_y) = stored.words, work["mean"], work["sd"]
    values = {**work, "y": stored.summary["y"], "mean_x": mean_x, "mean_y": mean_y, "sd_x": sd_x, "sd_y": sd_y}
    steps = [t(f"regression.step_{step}", **values) for step in ("means", "spread", "slope", "intercept", "r")]
    note = [Paragraph(t("regression.weighted_working"), aside=True)] if stored.view["weighted"] else []
    return Part(t("regression.working"), [Items(steps, numbered=True), *note])


def _formula(stored: Stored) -> list[Formula]:
    t, summary, rows = stored.words, stored.summary, stored.sheet("coefficients").records
    if not len(rows) == summary["n"] - summary["df"] <= MOST_IN_FORMULA:  # some may be withheld
        return []
    terms = [
        (row["estimate"], t.name(row["term"]) if i >= stored.view["intercept"] else "") for i, row in enumerate(rows)
    ]
    return [Formula.of(t("regression.predicted", y=summary["y"]), terms, "long")]


def _coefficients(stored: Stored) -> Table:
    t, summary, rows = stored.words, stored.summary, stored.sheet("coefficients").records
    note = [t("regression.fit", df1=summary["n"] - summary["df"] - stored.view["intercept"], **summary)]
    if summary["intervals"] == "robust":
        rows = [row | {key: row[f"hc3_{key}"] for key in _INFERENCE} for row in rows]
        note.append(t("regression.robust"))
    if stored.view["intercept"] and rows and rows[0]["beta"] is None:
        rows[0]["term"] = t("regression.intercept")
    keys = ["term", "estimate", *_INFERENCE, "beta", "vif"]
    return stored.table(
        t("table.coefficients"), keys, rows, note=t.format(note, "sentences"), source="coefficients", most=200
    )


def _residuals(stored: Stored) -> list[Block]:
    if not stored.people or not stored.summary["residual_sd"]:
        return []
    t, sample = stored.words, stored.people["sample"]
    plot = _points(sample, [t("column.fitted"), t("column.residual")], "fitted", "residual")
    charts = [stored.chart("residuals", replace(plot, slope=0))]
    if qq := stored.people["qq"]:
        labels = [t("regression.expected"), t("column.studentized")]
        charts.append(stored.chart("qq", plots.Scatter(labels, qq["x"], qq["y"], qq["who"], slope=1, notable=qq["y"])))
    return [Row(charts), *stored.sampled(len(sample["who"]), stored.summary["n"])]


def _details(stored: Stored, charts: list[Chart]) -> Fold:
    t, view = stored.words, stored.view
    method = [t("regression.method_weighted" if view["weighted"] else "regression.method", n=stored.summary["n"])]
    method += [] if view["intercept"] else [t("regression.no_intercept")]
    terms = stored.stored_table("terms", ["term", "df", "f", "p", "share"], t("definition.terms"))
    blocks: list[Block] = [Paragraph(t.format(method, "sentences")), Row(charts), terms]
    if stored.summary["residual_sd"]:
        figures: Mapping[str, object] = stored.summary
        rows = [
            {"check": t(f"check.{key}"), "statistic": figures[key], "p": figures.get(p)} for key, p in _CHECKS.items()
        ]
        blocks.append(stored.table(t("regression.checks"), ["check", "statistic", "p"], rows))
        blocks += [_influence(stored, stored.people["sample"])] if stored.people else []
    return stored.details(blocks)


def _influence(stored: Stored, sample: Points) -> Table:
    t, rows = (
        stored.words,
        [row | {"observed": row["y"]} for row in records_of(sample) if row["cooks_distance"] is not None],
    )
    rows.sort(key=lambda row: -row["cooks_distance"])
    keys = ["who", "observed", "fitted", "residual", "studentized", "leverage", "cooks_distance"]
    note = t("regression.influence_note", file=stored.file_of("residuals"))
    return stored.table(t("regression.influence"), keys, rows[:10], note=note, source="residuals")
