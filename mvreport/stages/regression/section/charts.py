"""A regression's charts, and the table in which every point that they label has its row."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property

from mvreport.core.message import Message, Person
from mvreport.document import plots
from mvreport.document.blocks import Chart, Paragraph
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.regression.fitting.encoding import EPOCH
from mvreport.stages.regression.model import family_of
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.scan import Points
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_LABELLED, ALL_LABELLED, MOST_LISTED = 3, 8, 10


def _people(value: object) -> list[Person]:
    if isinstance(value, Message):
        return _people(list(value.values.values()))
    if isinstance(value, list):
        return [person for item in value for person in _people(item)]
    return [value] if isinstance(value, Person) else []


@dataclass
class Charts:
    stored: Stored

    def name(self, name: str) -> str:
        t = self.stored.words
        return t("regression.change_in", name=name) if self.stored.options.get("differences") else t.name(name)

    @property
    def _is_chance(self) -> bool:
        """So that every row stands at 0 or 1."""
        return self.stored.view["is_chance"] and not family_of(self.stored).is_least_squares

    def with_unit(self, column: str, as_level: bool = False) -> str:
        """`as_level`: the column itself, also in a model of its changes."""
        name, unit = (
            self.stored.words.name(column) if as_level else self.name(column),
            self.stored.about.get(column, {}).get("unit"),
        )
        return self.stored.words("regression.axis", name=name, unit=unit) if unit else name

    @property
    def outcome(self) -> str:
        return self.name(self.stored.summary["y"])

    @property
    def chance(self) -> str:
        """What a prediction is the chance of."""
        summary, levels = self.stored.summary, self.stored.sheet("thresholds").records
        is_highest = not levels or levels[-1]["higher_level"] == summary["event"]
        key = "regression.rate" if is_highest else "regression.rate_at_least"
        return self.stored.words(key, y=summary["y"], event=summary.get("event", "1"))

    @property
    def predicted(self) -> str:
        """What the linear predictor is of."""
        summary = self.stored.summary
        return self.stored.words(
            f"regression.predicted_{summary['family']}", y=self.outcome, event=summary.get("event")
        )

    @property
    def predictor(self) -> str:
        line = self.stored.view["curve"]
        return self.name(line["name"]) if line else ""

    @cached_property
    def _axis(self) -> str:
        """Of the one predictor."""
        view = self.stored.view
        assert view["curve"]
        if "first_day" not in view:
            return self.with_unit(view["curve"]["name"])
        first = EPOCH + datetime.timedelta(view["first_day"])
        return self.stored.words("regression.days_from", name=view["curve"]["name"], date=first.isoformat())

    @cached_property
    def _sample(self) -> Points:
        """Empty in a copy without data."""
        if not (people := self.stored.people):
            return {}
        return people["sample"] | {"x": [x - self.stored.view.get("first_day", 0) for x in people["sample"]["x"]]}

    def _largest(self, key: str, count: int) -> list[int]:
        values = self._sample[key]
        known = [row for row, value in enumerate(values) if value is not None]
        return sorted(known, key=lambda row: -abs(values[row]))[:count]

    @cached_property
    def _named(self) -> list[int]:
        """The rows that sentences name, and the worst outliers."""
        who = self._sample["who"]
        if len(who) <= ALL_LABELLED:
            return list(range(len(who)))
        rows = [who.index(name) for name in _people(self.stored.findings) if name in who]
        return list(dict.fromkeys([*rows, *self._largest("studentized", MOST_LABELLED)]))

    def _points(self, labels: list[str], x: str, y: str) -> plots.Scatter:
        if not (sample := self._sample) or not self.stored.people:
            return plots.Scatter(labels)
        classes = self.stored.people.get("classes", [])
        return plots.Scatter(labels, sample[x], sample[y], sample["who"], classes=classes, named=self._named)

    def fit(self) -> Chart | None:
        stored, t = self.stored, self.stored.words
        y = self.with_unit(stored.summary["y"])
        if line := stored.view["curve"]:
            shifted = line | {"x": [x - stored.view.get("first_day", 0) for x in line["x"]]}
            if self._is_chance:
                y = self.chance
            plot = replace(self._points([self._axis, y], "x", "y"), curve=shifted)
            return stored.chart("fit", plot, "probability" if self._is_chance else "")
        if not self._sample or self._is_chance:
            return None
        return stored.chart("fit", replace(self._points([t("column.fitted"), y], "fitted", "y"), slope=1), "observed")

    def _standard_labels(self) -> list[str]:
        return [self.stored.words("regression.z", name=name) for name in (self.predictor, self.outcome)]

    def standardised(self) -> Chart | None:
        if not self._sample or not (work := self.stored.view.get("working")):
            return None
        plot, scales = self._points(self._standard_labels(), "x", "y"), plots.Scales(mean=work["mean"], sd=work["sd"])
        return self.stored.chart("standardised", replace(plot, slope=work["r"], standard=scales))

    def standard_scores(self) -> list[Table]:
        if not (sample := self._sample) or not (work := self.stored.view.get("working")):
            return []
        t, scales = self.stored.words, list(zip("xy", work["mean"], work["sd"], strict=True))
        rows: list[list[Cell]] = [
            [Person(sample["who"][row]), *((sample[key][row] - mean) / sd for key, mean, sd in scales)]
            for row in self._named
        ]
        columns = [self.stored.column("who"), *(Column(label, "f2") for label in self._standard_labels())]
        return [Table(t("regression.labelled_points"), columns, rows)] if rows else []

    def coefficients(self) -> Chart | None:
        stored, t = self.stored, self.stored.words
        if not (bars := [bar | {"name": t.name(bar["name"])} for bar in stored.view["bars"]]):
            return None
        label = t(f"regression.standardised_{stored.summary['family']}")
        return stored.chart("coefficients", plots.Intervals(bars, label, 0))

    def calibration(self) -> Chart | None:
        stored, t = self.stored, self.stored.words
        if not (bands := stored.sheet("calibration").records):
            return None
        x, y = ([100 * band[key] for band in bands] for key in ("predicted_rate", "observed_rate"))
        labels = [
            t("regression.axis", name=t(f"column.{key}"), unit="%") for key in ("predicted_rate", "observed_rate")
        ]
        names = [t("regression.band", band=int(band["risk_band"])) for band in bands]
        return stored.chart("calibration", plots.Scatter(labels, x, y, names, slope=1, named=[]))

    def residuals(self) -> list[Chart]:
        stored, t = self.stored, self.stored.words
        if not stored.people or not self._sample or not stored.summary.get("residual_sd"):
            return []
        plot = self._points([t("column.fitted"), t("column.residual")], "fitted", "residual")
        charts = [stored.chart("residuals", replace(plot, slope=0))]
        if qq := stored.people["qq"]:
            names = [self._sample["who"][row] for row in self._named]
            named = [qq["who"].index(name) for name in names if name in qq["who"]]
            labels = [t("column.normal_quantile"), t("column.studentized")]
            charts.append(stored.chart("qq", plots.Scatter(labels, qq["x"], qq["y"], qq["who"], slope=1, named=named)))
        return charts

    def sampled(self) -> list[Paragraph]:
        is_drawn = self._sample and (self.stored.view["curve"] or not self._is_chance)
        return self.stored.sampled(len(self._sample["who"]), self.stored.summary["n"]) if is_drawn else []

    def notable_rows(self) -> list[Table]:
        stored, t = self.stored, self.stored.words
        if not (sample := self._sample) or not stored.people:
            return []
        qq = stored.people["qq"]
        quantiles = dict(zip(qq["who"], qq["x"], strict=True)) if qq else {}
        sample = sample | {"observed": sample["y"], "normal_quantile": list(map(quantiles.get, sample["who"]))}
        keys = ["observed", "fitted", "residual", "studentized", "normal_quantile", "leverage", "cooks_distance"]
        if not qq:
            keys.remove("normal_quantile")
        columns = [stored.column(key) for key in ("who", *keys)]
        if stored.view["curve"]:
            keys.insert(0, "x")
            columns.insert(1, Column(self._axis))
        listed = dict.fromkeys([*self._largest("cooks_distance", MOST_LISTED), *self._named])
        rows = [[Person(sample["who"][row]), *(sample[key][row] for key in keys)] for row in listed]
        file = stored.file_of("residuals")
        note = t("regression.influence_note", file=file)
        return [Table(t("regression.influence"), columns, rows, note, file)] if rows else []
