"""Regressions on one outcome, side by side. Their fit is compared only where their rows and their scale agree."""

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Part
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.regression.charts import Stored
from mvreport.stages.regression.model import Stored as Results

CLEAR_AIC = 2
MOST_TERMS = 30


def side_by_side(stored: Stored) -> list[Block]:
    """It stands in the section of the last of them."""
    models = [(title, other) for title, other in stored.siblings if _column(other) == _column(stored)]
    if len(models) < 2 or models[-1][1].name != stored.name:
        return []
    alike: list[list[tuple[str, Results]]] = []
    for model in (model for model in models if model[1].summary["aic"] is not None):
        if found := next((group for group in alike if all(_agree(other, model[1]) for _, other in group)), None):
            found.append(model)
        else:
            alike.append([model])
    findings = [_best(group) for group in alike if len(group) > 1]
    if len(alike) > 1:
        findings.append(Finding("regression.compare_apart", "note", models=[group[0][0] for group in alike]))
    compared = {other.name for group in alike if len(group) > 1 for _, other in group}
    table = _table(stored, models, compared if sum(len(group) > 1 for group in alike) == 1 else set())
    return [Part(stored.words("regression.side_by_side", y=_column(stored)), [*stored.sentences(findings), table])]


def _column(model: Results) -> str:
    return model.view["basis"]["column"] if "basis" in model.view else model.summary["y"]


def _agree(first: Results, second: Results) -> bool:
    """As many rows are the same rows, if one model leaves out rows only for columns that the other does too."""
    if not (a := first.view.get("basis")) or not (b := second.view.get("basis")):
        return False
    is_nested = set(a.get("gaps", [])) <= set(b.get("gaps", [])) or set(b.get("gaps", [])) <= set(a.get("gaps", []))
    scales = [(basis["logged"], basis["differences"], basis["weights"]) for basis in (a, b)]
    kinds = [(model.summary["n"], model.summary.get("family")) for model in (first, second)]
    return is_nested and scales[0] == scales[1] and kinds[0] == kinds[1]


def _best(models: list[tuple[str, Results]]) -> Finding:
    (least, best), (following, second), *_ = sorted((model.summary["aic"] or 0, title) for title, model in models)
    values = {"models": [title for title, _ in models], "best": best, "second": second, "gap": following - least}
    key = "regression.compare_best" if following - least >= CLEAR_AIC else "regression.compare_level"
    return Finding(key, clear=CLEAR_AIC, **values)


def _table(stored: Stored, models: list[tuple[str, Results]], compared: set[str]) -> Table:
    t, summaries = stored.words, [model.summary for _, model in models]
    estimates = [{row["term"]: row["estimate"] for row in model.sheet("coefficients").records} for _, model in models]
    terms = list(dict.fromkeys(term for own in estimates for term in own))[:MOST_TERMS]

    def scale(model: Results) -> str:
        basis = model.view.get("basis")
        if "event" in model.summary:
            return t("regression.predicted_odds", y=model.summary["y"], event=model.summary["event"])
        return (
            t("regression.change_in", name=model.summary["y"])
            if basis and basis["differences"]
            else t.name(model.summary["y"])
        )

    lines: dict[str, list[Cell]] = {
        t("regression.outcome"): [scale(model) for _, model in models],
        t("regression.verdict"): [t(f"regression.is_{s['verdict']}") if "verdict" in s else None for s in summaries],
        t("regression.rows"): [summary["n"] for summary in summaries],
        t("column.r_squared"): [t.format(summary.get("r_squared"), "pct") for summary in summaries],
        t("column.auc"): [summary.get("auc") for summary in summaries],
        t("check.aic"): [model.summary["aic"] if model.name in compared else None for _, model in models],
    }
    rows = [
        [name, *cells] for name, cells in lines.items() if any(cell not in (None, t.format(None)) for cell in cells)
    ]
    rows += [[t.name(term), *(own.get(term) for own in estimates)] for term in terms]
    columns = [Column(t("regression.model"), "text"), *(Column(title) for title, _ in models)]
    return Table(t("regression.models"), columns, rows, t("regression.models_note"), titled=False)
