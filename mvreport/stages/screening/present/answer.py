"""What a screening offers the first screen: its conclusions, its key figures, and who is proposed."""

from mvreport.core.message import Finding, Person
from mvreport.core.numbers import number
from mvreport.document.sections import KeyFigure
from mvreport.document.tables import Link, Table
from mvreport.stages.screening.present import checks
from mvreport.stages.screening.present.lists import filled, names
from mvreport.stages.screening.present.role import Record, ShownRole
from mvreport.stages.screening.records import PROPOSED, TIED, Stored

MOST_NAMES, LEAST_NAMES = 36, 6  # in one column of the table, and in one of its cells
NEXT_IN_LINE = 3
_FIGURES = {
    "results": {"count": "int"},
    "results_total": {"count": "int", "mean": "f1"},
    **{key: {"n": "int", "present_r": "f2", "held_out_r": "f2"} for key in ("points_better", "points_kept")},
}
_COLUMNS = (PROPOSED, "proposed_clear", "proposed_borderline", TIED, "just_missed")


def conclusions(stored: Stored, is_past: bool) -> list[Finding]:
    """The answer; its cautions, and then the checks'; whose marks to check; and the rest.

    Once performance is known, the selection is past, and the answer is what it teaches.
    """
    leading = [found for found in stored.findings if found.lead] + [*checks.panel_cautions(stored)]
    if is_past:
        leading = [found for found in leading if checks.is_check(found) and found.key != "screening.valid"]
        leading.sort(key=lambda found: not found.key.startswith(("screening.points_better", "screening.points_kept")))
    unsure = [found for found in leading if found.key in ("screening.rates_watch", "screening.rates_few")]
    has_news = any(found.key.startswith(checks.FAIRNESS) and found not in unsure for found in leading)
    leading = [found for found in leading if found not in unsure[0 if has_news else 1 :]]  # "too few to tell" gives way
    order = sorted(leading[1:], key=lambda found: (found.severity != "warning", found.key.startswith(checks.FAIRNESS)))
    return [*leading[:1], *order]


def proposed(stored: Stored) -> int:
    return stored.summary["people_proposed"] or stored.summary["proposed"]


def clear(stored: Stored) -> int | None:
    """How many of the proposed people are clear, where one figure can tell it."""
    roles = list(zip(stored.view["roles"], stored.sheet("roles").records, strict=True))
    is_each_once = stored.summary["people_proposed"] == stored.summary["proposed"]
    if is_each_once and proposed(stored) and all(view["shows_statuses"] for view, row in roles if row["proposed"]):
        return int(sum(row["clear"] for _, row in roles))
    return None


def figures(stored: Stored) -> list[KeyFigure]:
    t, summary = stored.words, stored.summary
    counts = {"screening.survivors" if stored.options.get("from") else "screening.applicants": summary["n"]}
    counts |= {"column.seats": summary["seats"]} if all(stored.sheet("roles").column("seats")) else {}
    found = [KeyFigure(t(key), number(count, "int")) for key, count in counts.items()]
    note = t("screening.and_tied", count=tied) if (tied := summary["people_tied"]) else ""
    found.append(KeyFigure(t("column.proposed"), number(proposed(stored), "int"), note))
    if (count := clear(stored)) is not None:
        found.append(KeyFigure(t("screening.of_them_clear"), number(count, "int")))
    return found


def figures_of(stored: Stored, found: list[Finding]) -> list[KeyFigure]:
    """Where the answer is no proposal: the figures of a lone role's first conclusion."""
    specs = (
        _FIGURES.get(found[0].key.removeprefix("screening."), {}) if found and len(stored.view["roles"]) == 1 else {}
    )
    return [
        KeyFigure(stored.words(f"screening.figure_{key}"), stored.words.format(found[0].values[key], spec))
        for key, spec in specs.items()
    ]


def glance(role: ShownRole) -> Record:
    """A role's row of the table of who is proposed."""
    stored, counts = role.stored, role.standings
    most = max(MOST_NAMES // len(stored.view["roles"]), LEAST_NAMES)
    row: Record = {"role": Link(stored.words.name(role.name), f"#{role.anchor}")}
    for key in _COLUMNS[:-1]:
        row[key] = names(stored, [own["applicant"] for own in role.rows if own["standing"] == key], counts[key], most)
    # Without statuses, nobody is borderline, and the next in line are the ones to look at.
    kinds = ["reserve"] if counts["reserve"] else ["just_missed", "not_proposed"]
    waiting = [own["applicant"] for own in role.rows if own["standing"] in kinds]
    if count := counts["reserve"]:
        who, others = names(stored, waiting[:count], count), counts["just_missed"]
        key = "screening.reserves_and" if others else "screening.reserves"
        return row | {"just_missed": Person(stored.words(key, who=who, count=count, others=others))}
    count = counts["just_missed"] if role.view["shows_statuses"] else len(waiting[:NEXT_IN_LINE])
    return row | {"just_missed": names(stored, waiting[:count], count, NEXT_IN_LINE)}


def table(stored: Stored, rows: list[Record]) -> Table | None:
    has_statuses = any(row["proposed_clear"] or row["proposed_borderline"] for row in rows)
    note = stored.words("screening.statuses_note", confidence=stored.summary["confidence"]) if has_statuses else ""
    columns = {"role": stored.column("role")} | {key: stored.column(f"glance_{key}", "prose") for key in _COLUMNS}
    return filled(stored, stored.words("screening.proposal"), columns, rows, note)
