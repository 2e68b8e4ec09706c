"""Tells people how a run ended, through Apprise. An address is a secret, and a message's text names no individual."""

import shutil
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from mvreport.core.errors import DataError, MvreportError, PipelineError, exit_code, import_extra, message_of
from mvreport.core.message import Message
from mvreport.core.words import Words
from mvreport.pipeline.draft import Draft
from mvreport.running.publishing import Outcome
from mvreport.running.trends.timeline import digest
from mvreport.sources import secrets
from mvreport.store.locales import words_of

# Errors about a file or a query as a whole. Any other error in the data may quote a cell.
_QUOTING_NO_CELL = (
    "file.absent", "file.empty", "file.denied", "file.changed", "file.no_model", "file.no_parquet", "file.password",
    "fetch.query_empty", "fetch.no_remote_file", "cells.all_filtered",
)  # fmt: skip


@dataclass(frozen=True)
class Target:
    number: int  # its place under `notify`, by which errors name it
    url: str
    when: Collection[str]
    attach: Collection[str]


@dataclass(frozen=True)
class Notice:
    kind: Literal["success", "warning", "failure"]  # as Apprise names them
    occasions: Collection[str]
    title: str
    body: str
    whereabouts: str  # of the report or the log. It differs between runs that say the same
    outcome: Outcome | None = None


def targets_of(draft: Draft) -> list[Target]:
    """Read from the pipeline as typed, since one that has a mistake must still tell of its failure."""

    def several(value: Any) -> list[Any]:
        return value if isinstance(value, list) else [value]

    entries = [{"url": own} if isinstance(own, str) else own for own in several(draft.data.get("notify", []))]
    return [
        Target(number, own["url"], several(own.get("when", ["alert", "failure"])), several(own.get("attach", [])))
        for number, own in enumerate(entries, 1)
        if isinstance(own, dict) and isinstance(own.get("url"), str)
    ]


def of_outcome(outcome: Outcome, date: str) -> Notice:
    brief, t = outcome.brief, words_of(outcome.folder, outcome.manifest["pipeline"]["language"][0])
    title, occasions = _dated(brief["title"], date, t), []
    if outcome.manifest["run"]["date"] == date:  # otherwise they were told under that date
        if brief["alerts"]:
            title = t("notify.title_alert", title=title, count=len(brief["alerts"]))
            occasions.append("alert")
        if outcome.stored.failed:
            occasions.append("failure")
    where = t("run.report", path=str(outcome.folder / "report.html"))
    return Notice("warning" if occasions else "success", occasions, title, _body(outcome, date, t), where, outcome)


def _body(outcome: Outcome, date: str, t: Words) -> str:
    brief, own_date, preface = outcome.brief, outcome.manifest["run"]["date"], []
    if outcome.is_backfill:
        preface.append(t("notify.backfill", date=date))
    if own_date != date:
        preface.append(t("notify.unchanged", date=own_date))
    if failed := len(outcome.stored.failed):
        preface.append(t("notify.partial", count=failed))
    conclusions = [t("notify.item", text=text) for text in brief["conclusions"]]
    if brief["withheld"]:
        conclusions.append(t("landing.withheld", count=brief["withheld"]))
    parts = {
        "": preface,
        t("landing.alerts"): [t("notify.item", text=text) for text in brief["alerts"]],
        t("page.conclusions"): conclusions,
        t("notify.figures"): [t("notify.figure", label=a, value=b, note=c) for a, b, c in brief["figures"]],
    }
    return "\n\n".join("\n".join([heading, *lines]).strip() for heading, lines in parts.items() if lines)


def of_failure(draft: Draft, problem: Message, log: Path) -> Notice:
    t, typed = Words(draft.language), draft.data.get("title")
    own = t.own(typed) if typed and isinstance(typed, str | dict) else Path(draft.name).name
    title = t("notify.title_failed", title=_dated(str(own), draft.parameters["date"], t))
    return Notice("failure", ["failure"], title, t("notify.failed", problem=problem), t("notify.log", path=str(log)))


def _dated(title: str, date: str, t: Words) -> str:
    title = " ".join(title.split())
    return title if date in title else t("notify.title", title=title, date=date)


def tellable(error: BaseException, draft: Draft) -> Message:
    """A failure in words that are known to name nobody. The log has the rest."""
    message, code = message_of(error), exit_code(error)
    if isinstance(error, KeyboardInterrupt):
        return message
    if code == PipelineError.exit_code:
        return Message("failure.pipeline")
    if code == DataError.exit_code:
        is_safe = message.key in _QUOTING_NO_CELL and not message.is_personal and not draft.anonymize
        if message.key == "file.absent":  # its advice names another file, which for a late one is no help
            message = Message(message.key, file=message.values["file"], advice="")
        return message if is_safe else Message("failure.checks" if message.key == "checks.failed" else "failure.data")
    return Message("failure.bug" if code == 1 else "failure.system")


def due(targets: Sequence[Target], notice: Notice, sent: Collection[str]) -> Iterator[tuple[Target, str]]:
    """Those who want this notice and have not had it, each with the mark of its delivery."""
    inputs = [entry["sha256"] for entry in notice.outcome.manifest["inputs"]] if notice.outcome else []
    seen: list[str] = []
    for target in targets:
        seen.append(address := secrets.mask(target.url))
        mark = digest(address, seen.count(address), notice.kind, inputs, _news(notice))
        if any(when == "always" or when in notice.occasions for when in target.when) and mark not in sent:
            yield target, mark


def _news(notice: Notice) -> object:
    """A run that is only repeated compares itself otherwise, and may be worded otherwise, but has nothing new."""
    if not notice.outcome:
        return notice.body
    return notice.outcome.alerts, notice.outcome.manifest["pipeline"]["stages"], notice.outcome.manifest["rows"]


def check(draft: Draft) -> None:
    """Nothing is sent."""
    for target in targets_of(draft):
        _client(target)


def send(target: Target, notice: Notice, work: Path) -> Message | None:
    """Returns what went wrong. The library's own words are never passed on, since they quote the address."""
    try:
        client = _client(target)
        files = _attachments(notice.outcome, target.attach, work) if notice.outcome else []
        body = f"{notice.body}\n\n{notice.whereabouts}"
        if client.notify(body, notice.title, notice.kind, "text", attach=[file.as_uri() for file in files] or None):
            return None
        reason = Message("notify.refused")
    except (MvreportError, OSError) as error:
        reason = message_of(error)
    return Message("notify.undelivered" if notice.outcome else "notify.untold", number=target.number, reason=reason)


def _client(target: Target) -> Any:
    apprise = import_extra("apprise", "notify")
    client = apprise.Apprise(asset=apprise.AppriseAsset(app_id="mvreport", app_desc="mvreport", app_url=""))
    if not client.add(secrets.reveal(target.url)):
        raise PipelineError(Message("notify.bad_url", number=target.number))
    return client


def _attachments(outcome: Outcome, formats: Collection[str], work: Path) -> list[Path]:
    """Named by their date. Where the index of a split run has no file of a format, its groups' are sent."""
    stem, files = f"report-{outcome.manifest['run']['date']}", []
    groups = {f"{stem}-{group.folder.name}": group.folder for group in outcome.stored.groups.values()}
    for ending in formats:
        folders = {stem: outcome.folder} if (outcome.folder / f"report.{ending}").is_file() else groups
        for name, folder in folders.items():
            files.append(shutil.copyfile(folder / f"report.{ending}", work.absolute() / f"{name}.{ending}"))
    return files
