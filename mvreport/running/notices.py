"""What people are told of how a run ended. A notice's text names no individual."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mvreport.core.errors import DataError, PipelineError, exit_code, message_of
from mvreport.core.message import Message
from mvreport.core.words import Words
from mvreport.pipeline.draft import Draft
from mvreport.running.publishing import Outcome
from mvreport.running.trends.timeline import digest
from mvreport.store.locales import words_of
from mvreport.store.trends import count_alerts

MOST_IN_TITLE = 120  # characters of an alert. Some services refuse a title of more than 250
# Errors about a file or a query as a whole. Any other error in the data may quote a cell.
_QUOTING_NO_CELL = (
    "file.absent", "file.empty", "file.denied", "file.changed", "file.no_model", "file.no_parquet", "file.password",
    "fetch.query_empty", "fetch.no_remote_file", "cells.all_filtered",
)  # fmt: skip


@dataclass(frozen=True)
class Notice:
    kind: Literal["success", "warning", "failure"]  # as Apprise names them
    occasions: Collection[str]
    title: str
    text: str
    news: str  # a digest of what it tells. A repeated run may be worded otherwise, but has the same news
    outcome: Outcome | None = None
    text_without_files: str = ""

    def attachments(self, formats: Collection[str]) -> dict[str, Path]:
        """The reports, by names that hold their date. A format that a split run's index lacks is its groups'."""
        if not self.outcome:
            return {}
        run, stem = self.outcome.stored, f"report-{self.outcome.manifest['run']['date']}"
        groups = {
            f"{stem}-{f'({number})' if name in self.outcome.withheld_groups else group.folder.name}": group.folder
            for number, (name, group) in enumerate(run.groups.items() if formats else [], 1)
        }
        files: dict[str, Path] = {}
        for ending in formats:
            folders = {stem: run.folder} if (run.folder / f"report.{ending}").is_file() else groups
            files |= {f"{name}.{ending}": folder / f"report.{ending}" for name, folder in folders.items()}
        return files

    def undelivered(self, number: int, reason: Message) -> Message:
        return Message("notify.undelivered" if self.outcome else "notify.untold", number=number, reason=reason)


def of_outcome(outcome: Outcome, date: str, told_moves: Collection[str]) -> Notice:
    """A jump or a drift among the `told_moves` of the date before is no occasion for another notice."""
    brief, described = outcome.brief, outcome.manifest
    t = words_of(outcome.folder, described["pipeline"]["language"][0])
    title, occasions = _dated(brief["title"], date, t), []
    if described["run"]["date"] == date:  # otherwise they were told under that date
        if brief["alerts"]:
            first = " ".join(brief["alerts"][0].split())
            first = first if len(first) <= MOST_IN_TITLE else f"{first[: MOST_IN_TITLE - 1]}…"
            title = t("notify.title_alert", title=title, count=len(brief["alerts"]), first=first)
            occasions += ["alert"] if _has_new_alert(outcome, told_moves) else []
        if outcome.stored.failed:
            occasions.append("failure")
    text = f"{_body(outcome, date, t)}\n\n{t('run.report', path=str(outcome.folder / 'report.html'))}"
    inputs = [entry["sha256"] for entry in described["inputs"]]
    news = digest(occasions, inputs, outcome.alerts, described["pipeline"]["stages"], described["rows"])
    kind: Literal["warning", "success"] = "warning" if occasions else "success"
    return Notice(kind, occasions, title, text, news, outcome, f"{text}\n{t('notify.no_files')}")


def moves_of(outcome: Outcome) -> dict[str, bool]:
    """Each jump or drift, by a digest of its figure and direction → whether it began before this date."""
    moves = {}
    for part in outcome.stored.with_groups():
        for track in part.trends["tracks"] if part.trends else []:
            if (signal := track["signal"]) and signal["kind"] in ("jump", "drift"):
                figure = [part.folder.relative_to(outcome.folder).parts, track["stage"], track["kind"], track["name"]]
                is_up = (track["values"][-1] or 0) > signal["origin"]
                moves[digest(figure, is_up)] = signal["since"] < len(track["values"]) - 1
    return moves


def _has_new_alert(outcome: Outcome, told_moves: Collection[str]) -> bool:
    old = [move for move, is_ongoing in moves_of(outcome).items() if is_ongoing and move in told_moves]
    return len(old) < sum(count_alerts(part.trends) for part in outcome.stored.with_groups())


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


def of_failure(draft: Draft, error: BaseException, log: Path) -> Notice:
    t, typed = Words(draft.language), draft.data.get("title")
    own = t.own(typed) if typed and isinstance(typed, str | dict) else Path(draft.name).name
    title = t("notify.title_failed", title=_dated(str(own), draft.parameters["date"], t))
    text = f"{t('notify.failed', problem=tellable(error, draft))}\n\n{t('notify.log', path=str(log))}"
    return Notice("failure", ["failure"], title, text, digest(t.say(message_of(error))))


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
