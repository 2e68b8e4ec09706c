"""The checks that raise a date's alerts. One fault gives one alert: an alert that another explains is left out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from mvreport.core.message import Finding
from mvreport.running.trends.charts import Chart, Rescaling
from mvreport.stats import control
from mvreport.store.series import LEAST_ROWS, WHOLE, Point
from mvreport.store.trends import Signal


@dataclass(frozen=True)
class Evidence:
    point: Point
    earlier: Sequence[Point]
    groups: set[str]  # that have rows now, however few, and the whole
    stale: Mapping[str, str]  # the datasets that repeat an earlier date, each with that date
    charts: Sequence[Chart]

    def recent(self, dates: float) -> list[Point]:
        """The last dates that had today's options. What an edit of the pipeline took away has not vanished."""
        return [old for old in self.earlier[-int(dates) :] if old.options == self.point.options]


@dataclass(frozen=True)
class Absence:
    """An alert about what the data lack."""

    group: str
    finding: Finding


@dataclass(frozen=True)
class Shift:
    """An alert about one figure."""

    chart: Chart
    signal: Signal


Alert = Absence | Shift


@dataclass(frozen=True)
class Check:
    rule: Callable[[Evidence, float], Iterator[Alert]]
    threshold: float = 0  # which is given to the rule
    explains: Callable[[Alert, Shift], bool] = lambda alert, shift: False


def alerts_of(evidence: Evidence) -> list[Alert]:
    raised = [(check, alert) for check in CHECKS for alert in check.rule(evidence, check.threshold)]
    return [
        alert
        for _, alert in raised
        if isinstance(alert, Absence) or not any(check.explains(cause, alert) for check, cause in raised)
    ]


def _stale(evidence: Evidence, _: float) -> Iterator[Alert]:
    """Stale input: a path or a query that depends on the date gave just what it gave for an earlier one.

    Each group's report says so too, since its reader may see no other.
    """
    for name, date in evidence.stale.items():
        for group in {WHOLE, *evidence.point.parts}:
            yield _absence(group, "stale", dataset=name, date=date)


def _group_gone(evidence: Evidence, dates: float) -> Iterator[Alert]:
    """A group is gone that had rows before. This is told for as many dates as the threshold."""
    seen = [(old.date, list(old.parts)) for old in evidence.recent(dates)]
    for date, names in _last_seen(seen, evidence.groups).items():
        yield _absence(WHOLE, "group_gone", names=names, date=date)


def _shrunk(evidence: Evidence, rows: float) -> Iterator[Alert]:
    """A group that had as many rows as the threshold has become too small for its figures to be kept."""
    last = evidence.earlier[-1].parts if evidence.earlier else {}
    large = {name for name, part in last.items() if part.figures and part.figures[0].value >= rows}
    if shrunk := sorted(large & evidence.groups - evidence.point.parts.keys()):
        key = "few_rows" if WHOLE in shrunk else "group_shrunk"
        yield _absence(WHOLE, key, names=[name for name in shrunk if name], least=LEAST_ROWS)


def _column_gone(evidence: Evidence, dates: float) -> Iterator[Alert]:
    """A column is gone that had numbers before. This is told for as many dates as the threshold.

    One that the whole has lost is not told again for each group.
    """
    told: set[str] = set()
    for group, part in evidence.point.parts.items():
        seen = [(old.date, old.parts[group].columns) for old in evidence.recent(dates) if group in old.parts]
        for date, names in _last_seen(seen if part.figures else [], {*part.columns, *told}).items():
            yield _absence(group, "column_gone", names=names, date=date)
            told.update(names if group == WHOLE else [])


def _rescaled(evidence: Evidence, tolerance: float) -> Iterator[Alert]:
    """A wild value: the spread of the rows is of another order than usual. It is a wrong unit where the mean has
    changed by the same factor, to within the threshold."""
    for chart in evidence.charts:
        if isinstance(change := chart.change, Rescaling):
            has_level = abs(change.origin) > control.USUAL_SIGMAS * change.error
            is_unit = has_level and 1 / tolerance < chart.now.value / change.origin / change.factor < tolerance
            since, origin, factor = change.since, change.origin, change.factor
            yield Shift(chart, Signal(kind="unit" if is_unit else "spread", since=since, origin=origin, factor=factor))


def _moved(evidence: Evidence, _: float) -> Iterator[Alert]:
    """A jump within one date, or a drift over several, on the figure's control chart.

    A steady rise is no alert in a count: a table may only gain rows, and a column may hold the week's number.
    """
    for chart in evidence.charts:
        if isinstance(move := chart.change, control.Move):
            is_count = chart.now.kind == "rows" or (chart.now.kind == "mean" and not chart.now.spread)
            if not (is_count and move.kind == "drift" and chart.now.value > move.origin):
                yield Shift(chart, Signal(kind=move.kind, since=move.since, origin=move.origin, factor=1.0))


def _is_old_news(_: Alert, shift: Shift) -> bool:
    return shift.signal["since"] < len(shift.chart.track["values"]) - 1


def _is_of_the_whole(_: Alert, shift: Shift) -> bool:
    return shift.chart.group == WHOLE


def _follows_the_unit(cause: Alert, shift: Shift) -> bool:
    """A column in the wrong unit also moves the models of its group."""
    is_of_a_model = shift.chart.now.kind not in ("mean", "missing", "rows")
    if not (is_of_a_model and isinstance(cause, Shift) and cause.chart.group == shift.chart.group):
        return False
    return cause.chart.now.kind == "mean" or isinstance(shift.chart.change, control.Move)


CHECKS = (
    Check(_stale, explains=_is_old_news),
    # An absence is told for as many dates as a jump is.
    Check(_group_gone, control.SETTLED, explains=_is_of_the_whole),
    # A group of fewer rows may fall under LEAST_ROWS by chance.
    Check(_shrunk, 4 * LEAST_ROWS),
    Check(_column_gone, control.SETTLED),
    # Units differ tenfold or more, so factors within 2 of each other are the same.
    Check(_rescaled, 2, explains=_follows_the_unit),
    Check(_moved),
)


def _absence(group: str, key: str, **values: object) -> Absence:
    return Absence(group, Finding(f"trend.{key}", "warning", lead=True, **values))


def _last_seen(dates: Sequence[tuple[str, Sequence[str]]], present: set[str]) -> dict[str, list[str]]:
    """What is absent, by the last date that had it. What came and went before is not missed."""
    own: dict[str, list[int]] = {}
    for index, (_, names) in enumerate(dates):
        for name in (name for name in names if name not in present):
            own.setdefault(name, []).append(index)
    gone: dict[str, list[str]] = {}
    for name, indices in own.items():
        if indices == list(range(len(indices))) or indices == list(range(indices[0], len(dates))):
            gone.setdefault(dates[indices[-1]][0], []).append(name)
    return gone
