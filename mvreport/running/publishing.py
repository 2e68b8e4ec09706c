"""What a run can reuse, what it must compute, and the publishing of the result."""

import importlib
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from pathlib import Path
from typing import cast

from mvreport.core.digest import sha256
from mvreport.core.errors import SOME_GROUPS_FAILED, MvreportError, SystemFailure, message_of
from mvreport.core.message import Message
from mvreport.running import rendering
from mvreport.running.job import LATER_MODULES, Job
from mvreport.running.trends import timeline
from mvreport.sources import secrets
from mvreport.store import disk, keys, manifest, program
from mvreport.store.history import Status
from mvreport.store.manifest import InputEntry, Keys, Manifest, Stamp
from mvreport.store.runs import Store
from mvreport.store.series import Day, Point, Series, is_future
from mvreport.store.stored import CHANGES, Stored, is_rendered
from mvreport.store.tables import read_json
from mvreport.store.trends import BRIEF, TRENDS, Brief

ALERTED = 6  # the exit code that --fail-on-alert asks for
RUNS_SEARCHED = 40  # for results to reuse, newest first, so that a long history slows no run


@dataclass(frozen=True)
class Outcome:
    status: Status  # done, partial (some groups failed) or unchanged
    folder: Path
    report: Path
    manifest: Manifest
    reused: bool  # the results of an earlier run
    notices: list[Message]  # about the output folder
    is_backfill: bool
    undelivered: Sequence[Message] = ()
    fails_on_alert: bool = False

    @cached_property
    def stored(self) -> Stored:
        return Stored(self.folder)

    @cached_property
    def brief(self) -> Brief:
        return read_json(self.folder / BRIEF)[self.manifest["pipeline"]["language"][0]]

    @cached_property
    def withheld_groups(self) -> set[str]:
        """The groups that no record or notice may name."""
        from mvreport.reporting.gate import Gate

        return Gate(self.stored, self.manifest["pipeline"]).withheld_groups

    @property
    def alerts(self) -> list[str]:
        return self.manifest.get("alerts", [])

    @property
    def exit_code(self) -> int:
        if self.undelivered:
            return SystemFailure.exit_code
        if self.stored.failed:
            return SOME_GROUPS_FAILED
        return ALERTED if self.fails_on_alert and self.alerts else 0


