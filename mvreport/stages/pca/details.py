"""A PCA's further charts and tables, and its method, which the page folds away."""

from dataclasses import replace

from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold, Formula, Paragraph, Part, Row
from mvreport.document.tables import Cell, Table
from mvreport.stages.components import NAMED_COMPONENTS, SALIENT
from mvreport.stages.pca.planes import Planes, Stored


def _by_variable(stored: Stored, name: str, strong: float | None = None) -> Table:
    return stored.matrix(name, stored.view["shown"], NAMED_COMPONENTS, strong)


def _listed_arrows(stored: Stored) -> list[plots.Arrow | None]:
    """The arrow of each variable that the tables list."""
    arrows = {arrow["name"]: arrow for arrow in stored.view["spare"] or stored.view["arrows"]}
    return [arrows.get(stored.sheet("loadings").rows[index][0]) for index in stored.view["shown"]]


def loadings(stored: Stored, planes: Planes) -> Table:
    second = [arrow["loadings"][-1] if arrow else None for arrow in _listed_arrows(stored)]
    return planes.widened(_by_variable(stored, "loadings", SALIENT), second)


def _weights(stored: Stored, planes: Planes) -> Table:
    table = _by_variable(stored, "eigenvectors")
    if stored.summary["rotated"]:
        return replace(table, caption=stored.words("pca.score_weights"))
    return planes.widened(table, [arrow["vector"][-1] if arrow else None for arrow in _listed_arrows(stored)])


def _formulas(stored: Stored) -> Part:
    t = stored.words
    formulas = [
        Formula.of(f"PC{k}", [(weight, t.name(name)) for weight, name in own["terms"]], "f2", own["whole"])
        for k, own in enumerate(stored.view["formulas"], 1)
    ]
    note = t("pca.formula_scaled" if stored.summary["scale"] else "pca.formula_centred")
    return Part(t("pca.formulas"), [*formulas, Paragraph(note, aside=True)])


def details(stored: Stored, planes: Planes, charts: list[Chart]) -> Fold:
    t, summary, sheets = stored.words, stored.summary, stored.sheet_names
    key = "pca.method_scaled" if summary["scale"] else "pca.method_centred"
    method = [t(key, n=summary["n"], columns=summary["columns"])]
    method += [t("pca.method_better")] if any(own.get("better") == "lower" for own in stored.about.values()) else []
    method += [t("pca.method_rotated")] if summary["rotated"] else []
    method += [t("pca.adequacy", **summary)] if summary.get("kmo") else []
    blocks: list[Block] = [
        *stored.sentences(found for found in stored.findings if found.key == "weights.effective"),
        Row(charts),
        Paragraph(t.format(method, "sentences")),
        _formulas(stored),
        _weights(stored, planes),
        stored.matrix("correlation" if summary["scale"] else "covariance"),
        Row([_by_variable(stored, "contributions"), _by_variable(stored, "cos2")]),
    ]
    if "varimax" in sheets and not summary["rotated"]:
        blocks.append(_by_variable(stored, "varimax", SALIENT))
    if "loadings_low" in sheets:
        blocks.append(_intervals(stored))
    if "supplementary" in sheets:
        table = stored.matrix("supplementary", strong=SALIENT)
        second = [arrow["loadings"][-1] for arrow in stored.view["supplementary"][: len(table.rows)]]
        blocks.append(planes.widened(table, second))
    if "groups" in sheets:
        table = stored.stored_table("groups", stored.sheet("groups").columns)
        centres = {(g["column"], own["name"]): own["center"][-1] for g in stored.view["groups"] for own in g["levels"]}
        listed = stored.sheet("groups").rows[: len(table.rows)]
        blocks.append(planes.widened(table, [centres.get((row[0], row[1])) for row in listed]))
    return stored.details(blocks)


def _intervals(stored: Stored) -> Table:
    t, lows, highs = stored.words, _by_variable(stored, "loadings_low"), _by_variable(stored, "loadings_high")

    def span(low: Cell, high: Cell, spec: str) -> str:
        return t("page.range", low=t.format(low, spec), high=t.format(high, spec))

    ratios = stored.sheet("variance").records[: len(lows.columns) - 1]
    rows: list[list[Cell]] = [
        [t("column.ratio"), *(span(row["ratio_low"], row["ratio_high"], "pct") for row in ratios)]
    ]
    for low, high in zip(lows.rows, highs.rows, strict=True):
        rows.append([low[0], *(span(a, b, "f2") for a, b in zip(low[1:], high[1:], strict=True))])
    return Table(t("pca.intervals"), lows.columns, rows, t("pca.intervals_note"))
