"""Fills a new series from the runs that a pipeline stored without one, such as those of format 1."""

from contextlib import suppress
from pathlib import Path

from mvreport.core.errors import MvreportError
from mvreport.pipeline.draft import Draft
from mvreport.running.trends import timeline
from mvreport.running.trends.points import point_of, repeats
from mvreport.store import manifest
from mvreport.store.keys import deciding
from mvreport.store.manifest import Manifest
from mvreport.store.runs import Store
from mvreport.store.series import Day, Point, Series
from mvreport.store.stored import Stored, is_rendered


def take_in(series: Series, store: Store, draft: Draft, new: Manifest) -> None:
    runs = timeline.runs_of(series, store, draft, new)
    own = {date: (run, old) for run, date in runs.items() if (old := manifest.read_if_sound(run))}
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
    if is_alone and len(runs) == len(store.published()):
        _take_in_attempts(series, store)
    series.index["is_complete"] = True


def _old_point(run: Path, old: Manifest, new: Manifest, draft: Draft) -> Point | None:
    if not all(map(is_rendered, manifest.edited(run))):
        return None
    redefined = frozenset(
        name
        for name, options in new["pipeline"]["stages"].items()
        if any(options.get(key) != value for key, value in deciding(old["pipeline"]["stages"].get(name, {})).items())
    )
    return point_of(Stored(run), old["run"]["date"], draft, redefined)


def _take_in_attempts(series: Series, store: Store) -> None:
    """The history does not say whose a failed or removed run was, so this is only for a folder with one pipeline."""
    for entry in reversed(store.history.entries()):
        if "date" in entry and entry["status"] != "unfinished":
            day = Day(status=entry["status"], run=entry["result"]) if "result" in entry else Day(status="failed")
            series.days.setdefault(entry["date"], day | Day(attempt=entry["run"]))
