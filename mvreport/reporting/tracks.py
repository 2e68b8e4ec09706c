"""Each figure's course over the dates, in words: its name, its numbers, its alert and its chart."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from mvreport.core.message import Finding, Message
from mvreport.core.numbers import BLANK, number
from mvreport.core.words import Words
from mvreport.document.blocks import Chart, Sentence
from mvreport.document.plots import Lines, Series
from mvreport.prepare.about import About
from mvreport.store.stored import Stored
from mvreport.store.trends import Signal, Track

MOST_ALERTS = 5  # figures of one report that get a sentence each
_GRAVITY = ("trend.stale", "trend.group", "trend.few", "trend.column", "trend.unit", "trend.spread", "trend.jump", "")


@dataclass(frozen=True)
class Setting:
    """What a stage gives to the wording of its figures."""

    title: str
    words: Words
    columns: Mapping[str, About]
    formats: Mapping[str, str]


@dataclass(frozen=True)
class Line:
    track: Track
    group: str  # named only in the index of a split run
    dates: list[str]
    setting: Setting
    has_namesake: bool  # another stage or dataset has a figure of this name

    @property
    def value(self) -> float | None:
        return self.track["values"][-1]

    @property
    def last(self) -> float | None:
        return next((value for value in self.track["values"][-2::-1] if value is not None), None)

    @property
    def is_share(self) -> bool:
        return self.track["kind"] in ("missing", "ratio") or self.setting.formats.get(self.track["kind"]) == "pct"

    @cached_property
    def name(self) -> str:
        """As a heading."""
        t, kind, name = self.setting.words, self.track["kind"], self.track["name"]
        own = (
            t(f"figure.{kind}", name=name) if t.find(f"figure.{kind}") else f"{name} {t.label('column', kind)}".strip()
        )
        return t("trends.of_stage", figure=own, stage=self.setting.title) if self.has_namesake else own

    @cached_property
    def subject(self) -> str:
        """As the start of a sentence."""
        t, kind = self.setting.words, self.track["kind"]
        if not t.find(f"subject.{kind}"):
            return self.name
        own = t(f"subject.{kind}", name=self.track["name"])
        return t("trends.of_stage", figure=own, stage=self.setting.title) if self.has_namesake else own

    @property
    def title(self) -> str:
        return self.in_group(self.name)

    @property
    def unit(self) -> str:
        is_mean = self.track["kind"] == "mean"
        return self.setting.columns.get(self.track["name"], {}).get("unit", "") if is_mean else ""

    def in_group(self, text: str) -> str:
        return self.setting.words("trends.in_group", group=self.group, text=text) if self.group else text

    def number(self, value: float | None) -> str:
        return number(value, "pct" if self.is_share else "int" if self.track["kind"] == "rows" else "num")

    def amount(self, value: float | None) -> str:
        text = self.number(value)
        if self.track["kind"] == "rows":
            return self.setting.words("trends.rows", number=text)
        return self.setting.words("trends.amount", number=text, unit=self.unit) if self.unit and text != BLANK else text

    def change_from(self, origin: float) -> str:
        """In percent, where the figure stands well away from 0."""
        gap, low, high = (self.value or 0) - origin, self.track["low"], self.track["high"]
        sign, spans_zero = "+" if gap > 0 else "−", low is not None and high is not None and low <= 0 <= high
        if self.is_share:
            return self.setting.words("trends.points", number=sign + number(100 * abs(gap), "f1"))
        if origin <= 0 or spans_zero or (self.value or 0) < 0 or gap > 9 * origin:
            return sign + self.amount(abs(gap))
        return sign + number(abs(gap) / origin, "pct")

    def alert(self, signal: Signal) -> Sentence:
        now, origin, since = self.value or 0, signal["origin"], self.dates[signal["since"]]
        values = {"figure": self.subject, "old": self.amount(origin), "new": self.amount(now), "since": since}
        age = "" if since == self.dates[-1] else "_since"
        if signal["kind"] in ("unit", "spread"):
            factor = now / origin if signal["kind"] == "unit" and origin else signal["factor"]
            rounded = float(f"{max(factor, 1 / factor):.1g}")
            values["times"] = self.setting.words("trends.times" if factor > 1 else "trends.part", number=rounded)
            key = f"trend.{signal['kind']}{age}"
        else:
            values["change"] = self.change_from(origin)
            key = f"trend.{signal['kind']}_{'up' if now > origin else 'down'}{age if signal['kind'] == 'jump' else ''}"
        sentence = Sentence.of(Finding(key, "warning", lead=True, **values), self.setting.words)
        return replace(sentence, text=self.in_group(sentence.text))

    @property
    def axis(self) -> str:
        return "%" if self.is_share else self.unit

    @property
    def drawn(self) -> list[float | None]:
        return [
            None if i in self.off_the_scale else self._scaled(value) for i, value in enumerate(self.track["values"])
        ]

    def _scaled(self, value: float | None) -> float | None:
        return value * 100 if value and self.is_share else value

    def chart(self, name: str) -> Chart:
        signal, values, hidden = self.track["signal"], self.drawn, self.off_the_scale
        low, high, usual = map(self._scaled, (self.track["low"], self.track["high"], self.track["usual"]))
        flagged = [i for i in range(signal["since"], len(values)) if values[i] is not None] if signal else []
        band = None if low is None else ([low] * len(values), [high] * len(values))
        series = Series(self.title, values, flagged)
        plot = Lines(self.axis, short_dates(self.dates), [series], band, usual, is_time=True)
        caption = [Message("trends.band")] * bool(band) + [Message("trends.flagged")] * bool(signal)
        caption += [Message("trends.hidden", dates=[self.dates[index] for index in hidden])] if hidden else []
        return Chart(name, self.title, self.setting.words.format(caption, "sentences"), plot)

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
    """Without the year, where that leaves no doubt."""
    span = (int(dates[-1][:4]) - int(dates[0][:4]), dates[-1][5:])
    return [date[5:] for date in dates] if span < (1, dates[0][5:]) else dates


@dataclass(frozen=True)
class Watched:
    """All that one report shows over the dates. The index of a split run has its groups' figures too."""

    words: Words
    dates: list[str]
    lines: list[Line]
    alerts: list[Sentence]
    count: int  # of the figures that were compared

    @classmethod
    def of(cls, stored: Stored, settings: Mapping[str, Setting], t: Words) -> Self:
        lines, alerts, count = list[Line](), list[Sentence](), 0
        parts = {"": stored, **stored.groups} if stored.trends else {}
        for group, trends in ((group, part.trends) for group, part in parts.items() if part.trends):
            own = _lines(trends["tracks"], group, trends["dates"], settings, t)
            shared = stored.trends["alerts"] if group and stored.trends else []
            for found in (found for found in trends["alerts"] if found not in shared):
                sentence = Sentence.of(Finding.read(found), next((s.words for s in settings.values()), t))
                text = t("trends.in_group", group=group, text=sentence.text) if group else sentence.text
                alerts.append(replace(sentence, text=text))
            alerts += _alerts(own, t)
            lines, count = lines + own, count + trends["count"]
        alerts = [replace(alert, flag=t("landing.alert")) for alert in sorted(alerts, key=_gravity)]
        return cls(t, stored.trends["dates"] if stored.trends else [], lines, alerts, count)


def _gravity(alert: Sentence) -> int:
    return next(place for place, start in enumerate(_GRAVITY) if alert.key.startswith(start))


def _lines(tracks: list[Track], group: str, dates: list[str], settings: Mapping[str, Setting], t: Words) -> list[Line]:
    names = [(track["kind"], track["name"]) for track in tracks]
    lines = []
    for track, name in zip(tracks, names, strict=True):
        setting = (track["kind"] != "rows" and settings.get(track["stage"])) or Setting(track["stage"], t, {}, {})
        lines.append(Line(track, group, dates, setting, names.count(name) > 1))
    return lines


def _alerts(lines: list[Line], t: Words) -> list[Sentence]:
    signalled = [(line, signal) for line in lines if (signal := line.track["signal"])]
    signalled.sort(key=lambda pair: pair[1]["kind"] not in ("unit", "spread"))
    alerts = [line.alert(signal) for line, signal in signalled[:MOST_ALERTS]]
    if rest := [line for line, _ in signalled[MOST_ALERTS:]]:
        more = Sentence.of(Finding("trend.more", "warning", lead=True, names=[line.name for line in rest]), t)
        alerts.append(replace(more, text=rest[0].in_group(more.text)))
    return alerts
