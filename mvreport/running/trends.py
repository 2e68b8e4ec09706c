"""Judges a date's figures against the earlier dates', and stores with each report what it was compared with."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from mvreport.core.message import Finding
from mvreport.stats import control
from mvreport.store import tables
from mvreport.store.series import LEAST_ROWS, WHOLE, Figure, Point
from mvreport.store.stored import Stored
from mvreport.store.trends import LEAST_DATES, TRENDS, Signal, Track, Trends, rank

# A run's chance of a false alert, which all its figures of a kind share, whatever their group.
RISK_OF_MEANS, RISK_OF_THE_REST = 0.035, 0.005
SHARE_SPREAD = 0.3  # so that a share is assumed to vary by 3 points between dates
MOST_STEADY_TRACKS = 40


def write_trends(run: Stored, point: Point, earlier: Sequence[Point], stale: Mapping[str, str]) -> None:
    names = {entry["name"] for entry in run.contents["groups"]}
    for group, trends in judge(point, earlier, names, stale).items():
        if part := run if group == WHOLE else run.groups.get(group):
            tables.write_json(part.folder / TRENDS, trends, compact=True)


def judge(point: Point, earlier: Sequence[Point], groups: set[str], stale: Mapping[str, str]) -> dict[str, Trends]:
    """For the whole and each group. `groups` also names those that are too small for the series."""
    dates = [*(old.date for old in earlier), point.date]
    counts = Counter(figure.kind == "mean" for part in point.parts.values() for figure in part.figures)
    risks = {True: RISK_OF_MEANS / (counts[True] or 1), False: RISK_OF_THE_REST / (counts[False] or 1)}
    judged = {WHOLE: Trends(dates=dates, tracks=[], count=0, alerts=[])}
    for group, part in point.parts.items():
        before = [{f.key: f for f in old.parts[group].figures} if group in old.parts else {} for old in earlier]
        pasts = {figure: past for figure in part.figures if any(past := [own.get(figure.key) for own in before])}
        ordinary = _ordinary([past for figure, past in pasts.items() if figure.kind == "mean"])
        tracks = [
            _track([*past, now], risks[now.kind == "mean"], ordinary if now.kind == "mean" else control.ORDINARY)
            for now, past in pasts.items()
        ]
        _keep_causes(tracks, is_stale=bool(stale))
        tracks = sorted((track for track in tracks if track["kind"] != "missing" or any(track["values"])), key=rank)
        shown = [track for index, track in enumerate(tracks) if index < MOST_STEADY_TRACKS or track["signal"]]
        judged[group] = Trends(dates=dates, tracks=shown, count=len(pasts), alerts=[])
    for group, alert in (*_stale(stale, point), *_vanished(point, earlier, groups)):
        judged[group]["alerts"].append(alert.stored())
        for track in judged[WHOLE]["tracks"] if alert.key == "trend.group_gone" else []:
            track["signal"] = None  # the rows that went with it
    if not any(trends["tracks"] or trends["alerts"] for trends in judged.values()):
        return {}
    return {group: own for group, own in judged.items() if own["tracks"] or own["alerts"] or group == WHOLE}


def _ordinary(means: Sequence[Sequence[Figure | None]]) -> float:
    pairs = [(a, b) for past in means for a, b in pairwise(past) if a and b and a.spread]
    steps, sizes = [(b.value - a.value) / a.spread for a, b in pairs], [b.size for _, b in pairs]
    return control.ordinary_variation(np.array(steps if len(steps) >= LEAST_DATES else []), np.array(sizes))


def _track(history: Sequence[Figure | None], risk: float, ordinary: float) -> Track:
    figures = [figure for figure in history if figure]
    now, places = figures[-1], np.array([index for index, figure in enumerate(history) if figure])
    track = Track(
        stage=now.stage, kind=now.kind, name=now.name, values=[figure.value if figure else None for figure in history],
        usual=None, low=None, high=None, strays=[], signal=None,
    )  # fmt: skip
    values, spreads, sizes = np.array([figure[4:] for figure in figures], float).T
    if not now.size or not (np.ptp(values) or spreads.any()):
        track["usual"] = sorted(values[:-1].tolist())[(len(values) - 1) // 2] if len(values) > LEAST_DATES else None
        return track
    spread, is_rescaled = control.rescaled(spreads, sizes)
    # Dates in another unit say nothing of the usual. If this is one, the dates before it give the range.
    kept = np.flatnonzero(~is_rescaled)
    kept = np.append(kept, kept[-1]) if is_rescaled[-1] or len(kept) == 1 else kept
    errors, unit = _errors(now.kind, values[kept], np.maximum(spreads[kept], spread), sizes[kept], spread)
    verdict = control.judge(values[kept], errors, unit, risk, ordinary)
    track["strays"] = sorted({*places[:-1][is_rescaled[:-1]].tolist(), *places[kept[verdict.strays]].tolist()})
    if len(kept) > LEAST_DATES:
        low, high = verdict.usual - verdict.reach, verdict.usual + verdict.reach
        is_share = not spread and now.kind not in ("rows", "mean", "estimate")
        track["usual"], track["low"] = verdict.usual, low if spread else max(low, 0)
        track["high"] = min(high, 1) if is_share else high
    if is_rescaled[-1]:
        origin, factor = float(values[kept[-1]]) if verdict.move else verdict.usual, now.spread / spread
        is_unit = origin != 0 and 0.5 < now.value / origin / factor < 2 and abs(origin) > 3 * errors[-1]
        since = int(places[kept[-1] + 1])
        track["signal"] = Signal(kind="unit" if is_unit else "spread", since=since, origin=origin, factor=factor)
    elif (move := verdict.move) and not _is_by_design(move, now):
        track["signal"] = Signal(kind=move.kind, since=int(places[kept[move.since]]), origin=move.origin, factor=1.0)
    return track


def _is_by_design(move: control.Move, now: Figure) -> bool:
    """A table may only ever gain rows, and a column may hold the week's number in every row."""
    is_counting = now.kind == "rows" or (now.kind == "mean" and not now.spread)
    return is_counting and move.kind == "drift" and now.value > move.origin