class Publication:
    def __init__(self, job: Job, store: Store, series: Series, force: bool, log: Callable[[Message], None]) -> None:
        self.job, self.draft, self.store, self.series, self.force, self.log = job, job.draft, store, series, force, log
        self.date = self.draft.parameters["date"]
        self.last = series.run_of(self.date) if self._later_run() else store.current()
        self.earlier = manifest.read_if_sound(self.last) if self.last else None
        self.setup = keys.setup(self.draft.data, sorted(job.frames))
        is_as_before = self.earlier is not None and self.earlier["keys"]["setup"] == self.setup
        job.find_inputs(is_known_valid=is_as_before and not self.draft.mistakes)
        self.umask = series.umask = store.history.umask = job.umask(store.root)
        self.secret = store.secret() if self.draft.anonymize else None

    # These wait for the inputs' hashes. Where nothing can be reused, the analysis starts without them.

    @cached_property
    def entries(self) -> list[InputEntry]:
        return cast(list[InputEntry], self.job.inputs.entries())

    @cached_property
    def sources(self) -> dict[str, list[str]]:
        return timeline.sources_of(self.draft.data["datasets"], self.draft.parameters, self.entries)

    @cached_property
    def keys(self) -> Keys:
        analysis = keys.analysis(self.draft.data, self.entries, self.secret)
        report = keys.report(self.setup, analysis, rendering.template_digests(self.draft.own_files))
        return Keys(setup=self.setup, analysis=analysis, report=report)

    @property
    def private(self) -> Path:
        return self.store.private_folder(self.keys["analysis"])

    def publish(self, run_id: str, started: str) -> Outcome:
        if self.last and self.earlier and self._stands(self.last, self.earlier):
            return self._leave(self.last, self.earlier)
        reusable = next(filter(self._can_reuse, islice(self.store.newest(), RUNS_SEARCHED)), None)
        stored = Stored(self._reuse(reusable) if reusable else self._compute())
        described = self._describe(stored, self._stamp(run_id, started))
        point = self._judge(stored, described)
        self._compare(stored)
        written = rendering.finish(stored.folder, described, self.draft.own_files, pool=self.job.pool)
        status: Status = "partial" if stored.failed else "done"
        disk.withhold(stored.folder, self.umask)
        target = self.store.publish(stored.folder, run_id)
        day = Day(status=status, run=run_id, alerts=len(written["alerts"]))
        if written["alerts"]:
            day["first_alert"] = {language: own["alerts"][0] for language, own in read_json(target / BRIEF).items()}
        self._enter(day, point, written)
        later = self._later_run()
        notices = self._show(later or target) if not later or self._is_lacking_latest() else []
        if keep := written["pipeline"].get("keep"):
            self._prune(keep, target, written)
        notices += self._future_dates()
        return Outcome(status, target, self._report(target), written, bool(reusable), notices, bool(later))

    def _prune(self, keep: int, new: Path, written: Manifest) -> None:
        counted = set(self.series.dates())
        runs = timeline.runs_of(self.series, self.store, self.draft, written)
        others = timeline.of_other_values([run for run in runs if runs[run] == self.date], written)
        dates = {run: date for run, date in runs.items() if date in counted or not is_future(date)}
        try:
            self.store.prune(keep, {run: date for run, date in dates.items() if run not in others}, new)
        except OSError as error:  # the run is published all the same
            self.log(Message("log.not_pruned", reason=message_of(error)))

    def _future_dates(self) -> list[Message]:
        """Tells of this run's date if it has not come, and otherwise of each report for such a date."""
        if is_future(self.date):
            return [Message("run.future", date=self.date)]
        return [
            Message("run.passed_over", date=date, run=str(run), point=str(self.series.folder / f"{date}.json"))
            for date in takewhile(is_future, sorted(self.series.days, reverse=True))
            if "sources" in self.series.days[date] and (run := self.series.run_of(date))
        ]

    def _later_run(self) -> Path | None:
        """The series' newest run, if its date is later. This run is then a backfill."""
        return next((run for date, run in islice(self.series.runs(), 1) if date > self.date), None)

    def _is_lacking_latest(self) -> bool:
        return self.store.latest.is_behind or not self.store.current()

    def _stands(self, run: Path, described: Manifest) -> bool:
        """Whether a new report would say just what this one does."""
        if not self._has_same_sizes(described):
            return False
        day = self.series.days.get(date := described["run"]["date"], Day())
        is_placed_alike = day.get("sources") == self.sources and day.get("basis") == timeline.basis(self.series, date)
        # An earlier date's report may stand for this date, unless this date has had one of its own.
        may_stand = date == self.date or (date < self.date and "sources" not in self.series.days.get(self.date, Day()))
        is_own = day.get("run") == described["run"]["id"] and may_stand
        return is_own and is_placed_alike and described["keys"] == self.keys and self._can_reuse(run)

    def _leave(self, run: Path, described: Manifest) -> Outcome:
        later = self._later_run()
        # An input may have been closed to others since.
        for folder in (run, self.series.folder, *([] if later else [self.store.latest.path])):
            disk.withhold(folder, self.umask)
        day = self.series.days.setdefault(self.date, Day())
        if described["run"]["date"] != self.date:
            day.update(Day(status="unchanged", run=described["run"]["id"], languages=described["pipeline"]["language"]))
        else:
            day["status"] = "partial" if Stored(run).failed else "done"
        notices = self._show(later or run) if self.store.latest.is_behind else []
        notices += self._future_dates()
        return Outcome("unchanged", run, self._report(run), described, True, notices, bool(later))

    def _enter(self, day: Day, point: Point | None, written: Manifest) -> None:
        day["sent"] = self.series.days.get(self.date, Day()).get("sent", [])
        earlier = [run for run, date in self.series.run_dates().items() if date == self.date]
        day["replaced"] = [run for run in earlier if (self.store.runs / run).exists()]
        day.update(Day(sources=self.sources, basis=timeline.basis(self.series, self.date)))
        self.series.put(self.date, point)
        self.series.days[self.date] = day | Day(results=timeline.digest(point))
        self.series.days[self.date]["languages"] = self.series.index["languages"] = written["pipeline"]["language"]
        self.series.save()

    def _show(self, run: Path) -> list[Message]:
        return self.store.latest.point_to(run, self.store.work)

    def _report(self, run: Path) -> Path:
        is_shown = not self.store.latest.is_behind and not self._later_run()
        return (self.store.latest.path if is_shown else run) / "report.html"

    def _can_reuse(self, run: Path) -> bool:
        described = None if self.force else manifest.read_if_sound(run)
        if not described or not self._has_same_sizes(described):
            return False
        if described["keys"]["analysis"] != self.keys["analysis"]:
            return False
        return not manifest.damaged(run) and (self.private.exists() or not described["extracts"])

    def _has_same_sizes(self, described: Manifest) -> bool:
        return [entry["bytes"] for entry in described["inputs"]] == self.job.inputs.sizes()

    def _reuse(self, run: Path) -> Path:
        files = {name: path for name, path in rendering.result_files(run).items() if path.name not in (CHANGES, TRENDS)}
        rendering.copy_files(files, self.store.work / "run")
        self.log(Message("log.reused", run=run.name))
        return self.store.work / "run"

    def _compute(self) -> Path:
        threading.Thread(target=_load_ahead).start()
        folder = self.job.analyse(self.secret)
        if (self.store.work / "private").exists():
            self.store.keep_private(self.store.work / "private", self.keys["analysis"])
        self.log(Message("log.computed"))
        return folder

    def _judge(self, stored: Stored, described: Manifest) -> Point | None:
        """Stores the run's trends, and returns the date's point unless it only repeats an earlier one."""
        from mvreport.reporting.gate import Gate
        from mvreport.running.trends import earlier_runs, judging, points

        if not self.series.index["is_complete"]:
            earlier_runs.take_in(self.series, self.store, self.draft, described)
        gate = Gate(stored, described["pipeline"])
        point, earlier = points.point_of(gate, self.date, self.draft), self.series.points(self.date)
        stale = timeline.stale(self.series, self.draft, self.date, self.sources)
        is_repeat = points.repeats(self.series, point, earlier, self.sources)
        judging.write_trends(gate, point, earlier[:-1] if is_repeat and not stale else earlier, stale)
        return None if stale or is_repeat else point

    def _compare(self, stored: Stored) -> None:
        from mvreport.running.changes import write_changes

        # Someone may have deleted or edited results of the earlier run. That costs the comparison, not this run.
        with suppress(MvreportError, FileNotFoundError, PermissionError):
            base = next((run for _, run in self.series.runs(before=self.date)), None)
            base = base or self.series.run_of(self.date) or self._later_run() or self.store.current()
            if base and all(map(is_rendered, manifest.edited(base))):
                write_changes(Stored(base), stored, manifest.read(base)["run"])

    def _stamp(self, run_id: str, started: str) -> Stamp:
        stamp = Stamp(id=run_id, started=started, date=self.date, home=self.store.way_to(self.draft.home))
        if self.draft.file:
            stamp["file"] = self.draft.file.name
        return stamp

    def _describe(self, stored: Stored, stamp: Stamp) -> Manifest:
        """The manifest, as far as it is known before the report."""
        pipeline = self.job.pipeline.resolved()
        for spec in (*pipeline["datasets"].values(), pipeline["engine"]):
            spec |= {key: secrets.mask(spec[key]) for key in ("url", "path", "address") if key in spec}
        summaries = {name: stage.summary for part in stored.with_groups() for name, stage in part.stages.items()}
        return {
            "format_version": manifest.FORMAT,
            "run": stamp,
            "pipeline": manifest.without_individuals(pipeline) if self.draft.anonymize else pipeline,
            "parameters": {} if self.draft.anonymize else self.draft.public,
            "inputs": self.entries,
            "extracts": {path.stem: sha256(path) for path in sorted(self.private.glob("*.parquet"))},
            "versions": program.versions(),
            "code": program.code_digest(),
            "seeds": {name: summary["seed"] for name, summary in summaries.items() if "seed" in summary},
            "rows": stored.contents["rows"],
            "keys": self.keys,
            "templates": {},
            "conclusions": [],
            "changes": [],
            "outputs": {},
        }


def _load_ahead() -> None:
    """Imports what the run needs later, while reading the files leaves the interpreter idle."""
    for module in LATER_MODULES:
        importlib.import_module(module)
