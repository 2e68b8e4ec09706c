"""A regression's charts, and the names of their axes."""

from dataclasses import replace

from mvreport.document import plots
from mvreport.document.blocks import Chart
from mvreport.stages.regression.fitting.encoding import EPOCH
from mvreport.stages.regression.model import stated
from mvreport.stages.regression.records import DriverChart, People, Summary, View, Working
from mvreport.stages.regression.units import FLAGS
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_RANKED, MOST_BARS = 10, 20
MOST_LABELLED, ALL_LABELLED = 3, 8
_DAYS_IN_YEAR = 365.25


def fitted_name(stored: Stored, name: str) -> str:
    t = stored.words
    return t("regression.change_in", name=name) if stored.options.get("differences") else t.name(name)


def driver_name(stored: Stored, driver: str) -> str:
    """With the label of each column in a group."""
    name = stored.words.name
    return name(driver) if name(driver) != driver else " + ".join(map(name, driver.split(" + ")))


def outcome_column(stored: Stored) -> str:
    return basis["column"] if (basis := stored.view.get("basis")) else stored.summary["y"]


def chance(stored: Stored) -> str:
    """What a prediction is the chance of."""
    summary, levels = stored.summary, stored.sheet("thresholds").records
    is_highest = not levels or levels[-1]["higher_level"] == summary["event"]
    event = summary.get("event", "1")
    key = "rate_at_least" if not is_highest else "rate_flag" if event in FLAGS and not levels else "rate"
    return stored.words(f"regression.{key}", y=summary["y"], event=event)


def _axis(stored: Stored, column: str, name: str = "") -> str:
    unit, name = stored.about.get(column, {}).get("unit"), name or stored.words.name(column)
    return stored.words("regression.axis", name=name, unit=unit) if unit else name


def _along(stored: Stored, column: str, values: plots.Values) -> list[float]:
    """A date is drawn in years."""
    is_date = column in stored.view["dates"] and not stored.options.get("differences")
    return [EPOCH.year + (value or 0) / _DAYS_IN_YEAR if is_date else value or 0 for value in values]


def ranking(stored: Stored) -> Chart | None:
    t, sheet = stored.words, stored.sheet("drivers")
    if len(rows := sheet.first_records(MOST_RANKED)) < 2 or not stored.view["drivers"]:
        return None
    names, shares = [driver_name(stored, row["driver"]) for row in rows], [round(100 * row["share"]) for row in rows]
    notes = [t("regression.joined")] if any(" + " in name for name in names) else []
    notes += [t("page.some_of", shown=len(rows), count=len(sheet.rows))] if len(rows) < len(sheet.rows) else []
    plot = plots.Bars(t("regression.share_axis"), names, list(map(float, shares)))
    return stored.chart("drivers", plot, more=t.format(notes, "sentences"))


def of_drivers(stored: Stored) -> dict[str, Chart]:
    """By their variables. Where one number is the only predictor, its line is drawn among the rows themselves."""
    if curve := stored.view["curve"]:
        return {stored.view["drivers"][0]["name"] if stored.view["drivers"] else "": _line(stored, curve)}
    drawn = [own for own in stored.view["drivers"] if own["levels"] or own["curve"]]
    return {own["name"]: _driver(stored, f"driver-{place}", own) for place, own in enumerate(drawn, 1)}


def _driver(stored: Stored, file: str, driver: DriverChart) -> Chart:
    t, name, is_chance = stored.words, driver["name"], stored.view["is_chance"]
    label = t("regression.axis", name=chance(stored), unit="%") if is_chance else _axis(stored, outcome_column(stored))

    def scaled(*values: float | None) -> list[float]:
        """An interval by the delta method may reach beyond what a chance can be."""
        return [100 * min(max(value or 0, 0), 1) if is_chance else value or 0 for value in values]

    if not (curve := driver["curve"]):
        figures = {t.name(own["name"]): scaled(own["value"], own["low"], own["high"]) for own in driver["levels"]}
        rows = [plots.Interval(name=level, value=at, low=low, high=high) for level, (at, low, high) in figures.items()]
        return stored.chart(file, plots.Intervals(rows, label), "driver_levels", x=name)
    y, low, high = scaled(*curve["y"]), scaled(*curve["low"]), scaled(*curve["high"])
    line = plots.Curve(name=name, x=_along(stored, name, curve["x"]), y=y, low=low, high=high)
    x, means = _along(stored, name, [x for x, _ in driver["bands"]]), scaled(*(mean for _, mean in driver["bands"]))
    plot = plots.Scatter([_axis(stored, name), label], x, means, _bands(stored, len(x)), curve=line)
    return stored.chart(file, plot, "driver_curve", x=name)


