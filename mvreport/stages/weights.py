"""A dataset's sampling weights, as `describe`, `pca` and `clusters` take them. None stands for equal weights."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.prepare.table import Table
from mvreport.stages.base import AnyResult
from mvreport.stages.scan import Kept, Scan
from mvreport.stats.moments import Moments
from mvreport.stats.weighting import WeightedMoments


def weights_of(scan: Scan, rows: np.ndarray | slice = slice(None)) -> np.ndarray | None:
    column = scan.rows.schema.weights
    return scan.rows.numbers([column])[0, rows] if column else None


def moments_of(scan: Scan, columns: list[str], kept: Kept) -> Moments:
    if (weights := weights_of(scan, kept.index)) is None:
        return scan.moments(columns, kept)
    return WeightedMoments.of(kept.of(scan.rows.numbers(columns)), weights)


def tell_weights(result: AnyResult, table: Table, effective_n: float, lead: bool = False) -> None:
    if column := table.schema.weights:
        result.summary["effective_n"] = effective_n
        values = {"column": column, "n": result.summary["n"], "effective": round(effective_n)}
        result.findings.append(Finding("weights.effective", lead=lead, **values))
