"""Judges a date's figures against the earlier dates', and stores with each report what it was compared with."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from mvreport.running.trends.absences import stale_data, vanished
from mvreport.stats import control
from mvreport.store import tables
from mvreport.store.series import WHOLE, Figure, FigureKey, Point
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
        tracks = _tracks(part.figures, before, risks)
        _keep_causes(tracks, is_stale=bool(stale))
        judged[group] = Trends(dates=dates, tracks=_worth_showing(tracks), count=len(tracks), alerts=[])
    for group, alert in (*stale_data(stale, point), *vanished(point, earlier, groups)):
        judged[group]["alerts"].append(alert.stored())
        for track in judged[WHOLE]["tracks"] if alert.key == "trend.group_gone" else []:
            track["signal"] = None  # the rows that went with it
    if not any(trends["tracks"] or trends["alerts"] for trends in judged.values()):
        return {}
    return {group: own for group, own in judged.items() if own["tracks"] or own["alerts"] or group == WHOLE}


def _tracks(figures: list[Figure], before: list[dict[FigureKey, Figure]], risks: dict[bool, float]) -> list[Track]:
    """Of the figures that an earlier date has too. `risks` goes by whether a figure is a mean."""
    pasts = {now: [old.get(now.key) for old in before] for now in figures}
    pasts = {now: past for now, past in pasts.items() if any(past)}
    of_means = _ordinary([past for now, past in pasts.items() if now.kind == "mean"])
    return [
        _track([*past, now], risks[now.kind == "mean"], of_means if now.kind == "mean" else control.ORDINARY)
        for now, past in pasts.items()
    ]


def _worth_showing(tracks: list[Track]) -> list[Track]:
    ranked = sorted((track for track in tracks if track["kind"] != "missing" or any(track["values"])), key=rank)
    return [track for index, track in enumerate(ranked) if index < MOST_STEADY_TRACKS or track["signal"]]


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
        track["usual"] = verdict.usual
        track["low"], track["high"] = _usual_range(verdict, now.kind, has_spread=bool(spread))
    if is_rescaled[-1]:
        origin = float(values[kept[-1]]) if verdict.move else verdict.usual
        track["signal"] = _rescaling(now, origin, errors[-1], now.spread / spread, since=int(places[kept[-1] + 1]))
    elif (move := verdict.move) and not _is_by_design(move, now):
        track["signal"] = Signal(kind=move.kind, since=int(places[kept[move.since]]), origin=move.origin, factor=1.0)
    return track


def _usual_range(verdict: control.Verdict, kind: str, has_spread: bool) -> tuple[float, float]:
    """A figure without a spread is a count or a share, and keeps within what those can be."""
    low, high = verdict.usual - verdict.reach, verdict.usual + verdict.reach
    if has_spread:
        return low, high
    return max(low, 0), high if kind in ("rows", "mean", "estimate") else min(high, 1)


def _rescaling(now: Figure, origin: float, error: float, factor: float, since: int) -> Signal:
    """The spread has changed by this factor. If the level has too, the unit is another."""
    is_unit = origin != 0 and 0.5 < now.value / origin / factor < 2 and abs(origin) > 3 * error
    return Signal(kind="unit" if is_unit else "spread", since=since, origin=origin, factor=factor)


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
