"""The section of a `screening` stage: the answer, a part for each role, the checks, and the method."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.message import Message
from mvreport.document.blocks import Block, Paragraph, Row
from mvreport.document.sections import Attachment, Section, Slide
from mvreport.document.tables import Column, Export, Table
from mvreport.stages.scan import row_table
from mvreport.stages.screening.present import answer, checks, feedback
from mvreport.stages.screening.present.learnt import learnt, to_paste
from mvreport.stages.screening.present.reasons import as_listed, reasons, total_spec
from mvreport.stages.screening.present.role import roles_of
from mvreport.stages.screening.present.role_part import MOST_POINTS, role_part
from mvreport.stages.screening.records import PROPOSED, RESERVE, TIED, Stored, is_results
from mvreport.store import tables

MOST_ROLE_SLIDES = 4  # roles that get slides of their own
FEW_PROPOSED = 5  # leave the first screen room for a role's chart
_STATUSES = ("absent", "below_minimum", "elsewhere", "out", "borderline", "clear")
_COUNTS = ("applied", *_STATUSES, PROPOSED, TIED, RESERVE)
FORMATS = {
    **dict.fromkeys((*_COUNTS, "seats", "rank", "rank_within", "people", "passed"), "int"),
    **dict.fromkeys(("roles_within_seats", "marked", "panel"), "int"),
    **dict.fromkeys(("applicant", "name", "rater", "id"), "text"),
    **dict.fromkeys(("role", "subject", "change"), "name"),
    **dict.fromkeys(("status", "proposal", "standing", "step", "verdict", "error_basis", "error_source"), "value"),
    **dict.fromkeys(("p_above_cut", "rate", "new_rate"), "pct"),
    **dict.fromkeys(("impact_ratio", "r", "ci_low", "ci_high", "sd_ratio", "corrected_r", "held_out_r"), "f2"),
    **dict.fromkeys(("hensachi", "mean_hensachi", "mean_score", "gap", "subject_gap"), "f1"),
    **dict.fromkeys(("score", "pass_mark", "points", "present"), "long"),
    **dict.fromkeys(("reason", "came", "went", "tied_then"), "prose"),
    **{"effect": "value", "harshness": "f2", "p": "p", "weights.*": "num"},
}
_TO_CHECK = ("screening.check_marks", "screening.unmarked")
_BESIDE_PROPOSAL = (*_TO_CHECK, "screening.unadjusted", "screening.panels", "screening.electives")
_IN_DETAILS = ("screening.alpha", "screening.alpha_low", "screening.total")
# Where every role is a plain ranking, these texts give way to those under `results:`, which speak of no hiring.
_REWORDED = (
    "stage.screening column.applicant column.role column.roles screening.fairness_note screening.later_round "
    "table.ranking feedback.to_id feedback.thanks feedback.no_marks feedback.compared feedback.where"
)


def present(stored: Stored) -> Section:
    if only_ranks := is_results(stored):
        texts = {key: stored.words.text(f"results.{key}") for key in _REWORDED.split()}
        is_untitled = not stored.options.get("title") and stored.title == stored.words("stage.screening")
        title = texts["stage.screening"] if is_untitled else stored.title
        stored = replace(stored, title=title, words=stored.words.defaulting(texts))
    t, roles, glances, is_past = stored.words, [], [], "better_points" in stored.sheet_names
    for role in roles_of(stored):
        roles.append(role_part(role, is_past))
        glances += [] if role.is_ranking or is_past else [answer.glance(role)]
    has_rows = "ranking" in stored.row_tables
    proposal = answer.table(stored, glances)
    general = [found for found in stored.findings if "role" not in found.values and not checks.is_check(found)]
    lessons, checked = [learnt(stored)] if stored.options.get("performance") else [], list(checks.parts(stored))
    blocks: list[Block | None] = [
        *stored.sentences(found for found in general if found.lead),
        proposal,
        *stored.sentences(found for found in general if not found.lead and found.key not in _IN_DETAILS),
        _intro(stored),
        *(part for part, _ in lessons),
        *(own.part for own in roles),
        *(part for part, _ in checked),
        stored.details([*stored.sentences(found for found in general if found.key in _IN_DETAILS), *_method(stored)]),
    ]
    conclusions = stored.sentences(leading := answer.conclusions(stored, is_past))
    advice = [own for own in conclusions if own.key.startswith(_BESIDE_PROPOSAL)][:MOST_POINTS]
    slides = [slide for _, own in lessons for slide in own]
    slides += [] if only_ranks or is_past else [Slide(_title(stored), proposal, advice)]
    slides += [slide for own in roles[:MOST_ROLE_SLIDES] for slide in own.slides if slide.exhibit or only_ranks]
    worded = Attachment(f"reasons{stored.suffix}.csv", lambda path: tables.write_rows_csv(path, reasons(stored)))
    section = stored.section(
        list(filter(None, blocks)),
        conclusions=conclusions,
        figures=answer.figures_of(stored, leading),
        slides=[*slides, *(slide for _, own in checked for slide in own)],
        everyone_in=[stored.path(worded.name)] if has_rows else [],
        exports=_exports(stored),
        rosters=_rosters(stored),
        attachments=[worded] if has_rows else [],
        handouts=partial(feedback.sheets, stored) if has_rows and stored.options.get("feedback") else None,
    )
    if is_past:
        return replace(section, picture=next(iter(section.charts), None))
    section = replace(section, priority=2 if stored.options.get("from") else 1)  # a later round has the last word
    if only_ranks:
        return replace(section, picture=roles[0].chart, answer=roles[0].people if len(roles) == 1 else None)
    picture = roles[0].chart if len(roles) == 1 or answer.proposed(stored) <= FEW_PROPOSED else None
    footnote = t("screening.person_decides")
    return replace(section, picture=picture, answer=proposal, figures=answer.figures(stored), footnote=footnote)


def _title(stored: Stored) -> str:
    clear, key = answer.clear(stored), "slide.proposed_later" if stored.options.get("from") else "slide.proposed"
    return stored.words(
        f"{key}_clear" if clear else key, n=stored.summary["n"], count=answer.proposed(stored), clear=clear
    )


def _intro(stored: Stored) -> Paragraph | None:
    """Who takes part, why the roles' counts need not add up to the applicants, and where the feedback is."""
    t, n, applied = stored.words, stored.summary["n"], int(sum(stored.sheet("roles").column("applied")))
    told = [t("screening.later_round")] if stored.options.get("from") else []
    if applied > n and not is_results(stored):
        key = "screening.applications" if stored.options.get("applied_for") else "screening.all_apply"
        told.append(t(key, n=n, count=applied))
    if stored.options.get("feedback") and stored.people:
        told.append(t("feedback.where", folder=stored.path("feedback")))
        is_unsettled = any(found.key.startswith(_TO_CHECK) for found in stored.findings)
        told += [t("feedback.hold")] if is_unsettled and stored.options["feedback"] == "with_decision" else []
    return Paragraph(t.format(told, "sentences"), aside=True) if told else None


