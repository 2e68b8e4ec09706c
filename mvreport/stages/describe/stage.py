"""The `describe` stage's options, and its steps from sums to tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import Literal

import numpy as np

from mvreport.core.engine import Tally
from mvreport.core.message import Finding, texts_in
from mvreport.core.options import Column, LabelColumn, Several
from mvreport.prepare.table import Schema, Table
from mvreport.stages.base import MANY_LEFT_OUT, MOST_MATRIX_COLUMNS, Context, Result, Stage, Steps
from mvreport.stages.describe import groups, pairs, spread
from mvreport.stages.describe.items import Scale, items_of
from mvreport.stages.describe.present import FORMATS, present
from mvreport.stages.describe.records import Histogram, People, Summary, View
from mvreport.stages.measures import Measure
from mvreport.stages.scan import LeftOut, Scan
from mvreport.stages.weights import moments_of, tell_weights, weights_of
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage
from mvreport.store.tables import Sheet

Described = Result[Summary, View, People]


@dataclass
class _Sums(Tally):
    weights: Moments | None  # for the effective number of all rows
    spread: spread.Sums
    moments: Moments
    sample: list[np.ndarray]
    scales: dict[str, Moments]
    spellings: dict[str, Counter[str]]
    left_out: LeftOut


class Describe(Stage):
    type: Literal["describe"]
    columns: Several[Column] | None = None
    """Numbers to sum up, and categories of up to 200 values to count. Default: every numeric column that is no
    identifier or running number, and every made column."""
    by: LabelColumn | None = None
    """A column whose groups are compared."""

    formats, present = FORMATS, staticmethod(present)
    order_dependent = {"summary.json": ["findings"]}  # rank correlations are of a sample

    def takes_default_columns(self) -> bool:
        return self.columns is None

    def also_takes(self, table: Table) -> list[str]:
        return _made(table.schema) if self.columns is None else []

    def run(self, context: Context) -> Steps[Described]:
        table, schema = context.table, context.table.schema
        named = [name for name in self.columns or _default(context) if name != self.by]
        declared = {name for name, about in schema.about.items() if about.get("kind") == "category"}
        categories = [name for name in named if name not in schema.numeric or name in declared]
        numbers = [name for name in named if name in schema.numeric and name not in declared]
        scales = items_of(numbers, table)
        items = {item for own in scales.values() for item in own}  # their totals speak for them
        drawn = [name for name in numbers if name not in items][: spread.MOST_HISTOGRAMS]
        own = spread.Spread.of(table, numbers, drawn)
        # A mostly blank column would confine every correlation to its few rows, which are often a selection.
        is_filled = 2 * own.count > own.count.max(initial=0)
        paired = list(compress(numbers, is_filled))[:MOST_MATRIX_COLUMNS] or numbers[:1]
        labels = [*categories, *filter(None, [self.by])]

        sums: _Sums = yield partial(_add_up, own, paired, scales, labels, table.rows)
        quartiles = yield from own.quartiles(sums.spread)

        is_alone = len(context.stages) == 1 and not self.by
        result = _numbers(own, paired, items, sums, quartiles, table.rows, lead=is_alone)
        _add_histograms(result, own, drawn, sums.spread)
        if sparse := list(compress(numbers, ~is_filled & (own.count > 0))):
            result.findings.append(Finding("describe.sparse", "note", columns=sparse))
        _add_scales(result, [Scale.of(name, moments, table) for name, moments in sums.scales.items() if moments.n > 2])
        if levels := groups.levels_of(sums.spellings):
            counted: groups.Sums = yield partial(groups.add_up, self.by, own.columns, own.rough, levels)
            _add_categories(result, categories, levels, counted, self.by)
            if self.by:
                _add_groups(result, self.by, own, list(levels[self.by].values()), counted, schema)
        if sums.weights:
            tell_weights(result, table, sums.weights.effective_n, lead=is_alone)
        # A gap costs only the matrices a row.
        complete = result.summary["n_complete"]
        are_many = len(paired) > 1 and complete < (1 - MANY_LEFT_OUT) * table.rows
        result.leaving_out(sums.left_out, complete, "describe.gaps_many" if are_many else "describe.gaps")
        if are_many:  # it qualifies what is said of the correlations, wherever that is
            result.findings[-1].lead = is_alone
        return result

    @staticmethod
    def shown_levels(stored: AnyStage) -> set[tuple[str, str]]:
        by = next((str(found.values["by"]) for found in stored.findings if "by" in found.values), "")
        shown = {(by, row["group"]) for name in ("group_means", "group_counts") for row in stored.sheet(name).records}
        shown |= {(row["variable"], row["level"]) for row in stored.sheet("categories").records}
        return shown | {("", row["variable"]) for row in stored.sheet("columns").records}

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        rows, n = stored.sheet("columns").records, stored.summary["n"]
        means = [
            Measure.mean(row["variable"], round(row.get("effective_n", row["n"])), row["mean"], row["sd"])
            for row in rows
            if row["n"]
        ]
        return means + [Measure("missing", row["variable"], row["missing"] / n, minor=True) for row in rows]

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        """The small groups, and another where the whole would give them away: the smallest that costs no sentence."""
        columns = stored.sheet("columns").records
        counts = [*stored.sheet("categories").records, *stored.sheet("group_counts").records]
        rare: set[tuple[str, ...]] = {(row["variable"],) for row in columns if 0 < row["n"] < least}
        rare |= {(row["variable"], row["level"]) for row in counts if 0 < row["count"] < least}
        variables = {row["variable"] for row in (*columns, *counts)}
        told, leading = texts_in(stored.findings), texts_in([found for found in stored.findings if found.lead])
        rows = sorted(
            stored.sheet("group_means").records,
            key=lambda row: (row["n"] >= least, row["group"] in leading, row["group"] in told, row["n"]),
        )
        for column in {row["variable"] for row in rows if row["n"] < least}:
            own = [row for row in rows if row["variable"] == column]
            before = np.cumsum([0, *(row["n"] for row in own)])
            small = [row["group"] for row, n in zip(own, before, strict=False) if min(row["n"], n) < least]
            rare |= {(variable, group) for variable in variables for group in small}
        return rare


def _default(context: Context) -> list[str]:
    """The default selection and every made column, which is there to be looked at even if it only sums others."""
    made = _made(context.table.schema)
    return list(dict.fromkeys([*(context.default_columns()[0] if context.table.default or not made else []), *made]))


def _made(schema: Schema) -> list[str]:
    return [name for name, about in schema.about.items() if "made" in about and name in schema.numeric]


def _add_up(
    own: spread.Spread, paired: list[str], scales: dict[str, list[str]], labels: list[str], rows: int, scan: Scan
) -> _Sums:
    kept, weights = scan.complete(paired), weights_of(scan)
    return _Sums(
        None if weights is None else Moments.of(weights[None], weights),
        own.add_up(scan),
        moments_of(scan, paired, kept) if paired else Moments.of(np.zeros((1, len(kept)))),
        pairs.drawn(paired, kept, rows, scan) if 1 < len(own.columns) <= MOST_MATRIX_COLUMNS else [],
        {name: moments_of(scan, items, scan.complete(items)) for name, items in scales.items()},
        groups.spellings(labels, scan),
        scan.report_left_out(kept),
    )


def _numbers(
    own: spread.Spread,
    paired: list[str],
    items: set[str],
    sums: _Sums,
    quartiles: np.ndarray,
    n: int,
    lead: bool,
) -> Described:
    columns, moments, (mean, sd) = own.columns, sums.moments, own.mean_and_sd(sums.spread)
    findings = [Finding("describe.size" if columns else "describe.rows", lead=lead, n=n, columns=len(columns))]
    if sums.sample:
        findings += pairs.pair_findings(paired, items, moments, np.hstack(sums.sample), lead)
    if constant := list(compress(columns, (own.low == own.high) & (own.count > 1))):
        findings.append(Finding("describe.constant", "note", columns=constant))
    if len(columns) > MOST_MATRIX_COLUMNS:
        findings.append(Finding("describe.wide", "note", limit=MOST_MATRIX_COLUMNS, columns=len(columns)))
    figures = {"n": own.count, "missing": n - own.count, "mean": mean, "sd": sd, "min": own.low, "max": own.high}
    figures |= dict(zip(("q1", "median", "q3"), quartiles.T, strict=True))
    figures |= {"effective_n": own.size(sums.spread).effective} if sums.weights else {}
    sheets = {"columns": Sheet.of(variable=columns, **figures)}
    if paired:
        sheets["correlation"] = Sheet.matrix(paired, paired, moments.correlation)
        sheets["covariance"] = Sheet.matrix(paired, paired, moments.covariance * (1 if moments.n > 1 else np.nan))
    view = View(histograms=[], whole=[], papers={})
    return Result(Summary(n=n, n_complete=moments.n, columns=len(columns)), view, People(), findings, sheets)


def _add_histograms(result: Described, own: spread.Spread, columns: list[str], sums: spread.Sums) -> None:
    for name in (name for name in columns if name in own.bins):
        bins, counts = own.bins[name], own.histogram(name, sums)
        result.view["histograms"].append(Histogram(name=name, start=bins.start, width=bins.width, counts=counts))
        result.view["whole"] += [name] if bins.whole else []


def _add_scales(result: Described, scales: list[Scale]) -> None:
    result.findings[:0] = [found for scale in scales for found in scale.findings()]
    result.view["papers"] = {scale.name: scale.share_right.tolist() for scale in scales if scale.is_paper}
    alphas = [
        {"variable": scale.name, "items": len(scale.items), "n": scale.moments.n, "cronbach_alpha": scale.alpha}
        for scale in scales
    ]
    items = [
        {"scale": scale.name, "item": item, "mean": mean, "item_rest": item_rest, "alpha_without": alpha}
        for scale in scales
        for item, mean, item_rest, alpha in zip(
            scale.items, scale.moments.mean, scale.item_rest, scale.alpha_without, strict=True
        )
    ]
    _add_sheets(result, scales=alphas, items=items)


def _add_categories(
    result: Described, columns: list[str], levels: groups.Levels, sums: groups.Sums, by: str | None
) -> None:
    whole, by_group = list[groups.CountRow](), list[dict[str, object]]()
    for column in (column for column in columns if levels[column]):
        names, counts = list(levels[column].values()), sums.crossed[column]
        rows = groups.count_rows(column, names, counts.sum(axis=1))
        whole += rows
        first, *others = sorted(rows, key=lambda row: -row["proportion"])
        is_ahead = not others or first["proportion"] > others[0]["proportion"] + 1e-12
        if is_ahead and column in columns[: groups.MOST_TOLD]:
            result.findings.append(Finding("describe.commonest", lead=not result.summary["columns"], **first))
        if by:
            shown = list(levels[by].values())
            by_group += [
                {"group": group, **row}
                for group, own in zip(shown, counts.swapaxes(0, 1)[1:], strict=True)
                for row in groups.count_rows(column, names, own)
            ]
            result.findings += groups.mix_finding(by, column, shown, names, counts[:, 1:])
    _add_sheets(result, categories=whole, group_counts=by_group)


def _add_groups(
    result: Described, by: str, own: spread.Spread, names: list[str], sums: groups.Sums, schema: Schema
) -> None:
    compared = [groups.compare(name, names, own.rough[i], sums.moments[:, i]) for i, name in enumerate(own.columns)]
    rows, comparisons = [row for rows, _ in compared for row in rows], [found for _, found in compared if found]
    _add_sheets(result, group_means=rows, differences=[own.row for own in comparisons])
    units = {name: about["unit"] for name, about in schema.about.items() if "unit" in about}
    result.findings[:0] = groups.difference_findings(by, comparisons, units)
    if blank := result.summary["n"] - int(sums.crossed[by][0].sum()):
        result.findings.append(Finding("describe.no_group", "note", count=blank, by=by))


def _add_sheets(result: Described, **tables: Sequence[Mapping[str, object]]) -> None:
    result.sheets |= {name: Sheet.from_records(records) for name, records in tables.items() if records}
