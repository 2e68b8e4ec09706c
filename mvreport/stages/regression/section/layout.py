"""The section of a `regression` stage: its verdict, charts and table, with the method folded away."""

from collections.abc import Mapping
from dataclasses import replace

import yaml

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Chart, Code, Fold, Formula, Items, Paragraph, Row
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Table
from mvreport.stages.regression.model import INTERCEPT, family_of, stated
from mvreport.stages.regression.records import Working
from mvreport.stages.regression.section import side_by_side
from mvreport.stages.regression.section.charts import Charts, Stored
from mvreport.stats.glm import exp

MOST_IN_FORMULA = 12
FORMATS = {
    **dict.fromkeys(("term", "check"), "text"),
    **dict.fromkeys(
        ("t", "hc3_t", "cluster_t", "beta", "vif", "f", "chi2", "studentized", "normal_quantile", "auc"), "f2"
    ),
    **dict.fromkeys(("p", "hc3_p", "cluster_p"), "p"),
    **dict.fromkeys(("df", "risk_band"), "int"),
    **dict.fromkeys(("share", "r_squared", "deviance_explained", "predicted_rate", "observed_rate"), "pct"),
}
_NOTES_ON_SHOW = ("regression.no_remedy", "regression.yes_no", "regression.row_furthest")
_INFERENCE = ("std_error", "t", "p", "ci_low", "ci_high")
_CHECKS = {  # each with its p-value
    "curvature_r_squared": "curvature_p",
    "breusch_pagan": "breusch_pagan_p",
    "jarque_bera": "jarque_bera_p",
    **dict.fromkeys(("skewness", "excess_kurtosis", "durbin_watson", "max_cooks_distance"), ""),
    **dict.fromkeys(("loo_r_squared", "aic", "condition", "deviance", "null_deviance", "dispersion"), ""),
    "chi2": "chi2_p",
}


def present(stored: Stored) -> Section:
    stored = _labelled(stored)
    charts, work = Charts(stored), stored.view.get("working")
    shown, folded = _told(stored)
    main, others = _main_and_other_charts(stored, charts)
    blocks = [*shown, Row(main), *([_working(stored, work, charts)] if work else [])]
    blocks += [*_formula(stored), _coefficients(stored)]
    if "effects" in stored.sheet_names:
        keys = ["variable", "estimate", "std_error", "ci_low", "ci_high"]
        blocks.append(stored.stored_table("effects", keys, stored.words("definition.effects"), most=100))
    compared = side_by_side.compare(stored)
    blocks += [compared.part] if compared.part else []
    blocks.append(_details(stored, [*stored.sentences(folded), Row(others)], charts))
    return stored.section(
        blocks,
        conclusions=stored.sentences(_conclusions(stored, compared)),
        figures=[] if compared.is_superseded else _figures(stored),
        picture=main[0] if main and not compared.is_superseded else None,
        rosters=stored.roster("residuals", ["fitted", "residual"]),
    )


def _main_and_other_charts(stored: Stored, charts: Charts) -> tuple[list[Chart], list[Chart]]:
    """The line tells most where one predictor is all, and otherwise the coefficients do."""
    fit, bars = charts.fit(), charts.coefficients()
    diagnostic = [charts.calibration(), *charts.residuals()]
    has_several = len(stored.view["bars"]) > 1 and not stored.view["curve"]
    ordered = [bars, fit, *diagnostic] if has_several else [fit, *diagnostic, bars]
    drawn = [chart for chart in ordered if chart]
    return drawn[:2], drawn[2:]


def _conclusions(stored: Stored, compared: side_by_side.Comparison) -> list[Finding]:
    leading = [found for found in stored.findings if found.lead]
    if compared.is_superseded:  # the first screen is the better model's
        leading = [found for found in leading if found.severity == "warning"]
    # A slope says more than the share of the variation, and either says more than an all-clear.
    leading.sort(key=lambda found: (found.key == "regression.verdict_sound", found.key.startswith("regression.fit")))
    if compared.conclusion:
        leading.insert(1, compared.conclusion)
    return leading


