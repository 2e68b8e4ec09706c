"""What a PCA stores that needs no rows: its summary, its tables, and what the report draws."""

import numpy as np

from mvreport.document.plots import Arrow
from mvreport.stages.base import MOST_MATRIX_COLUMNS, MOST_SHOWN_COLUMNS
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, component_names, largest_first
from mvreport.stages.pca.fit import reaching
from mvreport.stages.pca.interpretation import Interpretation
from mvreport.stages.pca.records import ColumnGroup, Summary, View, Weights
from mvreport.stats import eigen, simulate
from mvreport.store.tables import Sheet

USUAL_CUMULATIVE = 0.8  # the textbooks' rule, told beside parallel analysis
MOST_TESTED_COLUMNS = 500  # by KMO and Bartlett


def summary_of(pca: Interpretation, scale: bool, outliers: int, limits: tuple[float, float]) -> Summary:
    model, moments, values = pca.model, pca.moments, pca.model.eigenvalues
    summary: Summary = {
        "n": model.n,
        "components": model.kept,
        "columns": len(model.columns),
        "scale": scale,
        "rotated": pca.is_rotated,
        "cumulative": model.ratios[: model.kept].sum(),
        "components_by_parallel_analysis": pca.above_noise,
        "components_by_cumulative_ratio": reaching(values, USUAL_CUMULATIVE),
        "components_by_kaiser": int(np.sum(values > values.sum() / len(model.columns) * (1 + 1e-12))),
        "seed": simulate.SEED,
        "outliers": outliers,
        "t2_limit": limits[0],
        "distance_limit": limits[1],
    }
    if len(values) == len(model.columns) <= MOST_TESTED_COLUMNS and np.linalg.cond(moments.correlation) < 1e12:
        summary["kmo"], summary["bartlett_chi2"], summary["bartlett_df"], summary["bartlett_p"] = eigen.adequacy(
            moments.correlation, moments.effective_n
        )
    return summary


def sheets_of(pca: Interpretation, noise: np.ndarray, bounds: simulate.Intervals | None) -> dict[str, Sheet]:
    model, values = pca.model, pca.model.eigenvalues
    columns, loadings, names = model.columns, model.loadings, component_names(model.kept)

    def padded(kept: np.ndarray) -> np.ndarray:
        return np.append(kept, np.full(len(values) - model.kept, np.nan))

    held = (loadings * (model.sd / model.scale)[:, None]) ** 2 if pca.is_rotated else model.vectors**2
    variance = {"eigenvalue": values, "ratio": model.ratios, "cumulative": np.cumsum(model.ratios), "noise": noise}
    matrices = {
        "eigenvectors": model.coefficients,
        "loadings": loadings,
        "contributions": 100 * held / held.sum(axis=0),
        "cos2": loadings**2,
    }
    if bounds:
        variance |= {"ratio_low": padded(bounds.ratios[0]), "ratio_high": padded(bounds.ratios[1])}
        matrices |= {"loadings_low": bounds.loadings[0], "loadings_high": bounds.loadings[1]}
    if pca.is_rotated:
        variance["rotated_ratio"] = padded(model.shares)
    sheets = {"variance": Sheet.of(component=component_names(len(values)), **variance)}
    sheets |= {name: Sheet.matrix(columns, names, matrix) for name, matrix in matrices.items()}
    if pca.varimax is not None:
        sheets["varimax"] = Sheet.matrix(columns, [f"R{name[1:]}" for name in names], pca.varimax)
    paired = columns[:MOST_MATRIX_COLUMNS]
    narrow = pca.moments.select(np.arange(len(paired)))
    sheets["covariance"] = Sheet.matrix(paired, paired, narrow.covariance)
    sheets["correlation"] = Sheet.matrix(paired, paired, narrow.correlation)
    return sheets


def view_of(pca: Interpretation, identified: bool) -> View:
    """What the report draws. Of a wide table it shows the variables that the first components hold best."""
    model, plotted = pca.model, pca.model.plotted
    loadings = plotted.loadings
    drawn = _strongest(np.sum(loadings[:, :2] ** 2, axis=1), MOST_SHOWN_COLUMNS)
    listed = _strongest(np.sum(loadings[:, :NAMED_COMPONENTS] ** 2, axis=1), 2 * MOST_SHOWN_COLUMNS)
    shown = sorted({*drawn, *listed})
    return View(
        names=[name.stored() for name in pca.names],
        formulas=[_formula(vector, model.columns) for vector in model.coefficients.T[:NAMED_COMPONENTS]],
        shown=shown,
        arrows=_arrows(plotted, drawn),
        spare=_arrows(plotted, shown) if plotted.kept > model.kept else [],
        plane=plotted.shares[:2].tolist(),
        supplementary=[],
        groups=[],
        column_groups=[
            ColumnGroup(name=group.name.stored(), members=group.members, against=group.against)
            for group in (pca.groups if pca.groups_say_more else [])
        ],
        identified=identified,
    )


def _arrows(model: ComponentModel, variables: list[int]) -> list[Arrow]:
    loadings = model.loadings[:, :2]
    # Beside standardised scores, it is the loadings that point to where a variable is high.
    vectors = model.vectors[:, :2] if model.rotation is None else loadings
    return [Arrow(name=model.columns[i], loadings=loadings[i].tolist(), vector=vectors[i].tolist()) for i in variables]


def _strongest(strength: np.ndarray, count: int) -> list[int]:
    """Positions of the strongest, in their own order."""
    return sorted(largest_first(strength)[:count].tolist())


def _formula(vector: np.ndarray, columns: list[str]) -> Weights:
    shown = _strongest(np.abs(vector), 12)
    return {"terms": [(vector[index], columns[index]) for index in shown], "whole": len(shown) == len(columns)}
