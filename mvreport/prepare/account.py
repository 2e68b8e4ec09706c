"""How a dataset was read and where every row went: the record that a run stores, and what is said of it."""

from typing import Literal, NotRequired, TypedDict

from mvreport.core.message import Message, Person
from mvreport.prepare.about import About
from mvreport.prepare.entries import READINGS, Adjustment, Combination, Join, Marker, Merged, Rating, Treatment
from mvreport.sources import account as files
from mvreport.sources.account import FileAccount

MOST_FILES_TOLD = 10
MOST_GROUPS_TOLD = 12
Reason = Literal[
    "identifier",
    "date",
    "running",
    "total",
    "category",
    "declared",
    "empty",
    "text",
    "unnamed",
    "varies",
    "elective",
    "made",
    "copy",
    "weight",
]


class Account(TypedDict):
    files: list[FileAccount]
    id: str | None
    rows: int
    skipped: dict[str, int]  # by reason
    used: int
    left_out_columns: dict[str, Reason]  # of the default selection
    percent_columns: list[str]
    joins: NotRequired[list[Join]]
    columns: NotRequired[dict[str, About]]
    treatments: NotRequired[list[Treatment]]
    merged: NotRequired[list[Merged]]
    markers: NotRequired[list[Marker]]
    combine: NotRequired[Combination]
    ratings: NotRequired[list[Rating]]
    adjustments: NotRequired[list[Adjustment]]
    runs: NotRequired[dict[str, list[str]]]  # see `Binder.runs`
    weights: NotRequired[str]
    apart: NotRequired[list[str]]  # columns in use, of which no row has more than one


def paragraphs(account: Account) -> list[list[Message]]:
    """The data section of a report, as paragraphs of sentences."""
    told = [[files.how_it_was_read(file), *files.notices(file)] for file in account["files"][:MOST_FILES_TOLD]]
    if more := account["files"][MOST_FILES_TOLD:]:
        told.append([Message("data.more_files", count=len(more))])
    told.append([*_rows(account), *_weights(account)])
    if account["percent_columns"]:
        told.append([Message("data.percent", columns=account["percent_columns"])])
    told += [_cells(account), _declared(account), _categories(account)]
    told += [[*_rating(rating), *_panels(rating, account)] for rating in account.get("ratings", [])]
    told += map(_join, account.get("joins", []))
    told += [[_made(done), *_undefined(done)] for done in _treated(account, "formula", "one_of")]
    told += map(_adjustment, account.get("adjustments", []))
    told += [[sentence] for sentence in _columns(account)]
    return [paragraph for paragraph in told if paragraph]


def notices(account: Account) -> list[Message]:
    """What `run` and `check` print: all that was decided without being asked."""
    said = [notice for file in account["files"] for notice in files.notices(file)]
    said += [*_weights(account), *_cells(account), *_categories(account)]
    said += [notice for join in account.get("joins", []) for notice in _join(join)]
    said += [notice for done in _treated(account, "formula") for notice in _undefined(done)]
    said += [notice for rating in account.get("ratings", []) for notice in _panels(rating, account)]
    return [*said, *_columns(account)]


def without_people(account: Account) -> Account:
    """The account without the cells and names that it quotes, for an anonymised run or a bundle without data."""
    safe = account.copy()
    safe["files"] = list(map(files.without_people, account["files"]))
    if "treatments" in account:
        quotes = ("values", "renamed")
        safe["treatments"] = [{**t, "detail": []} if t["what"] in quotes else t for t in account["treatments"]]
    if "merged" in account:
        safe["merged"] = [{**merged, "spellings": []} for merged in account["merged"]]
    if "ratings" in account:
        safe["ratings"] = [{**rating, "raters": []} for rating in account["ratings"]]
    if "adjustments" in account:
        safe["adjustments"] = [{**adjustment, "groups": []} for adjustment in account["adjustments"]]
    return safe


def _rows(account: Account) -> list[Message]:
    skipped = {reason: count for reason, count in account["skipped"].items() if reason != "combined"}
    reasons = [Message(f"data.skipped_{reason}", count=count) for reason, count in skipped.items()]
    if combine := account.get("combine"):
        how = Message(f"data.combined_{combine['how']}", **combine)
        return [Message("data.gave", rows=account["rows"], used=account["used"]), *reasons, how] if reasons else [how]
    if not skipped:
        return [Message("data.all_used", rows=account["rows"])]
    return [Message("data.used", rows=account["rows"], used=account["used"]), *reasons]


def _weights(account: Account) -> list[Message]:
    return [Message("data.weights", column=account["weights"])] if "weights" in account else []


def _join(join: Join) -> list[Message]:
    respelt = [Message("data.join_respelt", count=join["respelt"])] if "respelt" in join else []
    return [Message("data.join", **join), *respelt]


def _treated(account: Account, *kinds: str) -> list[Treatment]:
    return [done for done in account.get("treatments", []) if done["what"] in kinds]


