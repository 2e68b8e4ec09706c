"""A run's comparable figures, as a point of its series; and the series of the runs that were made without one."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from mvreport.core.errors import MvreportError
from mvreport.pipeline.draft import Draft
from mvreport.running import timeline
from mvreport.running.pins import read_pins
from mvreport.stages import STAGES
from mvreport.stages.measures import Measure
from mvreport.store import manifest
from mvreport.store.manifest import Manifest
from mvreport.store.runs import Store
from mvreport.store.series import LEAST_ROWS, WHOLE, Day, Figure, Part, Point, Series
from mvreport.store.stored import AnyStage, Stored, is_rendered

MOST_OF_A_KIND = 500  # figures of one stage
OF_COLUMNS = ("mean", "missing")  # these mean the same whatever a stage's options are


def point_of(run: Stored, date: str, draft: Draft, redefined: frozenset[str] = frozenset()) -> Point:
    """Nothing in it rests on a few rows: a small group is left out, name and all.

    `redefined` names the stages that had other options in this run than they have in the draft.
    """
    options = {name: timeline.digest(_deciding(spec), name in redefined) for name, spec in draft.data["stages"].items()}
    parts = {}
    for part in run.with_groups():
        rows = part.contents["rows"]
        if max(rows.values()) >= LEAST_ROWS:
            figures = [Figure(name, "rows", "", "", count, 0, 1) for name, count in rows.items()]
            figures += [f for stage in part.stages.values() for f in _figures(stage, options.get(stage.name, ""))]
            columns = [figure.name for figure in figures if figure.kind == "mean"]
            if part is run:
                columns += [name for pin in read_pins(run.folder).values() for name in pin["default"]]
            parts[part.contents["group"] or WHOLE] = Part(list(dict.fromkeys(columns)), _once(figures))
    for entry in run.contents["groups"]:
        if entry["error"] and entry["rows"] >= LEAST_ROWS:
            parts[entry["name"]] = Part([], [])
    columns_typed = {name: spec.get("columns") for name, spec in draft.data["datasets"].items()}
    return Point(date, timeline.digest(options, columns_typed, draft.data.get("split_by")), parts)


def _deciding(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if key not in ("title", "notes")}


def _figures(stage: AnyStage, options: str) -> Iterator[Figure]:
    if (rows := stage.summary["n"]) < LEAST_ROWS:
        return
    hidden, counts = {rare[-1] for rare in STAGES[stage.type].too_few(stage, LEAST_ROWS)}, dict[str, int]()
    for measure in STAGES[stage.type].measures(stage):
        counts[measure.kind] = counts.get(measure.kind, 0) + 1
        is_known = measure.value is not None and math.isfinite(measure.value)
        if is_known and counts[measure.kind] <= MOST_OF_A_KIND and hidden.isdisjoint(measure.key[1:]):
            basis = timeline.digest(measure.basis, options)[:8] if measure.kind not in OF_COLUMNS else ""
            yield Figure(stage.name, measure.kind, measure.name, basis, measure.value, *_precision(measure, rows))


def _precision(measure: Measure, rows: int) -> tuple[float, float]:
    """A figure's spread and size. Of those without an error, shares are judged and counts are only shown."""
    if measure.is_tested:
        size = measure.size if measure.kind == "mean" else rows**-0.5
        is_real = measure.error and 1e-10 * abs(measure.value) < measure.error < math.inf  # and not just rounding
        error = measure.error if is_real else 0
        return float(f"{error / size:.6g}"), float(f"{size:.6g}")
    is_share = measure.kind == "missing" or (isinstance(measure.value, float) and 0 <= measure.value <= 1)
    return 0, float(f"{rows**-0.5:.6g}") if is_share else 0


def _once(figures: list[Figure]) -> list[Figure]:
    """Two stages may describe one column."""
    first: dict[object, Figure] = {}
    for figure in figures:
        first.setdefault(figure[1:] if figure.kind in OF_COLUMNS else figure, figure)
    return list(first.values())


def repeats(point: Point, other: Point) -> bool:
    """Whether all the figures that both have are the same."""
    theirs = {(group, f.key): f.value for group, part in other.parts.items() for f in part.figures}
    ours = (((group, f.key), f.value) for group, part in point.parts.items() for f in part.figures)
    return all(math.isclose(theirs.get(key, value), value, rel_tol=1e-9, abs_tol=1e-12) for key, value in ours)


def take_in(series: Series, store: Store, draft: Draft, new: Manifest) -> None:
    """Fill a new series from the pipeline's stored runs, such as those of format 1."""
    runs = [(run, described) for run in store.published() if (described := manifest.read_if_sound(run))]
    own = {old["run"]["date"]: (run, old) for run, old in runs if _belongs(old, new, draft)}
    last: tuple[Point, list[str]] | None = None
    for date, (run, old) in sorted(own.items()):
        sources = timeline.sources_of(old["pipeline"]["datasets"], old["parameters"], old["inputs"])
        day = Day(status="done", run=run.name, languages=old["pipeline"]["language"], sources=sources)
        contents = [content for _, content in sources.values()]
        with suppress(MvreportError, OSError, KeyError, ValueError):  # a damaged run costs its date
            day["status"] = "partial" if Stored(run).failed else "done"
            point = _old_point(run, old, new, draft)
            is_repeat = last and point and contents == last[1] and repeats(point, last[0])
            if point and not is_repeat and not timeline.stale(series, draft, date, sources):
                series.put(date, point)
                last = point, contents
        series.days[date] = day | series.days.get(date, Day())
    is_alone = all(other.key == series.key for other in Series.all_in(store.root))
    if is_alone and all(_belongs(old, new, draft) for _, old in runs):
        _take_in_attempts(series, store)
    series.index["is_complete"] = True


def _belongs(old: Manifest, new: Manifest, draft: Draft) -> bool:
    if not manifest.same_pipeline(old, new):
        return False
    fixed = {name: manifest.undated(value) for name, value in draft.public.items() if name not in draft.dated}
    if not old["parameters"]:  # an anonymised run does not say what they were
        return not fixed or (old["format_version"] == 1 and not draft.choices)
    theirs = {name: manifest.undated(value) for name, value in old["parameters"].items()}
    return all(theirs.get(name, None if name in draft.choices else value) == value for name, value in fixed.items())


def _old_point(run: Path, old: Manifest, new: Manifest, draft: Draft) -> Point | None:
    if not all(map(is_rendered, manifest.edited(run))):
        return None
    redefined = frozenset(
        name
        for name, options in new["pipeline"]["stages"].items()
        if any(options.get(key) != value for key, value in _deciding(old["pipeline"]["stages"].get(name, {})).items())
    )
    return point_of(Stored(run), old["run"]["date"], draft, redefined)


def _take_in_attempts(series: Series, store: Store) -> None:
    """The history does not say whose a failed or removed run was, so this is only for a folder with one pipeline."""
    for entry in reversed(store.history.entries()):
        if "date" in entry and entry["status"] != "unfinished":
            day = Day(status=entry["status"], run=entry["result"]) if "result" in entry else Day(status="failed")
            series.days.setdefault(entry["date"], day | Day(attempt=entry["run"]))
