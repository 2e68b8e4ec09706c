"""The section of a `screening` stage: the answer, a part for each role, the checks, and the method."""

from dataclasses import replace
from functools import partial

import pyarrow.parquet as pq
import yaml

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import number
from mvreport.document.blocks import Block, Code, Paragraph, Row
from mvreport.document.sections import Attachment, KeyFigure, Section
from mvreport.document.tables import Cell, Column, Export, Link, Table, Tag
from mvreport.stages.screening.present import checks, feedback
from mvreport.stages.screening.present.reasons import reasons
from mvreport.stages.screening.present.role import ShownRole
from mvreport.stages.screening.present.role_part import role_part
from mvreport.stages.screening.records import PROPOSED, RESERVE, TIED, Stored
from mvreport.store import tables

MOST_NAMES = 20  # in a cell of the proposal at a glance
# The rows of that table, and their labels.
_KINDS = {"clear": "proposed_clear", "borderline": "proposed_borderline", PROPOSED: PROPOSED, TIED: TIED}
_STATUSES = ("absent", "below_minimum", "elsewhere", "out", "borderline", "clear")
_COUNTS = ("applied", *_STATUSES, PROPOSED, TIED, RESERVE)
FORMATS = {
    **dict.fromkeys((*_COUNTS, "seats", "rank", "other_rank", "people", "passed", "marked", "panel"), "int"),
    **dict.fromkeys(("applicant", "name", "across", "rater"), "text"),
    **dict.fromkeys(("role", "subject", "weakness"), "name"),
    **dict.fromkeys(("reason", "look_at"), "prose"),
    **dict.fromkeys(("status", "proposal", "step", "verdict", "error_basis", "error_source", "effect"), "value"),
    **dict.fromkeys(("p_above_cut", "p_ahead", "rate"), "pct"),
    **dict.fromkeys(("impact_ratio", "r", "ci_low", "ci_high", "sd_ratio", "corrected_r", "harshness"), "f2"),
    **dict.fromkeys(("hensachi", "mean_hensachi", "gap", "subject_gap"), "f1"),
    **dict.fromkeys(("score", "pass_mark"), "long"),
    "roles_within_seats": "int",
    "p": "p",
    "weights.*": "num",
}
_IN_DETAILS = ("screening.alpha", "screening.alpha_low", "screening.total")


def present(stored: Stored) -> Section:
    t, roles = stored.words, [ShownRole(stored, position) for position in range(len(stored.view["roles"]))]
    general = [f for f in stored.findings if "role" not in f.values and not checks.is_check(f)]
    answer = _answer(stored, roles)
    has_sheets = stored.options.get("feedback") and "applicants" in stored.row_tables
    blocks: list[Block] = [
        *stored.sentences(found for found in general if found.lead),
        Paragraph(_intro(stored), aside=True),
        *([answer] if answer and len(roles) > 1 else []),
        _counts(stored),
        *stored.sentences(found for found in general if not found.lead and found.key not in _IN_DETAILS),
        *([Paragraph(t("feedback.where", folder=stored.path("feedback")), aside=True)] if has_sheets else []),
        *map(role_part, roles),
        *checks.parts(stored),
        stored.details([*stored.sentences(found for found in general if found.key in _IN_DETAILS), *_method(stored)]),
    ]
    worded = Attachment(f"reasons{stored.suffix}.csv", lambda path: tables.write_rows_csv(path, reasons(stored)))
    return stored.section(
        blocks,
        priority=2 if stored.options.get("from") else 1,  # a later round has the last word
        conclusions=stored.sentences(_conclusions(stored)),
        figures=_figures(stored, roles),
        picture=next(filter(None, (role.chart for role in roles)), None),
        answer=answer,
        answer_told=_answer_told(stored, roles),
        footnote=t("screening.person_decides"),
        everyone_in=[stored.path(worded.name)] if "ranking" in stored.row_tables else [],
        exports=_exports(stored),
        rosters=stored.roster("ranking", ["role", "rank", "proposal", "status", "reason"], partial(reasons, stored)),
        attachments=[worded] if "ranking" in stored.row_tables else [],
        handouts=partial(feedback.sheets, stored) if has_sheets else None,
    )


def _conclusions(stored: Stored) -> list[Finding]:
    """The answer; its cautions, and then the checks'; the other checks; and last what the roles' parts tell anyway."""
    leading = [found for found in stored.findings if found.lead] + [*checks.panel_cautions(stored)]
    cautions = [found for found in leading[1:] if found.severity == "warning"]
    others = [found for found in leading[1:] if found.severity != "warning"]
    return [*leading[:1], *cautions, *sorted(others, key=lambda found: not checks.is_check(found))]


def _intro(stored: Stored) -> str:
    t, n, seats = stored.words, stored.summary["n"], stored.summary["seats"]
    told = [t("screening.intro", n=n, seats=seats) if seats else t("screening.intro_no_seats", n=n)]
    return t.format([*told, *([t("screening.later_round")] if stored.options.get("from") else [])], "sentences")


def _people_proposed(stored: Stored) -> int:
    return stored.summary["people_proposed"] or stored.summary["proposed"]


def _clear(stored: Stored, roles: list[ShownRole]) -> int | None:
    """How many of the proposed people are clear, where one figure can tell it."""
    is_each_once = stored.summary["people_proposed"] == stored.summary["proposed"]
    if not is_each_once or not all(role.shows_statuses for role in roles):
        return None
    return int(sum(role.counts["clear"] for role in roles))


