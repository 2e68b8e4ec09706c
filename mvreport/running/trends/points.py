"""A run's comparable figures, as a point of its series."""

import math
from collections.abc import Iterator, Sequence

from mvreport.pipeline.draft import Draft
from mvreport.reporting.gate import Gate, rare_names
from mvreport.running.pins import read_pins
from mvreport.running.trends import timeline
from mvreport.stages import STAGES
from mvreport.stages.measures import Measure
from mvreport.store.keys import deciding
from mvreport.store.series import LEAST_ROWS, WHOLE, Figure, Part, Point, Series
from mvreport.store.stored import AnyStage

MOST_OF_A_KIND = 500  # figures of one stage, so that a very wide table leaves the series small
OF_COLUMNS = ("mean", "missing")  # these mean the same whatever a stage's options are


def point_of(gate: Gate, date: str, draft: Draft, redefined: frozenset[str] = frozenset()) -> Point:
    """The figures of a run that pass the gate.

    `redefined` names the stages that had other options in this run than they have in the draft.
    """
    options = {name: timeline.digest(deciding(spec), name in redefined) for name, spec in draft.data["stages"].items()}
    run, parts = gate.run, {}
    for part in gate.parts:
        rows = part.contents["rows"]
        if max(rows.values()) >= LEAST_ROWS:
            figures = [Figure(name, "rows", "", "", count, 0, 1) for name, count in rows.items()]
            figures += [f for stage in gate.stages(part).values() for f in _figures(stage, options.get(stage.name, ""))]
            columns = [figure.name for figure in figures if figure.kind == "mean"]
            if part is run:
                columns += [name for pin in read_pins(run.folder).values() for name in pin["default"]]
            parts[part.contents["group"] or WHOLE] = Part(list(dict.fromkeys(columns)), _once(figures))
    parts |= {name: Part([], []) for name in run.failed if name not in gate.withheld_groups}
    columns_typed = {name: spec.get("columns") for name, spec in draft.data["datasets"].items()}
    return Point(date, timeline.digest(options, columns_typed, draft.data.get("split_by")), parts)


def _figures(stage: AnyStage, options: str) -> Iterator[Figure]:
    rows, hidden, counts = stage.summary["n"], rare_names(stage), dict[str, int]()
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
    """Drops the second figure of a column that two stages describe."""
    first: dict[object, Figure] = {}
    for figure in figures:
        first.setdefault(figure[1:] if figure.kind in OF_COLUMNS else figure, figure)
    return list(first.values())


def repeats(series: Series, point: Point, earlier: Sequence[Point], sources: dict[str, list[str]]) -> bool:
    """Whether the last of the earlier dates had the same data, and the same value for each figure that both have."""
    if not earlier or series.days.get(earlier[-1].date, {}).get("sources") != sources:
        return False
    theirs = {(group, f.key): f.value for group, part in earlier[-1].parts.items() for f in part.figures}
    ours = (((group, f.key), f.value) for group, part in point.parts.items() for f in part.figures)
    return all(math.isclose(theirs.get(key, value), value, rel_tol=1e-9, abs_tol=1e-12) for key, value in ours)
