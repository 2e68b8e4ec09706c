"""Builds a series that is absent or damaged from the runs that are left."""

from contextlib import suppress

from mvreport.core.errors import MvreportError
from mvreport.pipeline.draft import Draft
from mvreport.reporting.gate import Gate
from mvreport.running.trends import timeline
from mvreport.running.trends.points import point_of, repeats
from mvreport.store import manifest
from mvreport.store.keys import deciding
from mvreport.store.manifest import Manifest
from mvreport.store.runs import Store
from mvreport.store.series import Day, Series
from mvreport.store.stored import Stored, is_rendered


def take_in(series: Series, store: Store, draft: Draft, new: Manifest) -> None:
    runs = timeline.runs_of(series, store, draft, new)
    own = {date: (run, old) for run, date in runs.items() if (old := manifest.read_if_sound(run))}
    for date, (run, old) in sorted(own.items()):
        sources = timeline.sources_of(old["pipeline"]["datasets"], old["parameters"], old["inputs"])
        day = Day(status="done", run=run.name, languages=old["pipeline"]["language"], sources=sources)
        with suppress(MvreportError, OSError, KeyError, ValueError):  # a damaged run costs its date
            day["status"] = "partial" if Stored(run).failed else "done"
            point = point_of(Gate(Stored(run), old["pipeline"]), date, draft, _redefined(old, new))
            is_repeat = repeats(series, point, series.points(date), sources)
            is_intact = all(map(is_rendered, manifest.edited(run)))
            if is_intact and not is_repeat and not timeline.stale(series, draft, date, sources):
                series.put(date, point)
        series.days[date] = day | series.days.get(date, Day())
    series.index["is_complete"] = True


def _redefined(old: Manifest, new: Manifest) -> frozenset[str]:
    """The stages that had other options in the old run."""
    return frozenset(
        name
        for name, options in new["pipeline"]["stages"].items()
        if any(options.get(key) != value for key, value in deciding(old["pipeline"]["stages"].get(name, {})).items())
    )
