"""The lines for pipeline.yaml that carry out a PCA's advice."""

from collections.abc import Mapping
from typing import cast

import yaml

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Code
from mvreport.stages.pca.planes import Stored

Lines = Mapping[str, object]


def remedies(stored: Stored) -> list[Block]:
    """The lines to paste for the weightiest advice only, since following it changes the rest."""
    t, found = stored.words, {own.key: own for own in stored.findings}
    if "pca.skew" in found:
        return [_code(_logarithms(stored, found["pca.skew"]), t("pca.paste_logarithms"))]
    if "pca.total" in found:
        return [_code(_as_supplementary(stored, str(found["pca.total"].values["column"])), t("pca.paste_total"))]
    if stored.summary["components"] == 1 and any(key.startswith("pca.second") for key in found):
        return [_code({"stages": {stored.name: {"components": 2}}}, t("pca.paste_second"))]
    return []


def rotation(stored: Stored) -> Code:
    return _code({"stages": {stored.name: {"rotate": "varimax"}}}, stored.words("pca.paste_rotation"))


def _code(lines: Lines, intro: str) -> Code:
    """The lines as YAML, with each innermost list or mapping on one line."""
    text = yaml.safe_dump(lines, default_flow_style=None, allow_unicode=True, sort_keys=False, width=100)
    return Code(text.rstrip(), intro)


def _logarithms(stored: Stored, found: Finding) -> Lines:
    columns, shifts = cast(list[str], found.values["columns"]), cast(list[float], found.values["shifts"])
    made = {}
    for name, shift in zip(columns, shifts, strict=True):
        quoted = name if name.isidentifier() else f"`{name}`"
        made[f"log_{name}"] = {"formula": f"log({quoted} + {shift:g})" if shift else f"log({quoted})"}
        made[f"log_{name}"] |= {"better": better} if (better := stored.about.get(name, {}).get("better")) else {}
    stage = _replacing(stored, {name: f"log_{name}" for name in columns})
    stage |= {} if stored.summary["scale"] else {"scale": True}
    return {"datasets": {stored.options["data"]: {"columns": made}}, "stages": {stored.name: stage}}


def _as_supplementary(stored: Stored, total: str) -> Lines:
    supplementary = [*(stored.options.get("supplementary") or []), total]
    return {"stages": {stored.name: _replacing(stored, {total: ""}) | {"supplementary": supplementary}}}


def _replacing(stored: Stored, new: Mapping[str, str]) -> dict[str, object]:
    """The stage's `columns`, and its themes if they name one of these. An empty name removes a column."""

    def replaced(names: list[str]) -> list[str]:
        return list(filter(None, (new.get(name, name) for name in names)))

    options: dict[str, object] = {"columns": replaced(stored.sheet("loadings").column("variable"))}
    themes = stored.options.get("themes") or {}
    if any(name in new for theme in themes.values() for name in theme["columns"]):
        options["themes"] = {
            name: {"columns": columns, "label": theme["label"]} if theme.get("label") else columns
            for name, theme in themes.items()
            if (columns := replaced(theme["columns"]))
        }
    return options
