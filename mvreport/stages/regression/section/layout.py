"""The section of a `regression` stage: its answer, charts and tables, with the method folded away."""

from collections.abc import Mapping
from dataclasses import replace

import yaml

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Chart, Code, Fold, Formula, Items, Paragraph, Row, Sentence
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Table
from mvreport.stages.regression.model import family_of, stated
from mvreport.stages.regression.records import INTERCEPT, Working
from mvreport.stages.regression.section import answer, side_by_side
from mvreport.stages.regression.section.charts import Charts, Stored
from mvreport.stats.glm import exp

MOST_IN_FORMULA = 12
FORMATS = {
    **dict.fromkeys(("term", "driver", "columns", "lower_level", "higher_level"), "text"),
    **dict.fromkeys(("check", "result"), "value"),
    **dict.fromkeys(("t", "hc3_t", "cluster_t", "beta", "vif", "f", "chi2", "studentized", "normal_quantile"), "f2"),
    **dict.fromkeys(("auc", "concordance", "held_out"), "f2"),
    **dict.fromkeys(("p", "hc3_p", "cluster_p"), "p"),
    **dict.fromkeys(("df", "risk_band"), "int"),
    **dict.fromkeys(
        ("share", "driver_share", "r_squared", "deviance_explained", "predicted_rate", "observed_rate"), "pct"
    ),
}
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
    compared = side_by_side.compare(stored)
    blocks = [*shown, Row(main), *answer.drivers(stored), *([_working(stored, work, charts)] if work else [])]
    blocks += [_equation(stored, charts), *([compared.part] if compared.part else [])]
    blocks.append(_details(stored, [*stored.sentences(folded), *answer.refits(stored), Row(others)], charts))
    return stored.section(
        blocks,
        conclusions=_conclusions(stored, compared),
        figures=_figures(stored, charts),
        picture=main[0] if main else None,
        rosters=stored.roster("residuals", ["fitted", "residual"]),
    )


def _main_and_other_charts(stored: Stored, charts: Charts) -> tuple[list[Chart], list[Chart]]:
    """The line among its points tells most where one number is all, and otherwise the drivers do."""
    fit, bars = charts.fit(), charts.coefficients()
    diagnostic = [charts.calibration(), *charts.residuals()]
    has_several = len(stored.view["bars"]) > 1 and not stored.view["curve"]
    drawn = list(filter(None, [bars, fit, *diagnostic] if has_several else [fit, *diagnostic, bars]))
    if not stored.view["curve"] and (of_drivers := answer.charts(stored)):
        return of_drivers, drawn
    return drawn[:2], drawn[2:]


def _conclusions(stored: Stored, compared: side_by_side.Comparison) -> list[Sentence]:
    """Beside other models, only its answer and its first caution."""
    leading = [found for found in stored.findings if found.lead]
    if len(stored.siblings) == 1:
        return stored.sentences(leading)
    caution = next((found for found in leading if found.severity == "warning"), None)
    own = [found for found in leading if found is leading[0] or found is caution]
    return stored.sentences([*own, *filter(None, [compared.conclusion])])


def _title(stored: Stored) -> str:
    return next(title for title, model in stored.siblings if model.name == stored.name)


def _labelled(stored: Stored) -> Stored:
    """With the columns' labels in names such as log(a) too."""
    t = stored.words
    names = {
        composite["name"]: "".join(t.name(piece) if i % 2 else piece for i, piece in enumerate(composite["pieces"]))
        for composite in stored.view["composites"]
    }
    return replace(stored, words=t.naming(names | {INTERCEPT: t("regression.intercept")}))


def _told(stored: Stored) -> tuple[list[Block], list[Finding]]:
    """The sentences that open the section, and those for its fold: remarks, and what does not hold."""
    verdict, remedy = stored.summary["verdict"], stored.summary["remedy"]
    shown, folded = list[Block](), list[Finding]()
    for found in stored.findings:
        is_aside = found.severity == "note" or (verdict == "unreliable" and found.severity == "info")
        if verdict and is_aside and not found.lead:
            folded.append(found)
            continue
        shown += stored.sentences([found])
        if remedy and found.values.get("remedy"):
            shown += [Paragraph(stored.words("regression.paste"), aside=True), _code(remedy)]
    return shown, folded