def _labelled(stored: Stored) -> Stored:
    """With the columns' labels in names such as log(a) too."""
    t = stored.words
    names = {
        composite["name"]: "".join(t.name(piece) if i % 2 else piece for i, piece in enumerate(composite["pieces"]))
        for composite in stored.view.get("composites", [])
    }
    return replace(stored, words=t.naming(names | {INTERCEPT: t("regression.intercept")}))


def _told(stored: Stored) -> tuple[list[Block], list[Finding]]:
    """The sentences that open the section, and those for its fold: remarks, and all that an unreliable model says."""
    verdict, remedy = stored.summary.get("verdict"), stored.summary.get("remedy")
    shown, folded = list[Finding](), list[Finding]()
    for found in stored.findings:
        is_remark = found.severity == "note" and found.key not in _NOTES_ON_SHOW
        is_doubtful = verdict == "unreliable" and found.severity == "info" and not _is_advice(found)
        (folded if verdict and not found.lead and (is_remark or is_doubtful) else shown).append(found)
    blocks: list[Block] = [*stored.sentences(shown)]
    if remedy and (told := [index for index, found in enumerate(shown) if ".remedy" in found.key]):
        blocks[told[-1] + 1 : told[-1] + 1] = [Paragraph(stored.words("regression.paste"), aside=True), _code(remedy)]
    return blocks, folded


def _is_advice(found: Finding) -> bool:
    return found.key.startswith(("regression.remedy", "regression.also_tried"))


def _code(options: Mapping[str, object]) -> Code:
    def inline(value: object) -> str:
        return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)[1:-2]

    return Code("\n".join(f"{key}: {inline(value)}" for key, value in options.items()))


def _figures(stored: Stored) -> list[KeyFigure]:
    t, summary, basis = stored.words, stored.summary, stored.view.get("basis")
    figures = []
    if "verdict" in summary:
        # Beside other models, the first screen must say which one these figures are of.
        titles = [title for title, model in stored.siblings if model.name == stored.name and len(stored.siblings) > 1]
        figures.append(KeyFigure(t("regression.verdict"), t(f"regression.is_{summary['verdict']}"), *titles))
    family = family_of(stored)
    measure, note = (
        stored.format_of(family.measure),
        t(f"regression.measure_note_{family.name}", y=Charts(stored).outcome),
    )
    value = t.format(dict(summary)[family.measure], measure)
    figures.append(KeyFigure(t(f"regression.measure_{family.name}"), value, note))
    if family.style == "chance":
        rate = t.format(summary["events"] / summary["n"], "pct")
        figures.append(KeyFigure(t("regression.rate", y=summary["y"], event=summary["event"]), rate))
    for found in stored.findings:
        if found.key == "regression.fit_share" and basis:
            error = t("regression.amount", value=found.values["residual_sd"], unit=found.values["unit"])
            figures.append(KeyFigure(t("regression.typical_error"), error))
    return [*figures, KeyFigure(t("regression.rows"), t.format(summary["n"]))]


def _working(stored: Stored, work: Working, charts: Charts) -> Fold:
    """Open where the rows are few enough to follow it by hand."""
    t, (mean_x, mean_y), (sd_x, sd_y) = stored.words, work["mean"], work["sd"]
    values = {**work, "x": charts.predictor, "y": charts.outcome}
    values |= {"mean_x": mean_x, "mean_y": mean_y, "sd_x": sd_x, "sd_y": sd_y}
    steps = [t(f"regression.step_{step}", **values) for step in ("means", "spread", "slope", "intercept", "r")]
    note = [Paragraph(t("regression.weighted_working"), aside=True)] if stored.view["weighted"] else []
    blocks: list[Block] = [Items(steps, numbered=True), *note]
    if chart := charts.standardised():
        blocks += [Row([chart]), *charts.standard_scores()]
    return Fold(t("regression.working"), blocks, open=stored.summary["n"] <= 30)


