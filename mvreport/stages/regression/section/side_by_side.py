"""Regressions on one outcome, side by side. Their fit is compared only where their rows and their scale agree."""

from dataclasses import dataclass
from itertools import combinations, starmap

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Part
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.regression.model import Stored as Results
from mvreport.stages.regression.model import family_of
from mvreport.stages.regression.section.charts import Stored

CLEAR_AIC = 2
NEAR = 0.05  # the share of rows by which models may differ and still have their R² set side by side
MOST_TERMS = 30
Model = tuple[str, Results]  # with its title


@dataclass(frozen=True)
class Comparison:
    part: Part | None = None  # in the section of the last of the models
    conclusion: Finding | None = None  # there too, where one sentence covers them all


def compare(stored: Stored) -> Comparison:
    models = [(title, other) for title, other in stored.siblings if _column(other) == _column(stored)]
    if len(models) < 2 or models[-1][1].name != stored.name:
        return Comparison()
    pairs = list(combinations((model for _, model in models), 2))
    by_aic = all(_agree(a, b) and None not in (a.summary["aic"], b.summary["aic"]) for a, b in pairs)
    ranked = _best(models) if by_aic else _nearly_best(models) if all(starmap(_nearly_agree, pairs)) else None
    blocks: list[Block] = [*stored.sentences([ranked or _why_apart(models)]), _table(stored, models, by_aic)]
    return Comparison(Part(stored.words("regression.side_by_side", y=_column(stored)), blocks), ranked)


def _why_apart(models: list[Model]) -> Finding:
    titles, scales = [title for title, _ in models], {_scale(model) for _, model in models}
    gaps = [set(basis["gaps"]) for _, model in models if (basis := model.view.get("basis"))]
    if len(gaps) == len(scales) == len(models):
        return Finding("regression.compare_apart_scales", "note", models=titles)
    if len(gaps) == len(models) and len(scales) == 1 and (columns := set.union(*gaps) - set.intersection(*gaps)):
        return Finding("regression.compare_apart_rows", "note", models=titles, columns=sorted(columns))
    return Finding("regression.compare_apart", "note", models=titles)


def _scale(model: Results) -> tuple[object, ...]:
    basis = model.view.get("basis")
    return (basis["logged"], basis["differences"], basis["weights"], model.summary["family"]) if basis else ()


def _column(model: Results) -> str:
    return basis["column"] if (basis := model.view.get("basis")) else model.summary["y"]


def _agree(first: Results, second: Results, slack: float = 0) -> bool:
    """As many rows are the same rows, if one model leaves out rows only for columns that the other does too."""
    if not (a := first.view.get("basis")) or not (b := second.view.get("basis")):
        return False
    is_nested = set(a["gaps"]) <= set(b["gaps"]) or set(b["gaps"]) <= set(a["gaps"])
    fewer, more = sorted(model.summary["n"] for model in (first, second))
    return is_nested and _scale(first) == _scale(second) and more - fewer <= slack * more


def _nearly_agree(first: Results, second: Results) -> bool:
    """A few unanswered questions take a few rows from the larger model, as in most surveys."""
    has_share = all(model.summary.get("adj_r_squared") is not None for model in (first, second))
    return has_share and first.view["intercept"] == second.view["intercept"] and _agree(first, second, NEAR)


def _nearly_best(models: list[Model]) -> Finding:
    (best, first), (second, other), *_ = sorted(models, key=lambda model: -model[1].summary["adj_r_squared"])
    rows = [model.summary["n"] for _, model in models]
    return Finding(
        "regression.compare_near", models=[title for title, _ in models], best=best, second=second,
        y=first.summary["y"], share=first.summary["r_squared"], other=other.summary["r_squared"],
        fewer=min(rows), more=max(rows), near=NEAR,
    )  # fmt: skip


def _best(models: list[Model]) -> Finding:
    (least, best), (following, second), *_ = sorted((model.summary["aic"] or 0, title) for title, model in models)
    values = {"models": [title for title, _ in models], "best": best, "second": second, "gap": following - least}
    key = "regression.compare_best" if following - least >= CLEAR_AIC else "regression.compare_level"
    return Finding(key, clear=CLEAR_AIC, **values)


def _table(stored: Stored, models: list[Model], by_aic: bool) -> Table:
    t, summaries = stored.words, [model.summary for _, model in models]
    estimates = [{row["term"]: row["estimate"] for row in model.sheet("coefficients").records} for _, model in models]
    terms = list(dict.fromkeys(term for own in estimates for term in own))[:MOST_TERMS]

    def scale(model: Results) -> str:
        basis = model.view.get("basis")
        if not (family := family_of(model)).is_least_squares:
            return t(f"regression.predicted_{family.name}", y=model.summary["y"], event=model.summary.get("event"))
        if basis and basis["differences"]:
            return t("regression.change_in", name=model.summary["y"])
        return t.name(model.summary["y"])

    lines: dict[str, list[Cell]] = {
        t("regression.outcome"): [scale(model) for _, model in models],
        t("regression.verdict"): [t(f"regression.is_{s['verdict']}") if s["verdict"] else None for s in summaries],
        t("regression.rows"): [summary["n"] for summary in summaries],
        **{
            t(f"column.{key}"): [t.format(summary.get(key), stored.format_of(key)) for summary in summaries]
            for key in dict.fromkeys(family_of(model).measure for _, model in models)
        },
        t("column.held_out"): [
            t.format(model.summary["held_out"], stored.format_of(family_of(model).held_out)) for _, model in models
        ],
        t("check.aic"): [model.summary["aic"] if by_aic else None for _, model in models],
    }
    rows = [
        [name, *cells] for name, cells in lines.items() if any(cell not in (None, t.format(None)) for cell in cells)
    ]
    rows += [[t.name(term), *(own.get(term) for own in estimates)] for term in terms]
    columns = [Column(t("regression.model"), "text"), *(Column(title) for title, _ in models)]
    return Table(t("regression.models"), columns, rows, t("regression.models_note"), titled=False)