def _code(options: Mapping[str, object]) -> Code:
    def inline(value: object) -> str:
        return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)[1:-2]

    return Code("\n".join(f"{key}: {inline(value)}" for key, value in options.items()))


def _figures(stored: Stored, charts: Charts) -> list[KeyFigure]:
    """Beside other models, each says whose it is."""
    t, summary, family = stored.words, stored.summary, family_of(stored)
    figures = (
        [KeyFigure(t("regression.verdict"), t(f"regression.is_{verdict}"))] if (verdict := summary["verdict"]) else []
    )
    if (score := summary["held_out"]) is not None:
        score = max(score, 0)
        value, note = (
            t.format(score, stored.format_of(family.held_out)),
            t(f"regression.note_{family.held_out}", y=charts.outcome),
        )
        figures.append(KeyFigure(t(f"regression.new_{family.held_out}"), value, note))
    else:
        value = t.format(dict(summary)[family.measure], stored.format_of(family.measure))
        figures.append(
            KeyFigure(t(f"column.{family.measure}"), value, t(f"regression.note_{family.measure}", y=charts.outcome))
        )
    if "events" in summary:
        rate = t.format(summary["events"] / summary["n"], "pct")
        figures.append(KeyFigure(t("regression.rate", y=summary["y"], event=summary["event"]), rate))
    effective = t("regression.effective", n=round(summary["effective_n"])) if "effective_n" in summary else ""
    figures.append(KeyFigure(t("regression.rows"), t.format(summary["n"]), effective))
    return [figure._replace(note=_title(stored)) for figure in figures] if len(stored.siblings) > 1 else figures


def _equation(stored: Stored, charts: Charts) -> Fold:
    """Open where it is short."""
    t, blocks = stored.words, list[Block]([*_formula(stored, charts), _coefficients(stored)])
    estimates = ["estimate", "std_error", "ci_low", "ci_high"]
    for name, keys in (("thresholds", ["lower_level", "higher_level"]), ("effects", ["variable"])):
        if name in stored.sheet_names:
            blocks.append(stored.stored_table(name, [*keys, *estimates], t(f"definition.{name}"), most=100))
    return Fold(t("regression.equation"), blocks, open=len(stored.sheet("coefficients").rows) <= MOST_IN_FORMULA)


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


def _formula(stored: Stored, charts: Charts) -> list[Formula]:
    summary, rows = stored.summary, stored.sheet("coefficients").records
    some_withheld = len(rows) != summary["n"] - summary["df"]
    if summary.get("separated") or some_withheld or len(rows) > MOST_IN_FORMULA:
        return []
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
        keys += ["effect_points"] if "marginal_effect" in stored.sheet("coefficients").columns else []
        rows = [_with_ratio(row, family.ratio) for row in rows]
    if summary["intervals"] == "robust":
        note.append(t("regression.robust"))
    elif summary["intervals"] == "clustered":
        note.append(t("regression.clustered", by=stored.options["cluster_by"], count=summary["clusters"]))
    note += [t("regression.of_changes")] if stored.options.get("differences") else []
    note += [t("regression.of_dates")] if stored.view["dates"] else []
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
    key = "method_weighted" if view["weighted"] and family.is_least_squares else f"method_{family.name}"
    method = [
        t(f"regression.{key}", n=summary["n"]),
        *([] if stored.options.get("intercept", True) else [t("regression.no_intercept")]),
    ]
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
        blocks.append(
            stored.table(t("regression.checks"), ["check", "statistic", "p"], rows, formats={"check": "text"})
        )
    return stored.details([*blocks, *charts.notable_rows()])
