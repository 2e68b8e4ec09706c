"""`describe`: counts, spreads and histograms of each column, and how the columns move together."""

from functools import partial
from typing import Any, Literal

import numpy as np

from mvreport.core.message import Finding
from mvreport.core.options import NumberColumn, Several
from mvreport.document.sections import Section
from mvreport.prepare.table import Table
from mvreport.sources.source import SAMPLE_ROWS
from mvreport.stages.base import MOST_MATRIX_COLUMNS, Context, Result, Stage, Steps
from mvreport.stages.describe import records
from mvreport.stages.describe.present import FORMATS, present
from mvreport.stages.describe.records import People, Summary, View
from mvreport.stages.measures import Measure
from mvreport.stages.scan import Scan
from mvreport.stages.shown import Shown
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage
from mvreport.store.tables import Sheet

MOST_HISTOGRAMS = 24
STRONG, WEAK = 0.7, 0.3  # |r|

Bins = tuple[float, float, int]  # the first edge, the width and the count


class Describe(Stage):
    type: Literal["describe"]
    columns: Several[NumberColumn] | None = None
    """Default: every numeric column that is no identifier, running number or total."""

    formats = FORMATS

    def takes_default_columns(self) -> bool:
        return self.columns is None

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table = context.table
        columns = self.columns or context.default_columns()[0]
        index = [table.schema.numeric[name] for name in columns]
        count, low, high = table.profile.count[index], table.profile.low[index], table.profile.high[index]
        known = np.where(count > 0, count, np.nan)
        rough = np.where(low == high, low, table.profile.total[index] / known)
        bins = _bins(table, columns[:MOST_HISTOGRAMS], low, high, count)
        paired = [name for name, n in zip(columns, count, strict=True) if n][:MOST_MATRIX_COLUMNS] or columns[:1]

        sums = yield partial(_describe, columns, rough, bins, paired)

        shift = sums["deviations"] / known
        sd = np.sqrt(np.maximum(sums["squares"] - known * shift**2, 0) / np.where(count > 1, count - 1, np.nan))
        moments: Moments = sums["moments"]
        correlation, covariance = moments.correlation, moments.covariance * (1 if moments.n > 1 else np.nan)
        alone = len(context.stages) == 1  # then these findings are the report's conclusions
        findings = [Finding("describe.size", lead=alone, n=table.rows, columns=len(columns))]
        if len(columns) <= MOST_MATRIX_COLUMNS:
            findings += _pair_findings(paired, correlation, moments.n, alone)
        if constant := [name for name, same in zip(columns, (low == high) & (count > 1), strict=True) if same]:
            findings.append(Finding("describe.constant", "note", columns=constant))
        if len(columns) > MOST_MATRIX_COLUMNS:
            findings.append(Finding("describe.wide", "note", limit=MOST_MATRIX_COLUMNS, columns=len(columns)))
        spread = {"n": count, "missing": table.rows - count, "mean": rough + shift, "sd": sd, "min": low, "max": high}
        sheets = {
            "columns": Sheet.of(variable=columns, **spread),
            "correlation": Sheet.matrix(paired, paired, correlation),
            "covariance": Sheet.matrix(paired, paired, covariance),
        }
        histograms = [
            records.Bins(name=name, start=start, width=width, counts=sums["histograms"][name].tolist())
            for name, (start, width, _) in bins.items()
        ]
        summary = Summary(n=table.rows, n_complete=moments.n, columns=len(columns))
        result = Result(summary, View(histograms=histograms), People(), findings, sheets)
        # A gap costs only the matrices a row.
        return result.leaving_out(sums["left_out"], moments.n, "describe.gaps")

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        rows, n = stored.sheet("columns").records, stored.summary["n"]
        means = [Measure.mean(row["variable"], row["n"], row["mean"], row["sd"]) for row in rows if row["n"]]
        return means + [Measure("missing", row["variable"], row["missing"] / n, minor=True) for row in rows]


def _bins(table: Table, columns: list[str], low: np.ndarray, high: np.ndarray, count: np.ndarray) -> dict[str, Bins]:
    """Round bin edges. Whole numbers never get bins narrower than 1, which would leave gaps between the bars."""
    sample, bins = np.nan_to_num(table.head(SAMPLE_ROWS).numbers(columns)), {}
    for name, values, first, last, n in zip(columns, sample, low, high, count, strict=False):
        if n and last - first > 1e-12 * abs(last):
            rough = (last - first) / np.clip(2 * np.cbrt(n), 5, 30)
            power = 10 ** np.floor(np.log10(rough))
            width = next(power * step for step in (1, 2, 5, 10) if power * step >= rough * 0.9)
            width = max(width, 1) if np.all(values % 1 == 0) and first % 1 == last % 1 == 0 else width
            start = np.floor(first / width + 1e-9) * width
            bins[name] = (start, width, int((last - start) / width + 1e-9) + 1)
    return bins


def _describe(
    columns: list[str], rough: np.ndarray, bins: dict[str, Bins], paired: list[str], scan: Scan
) -> dict[str, Any]:
    deviations, squares, histograms = np.empty(len(columns)), np.empty(len(columns)), {}
    numeric, matrix, gaps = scan.rows.schema.numeric, scan.rows.matrix, scan.block.gaps
    for position, name in enumerate(columns):  # one column at a time stays in the cache
        values = matrix[numeric[name]]
        values = values[~np.isnan(values)] if gaps[numeric[name]] else values
        centred = values - rough[position]
        deviations[position], squares[position] = centred.sum(), np.dot(centred, centred)
        if name in bins:
            start, width, count = bins[name]
            slots = ((values - (start - 1e-9 * width)) * (1 / width)).astype(np.intp)
            histograms[name] = np.bincount(np.minimum(slots, count - 1, out=slots), minlength=count)
    kept = scan.complete(paired)
    return {
        "deviations": deviations,
        "squares": squares,
        "histograms": histograms,
        "moments": scan.moments(paired, kept),
        "left_out": scan.report_left_out(kept),
    }


def _pair_findings(columns: list[str], correlation: np.ndarray, n: int, lead: bool) -> list[Finding]:
    is_pair = np.triu(~np.isnan(correlation), 1)
    strength = np.where(is_pair, np.round(np.abs(correlation), 10), -1)
    if n < 3 or not is_pair.any():
        return []
    first, second = np.unravel_index(np.argmax(strength), strength.shape)
    r = correlation[first, second]
    key = "weak" if abs(r) < WEAK else "together" if r > 0 else "opposite"
    values = {"a": columns[first], "b": columns[second], "r": r, "weak": WEAK, "n": n}
    found = [Finding(f"describe.{key}", lead=lead, **values)]
    if (strong := int(np.sum(strength >= STRONG))) > 1:
        pairs = len(columns) * (len(columns) - 1) // 2
        found.append(Finding("describe.strong_pairs", count=strong, pairs=pairs, threshold=STRONG))
    return found
