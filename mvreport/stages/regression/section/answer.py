"""The charts and tables of the answer: the drivers, and the refits that it was put through."""

from collections.abc import Callable

from mvreport.document import plots
from mvreport.document.blocks import Chart
from mvreport.document.tables import Table
from mvreport.stages.regression.fitting.encoding import EPOCH
from mvreport.stages.regression.model import family_of
from mvreport.stages.regression.records import DriverChart
from mvreport.stages.regression.section.charts import Charts, Stored

MOST_RANKED, MOST_LISTED = 10, 20
_DAYS_IN_YEAR = 365.25


def _name(stored: Stored, driver: str) -> str:
    """With the label of each column in a group."""
    name = stored.words.name
    return name(driver) if name(driver) != driver else " + ".join(map(name, driver.split(" + ")))


def charts(stored: Stored) -> list[Chart]:
    """The ranking comes first, unless a column was asked about."""
    found = [_driver(stored, place, own) for place, own in enumerate(stored.view["drivers"], 1)]
    drawn, rows = list(filter(None, found)), stored.sheet("drivers").first_records(MOST_RANKED)
    if drawn and len(rows) > 1:
        names, shares = [_name(stored, row["driver"]) for row in rows], [round(100 * row["share"], 1) for row in rows]
        ranking = stored.chart("drivers", plots.Bars(stored.words("regression.share_axis"), names, shares))
        drawn.insert(1 if stored.options.get("focus") else 0, ranking)
    return drawn


def _percent(chance: float) -> float:
    """An interval by the delta method may reach beyond what a chance can be."""
    return 100 * min(max(chance, 0), 1)


def _driver(stored: Stored, place: int, driver: DriverChart) -> Chart | None:
    t, charts, basis, name = stored.words, Charts(stored), stored.view.get("basis"), driver["name"]
    scale: Callable[[float], float] = float
    label = charts.with_unit(basis["column"] if basis else stored.summary["y"], as_level=True)
    if stored.view["is_chance"]:
        scale, label = _percent, t("regression.axis", name=charts.chance, unit="%")
    if levels := driver["levels"]:
        rows = [_scaled(level, scale) for level in levels]
        return stored.chart(f"driver-{place}", plots.Intervals(rows, label), "driver_levels", x=name)
    if not (curve := driver["curve"]):
        return None

    def along(values: list[float]) -> list[float]:
        return [EPOCH.year + days / _DAYS_IN_YEAR for days in values] if name in stored.view["dates"] else values

    y, low, high = ([scale(value) for value in values] for values in (curve["y"], curve["low"], curve["high"]))
    line = plots.Curve(name=name, x=along(curve["x"]), y=y, low=low, high=high)
    x, means = along([band[0] for band in driver["bands"]]), [scale(band[1]) for band in driver["bands"]]
    bands = [t("regression.band", band=band) for band in range(1, len(x) + 1)]
    plot = plots.Scatter([charts.with_unit(name, as_level=True), label], x, means, bands, curve=line, named=[])
    return stored.chart(f"driver-{place}", plot, "driver_curve", x=name)


def _scaled(level: plots.Interval, scale: Callable[[float], float]) -> plots.Interval:
    value, low, high = (scale(figure or 0) for figure in (level["value"], level["low"], level["high"]))
    return plots.Interval(name=level["name"], value=value, low=low, high=high)


def _figure(stored: Stored) -> str:
    return "pct" if stored.view["is_chance"] else "num"


def drivers(stored: Stored) -> list[Table]:
    def shown(value: object) -> object:
        """A year takes no separator."""
        return f"{value:.0f}" if isinstance(value, float) and value % 1 == 0 and 0 <= value < 10_000 else value

    sheet, t = stored.sheet("drivers"), stored.words
    figures = ["predicted_low", "predicted_high", "difference", "ci_low", "ci_high"]
    rows = sheet.records
    for row in rows:
        row |= {"driver": _name(stored, row["driver"]), "driver_share": row["share"]}
        row |= {"from_value": shown(row["low"]), "to_value": shown(row["high"])}
    keys = ["driver", "driver_share", "from_value", "to_value", *figures]
    table = stored.table(
        t("table.drivers"), keys, rows, note=t("definition.drivers"),
        source="drivers", most=MOST_LISTED, formats=dict.fromkeys(figures, _figure(stored)),
    )  # fmt: skip
    return [table] if rows else []


def refits(stored: Stored) -> list[Table]:
    sheet, t = stored.sheet("refits"), stored.words
    formats = dict.fromkeys(["difference", "refitted"], _figure(stored))
    formats["held_out"] = stored.format_of(family_of(stored).held_out)
    keys = ["check", "result", "columns", "driver", "difference", "refitted", "held_out"]
    table = stored.table(
        t("table.refits"), keys, sheet.records, note=t("definition.refits"), source="refits", formats=formats
    )
    return [table] if sheet.rows else []
