"""`mvreport history`: every attempt as a line of a table."""

from collections.abc import Iterator

from mvreport.core.message import Message, verbatim
from mvreport.core.names import width_of
from mvreport.core.words import Words
from mvreport.store.history import Entry
from mvreport.store.runs import Store

_WIDTHS = (25, 12, 12, 6, 0)


def table(store: Store, words: Words) -> Iterator[str]:
    if not (entries := store.history.entries()):
        yield words.say(Message("history.empty", folder=str(store.root)))
        return
    current = store.latest.run_id()
    yield _line([words(f"history.{heading}") for heading in ("run", "date", "status", "exit", "details")])
    for entry in entries:
        status, details = words(f"status.{entry['status']}"), words.say(_details(entry, store, current))
        yield _line([entry["run"], entry.get("date", ""), status, str(entry.get("exit_code", "")), details])


def _details(entry: Entry, store: Store, current: str | None) -> Message:
    match entry["status"]:
        case "unfinished":
            return Message("history.unfinished")
        case "unchanged":
            return Message("history.unchanged", run=entry.get("result"))
        case "failed":
            return verbatim(" ".join(entry.get("message", "").split())[:160])
    details = Message("history.rows", rows=sum(entry.get("rows", {}).values()))
    if "failed_groups" in entry:
        details = Message("history.failed_groups", details=details, names=entry["failed_groups"])
    if "unnamed_groups" in entry:
        details = Message("history.unnamed_groups", details=details, count=entry["unnamed_groups"])
    if "alerts" in entry:
        details = Message("history.alerts", details=details, count=entry["alerts"])
    if entry["run"] == current:
        return Message("history.latest", details=details)
    return details if (store.runs / entry["run"]).exists() else Message("history.removed", details=details)


def _line(cells: list[str]) -> str:
    return "".join(cell + " " * (width - width_of(cell)) for cell, width in zip(cells, _WIDTHS, strict=True))
