"""The section of a `screening` stage."""

from functools import partial

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import number
from mvreport.document import plots
from mvreport.document.blocks import Bar, Block, Card, Cards, Fold, Paragraph, Part, Row
from mvreport.document.sections import Attachment, Section
from mvreport.document.tables import Cell, Column, Export, Link, Table, Tag
from mvreport.stages.screening.reasons import reason, reasons
from mvreport.stages.screening.records import People, RankingRow, RolePeople, RoleView, Summary, View
from mvreport.stages.shown import Shown
from mvreport.store import tables

Stored = Shown[Summary, View, People]
_FUNNEL = ("seats", "applied", "absent", "below_minimum", "out", "borderline", "clear", "proposed", "reserve")
FORMATS = {
    **dict.fromkeys((*_FUNNEL, "rank", "people", "passed"), "int"),
    **dict.fromkeys(("applicant", "name", "pair"), "text"),
    "role": "name",
    **dict.fromkeys(("reason", "differences"), "prose"),
    **dict.fromkeys(("status", "proposal", "step", "verdict"), "value"),
    **dict.fromkeys(("p_above_cut", "p_ahead", "rate"), "pct"),
    **dict.fromkeys(("impact_ratio", "r", "ci_low", "ci_high", "sd_ratio", "corrected_r"), "f2"),
    "hensachi": "f1",
    "p": "p",
    "weights.*": "num",
}
_FAIRNESS, _VALIDITY = ("screening.impact", "screening.no_impact"), ("screening.valid", "screening.invalid")


def present(stored: Stored) -> Section:
    t, summary = stored.words, stored.summary
    funnel_note = t("screening.funnel_note", confidence=summary["confidence"])
    blocks: list[Block] = [
        Paragraph(t("screening.intro", n=summary["n"], seats=summary["seats"])),
        stored.stored_table("roles", ["role", *_FUNNEL], funnel_note),
        *_proposal(stored),
        *stored.sentences(_about(stored, None)),
        *_several(stored),
        *(_role(stored, position, role) for position, role in enumerate(stored.view["roles"])),
        *_fairness(stored),
        *_validity(stored),
        _details(stored),
    ]
    worded = Attachment(f"reasons{stored.suffix}.csv", lambda path: tables.write_rows_csv(path, reasons(stored, t)))
    return stored.section(
        blocks,
        priority=1,
        footnote=t("screening.person_decides"),
        exports=_exports(stored),
        rosters=stored.roster("ranking", ["role", "rank", "proposal", "status", "reason"], partial(reasons, stored, t)),
        attachments=[worded] if "ranking" in stored.row_tables else [],
    )


def _about(stored: Stored, role: str | None) -> list[Finding]:
    own = [found for found in stored.findings if not found.key.startswith((*_FAIRNESS, *_VALIDITY))]
    return [found for found in own if found.values.get("role") == role]


def _anchor(stored: Stored, position: int) -> str:
    return f"{stored.folder.name}-role-{position + 1}"


def _proposal(stored: Stored) -> list[Table]:
    t, rows = stored.words, list[list[Cell]]()
    for position, own in enumerate(stored.people["roles"] if stored.people else []):
        counts = stored.sheet("roles").records[position]
        link = Link(t.name(counts["role"]), f"#{_anchor(stored, position)}")
        chosen = [row for row in own["rows"] if row["proposal"] in ("proposed", "tied")]
        names = {"clear": list[str](), "unsure": []}
        for row in chosen:
            names["clear" if row["status"] == "clear" else "unsure"].append(Person(row["who"]))
        if len(chosen) < counts["proposed"] + counts["tied"]:
            names["unsure" if names["unsure"] else "clear"].append("…")
        rows += [[link, stored.cell(key, "value"), t.format(who, "all")] for key, who in names.items() if who]
    columns = [stored.column("role"), stored.column("status"), stored.column("proposed", "prose")]
    return [Table(t("screening.proposal"), columns, rows)] if rows else []


def _several(stored: Stored) -> list[Fold]:
    if not stored.people or not (people := stored.people["several"]):
        return []
    t, title = stored.words, stored.words("screening.several")
    columns = [stored.column(key, "text") for key in ("applicant", "within_seats", "proposed_for")]
    rows = [[Person(row["who"]), t.format(row["roles"]), t.format(row["proposed"])] for row in people]
    return [Fold(title, [Table(title, columns, rows, titled=False)], open=len(rows) <= 5)]


def _role(stored: Stored, position: int, role: RoleView) -> Part:
    t, counts = stored.words, stored.sheet("roles").records[position]
    blocks: list[Block] = [_scoring(stored, position, role), *stored.sentences(_about(stored, role["name"]))]
    if stored.people:
        own = stored.people["roles"][position]
        if own["chart"]:
            plot = plots.Intervals(own["chart"], t("column.hensachi"), own["cut"], t("screening.cut_line"))
            blocks.append(
                Row([stored.chart(f"role-{position + 1}", plot, "cut", confidence=stored.summary["confidence"])])
            )
        blocks += [*_close_calls(stored, own), *_ranking(stored, own["rows"], counts["applied"]), *_cards(stored, own)]
    return Part(
        t.name(role["name"]), blocks, t("screening.seats", seats=int(counts["seats"])), _anchor(stored, position)
    )