def _figures(stored: Stored, roles: list[ShownRole]) -> list[KeyFigure]:
    t, summary = stored.words, stored.summary

    def figure(key: str, count: int, note: str = "") -> KeyFigure:
        return KeyFigure(t(key), number(count, "int"), note)

    figures = [figure("screening.survivors" if stored.options.get("from") else "screening.applicants", summary["n"])]
    if all(role.counts["seats"] for role in roles):
        figures.append(figure("column.seats", summary["seats"]))
    tied = summary["people_tied"]
    note = t("screening.and_tied", count=tied) if tied else ""
    figures.append(figure("column.proposed", _people_proposed(stored), note))
    if (clear := _clear(stored, roles)) is not None:
        figures.append(figure("screening.of_them_clear", clear))
    return figures


def _answer_told(stored: Stored, roles: list[ShownRole]) -> str:
    t, proposed, clear = stored.words, _people_proposed(stored), _clear(stored, roles)
    told = [t("screening.these_clear", count=proposed, clear=clear) if clear else t("screening.these", count=proposed)]
    if tied := stored.summary["people_tied"]:
        told.append(t("screening.these_tied", count=tied))
    return t.format(told, "sentences")


def _counts(stored: Stored) -> Table:
    t, roles, confidence = stored.words, stored.sheet("roles").records, stored.summary["confidence"]
    optional = ("seats", "pass_mark", "elsewhere", "tied", "reserve")
    hidden = {key for key in optional if not any(row.get(key) for row in roles)}
    bases = {row.get("error_basis") for row in roles}
    if bases == {"unknown"}:
        hidden, notes = hidden | {"out", "borderline", "clear"}, [t("screening.counts_absent")]
    else:
        notes = [t("screening.counts_note", confidence=confidence), t("screening.counts_absent")]
        notes += [t(f"screening.counts_{basis}") for basis in ("unknown", "bound") if basis in bases]
    keys = [key for key in ("role", "seats", "pass_mark", *_COUNTS) if key not in hidden]
    return stored.stored_table("roles", keys, t.format(notes, "sentences"))


def _answer(stored: Stored, roles: list[ShownRole]) -> Table | None:
    """Who is proposed for each role, by how safely."""
    if not stored.people or "shortlist" not in stored.row_tables:
        return None
    shortlist = pq.read_table(stored.row_tables["shortlist"], columns=["role", "proposal", "status"])
    counted = shortlist.group_by(["role", "proposal", "status"]).aggregate([([], "count_all")]).to_pylist()
    rows: list[list[Cell]] = []
    for role, people in zip(roles, stored.people["roles"], strict=True):
        own = [row for row in counted if row["role"] == role.name]
        for kind, label in _KINDS.items():
            if count := sum(row["count_all"] for row in own if _kind(role, row["proposal"], row["status"]) == kind):
                who = [
                    Person(row["who"]) for row in people["rows"] if _kind(role, row["proposal"], row["status"]) == kind
                ]
                link, tag = Link(stored.words.name(role.name), f"#{role.anchor}"), stored.words.label("value", label)
                rows.append([link, Tag(tag, kind), count, _names(stored, who, count)])
    columns = [*map(stored.column, ("role", "proposal", "people")), stored.column("applicant", "prose")]
    return Table(stored.words("screening.proposal"), columns, rows) if rows else None


def _kind(role: ShownRole, proposal: str | None, status: str) -> str | None:
    is_judged = proposal == PROPOSED and role.shows_statuses and status in ("clear", "borderline")
    return status if is_judged else proposal


def _names(stored: Stored, who: list[Person], count: int) -> Person | None:
    """`who` are those of the `count` whom the report lists."""
    if not who:
        return None
    if len(who) == count <= MOST_NAMES + 1:
        return Person(stored.words.format(who, "all"))
    who = who[:MOST_NAMES]
    return Person(stored.words("screening.more_people", who=who, count=count - len(who)))


def _method(stored: Stored) -> list[Block]:
    t, view = stored.words, stored.view
    error = Message.load(view["error_method"])
    rule = t.format([error, t("screening.method_rule", confidence=stored.summary["confidence"])], "sentences")
    blocks: list[Block] = [Paragraph(t("screening.method_hensachi")), Paragraph(rule)]
    if lacking := list(dict.fromkeys(name for role in view["roles"] for name in role["undeclared"])):
        figures = {**stored.options.get("reliability", {}), **dict.fromkeys(lacking, 0.8)}
        lines = yaml.safe_dump({"reliability": figures}, default_flow_style=None, allow_unicode=True, sort_keys=False)
        blocks += [Paragraph(t("screening.method_declare")), Code(lines.strip())]
    if len(view["roles"]) > 1:
        blocks.append(Paragraph(t("screening.method_assignment")))
    if "scoring" in stored.sheet_names:
        blocks.append(stored.stored_table("scoring", stored.sheet("scoring").columns, t("screening.scoring_note")))
    used = [index for index, row in enumerate(stored.sheet("weights").rows) if any(row[1:])]
    weights = replace(stored.matrix("weights", used, 50), note=t("definition.weights"))
    return [*blocks, Row([weights, stored.stored_table("subjects", ["variable", "n", "mean", "sd"])])]


def _exports(stored: Stored) -> list[Export]:
    """The ranking's sheet is its worded form, which tells in a sentence what the further columns hold."""
    t, models = stored.words, list(map(stored.export, stored.sheet_names))
    if "ranking" not in stored.row_tables:
        return models
    marks = {
        f"{kind}_{subject}": Column(f"{t.name(subject)} {t.label('column', kind)}", stored.format_of(kind))
        for subject in stored.view["subjects"]
        for kind in ("mark", "hensachi")
    }
    ranking = stored.export_rows("ranking", partial(reasons, stored))
    return [stored.export_rows("shortlist"), ranking, *models, stored.export_rows("applicants", columns=marks)]
