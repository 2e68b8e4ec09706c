"""One attempt at a run, from its lock to its record.

An unchanged re-run must answer in a fraction of a second, so everything heavy is imported where it is first needed.
"""

import datetime
import shutil
import tempfile
import time
import traceback
from collections.abc import Mapping
from pathlib import Path

from mvreport.core.errors import MvreportError, SystemFailure, exit_code, message_of
from mvreport.core.message import Message, verbatim
from mvreport.core.words import Words
from mvreport.pipeline.draft import Draft
from mvreport.running.job import Job
from mvreport.running.publishing import Outcome, Publication
from mvreport.store.history import Entry
from mvreport.store.runs import Store
from mvreport.store.stored import Stored


def run(draft: Draft, frames: Mapping[str, object], force: bool = False, progress: bool = False) -> Outcome:
    store = Store(draft.output)
    with draft.speaking():
        try:
            with store.locked():
                return _recorded(Job(draft, frames, store.work, progress), store, force)
        except OSError as error:
            raise SystemFailure(Message("run.unfinished", reason=message_of(error))) from error


def check(draft: Draft) -> Stored:
    """Compute all that a run would, in a temporary folder. Of the results, only their contents are left to read."""
    with draft.speaking(), tempfile.TemporaryDirectory() as work:
        job = Job(draft, {}, Path(work))
        job.find_inputs()
        stored = Stored(job.analyse())
        assert stored.contents  # read while it exists
        return stored


def _recorded(job: Job, store: Store, force: bool) -> Outcome:
    now, start, words = datetime.datetime.now(datetime.UTC), time.monotonic(), Words(job.draft.language)
    run_id, started, date = store.new_id(now), f"{now:%Y-%m-%dT%H:%M:%SZ}", job.draft.parameters["date"]

    def log(message: Message) -> None:
        store.history.log(run_id, words.say(message))

    store.history.add({"run": run_id, "status": "unfinished", "started": started, "date": date})
    log(Message("log.started", pipeline=job.draft.name, date=date))
    try:
        outcome = Publication(job, store, force, log).publish(run_id, started)
    except BaseException as error:
        store.history.barred = job.barred(store.root)
        shutil.rmtree(store.work, ignore_errors=True)  # on a full disk, this makes room for the record
        problem = _loggable(error, job.draft)
        log(Message("log.failed", problem=problem))
        store.history.add(
            {"run": run_id, "status": "failed", "exit_code": exit_code(error), "message": words.say(problem)}
        )
        raise
    seconds, rows, result = round(time.monotonic() - start, 2), outcome.manifest["rows"], outcome.manifest["run"]["id"]
    entry = Entry(
        run=run_id, status=outcome.status, exit_code=outcome.exit_code, seconds=seconds, rows=rows, result=result
    )
    for group, problem in outcome.stored.failed.items():
        entry.setdefault("failed_groups", []).append(group)
        log(Message("run.group_failed", name=group, problem=problem))
    for notice in outcome.notices:
        log(notice)
    log(
        Message(
            "log.ended",
            status=Message(f"status.{outcome.status}"),
            code=outcome.exit_code,
            seconds=seconds,
            rows=sum(rows.values()),
            run=result,
        )
    )
    store.history.add(entry)
    return outcome


def _loggable(error: BaseException, draft: Draft) -> Message:
    if isinstance(error, KeyboardInterrupt):
        return message_of(error)
    if draft.anonymize:
        return Message("log.withheld", kind=type(error).__name__)
    is_expected = isinstance(error, MvreportError | OSError)
    return message_of(error) if is_expected else verbatim("".join(traceback.format_exception(error)))