def _bands(stored: Stored, count: int) -> list[str]:
    return [stored.words("regression.band", band=band) for band in range(1, count + 1)]


def largest(values: list[float | None], count: int) -> list[int]:
    sizes = {row: abs(value) for row, value in enumerate(values) if value is not None}
    return sorted(sizes, key=sizes.__getitem__, reverse=True)[:count]


def named_rows(stored: Stored) -> list[int]:
    """Those of the sample that a sentence names, and the worst outliers."""
    assert stored.people
    sample = stored.people["sample"]
    if len(who := sample["who"]) <= ALL_LABELLED:
        return list(range(len(who)))
    told = [names if isinstance(names := found.values.get("who"), list) else [names] for found in stored.findings]
    rows = [who.index(name) for names in told for name in names if name in who]
    return list(dict.fromkeys([*rows, *largest(sample["studentized"], MOST_LABELLED)]))


def _points(stored: Stored, labels: list[str], x: str, y: str) -> plots.Scatter:
    """A copy without data has none."""
    if not stored.people:
        return plots.Scatter(labels)
    sample, classes = stored.people["sample"], stored.people.get("classes", [])
    return plots.Scatter(labels, sample[x], sample[y], sample["who"], classes=classes, named=named_rows(stored))


def _line(stored: Stored, curve: plots.Curve) -> Chart:
    x, is_chance = curve["name"], "event" in stored.summary
    labels = [_axis(stored, name, fitted_name(stored, name)) for name in (x, stored.summary["y"])]
    plot = _points(stored, [labels[0], chance(stored)] if is_chance else labels, "x", "y")
    plot = replace(plot, x=_along(stored, x, plot.x), curve=curve | {"x": _along(stored, x, curve["x"])})
    return stored.chart("fit", plot, "probability" if is_chance else "")


def standardised(stored: Stored, work: Working) -> list[Chart]:
    if not stored.people:
        return []
    names, scales = (work["x"], stored.summary["y"]), plots.Scales(mean=work["mean"], sd=work["sd"])
    plot = _points(stored, [stored.words("regression.z", name=fitted_name(stored, name)) for name in names], "x", "y")
    return [stored.chart("standardised", replace(plot, slope=work["r"], standard=scales))]


def _coefficients(stored: Stored) -> list[Chart]:
    """The largest, each for one standard deviation."""
    t, prefix, bars = stored.words, stated(stored.summary), []
    rows = [row for row in stored.sheet("coefficients").records if row["beta"] and row["estimate"]]
    for row in sorted(rows, key=lambda row: -round(abs(row["beta"]), 9))[:MOST_BARS]:
        low, high = ((row[prefix + end] or 0) * row["beta"] / row["estimate"] for end in ("ci_low", "ci_high"))
        bars.append(plots.Interval(name=t.name(row["term"]), value=row["beta"], low=low, high=high))
    more = t("page.some_of", shown=len(bars), count=len(rows)) if len(bars) < len(rows) else ""
    plot = plots.Intervals(bars, t("regression.standardised"), 0)
    return [stored.chart("coefficients", plot, more=more)] if bars else []


def diagnostics(stored: Stored) -> list[Chart]:
    t, found = stored.words, []
    if bands := stored.sheet("calibration").records:
        keys = "predicted_rate", "observed_rate"
        x, y = ([100 * band[key] for band in bands] for key in keys)
        labels = [t("regression.axis", name=t(f"column.{key}"), unit="%") for key in keys]
        found.append(stored.chart("calibration", plots.Scatter(labels, x, y, _bands(stored, len(x)), slope=1)))
    if stored.people and "event" not in stored.summary and not stored.view["curve"]:
        labels = [t("column.fitted"), _axis(stored, stored.summary["y"], fitted_name(stored, stored.summary["y"]))]
        found.append(stored.chart("fit", replace(_points(stored, labels, "fitted", "y"), slope=1), "observed"))
    if stored.people and stored.summary.get("residual_sd"):
        plot = _points(stored, [t("column.fitted"), t("column.residual")], "fitted", "residual")
        found.append(stored.chart("residuals", replace(plot, slope=0)))
        if qq := stored.people["qq"]:
            named = [qq["who"].index(plot.who[row]) for row in plot.named if plot.who[row] in qq["who"]]
            labels = [t("column.normal_quantile"), t("column.studentized")]
            found.append(stored.chart("qq", plots.Scatter(labels, qq["x"], qq["y"], qq["who"], slope=1, named=named)))
    return [*found, *_coefficients(stored)]
