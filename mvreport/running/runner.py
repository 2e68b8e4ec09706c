"""One attempt at a run, from its lock to its record.

An unchanged re-run must answer in a fraction of a second, so everything heavy is imported where it is first needed.
"""

import datetime
import shutil
import tempfile
import time
import traceback
import warnings
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from mvreport.core.errors import MvreportError, SystemFailure, exit_code, message_of
from mvreport.core.message import Message, verbatim
from mvreport.core.words import Words
from mvreport.pipeline.draft import Draft
from mvreport.running import delivery, landing, notices
from mvreport.running.job import Job
from mvreport.running.publishing import Outcome, Publication
from mvreport.running.trends import timeline
from mvreport.store.history import Entry
from mvreport.store.runs import Store
from mvreport.store.series import Day, Series
from mvreport.store.stored import Stored


def run(
    draft: Draft,
    frames: Mapping[str, object],
    *,
    force: bool = False,
    progress: bool = False,
    fail_on_alert: bool = False,
    warn: Callable[[Message], None] | None = None,
    may_spawn: bool = False,
) -> Outcome:
    """Runs a pipeline under its folder's lock. `warn` hears of failed deliveries; by default they are warnings."""
    store = Store(draft.output)
    warn = warn or (lambda message: warnings.warn(Words(draft.language).say(message), stacklevel=2))
    with draft.speaking():
        try:
            with store.locked(), closing(Job(draft, frames, store.work, progress, may_spawn)) as job:
                now = datetime.datetime.now(datetime.UTC)
                attempt = _Attempt(job, store, timeline.series_of(draft, store), store.new_id(now), warn)
                return attempt.make(f"{now:%Y-%m-%dT%H:%M:%SZ}", force, fail_on_alert)
        except OSError as error:
            raise SystemFailure(Message("run.unfinished", reason=message_of(error))) from error


def check(draft: Draft) -> Stored:
    """Compute all that a run would, in a temporary folder. Of the results, only their contents are left to read."""
    with draft.speaking(), tempfile.TemporaryDirectory() as work:
        job = Job(draft, {}, Path(work))
        job.find_inputs()
        delivery.check(draft)
        stored = Stored(job.analyse())
        _ = stored.contents  # read while it exists
        return stored


@dataclass
class _Attempt:
    job: Job
    store: Store
    series: Series
    id: str
    warn: Callable[[Message], None]

    def __post_init__(self) -> None:
        self.draft, self.words = self.job.draft, Words(self.job.draft.language)
        self.date, self.targets = self.draft.parameters["date"], delivery.targets_of(self.draft)

    def log(self, message: Message) -> None:
        self.store.history.log(self.id, self.words.say(message))

    def make(self, started: str, force: bool, fail_on_alert: bool) -> Outcome:
        start, day = time.monotonic(), self.series.days.get(self.date, Day()).copy()
        self.store.history.add({"run": self.id, "status": "unfinished", "started": started, "date": self.date})
        self.log(Message("log.started", pipeline=self.draft.name, date=self.date))
        try:
            outcome = Publication(self.job, self.store, self.series, force, self.log).publish(self.id, started)
        except BaseException as error:
            self._record_failure(error)
            raise
        self.series.days[self.date].pop("failure_sent", None)  # the next failure is news again
        if outcome.status != "unchanged" or day != self.series.days[self.date] or landing.is_due(self.series):
            self._show()
        undelivered = []
        # A report that stands for a later date may still be owed to someone under its own.
        for date in dict.fromkeys([outcome.manifest["run"]["date"], self.date]) if self.targets else []:
            undelivered += self._notify(outcome, date)
        outcome = replace(outcome, undelivered=undelivered, fails_on_alert=fail_on_alert)
        self._record(outcome, round(time.monotonic() - start, 2))
        return outcome

    def _show(self) -> None:
        """Saves the series and writes the landing page. The run's outcome stands if that fails."""
        try:
            self.series.save()
            if not landing.write(self.store.root, self.series.umask):
                self.log(Message("landing.not_ours"))
        except OSError as error:
            self.log(Message("landing.not_written", reason=message_of(error)))

    def _notify(self, outcome: Outcome, date: str) -> list[Message]:
        """Tells of a date's outcome. Once everyone has it, its jumps and drifts are no news on the next date."""
        day = self.series.days[date]
        notice = notices.of_outcome(outcome, date, self.series.told_moves(date))
        undelivered = self._deliver(notice, day.setdefault("sent", []))
        if not undelivered and day.get("told_moves", []) != (moves := list(notices.moves_of(outcome))):
            day["told_moves"] = moves
            self._show()
        return undelivered

    def _deliver(self, notice: notices.Notice, sent: list[str]) -> list[Message]:
        """Sends a notice and logs each delivery. Returns what went wrong."""
        undelivered = []
        for target, problems in delivery.Outbox(notice, sent, self.series.save, self.store.work).deliver(self.targets):
            undelivered += problems
            for line in problems or [Message("notify.sent", number=target.number)]:
                self.log(line)
        for problem in undelivered:
            self.warn(problem)
        return undelivered

    def _record_failure(self, error: BaseException) -> None:
        self.store.history.umask = self.job.umask(self.store.root)
        self.series.umask = self.store.history.umask | self.series.last_umask  # the inputs may not have been found
        shutil.rmtree(self.store.work, ignore_errors=True)  # on a full disk, this makes room for the record
        problem, told = _loggable(error, self.draft), notices.tellable(error, self.draft)
        self.log(Message("log.failed", problem=problem))
        message = self.words.say(told if problem.is_personal else problem)
        self.store.history.add({"run": self.id, "status": "failed", "exit_code": exit_code(error), "message": message})
        day = self.series.days.setdefault(self.date, Day())
        day.update(Day(status="failed", attempt=self.id, problem=told.stored()))
        self._show()
        if self.targets and not isinstance(error, KeyboardInterrupt):
            notice = notices.of_failure(self.draft, error, self.store.history.log_of(self.id))
            self._deliver(notice, day.setdefault("failure_sent", []))

    def _record(self, outcome: Outcome, seconds: float) -> None:
        rows, result, code = outcome.manifest["rows"], outcome.manifest["run"]["id"], outcome.exit_code
        entry = Entry(run=self.id, status=outcome.status, exit_code=code, seconds=seconds, rows=rows, result=result)
        for group, problem in outcome.stored.failed.items():
            if group in outcome.withheld_groups:
                entry["unnamed_groups"] = entry.get("unnamed_groups", 0) + 1
            else:
                entry.setdefault("failed_groups", []).append(group)
                self.log(Message("run.group_failed", name=group, problem=problem))
        if outcome.alerts:
            entry["alerts"] = len(outcome.alerts)
        for notice in (*outcome.notices, *(Message("trends.alert", text=text) for text in outcome.alerts)):
            self.log(notice)
        status = Message(f"status.{outcome.status}")
        self.log(Message("log.ended", status=status, code=code, seconds=seconds, rows=sum(rows.values()), run=result))
        self.store.history.add(entry)


def _loggable(error: BaseException, draft: Draft) -> Message:
    if isinstance(error, KeyboardInterrupt):
        return message_of(error)
    if draft.anonymize:
        return Message("log.withheld", kind=type(error).__name__)
    is_expected = isinstance(error, MvreportError | OSError)
    return message_of(error) if is_expected else verbatim("".join(traceback.format_exception(error)))
