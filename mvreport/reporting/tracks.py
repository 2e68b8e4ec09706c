"""Each figure's course over the dates, in words: its name, its numbers and its alert."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from mvreport.core.message import Finding
from mvreport.core.numbers import BLANK, number, number_among
from mvreport.core.words import Words
from mvreport.document.blocks import Sentence
from mvreport.prepare.about import About
from mvreport.stages.measures import MOST_TOLD
from mvreport.store.stored import Stored
from mvreport.store.trends import Signal, Track

FigureKey = tuple[str, str, str]  # its stage, kind and name
MOST_GROWTH = 9  # that is told in percent. From tenfold on, the amount is easier to read
# The starts of the alerts' keys, the gravest first.
_GRAVITY = ("trend.stale", "trend.group", "trend.few", "trend.column", "trend.unit", "trend.spread", "trend.jump", "")


@dataclass(frozen=True)
class StageWords:
    """What a stage gives to the wording of its figures."""

    title: str
    words: Words
    columns: Mapping[str, About]
    formats: Mapping[str, str]

    def unit_of(self, kind: str, name: str) -> str:
        return self.words.own(self.columns.get(name, {}).get("unit")) if kind == "mean" else ""

    def name_of(self, kind: str, name: str) -> str:
        t, key = self.words, f"figure.{kind}"
        return t(key, name=name) if t.find(key) else f"{name} {t.label('column', kind)}".strip()

    def with_unit(self, heading: str, kind: str, name: str) -> str:
        unit = self.unit_of(kind, name)
        return self.words("trends.with_unit", figure=heading, unit=unit) if unit else heading

    def amount(self, text: str, kind: str, name: str) -> str:
        unit = self.unit_of(kind, name)
        return self.words("trends.amount", number=text, unit=unit) if unit and text != BLANK else text

    def format_of(self, kind: str) -> str:
        return {"missing": "pct", "ratio": "pct", "rows": "int", "n": "int"}.get(kind) or self.formats.get(kind, "num")


@dataclass(frozen=True)
class TrackView:
    """One figure of one group, over the dates."""

    track: Track
    group: str  # named only in the index of a split run
    dates: list[str]
    stage: StageWords
    has_namesake: bool  # another stage or dataset has a figure of this name

    @property
    def key(self) -> FigureKey:
        return self.track["stage"], self.track["kind"], self.track["name"]

    @property
    def value(self) -> float | None:
        return self.track["values"][-1]

    @property
    def last(self) -> float | None:
        return next((value for value in self.track["values"][-2::-1] if value is not None), None)

    @property
    def is_share(self) -> bool:
        return self.stage.format_of(self.track["kind"]) == "pct"

    @cached_property
    def name(self) -> str:
        """The figure's name, as a heading."""
        return self._of_stage(self.stage.name_of(*self.key[1:]))

    @cached_property
    def subject(self) -> str:
        """The figure's name, as the start of a sentence."""
        t, key = self.stage.words, f"subject.{self.track['kind']}"
        return self._of_stage(t(key, name=self.track["name"])) if t.find(key) else self.name

    def _of_stage(self, text: str) -> str:
        return self.stage.words("trends.of_stage", figure=text, stage=self.stage.title) if self.has_namesake else text

    @property
    def title(self) -> str:
        return self.stage.words("trends.in_group", group=self.group, text=self.name) if self.group else self.name

    def number(self, value: float | None) -> str:
        spec, beside = self.stage.format_of(self.track["kind"]), [self.value or 0, self.track["usual"] or 0]
        return number_among(value, beside) if spec == "num" and value is not None else number(value, spec)

    def amount(self, value: float | None) -> str:
        text = self.number(value)
        if self.track["kind"] == "rows":
            return self.stage.words("trends.rows", number=text)
        return self.stage.amount(text, *self.key[1:])

    def change_from(self, origin: float) -> str:
        """Words the change: in points for a share, in percent where the figure is well away from 0, else as it is."""
        gap, low, high = (self.value or 0) - origin, self.track["low"], self.track["high"]
        sign, spans_zero = "+" if gap > 0 else "−", low is not None and high is not None and low <= 0 <= high
        if self.is_share:
            return self.stage.words("trends.points", number=sign + number(100 * abs(gap), "f1"))
        if origin <= 0 or spans_zero or (self.value or 0) < 0 or gap > MOST_GROWTH * origin:
            return sign + self.amount(abs(gap))
        return sign + number(abs(gap) / origin, "pct")

    def alert(self, signal: Signal) -> Sentence:
        now, origin, since = self.value or 0, signal["origin"], self.dates[signal["since"]]
        values = {"figure": self.subject, "old": self.amount(origin), "new": self.amount(now), "since": since}
        age = "" if since == self.dates[-1] else "_since"
        if signal["kind"] in ("unit", "spread"):
            factor = now / origin if signal["kind"] == "unit" and origin else signal["factor"]
            rounded = float(f"{max(factor, 1 / factor):.1g}")
            values["times"] = self.stage.words("trends.times" if factor > 1 else "trends.part", number=rounded)
            key = f"trend.{signal['kind']}{age}"
        else:
            values["change"] = self.change_from(origin)
            key = f"trend.{signal['kind']}_{'up' if now > origin else 'down'}{age if signal['kind'] == 'jump' else ''}"
        return Sentence.of(Finding(key, "warning", lead=True, **values), self.stage.words)

    @property
    def axis(self) -> str:
        return "%" if self.is_share else self.stage.unit_of(*self.key[1:])

    @property
    def drawn(self) -> list[float | None]:
        values = enumerate(self.track["values"])
        return [None if index in self.off_the_scale else self.on_axis(value) for index, value in values]

    def on_axis(self, value: float | None) -> float | None:
        return value * 100 if value and self.is_share else value

    @cached_property
    def off_the_scale(self) -> list[int]:
        """Earlier dates so far off that they would flatten all the others."""
        values, strays, signal = self.track["values"], self.track["strays"], self.track["signal"]
        strays = [index for index in strays if not signal or index < signal["since"]]
        rest = [value for index, value in enumerate(values) if value is not None and index not in strays]
        rest += [edge for edge in (self.track["low"], self.track["high"]) if edge is not None]
        low, high = 2 * min(rest) - max(rest), 2 * max(rest) - min(rest)
        return [index for index in strays if not low <= (values[index] or 0) <= high]


