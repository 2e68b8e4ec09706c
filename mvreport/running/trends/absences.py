"""Alerts about what a date lacks: new data, a group, or a column."""

from collections.abc import Iterator, Mapping, Sequence

from mvreport.core.message import Finding
from mvreport.stats import control
from mvreport.store.series import LEAST_ROWS, WHOLE, Point


def stale_data(stale: Mapping[str, str], point: Point) -> Iterator[tuple[str, Finding]]:
    """Each group's report says so too, since its reader may see no other."""
    for name, date in stale.items():
        for group in {WHOLE, *point.parts}:
            yield group, Finding("trend.stale", "warning", lead=True, dataset=name, date=date)


def vanished(point: Point, earlier: Sequence[Point], groups: set[str]) -> Iterator[tuple[str, Finding]]:
    """What an edit of the pipeline took away has not vanished."""
    recent = [old for old in earlier[-control.SETTLED :] if old.options == point.options]
    for date, names in _last_seen([(old.date, list(old.parts)) for old in recent], {WHOLE, *groups}).items():
        yield WHOLE, Finding("trend.group_gone", "warning", lead=True, names=names, date=date)
    last = earlier[-1].parts if earlier else {}
    large = {name for name, part in last.items() if part.figures and part.figures[0].value >= 4 * LEAST_ROWS}
    if shrunk := sorted(large & {WHOLE, *groups} - point.parts.keys()):
        key = "trend.few_rows" if WHOLE in shrunk else "trend.group_shrunk"
        yield WHOLE, Finding(key, "warning", lead=True, names=[name for name in shrunk if name], least=LEAST_ROWS)
    told: set[str] = set()
    for group, part in point.parts.items():
        seen = [(old.date, old.parts[group].columns) for old in recent if group in old.parts]
        present = {*part.columns, *told}
        for date, names in _last_seen(seen if part.figures else [], present).items():
            yield group, Finding("trend.column_gone", "warning", lead=True, names=names, date=date)
            told.update(names if group == WHOLE else [])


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
