"""What later performance teaches: how well each score predicted it, which subjects did, and next year's points."""

import yaml

from mvreport.core.message import Finding
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Code, Fold, Part
from mvreport.document.sections import Slide
from mvreport.document.tables import Table
from mvreport.stages.screening.present.checks import VALIDITY, claim, group_name
from mvreport.stages.screening.present.role import Record
from mvreport.stages.screening.records import Stored


def learnt(stored: Stored) -> tuple[Part, list[Slide]]:
    t, blocks, slides = stored.words, list[Block](), list[Slide]()
    for found in (found for found in stored.findings if found.key.startswith(VALIDITY)):
        blocks += stored.sentences([found])
        kind, role = found.key.removeprefix("screening."), str(found.values["role"])
        if kind.startswith("predictors"):
            blocks.append(chart := _effects(stored, role))
            key = "slide.predictors" if found.values["helping"] else "slide.predictors_none"
            slides.append(Slide(t(key, **found.values), chart))
        elif kind == "points_better":
            blocks += [points := _points(stored, role), _lines(stored, found)]
            slides.append(Slide(claim(stored, found), points, stored.sentences([found])))
        elif kind == "points_kept":
            slides.append(Slide(claim(stored, found), None, stored.sentences([found])))
    if rates := stored.sheet("better_rates").records:
        keys = ["role", "column", "group", "people", "passed", "rate", "new_passed", "new_rate"]
        rows = [row | {"people": row["n"], "group": group_name(row)} for row in rates]
        blocks.append(table := stored.table(t("table.better_rates"), keys, rows, note=t("screening.better_rates_note")))
        slides.append(Slide(table.caption, stored.table("", ["role", "group", "rate", "new_rate"], rows)))
    if (sheet := stored.sheet("validity")).rows:
        keys, note = ["role", "n", "r", "ci_low", "ci_high"], ""
        if any(round(ratio, 2) != 1 for ratio in sheet.column("sd_ratio")):
            keys, note = [*keys, "sd_ratio", "corrected_r"], t("screening.range_restriction")
        keys += ["held_out_r"] if "held_out_r" in sheet.columns else []
        blocks.append(Fold(t("screening.correlations"), [stored.stored_table("validity", keys, note)]))
    return Part(t("table.validity"), blocks, anchor=f"{stored.folder.name}-validity"), slides


def _of_role(stored: Stored, sheet: str, role: str) -> list[Record]:
    return [row for row in stored.sheet(sheet).records if row["role"] == role]


def _effects(stored: Stored, role: str) -> Chart:
    t, position = stored.words, list(stored.options["roles"]).index(role)
    rows = [
        plots.Interval(name=t.name(row["subject"]), value=row["estimate"], low=row["ci_low"], high=row["ci_high"])
        for row in sorted(_of_role(stored, "predictors", role), key=lambda row: -row["estimate"])
    ]
    column = stored.options["performance"]
    plot = plots.Intervals(rows, t("screening.effect_axis", column=column), 0)
    return stored.chart(f"predictors-{position + 1}", plot, "predictors", role=role, column=column)


def _points(stored: Stored, role: str) -> Table:
    """Weights and components are no points on raw marks, so they have no figure to set beside the new ones."""
    present, rows = stored.options["roles"][role].get("points"), _of_role(stored, "better_points", role)
    now = {row["subject"]: row["present"] for row in _of_role(stored, "predictors", role)}
    keys = ["subject", "present", "points"] if present else ["subject", "points"]
    rows = [row | {"present": now[row["subject"]]} for row in rows]
    return stored.table(stored.words("screening.next_points", role=role), keys, rows)


def _lines(stored: Stored, found: Finding) -> Code:
    role = str(found.values["role"])
    lines: dict[str, object] = {
        "points": {row["subject"]: int(row["points"]) for row in _of_role(stored, "better_points", role)}
    }
    if isinstance(mark := found.values["pass_mark"], float):
        lines["pass_mark"] = int(mark) if mark.is_integer() else mark
    replaced = [
        key
        for key in ("points", "pass_mark", "weights", "component", "toward")
        if stored.options["roles"][role].get(key) is not None
    ]
    text = yaml.safe_dump(lines, default_flow_style=None, allow_unicode=True, sort_keys=False, width=10**6)
    return Code(text.strip(), stored.words("screening.paste_points", name=role, keys=replaced))