def short_dates(dates: list[str]) -> list[str]:
    """The dates without their year, where they span less than one."""
    a_year_on = f"{int(dates[0][:4]) + 1}{dates[0][4:]}"
    return [date[5:] for date in dates] if dates[-1] < a_year_on else dates


@dataclass(frozen=True)
class TrendsView:
    """All that one report shows over the dates. The index of a split run has its groups' figures too."""

    words: Words
    dates: list[str]
    views: list[TrackView]
    alerts: list[Sentence]
    count: int  # of the figures that were compared

    @classmethod
    def of(cls, stored: Stored, stages: Mapping[str, StageWords], t: Words, page: str) -> Self:
        """`page` is the file of a report in this language."""
        if not stored.trends:
            return cls(t, [], [], [], 0)
        views, alerts, count = list[TrackView](), list[Sentence](), 0
        with_labels = next((stage.words for stage in stages.values()), t)
        for group, part in {"": stored, **stored.groups}.items():
            if not (trends := part.trends):
                continue
            own = _views(trends["tracks"], group, trends["dates"], stages, t)
            # What holds for the whole is said once.
            found = [found for found in trends["alerts"] if not group or found not in stored.trends["alerts"]]
            for alert in (*(Sentence.of(Finding.read(one), with_labels) for one in found), *_alerts(own, t)):
                text = t("trends.in_group", group=group, text=alert.text) if group else alert.text
                target = f"{part.folder.relative_to(stored.folder).as_posix()}/{page}" if group else ""
                alerts.append(replace(alert, text=text, flag=t("landing.alert"), target=target))
            views += own
            count += trends["count"]
        return cls(t, stored.trends["dates"], views, sorted(alerts, key=_gravity), count)


def _gravity(alert: Sentence) -> int:
    return next(place for place, start in enumerate(_GRAVITY) if alert.key.startswith(start))


def _views(
    tracks: list[Track], group: str, dates: list[str], stages: Mapping[str, StageWords], t: Words
) -> list[TrackView]:
    names = [(track["kind"], track["name"]) for track in tracks]
    views = []
    for track, name in zip(tracks, names, strict=True):
        stage = (track["kind"] != "rows" and stages.get(track["stage"])) or StageWords(track["stage"], t, {}, {})
        views.append(TrackView(track, group, dates, stage, names.count(name) > 1))
    return views


def _alerts(views: list[TrackView], t: Words) -> list[Sentence]:
    signalled = [(view, signal) for view in views if (signal := view.track["signal"])]
    signalled.sort(key=lambda pair: pair[1]["kind"] not in ("unit", "spread"))
    alerts = [view.alert(signal) for view, signal in signalled[:MOST_TOLD]]
    if rest := [view.name for view, _ in signalled[MOST_TOLD:]]:
        alerts.append(Sentence.of(Finding("trend.more", "warning", lead=True, names=rest), t))
    return alerts
