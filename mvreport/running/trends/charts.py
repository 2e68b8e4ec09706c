"""Puts each of a date's figures on a control chart with its earlier dates."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

import numpy as np

from mvreport.stats import control
from mvreport.store.series import Figure, Point
from mvreport.store.trends import LEAST_DATES, Track

# A run's chance of a false alert, which all its figures of a kind share. Means get most, since readers watch them.
RISK_OF_MEANS, RISK_OF_THE_REST = 0.035, 0.005
SHARE_SPREAD = 0.3  # so that a share is assumed to vary by 3 points between dates
LEAST_SHARE = 0.03  # assumed for the error of a missing share, which at 0 would have none


@dataclass(frozen=True)
class Rescaling:
    """The spread of single rows is of another order than usual."""

    since: int  # a position among the dates
    origin: float  # the figure's level before
    error: float  # the sampling error of that level
    factor: float


@dataclass(frozen=True)
class Chart:
    group: str
    now: Figure
    track: Track  # as it is stored, but for the signal that a check may give it
    change: control.Move | Rescaling | None = None


def charts_of(point: Point, earlier: Sequence[Point]) -> Iterator[Chart]:
    """Charts the figures that an earlier date has too."""
    counts = Counter(figure.kind == "mean" for part in point.parts.values() for figure in part.figures)
    for group, part in point.parts.items():
        before = [{f.key: f for f in old.parts[group].figures} if group in old.parts else {} for old in earlier]
        pasts = {now: [old.get(now.key) for old in before] for now in part.figures}
        between_dates = _variation([past for now, past in pasts.items() if now.kind == "mean"])
        for now, past in pasts.items():
            if any(past) and now.kind == "mean":
                yield _chart(group, [*past, now], RISK_OF_MEANS / counts[True], between_dates)
            elif any(past):
                yield _chart(group, [*past, now], RISK_OF_THE_REST / counts[False], control.ORDINARY)


def _variation(means: Sequence[Sequence[Figure | None]]) -> float:
    pairs = [(a, b) for past in means for a, b in pairwise(past) if a and b and a.spread]
    if len(pairs) < LEAST_DATES:
        return control.ORDINARY
    steps, sizes = np.array([((b.value - a.value) / a.spread, b.size) for a, b in pairs]).T
    return control.ordinary_variation(steps, sizes)


def _chart(group: str, history: Sequence[Figure | None], risk: float, ordinary: float) -> Chart:
    figures = [figure for figure in history if figure]
    now, places = figures[-1], np.array([index for index, figure in enumerate(history) if figure])
    track = Track(
        stage=now.stage, kind=now.kind, name=now.name, values=[figure.value if figure else None for figure in history],
        usual=None, low=None, high=None, strays=[], signal=None,
    )  # fmt: skip
    values, spreads, sizes = np.array([(figure.value, figure.spread, figure.size) for figure in figures], float).T
    if not now.size or not (np.ptp(values) or spreads.any()):  # it is only shown
        track["usual"] = median_high(values[:-1].tolist()) if len(values) > LEAST_DATES else None
        return Chart(group, now, track)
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
    move = verdict.move
    if is_rescaled[-1]:
        origin = float(values[kept[-1]]) if move else verdict.usual
        return Chart(group, now, track, Rescaling(int(places[kept[-1] + 1]), origin, errors[-1], now.spread / spread))
    return Chart(group, now, track, move and control.Move(move.kind, int(places[kept[move.since]]), move.origin))


def _usual_range(verdict: control.Verdict, kind: str, has_spread: bool) -> tuple[float, float]:
    """A figure without a spread is a count or a share, and keeps within what those can be."""
    low, high = verdict.usual - verdict.reach, verdict.usual + verdict.reach
    if has_spread:
        return low, high
    return max(low, 0), high if kind in ("rows", "mean", "estimate") else min(high, 1)


def _errors(
    kind: str, values: np.ndarray, spreads: np.ndarray, sizes: np.ndarray, spread: float
) -> tuple[np.ndarray, float]:
    """Each date's sampling error, and the figure's natural unit."""
    middle = median_high(values[:-1].tolist())
    if kind == "rows":  # a count may be fixed, so its chance variation is only assumed
        return 0 * sizes, float(np.hypot(middle, middle**0.5 / control.ORDINARY)) or 1.0
    if kind in ("mean", "estimate"):  # a column with one value has no spread to be measured in, only its size
        return spreads * sizes, spread or float(spreads.max()) or abs(middle) or 1.0
    share = min(max(middle, LEAST_SHARE), 1 - LEAST_SHARE) if kind == "missing" else 0.5
    return (share * (1 - share)) ** 0.5 * sizes, SHARE_SPREAD