def _counts(stored: Stored) -> Table:
    roles, confidence = stored.sheet("roles").records, stored.summary["confidence"]
    optional = ("seats", "pass_mark", "elsewhere", TIED, RESERVE)
    unused = {key for key in optional if not any(row.get(key) for row in roles)}
    keys = [key for key in ("role", "seats", "pass_mark", *_COUNTS) if key not in unused]
    notes = [stored.words(f"screening.counts_{key}", confidence=confidence) for key in ("note", "absent")]
    return stored.stored_table("roles", keys, stored.words.format(notes, "sentences"))


def _method(stored: Stored) -> list[Block]:
    t, view = stored.words, stored.view
    blocks: list[Block] = [Paragraph(t("screening.method_hensachi"))]
    if not is_results(stored):
        rule = [Message.load(view["error_method"]), t("screening.method_rule", confidence=stored.summary["confidence"])]
        blocks = [_counts(stored), *blocks, Paragraph(t.format(rule, "sentences"))]
        if lacking := list(dict.fromkeys(name for role in view["roles"] for name in role["undeclared"])):
            figures = {**stored.options.get("reliability", {}), **dict.fromkeys(lacking, 0.8)}
            blocks.append(to_paste({"reliability": figures}, t("screening.method_declare")))
        blocks += [Paragraph(t("screening.method_assignment"))] if len(view["roles"]) > 1 else []
    if "scoring" in stored.sheet_names:
        blocks.append(stored.stored_table("scoring", stored.sheet("scoring").columns, t("screening.scoring_note")))
    used = [index for index, row in enumerate(stored.sheet("weights").rows) if any(row[1:])]
    weights = replace(stored.matrix("weights", used, 50), note=t("definition.weights"))
    return [*blocks, Row([weights, stored.stored_table("subjects", ["variable", "n", "mean", "sd"])])]


