"""A regression's tables: the drivers and the refits for every reader, and the rest for a statistician."""

from collections.abc import Mapping

from mvreport.document.tables import Table
from mvreport.stages.regression.model import Stored as Results
from mvreport.stages.regression.model import family_of, stated
from mvreport.stages.regression.section import charts
from mvreport.stages.regression.section.charts import Stored
from mvreport.stages.regression.units import YEARS, decimals_for
from mvreport.stats.glm import exp

MOST_DRIVERS, MOST_INFLUENTIAL = 20, 10
FORMATS = {
    **dict.fromkeys(("term", "driver", "columns", "lower_level", "higher_level"), "text"),
    **dict.fromkeys(("check", "result"), "value"),
    **dict.fromkeys(("t", "hc3_t", "cluster_t", "beta", "vif", "f", "chi2", "studentized"), "f2"),
    **dict.fromkeys(("auc", "concordance", "held_out"), "f2"),
    **dict.fromkeys(("p", "hc3_p", "cluster_p"), "p"),
    **dict.fromkeys(("df", "risk_band"), "int"),
    **dict.fromkeys(("share", "driver_share", "r_squared", "deviance_explained"), "pct"),
    **dict.fromkeys(("predicted_rate", "observed_rate"), "pct"),
}
_INFERENCE = ("std_error", "t", "p", "ci_low", "ci_high")
_STATISTICS = (
    "curvature_r_squared", "breusch_pagan", "jarque_bera", "skewness", "excess_kurtosis", "durbin_watson",
    "max_cooks_distance", "loo_r_squared", "aic", "condition", "deviance", "null_deviance", "dispersion", "chi2",
)  # fmt: skip


def _difference_format(stored: Stored) -> str:
    """One for all, with three digits of the largest."""
    size = max((abs(row["difference"] or 0) for row in stored.sheet("drivers").records), default=0)
    decimals = max(decimals_for(size / 10), 0)
    return "pct" if stored.view["is_chance"] else f"f{decimals}" if decimals < 7 else "num"


def drivers(stored: Stored) -> list[Table]:
    def shown(value: object) -> object:
        if isinstance(value, str):
            return t.name(value)
        return f"{value:.0f}" if isinstance(value, float) and value in YEARS else value

    t, rows, figures = stored.words, stored.sheet("drivers").records, ["difference", "ci_low", "ci_high"]
    for row in rows:
        row |= {"driver": charts.driver_name(stored, row["driver"]), "driver_share": row["share"]}
        row |= {key: 100 * row[key] for key in figures if stored.view["is_chance"] and row[key] is not None}
        row |= {"from_value": shown(row["low"]), "to_value": shown(row["high"])}
    note = t("definition.drivers", y=charts.outcome_column(stored))
    note = t("definition.drivers_chance", y=charts.chance(stored)) if stored.view["is_chance"] else note
    if any(found.key == "regression.bent" for found in stored.findings):
        note = t.format([note, t("regression.straight")], "sentences")
    table = stored.table(
        t("table.drivers"), ["driver", "driver_share", "from_value", "to_value", *figures], rows,
        note=note, source="drivers", most=MOST_DRIVERS,
        formats=dict.fromkeys(figures, "f1" if stored.view["is_chance"] else _difference_format(stored)),
    )  # fmt: skip
    return [table] if rows else []


def refits(stored: Stored, others: Mapping[str, Results]) -> list[Table]:
    """The pipeline's other models of the same outcome are further ways of fitting it."""
    t, keys = stored.words, ["check", "result", "columns", "driver", "difference", "refitted", "held_out"]
    rows = [dict.fromkeys(keys) | _as_refit(stored, title, other) for title, other in others.items()]
    rows += stored.sheet("refits").records
    formats = dict.fromkeys(["difference", "refitted"], _difference_format(stored))
    formats["held_out"] = stored.format_of(family_of(stored).held_out)
    table = stored.table(t("table.refits"), keys, rows, note=t("definition.refits"), source="refits", formats=formats)
    return [table] if stored.sheet("refits").rows else []


def _as_refit(stored: Stored, title: str, other: Results) -> dict[str, object]:
    """With the first driver that both compare at the same two values."""
    own, theirs = (
        {(row["driver"], row["low"], row["high"]): row["difference"] for row in model.sheet("drivers").records}
        for model in (stored, other)
    )
    row: dict[str, object] = {"check": stored.words("regression.as_in", model=title)}
    if family_of(other) is family_of(stored):
        row["held_out"] = other.summary["held_out"]
    is_alike = other.view["is_chance"] == stored.view["is_chance"]
    if is_alike and (shared := next((key for key in own if key in theirs), None)):
        row |= {"driver": charts.driver_name(stored, shared[0]), "difference": own[shared], "refitted": theirs[shared]}
    return row


def coefficients(stored: Stored) -> list[Table]:
    t, summary, prefix, family = stored.words, stored.summary, stated(stored.summary), family_of(stored)
    sheet, keys = stored.sheet("coefficients"), ["term", "estimate", *_INFERENCE, "beta", "vif"]
    rows = [row | {key: row[prefix + key] for key in _INFERENCE} for row in sheet.records]
    if family.ratio:
        keys = ["term", "estimate", "std_error", "p", family.ratio, "lower_ratio", "upper_ratio"]
        ends = {family.ratio: "estimate", "lower_ratio": "ci_low", "upper_ratio": "ci_high"}
        for row in rows:  # the intercept is no ratio
            row |= {key: None if None in (row["beta"], row[end]) else exp(row[end]) for key, end in ends.items()}
    slopes = summary["n"] - summary["df"] - stored.view["intercept"]
    note = [t(f"regression.fit_{family.name}", slopes=slopes, **summary)]
    if summary["intervals"] != "classical":
        by, count = stored.options.get("cluster_by"), summary.get("clusters")
        note.append(t(f"regression.{summary['intervals']}", by=by, count=count))
    note += [t("regression.of_changes")] if stored.options.get("differences") else []
    note += [t("regression.of_dates")] if stored.view["dates"] else []
    caption, text = t("table.coefficients"), t.format(note, "sentences")
    found = [stored.table(caption, keys, rows, note=text, source="coefficients", most=200)]
    for name in (name for name in ("thresholds", "effects") if name in stored.sheet_names):
        found.append(stored.stored_table(name, stored.sheet(name).columns, t(f"definition.{name}"), most=100))
    return found


def diagnostics(stored: Stored) -> list[Table]:
    t, figures = stored.words, dict(stored.summary)
    note = t("definition.terms" if family_of(stored).is_least_squares else "definition.terms_logistic")
    found = [stored.stored_table("terms", stored.sheet("terms").columns, note)]
    rows = [
        {"check": t(f"check.{key}"), "statistic": figures[key], "p": figures.get(key.removesuffix("_r_squared") + "_p")}
        for key in _STATISTICS
        if figures.get(key) is not None
    ]
    found.append(stored.table(t("regression.checks"), ["check", "statistic", "p"], rows, formats={"check": "text"}))
    if not stored.people:
        return found
    sample = stored.people["sample"] | {"observed": stored.people["sample"]["y"]}
    keys = ["who", "observed", "fitted", "residual", "studentized", "leverage", "cooks_distance"]
    listed = dict.fromkeys([*charts.largest(sample["cooks_distance"], MOST_INFLUENTIAL), *charts.named_rows(stored)])
    rows = [{key: sample[key][row] for key in keys} for row in listed]
    table = stored.table(t("regression.influence"), keys, rows, note=t("regression.influence_note"), source="residuals")
    return [*found, table] if rows else found