def _errors(
    kind: str, values: np.ndarray, spreads: np.ndarray, sizes: np.ndarray, spread: float
) -> tuple[np.ndarray, float]:
    """Each date's sampling error, and the figure's natural unit."""
    middle = float(np.sort(values[:-1])[(len(values) - 1) // 2])
    if kind == "rows":  # a count may be fixed, so its chance variation is only assumed
        return 0 * sizes, float(np.hypot(middle, middle**0.5 / control.ORDINARY)) or 1.0
    if kind in ("mean", "estimate"):  # a column with one value has no spread to be measured in, only its size
        return spreads * sizes, spread or float(spreads.max()) or abs(middle) or 1.0
    share = min(max(middle, 0.03), 0.97) if kind == "missing" else 0.5
    return (share * (1 - share)) ** 0.5 * sizes, SHARE_SPREAD


def _keep_causes(tracks: list[Track], is_stale: bool) -> None:
    """One fault, one alert: a column in the wrong unit also moves every model, and an old file has no news."""
    rescaled = [track for track in tracks if track["signal"] and track["signal"]["kind"] in ("unit", "spread")]
    causes = [track for track in rescaled if track["kind"] == "mean"] or rescaled
    for track in tracks:
        is_effect = causes and track not in causes and track["kind"] not in ("mean", "missing", "rows")
        if is_effect or (is_stale and track["signal"] and track["signal"]["since"] < len(track["values"]) - 1):
            track["signal"] = None


def _stale(stale: Mapping[str, str], point: Point) -> Iterator[tuple[str, Finding]]:
    """Each group's report says so too, since its reader may see no other."""
    for name, date in stale.items():
        for group in {WHOLE, *point.parts}:
            yield group, Finding("trend.stale", "warning", lead=True, dataset=name, date=date)


def _vanished(point: Point, earlier: Sequence[Point], groups: set[str]) -> Iterator[tuple[str, Finding]]:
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