def _mark_columns(stored: Stored) -> dict[str, Column]:
    t, adjusted, columns = stored.words, checks.adjustments(stored), {}
    for subject in stored.view["subjects"]:
        for kind, heading in (("mark", "adjusted" if subject in adjusted else "mark"), ("hensachi", "hensachi")):
            columns[f"{kind}_{subject}"] = Column(f"{t.name(subject)} {t(f'column.{heading}')}", stored.format_of(kind))
    return columns


def _exports(stored: Stored) -> list[Export]:
    """The ranking's sheet is its worded form, which tells in a sentence what the further columns hold."""
    of_hiring = () if not is_results(stored) else ("roles", "shortlist")
    models = [stored.export(name) for name in stored.sheet_names if name not in of_hiring]
    if "ranking" not in stored.row_tables:
        return models
    decimals = [role["decimals"] for role in stored.view["roles"] if role["decimals"] is not None]
    are_totals = len(decimals) == len(stored.view["roles"])
    total = {"score": stored.column("total", total_spec(max(decimals)))} if are_totals else {}
    lists = {} if of_hiring else {"shortlist": partial(tables.read_rows, stored.row_tables["shortlist"])}
    lists["ranking"] = partial(reasons, stored, "why")
    people = [stored.export_rows(name, partial(as_listed, stored, read), total) for name, read in lists.items()]
    if "what_if" in stored.row_tables:
        people.append(stored.export_rows("what_if", partial(_what_if, stored)))
    return [*people, *models, stored.export_rows("applicants", columns=_mark_columns(stored))]


def _what_if(stored: Stored) -> Iterator[pa.Table]:
    """With the id first, and in words. The code `out` is a status too, so the effects have codes of their own."""
    people = pa.concat_tables(tables.read_rows(stored.row_tables["applicants"]))
    id_name = people.column_names[0]
    for part in tables.read_rows(stored.row_tables["what_if"]):
        found = people.take(pc.index_in(part["id"], people[id_name].combine_chunks()))
        named = {"name": found["name"]} if "name" in people.column_names[1:] else {}
        change = pc.replace_substring_regex(part["change"], "^seats$", stored.words.label("column", "seats"))
        effect = pc.replace_substring(part["effect"], "out", "goes_out")
        told = {"role": part["role"], "change": change, "amount": part["amount"], "effect": effect}
        yield row_table(id_name, part["id"], named | told)


def _rosters(stored: Stored) -> list[Export]:
    """One person's whole record: where they stand in each role, and their marks."""
    keys = ["role", "reason"] if is_results(stored) else ["role", "standing", "reason"]
    marks = {f"mark_{name}": Column(stored.words.name(name), "long") for name in stored.view["subjects"]}
    standing = stored.roster("ranking", keys, partial(as_listed, stored, partial(reasons, stored, "why")))
    return [*standing, *stored.roster("applicants", list(marks), columns=marks)]