def _scoring(stored: Stored, position: int, role: RoleView) -> Paragraph:
    if component := role["component"]:
        name = component["name"] if isinstance(component["name"], str) else Message.load(component["name"])
        score = Message("screening.by_component", component=component["component"], name=name)
    else:
        rows = [row for row in stored.sheet("weights").rows if row[position + 1]]
        weights = [Message("screening.weight", subject=row[0], weight=row[position + 1]) for row in rows]
        score = Message("screening.by_weights", weights=weights)
    minimums = [Message("screening.minimum", subject=subject, mark=mark) for subject, mark in role["minimum"].items()]
    return Paragraph(stored.words.format([score, *minimums], "sentences"), aside=True)


def _close_calls(stored: Stored, own: RolePeople) -> list[Table]:
    rows = [
        {
            "pair": Message("screening.versus", inside=Person(call["inside"]), outside=Person(call["outside"])),
            "p_ahead": call["probability"],
            "differences": list(map(Message.load, call["subjects"])),
        }
        for call in own["calls"]
    ]
    return [stored.table(stored.words("screening.calls"), list(rows[0]), rows)] if rows else []


def _ranking(stored: Stored, rows: list[RankingRow], applied: int) -> list[Block]:
    t, near, rest = stored.words, list[RankingRow](), list[RankingRow]()
    for row in rows:
        is_near = row["proposal"] or row["status"] == "clear" or len(rows) <= 12
        (near if is_near else rest).append(row | {"applicant": Person(row["who"]), "reason": reason(t, row)})
    keys = ["applicant", "rank", "proposal", "status", "hensachi", "p_above_cut", "reason"]
    note = stored.noted(
        "", (stored.workbook or stored.path(f"reasons{stored.suffix}.csv")) if len(rows) < applied else ""
    )
    if not rest:
        return [stored.table(t("screening.everyone"), keys, near, note=note)] if near else []
    folded = Fold(t("screening.rest"), [stored.table(t("screening.rest"), keys, rest, note=note, titled=False)])
    return [stored.table(t("screening.shortlist"), keys, near), folded] if near else [folded]


def _cards(stored: Stored, own: RolePeople) -> list[Fold]:
    t, cards = stored.words, []
    for row in own["cards"]:
        profile = zip(stored.view["subjects"], row["marks"], row["profile"], strict=True)
        bars = [
            Bar(t.name(name), min(max(((value or 20) - 20) / 60, 0), 1), number(value, "f1"), number(mark))
            for name, mark, value in profile
        ]
        subtitle = [t("screening.card_rank", rank=row["rank"], hensachi=row["hensachi"])]
        subtitle += [t.label("value", row["proposal"])] if row["proposal"] else []
        cards.append(
            Card(Person(row["who"]), Tag(t.label("value", row["status"]), row["status"]), " · ".join(subtitle), bars)
        )
    title = t("screening.cards", shown=len(cards), total=own["deserving"])
    return (
        [Fold(title, [Paragraph(t("screening.cards_note"), aside=True), Cards(cards)], len(cards) <= 6)]
        if cards
        else []
    )


def _fairness(stored: Stored) -> list[Part]:
    if not stored.options.get("fairness"):
        return []
    t, records, least = stored.words, stored.sheet("fairness").records, stored.view["least_group"]
    blocks: list[Block] = [
        *stored.sentences(found for found in stored.findings if found.key.startswith(_FAIRNESS)),
        Paragraph(t("screening.fairness_note", least=least), aside=True),
    ]
    keys = ["role", "step", "group", "people", "passed", "rate", "impact_ratio", "p", "verdict"]
    for column in dict.fromkeys(row["column"] for row in records):
        rows = [
            row | {"people": row["n"], "role": row["role"] or t("screening.all_roles")}
            for row in records
            if row["column"] == column
        ]
        for row in (row for row in rows if row.get("with_small")):
            row["group"] = Message("screening.with_small", group=row["group"])
        table = stored.table(t.name(column), keys, rows, source="fairness", most=300, titled=False)
        blocks.append(
            Fold(t("screening.rates", column=column), [table], any(row["verdict"] == "flagged" for row in rows))
        )
    return [Part(t("table.fairness"), blocks, anchor=f"{stored.folder.name}-fairness")]


def _validity(stored: Stored) -> list[Part]:
    if not stored.options.get("performance"):
        return []
    t = stored.words
    blocks: list[Block] = [*stored.sentences(found for found in stored.findings if found.key.startswith(_VALIDITY))]
    if "validity" in stored.sheet_names:
        keys = ["role", "n", "r", "ci_low", "ci_high", "sd_ratio", "corrected_r"]
        blocks.append(stored.stored_table("validity", keys, t("screening.range_restriction")))
    return [Part(t("table.validity"), blocks, anchor=f"{stored.folder.name}-validity")]


def _details(stored: Stored) -> Fold:
    t, view = stored.words, stored.view
    error = t("screening.method_declared" if view["declared_errors"] else "screening.method_estimated")
    rule = t.format([error, t("screening.method_rule", confidence=stored.summary["confidence"])], "sentences")
    weights = stored.matrix("weights", range(len(view["subjects"])), 50)
    subjects = stored.stored_table("subjects", ["variable", "n", "mean", "sd"])
    texts = (t("screening.method_hensachi"), rule, t("screening.method_assignment"))
    return stored.details([*map(Paragraph, texts), Row([weights, subjects])])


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
    ranking = stored.export_rows("ranking", partial(reasons, stored, t))
    return [stored.export_rows("shortlist"), ranking, *models, stored.export_rows("applicants", columns=marks)]