def _alike(account: Account, what: str) -> list[tuple[list[str], list[str]]]:
    """The columns that were treated alike, with the detail that they share. A survey has dozens."""
    columns: dict[tuple[str, ...], list[str]] = {}
    for done in _treated(account, what):
        columns.setdefault(tuple(done["detail"]), []).append(done["column"])
    return [(names, list(detail)) for detail, names in columns.items()]


def _cells(account: Account) -> list[Message]:
    return [
        Message(f"data.read_{what}", columns=columns, units=detail)
        for what in ("answers", "seconds", "converted")
        for columns, detail in _alike(account, what)
    ]


def _declared(account: Account) -> list[Message]:
    said = [
        Message(f"data.{what}" if pairs else f"data.{what}_unsaid", columns=columns, pairs=[*map(_pair, pairs)])
        for what in ("values", "renamed")
        for columns, pairs in _alike(account, what)
    ]
    for option in dict.fromkeys(done["what"] for done in column_steps(account)):
        key = "data.reversed" if option == "reverse" else f"data.{option}"
        said += [
            Message(key, columns=columns, setting=setting, low=setting[0], high=setting[-1])
            for columns, setting in _alike(account, option)
        ]
    return said


def _pair(stored: str) -> Message:
    """A cell and what it became, with words for a blank and for the pipeline's `missing`."""
    cell, _, target = stored.rpartition(" → ")
    return Message(
        "data.pair",
        cell=Message("data.blank_cell") if cell == "“”" else Person(cell),
        target=Message("data.no_value") if target == "missing" else Person(target),
    )


def column_steps(account: Account) -> list[Treatment]:
    return [done for done in account.get("treatments", []) if done["what"] not in (*READINGS, "formula", "one_of")]


def _categories(account: Account) -> list[Message]:
    markers = [
        Message("data.marker_kept" if marker["kept"] else "data.marker_missing", **marker)
        for marker in account.get("markers", [])
    ]
    return [*map(_merged, account.get("merged", [])), *markers]


def _merged(merged: Merged) -> Message:
    column, count = merged["column"], merged["count"]
    levels = [
        Message("data.same", others=[*map(Person, rest)], kept=Person(kept)) for kept, *rest in merged["spellings"]
    ]
    if not levels:
        return Message("data.merged_unsaid", column=column, count=count)
    more = [Message("data.same_more", count=count - len(levels))] if count > len(levels) else []
    return Message("data.merged", column=column, count=count, levels=[*levels, *more])


def _made(done: Treatment) -> Message:
    if done["what"] == "one_of":
        return Message("data.one_of", column=done["column"], parts=done["detail"])
    key = "data.formula_without" if "struck_out" in done else "data.formula"
    return Message(key, column=done["column"], formula=done["detail"][0], struck_out=done.get("struck_out"))


def _undefined(done: Treatment) -> list[Message]:
    count = done.get("undefined")
    return [Message("data.undefined", column=done["column"], count=count)] if count else []


def _rating(rating: Rating) -> list[Message]:
    if rating["reliability"] is None:
        return []
    reliability = f"{rating['reliability']:.2f}"
    rated = Message("data.rated", column=rating["column"], count=rating["count"], reliability=reliability)
    if not rating["raters"]:
        return [rated]
    ordered = sorted(rating["raters"], key=lambda rater: rater["harshness"])
    kind, harsh = ordered[0], ordered[-1]
    if harsh["harshness"] <= 0:
        return [rated, Message("data.raters_alike")]
    names = {"harsh": Person(harsh["name"]), "kind": Person(kind["name"])}
    return [rated, Message("data.harshest", **names, added=harsh["harshness"], taken=abs(kind["harshness"]))]


def _panels(rating: Rating, account: Account) -> list[Message]:
    column = rating["column"]
    if any(done["column"] == column and done["within"] for done in account.get("adjustments", [])):
        return []
    if rating["reliability"] is None:
        return [Message("data.raters_apart", column=column, by=rating["by"])]
    return [Message("data.panels", column=column, panels=rating["panels"])] if rating["panels"] > 1 else []


def _adjustment(done: Adjustment) -> list[Message]:
    groups = Message("data.groups_of", column=done["within"]) if done["within"] else Message("data.subjects")
    said = [
        Message(f"data.adjusted_{done['method']}", column=done["column"], groups=groups),
        Message("data.equally_able"),
    ]
    figures = [
        Message(
            f"data.group_{done['method']}",
            name=Person(" / ".join(filter(None, [g["subject"], g["level"]])) or done["column"]),
            n=g["n"],
            mean=g["mean"],
            sd=g["sd"],
            median=g["median"],
        )
        for g in done["groups"]
    ]
    return [*said, Message("data.before", groups=figures)] if 0 < len(figures) <= MOST_GROUPS_TOLD else said


def _columns(account: Account) -> list[Message]:
    left_out = account["left_out_columns"]
    said = [
        Message(f"data.column_{reason}", columns=[name for name in left_out if left_out[name] == reason])
        for reason in sorted(set(left_out.values()))
    ]
    return [*said, propose_one_of(apart)] if (apart := account.get("apart")) else said


def propose_one_of(columns: list[str]) -> Message:
    return Message("data.apart", columns=columns, names=", ".join(columns))
