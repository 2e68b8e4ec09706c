"""How a dataset was read and where every row went: the record that a run stores, and what is said of it."""

from typing import NotRequired, TypedDict

from mvreport.core.message import Message
from mvreport.prepare.about import About
from mvreport.sources import account as files
from mvreport.sources.account import FileAccount

MOST_FILES_TOLD = 10


class Join(TypedDict):
    dataset: str
    matched: int
    unmatched: int
    unused: int


class Account(TypedDict):
    files: list[FileAccount]
    id: str | None
    rows: int
    skipped: dict[str, int]  # by reason
    used: int
    left_out_columns: dict[str, str]  # of the default selection → why
    percent_columns: list[str]
    join: NotRequired[Join]
    columns: NotRequired[dict[str, About]]


def paragraphs(account: Account) -> list[list[Message]]:
    """The data section of a report, as paragraphs of sentences."""
    told = [[files.how_it_was_read(file), *files.notices(file)] for file in account["files"][:MOST_FILES_TOLD]]
    if more := account["files"][MOST_FILES_TOLD:]:
        told.append([Message("data.more_files", count=len(more))])
    told.append(_rows(account))
    if join := account.get("join"):
        told.append([Message("data.join", **join)])
    told += [[sentence] for sentence in _columns(account)]
    if account["percent_columns"]:
        told.append([Message("data.percent", columns=account["percent_columns"])])
    return told


def notices(account: Account) -> list[Message]:
    """What `run` and `check` print: all that was decided without being asked."""
    return [*(notice for file in account["files"] for notice in files.notices(file)), *_columns(account)]


def without_people(account: Account) -> Account:
    """For an anonymised run, and a bundle without data."""
    return {**account, "files": list(map(files.without_people, account["files"]))}


def _rows(account: Account) -> list[Message]:
    if not account["skipped"]:
        return [Message("data.all_used", rows=account["rows"])]
    skipped = [Message(f"data.skipped_{reason}", count=count) for reason, count in account["skipped"].items()]
    return [Message("data.used", rows=account["rows"], used=account["used"]), *skipped]


def _columns(account: Account) -> list[Message]:
    left_out = account["left_out_columns"]
    return [
        Message(f"data.column_{reason}", columns=[name for name in left_out if left_out[name] == reason])
        for reason in sorted(set(left_out.values()))
    ]