def _formula(stored: Stored) -> list[Formula]:
    summary, rows = stored.summary, stored.sheet("coefficients").records
    some_withheld = len(rows) != summary["n"] - summary["df"]
    if summary.get("separated") or some_withheld or len(rows) > MOST_IN_FORMULA:
        return []
    charts = Charts(stored)
    terms = [
        (row["estimate"], charts.name(row["term"]) if i >= stored.view["intercept"] else "")
        for i, row in enumerate(rows)
    ]
    return [Formula.of(charts.predicted, terms, "long")]


def _coefficients(stored: Stored) -> Table:
    t, summary, prefix = stored.words, stored.summary, stated(stored.summary)
    rows = [row | {key: row[prefix + key] for key in _INFERENCE} for row in stored.sheet("coefficients").records]
    slopes = summary["n"] - summary["df"] - stored.view["intercept"]
    family = family_of(stored)
    note = [t(f"regression.fit_{family.name}", slopes=slopes, **summary)]
    keys = ["term", "estimate", *_INFERENCE, "beta", "vif"]
    if family.ratio:
        keys = ["term", "estimate", "std_error", "p", family.ratio, "lower_ratio", "upper_ratio"]
        keys += ["effect_points"] if family.style == "chance" else []
        rows = [_with_ratio(row, family.ratio) for row in rows]
    if summary["intervals"] == "robust":
        note.append(t("regression.robust"))
    elif summary["intervals"] == "clustered":
        note.append(t("regression.clustered", by=stored.options["cluster_by"], count=summary["clusters"]))
    note += [t("regression.of_changes")] if stored.options.get("differences") else []
    note += [t("regression.of_dates")] if stored.view.get("dates") else []
    return stored.table(
        t("table.coefficients"), keys, rows, note=t.format(note, "sentences"), source="coefficients", most=200
    )


def _with_ratio(row: dict[str, float | None], ratio: str) -> dict[str, float | None]:
    is_ratio = row["beta"] is not None  # the intercept is no ratio
    ends = {ratio: row["estimate"], "lower_ratio": row["ci_low"], "upper_ratio": row["ci_high"]}
    odds = {key: float(exp(value)) if is_ratio and value is not None else None for key, value in ends.items()}
    effect = row.get("marginal_effect")
    points = 100 * effect if effect is not None and abs(effect) <= 1 else None
    return row | odds | {"effect_points": points}


def _details(stored: Stored, first: list[Block], charts: Charts) -> Fold:
    t, view, summary = stored.words, stored.view, stored.summary
    family = family_of(stored)
    key = "method_weighted" if view["weighted"] else f"method_{family.name}"
    method = [t(f"regression.{key}", n=summary["n"]), *([] if view["intercept"] else [t("regression.no_intercept")])]
    blocks = [*first, *charts.sampled(), Paragraph(t.format(method, "sentences"))]
    if not family.is_least_squares:
        blocks.append(stored.stored_table("terms", ["term", "df", "chi2", "p"], t("definition.terms_logistic")))
        if "calibration" in stored.sheet_names:
            blocks.append(stored.stored_table("calibration", ["risk_band", "n", "predicted_rate", "observed_rate"]))
    else:
        blocks.append(stored.stored_table("terms", ["term", "df", "f", "p", "share"], t("definition.terms")))
    if not family.is_least_squares or summary["residual_sd"]:
        figures: Mapping[str, object] = summary
        rows = [
            {"check": t(f"check.{key}"), "statistic": figures[key], "p": figures.get(p)}
            for key, p in _CHECKS.items()
            if key in figures
        ]
        blocks.append(stored.table(t("regression.checks"), ["check", "statistic", "p"], rows))
    return stored.details([*blocks, *charts.notable_rows()])
