"""What later performance teaches: how well each score predicted it, which subjects did, and next year's points."""

from collections.abc import Mapping

import yaml

from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Code, Fold, Part
from mvreport.document.sections import Slide
from mvreport.document.tables import Table
from mvreport.stages.screening.present.checks import VALIDITY, claim, group_name
from mvreport.stages.screening.present.role import Record
from mvreport.stages.screening.records import Stored


def learnt(stored: Stored) -> tuple[Part, list[Slide]]:
    t, blocks, advice, reasons = stored.words, list[Block](), list[Slide](), list[Slide]()
    for found in (found for found in stored.findings if found.key.startswith(VALIDITY)):
        blocks += stored.sentences([found])
        kind, role = found.key.removeprefix("screening."), str(found.values["role"])
        if kind.startswith("predictors"):
            blocks.append(chart := _effects(stored, role))
            key = "slide.predictors" if found.values["helping"] else "slide.predictors_none"
            reasons.append(Slide(t(key, **found.values), chart, stored.sentences([found])))
        elif kind == "points_better":
            points, lines = _points(stored, role, found.values["pass_mark"])
            blocks += [points, lines]
            advice.append(Slide(claim(stored, found), points, stored.sentences([found])))
        elif kind == "points_kept":
            advice.append(Slide(claim(stored, found), None, stored.sentences([found])))
        elif kind.startswith("points_rate"):
            rows = [row for row in _of_role(stored, "better_rates", role) if row["column"] == found.values["column"]]
            rows = [row | {"people": row["n"], "group": group_name(row)} for row in rows]
            keys, caption = ["group", "people", "rate", "new_rate"], t("screening.better_rates", **found.values)
            blocks.append(rates := stored.table(caption, keys, rows))
            advice.append(Slide(claim(stored, found), rates, stored.sentences([found])))
    if (sheet := stored.sheet("validity")).rows:
        keys, note = ["role", "n", "r", "ci_low", "ci_high"], ""
        if any(round(ratio, 2) != 1 for ratio in sheet.column("sd_ratio")):
            keys, note = [*keys, "sd_ratio", "corrected_r"], t("screening.range_restriction")
        keys += ["held_out_r"] if "held_out_r" in sheet.columns else []
        blocks.append(Fold(t("screening.correlations"), [stored.stored_table("validity", keys, note)]))
    return Part(t("table.validity"), blocks, anchor=f"{stored.folder.name}-validity"), [*advice, *reasons]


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


def _points(stored: Stored, role: str, pass_mark: object) -> tuple[Table, Code]:
    """Weights and components are no points on raw marks, so they have no figure to set beside the new ones."""
    options = stored.options["roles"][role]
    both = zip(_of_role(stored, "predictors", role), _of_role(stored, "better_points", role), strict=True)
    rows, keys = [now | then for now, then in both], ["present", "points"] if options.get("points") else ["points"]
    table = stored.table(stored.words("screening.next_points", role=role), ["subject", *keys], rows)
    lines = {"points": {row["subject"]: int(row["points"]) for row in rows}, "pass_mark": pass_mark}
    replaced = [
        key for key in ("points", "pass_mark", "weights", "component", "toward") if options.get(key) is not None
    ]
    return table, to_paste(lines, stored.words("screening.paste_points", name=role, keys=replaced))


def to_paste(options: Mapping[str, object], intro: str) -> Code:
    given = {key: value for key, value in options.items() if value is not None}
    return Code(yaml.safe_dump(given, default_flow_style=None, allow_unicode=True, sort_keys=False).strip(), intro)
