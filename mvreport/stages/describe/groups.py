"""Counts of categories, and the columns compared between the groups of `by`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.sources import cells
from mvreport.stages.scan import Scan
from mvreport.stages.weights import weights_of
from mvreport.stats.ols import t_critical
from mvreport.stats.weighting import Size

MOST_LEVELS = 200  # a column with more is free text
ALPHA = 0.05  # of each interval, and of the tests of all the columns together
LEAST_SHARE = 0.01  # of a column's variation, for a difference to be worth telling
LEAST_COMPARED = 5  # rows of a group that takes part in a comparison, unless nearly all groups are smaller
MOST_TOLD = 3  # columns that get a sentence of their own
MIX_ALPHA = 0.01  # stricter, since each category is tested by itself
LEAST_EXPECTED, SPARSE_CELLS = 5, 0.2  # Cochran's rule for χ²: at most this share of the cells expect fewer rows

Levels = dict[str, dict[str, str]]  # for each column: folded level → as shown


class GroupRow(TypedDict):
    variable: str
    group: str
    n: int
    mean: float
    sd: float
    ci_low: float
    ci_high: float


class Gap(TypedDict):
    highest: str
    lowest: str
    difference: float
    ci_low: float
    ci_high: float


class Difference(Gap):
    """The gap between a column's highest and lowest group, and the test of all its groups."""

    variable: str
    effect_size: float
    explained: float
    p: float


class Comparison(NamedTuple):
    row: Difference
    surest: Gap  # the pair that is furthest apart in standard errors
    pooled_p: float  # of the classical analysis of variance


class CountRow(TypedDict):
    variable: str
    level: str
    count: int
    proportion: float


@dataclass
class Sums(Tally):
    """A block's sums by group. Each array starts with the three sums of a `Size`."""

    moments: np.ndarray  # then the sums of the deviations and of their squares; by column and group
    crossed: dict[str, np.ndarray]  # by group and level


class _Groups(NamedTuple):
    n: np.ndarray  # effective
    weight: np.ndarray
    mean: np.ndarray
    variance: np.ndarray  # unbiased for that many rows


def spellings(columns: list[str], scan: Scan) -> dict[str, Counter[str]]:
    """Counts each column's labels. Of free text it keeps only enough to show that the limit is passed."""
    found = {name: cells.spellings(scan.rows.labels(name)) for name in columns}
    return {name: Counter(dict(counts.most_common(4 * MOST_LEVELS))) for name, counts in found.items()}


def levels_of(counted: dict[str, Counter[str]]) -> Levels:
    levels = {name: cells.levels(counts) for name, counts in counted.items()}
    for name in (name for name in levels if len(levels[name]) > MOST_LEVELS):
        raise StageError(Message("describe.many_levels", column=name, limit=MOST_LEVELS))
    return levels


def add_up(by: str | None, columns: list[str], rough: np.ndarray, levels: Levels, scan: Scan) -> Sums:
    """A block's sums by group. Rows without a group, which without `by` are all, come first as one more."""
    codes = {name: cells.level_codes(scan.rows.labels(name), keys) for name, keys in levels.items()}
    groups, size = (codes[by] + 1, len(levels[by]) + 1) if by else (np.zeros(len(scan.rows), int), 1)
    moments, weights = np.zeros((5, len(columns) if by else 0, size)), weights_of(scan)

    def sizes(slots: np.ndarray, count: int) -> list[np.ndarray]:
        rows = np.bincount(slots, minlength=count)
        return [rows] * 3 if weights is None else [rows, *(np.bincount(slots, weights**k, count) for k in (1, 2))]

    for position, name in enumerate(columns if by else []):
        centred = scan.rows.numbers([name])[0] - rough[position]
        own, weighted = np.where(np.isnan(centred), 0, groups), centred if weights is None else centred * weights
        moments[:, position] = [*sizes(own, size), *(np.bincount(own, v, size) for v in (weighted, weighted * centred))]
    crossed = {}
    for name, own in codes.items():
        width = len(levels[name]) + 1  # rows without a level come first too
        crossed[name] = np.reshape(sizes(groups * width + own + 1, size * width), (3, size, width))[:, :, 1:]
    return Sums(moments[:, :, 1:], crossed)


def count_rows(column: str, names: list[str], sums: np.ndarray) -> list[CountRow]:
    size = Size(*sums)
    return [
        CountRow(variable=column, level=name, count=int(rows), proportion=share)
        for name, rows, share in zip(names, size.rows, size.weight / (size.weight.sum() or np.nan), strict=True)
    ]


def compare(column: str, names: list[str], rough: float, sums: np.ndarray) -> tuple[list[GroupRow], Comparison | None]:
    size, (deviations, squares) = Size(*sums[:3]), sums[3:]
    n, weight = size.effective, np.where(size.rows > 0, size.weight, np.nan)
    df, squares = np.where((size.rows > 1) & (n > 1), n - 1, np.nan), np.maximum(squares - deviations**2 / weight, 0)
    groups = _Groups(n, weight, rough + deviations / weight, squares / weight * n / df)
    margins = scipy.special.stdtrit(df, 1 - ALPHA / 2) * np.sqrt(groups.variance / n)
    figures = zip(names, size.rows, groups.mean, np.sqrt(squares / size.divisor), margins, strict=True)
    rows = [
        GroupRow(variable=column, group=name, n=int(count), mean=mean, sd=sd, ci_low=mean - reach, ci_high=mean + reach)
        for name, count, mean, sd, reach in figures
        if count > 0
    ]
    # A few rows whose values happen to be alike would pass for the surest group of all.
    tested = np.flatnonzero((df > 0) & (size.rows >= LEAST_COMPARED))
    tested = tested if len(tested) > 1 else np.flatnonzero(df > 0)
    if len(tested) < 2 or not np.ptp(groups.mean[tested]) + groups.variance[tested].sum():
        return rows, None
    return rows, _comparison(column, [names[index] for index in tested], _Groups(*(part[tested] for part in groups)))


def _welch_p(groups: _Groups, errors: np.ndarray) -> float:
    """Welch's analysis of variance. `errors` are the squared standard errors of the means."""
    k, weights = len(errors), 1 / errors
    between = np.dot(weights, (groups.mean - np.average(groups.mean, weights=weights)) ** 2) / (k - 1)
    correction = np.sum((1 - weights / weights.sum()) ** 2 / (groups.n - 1)) / (k**2 - 1)
    return float(scipy.special.fdtrc(k - 1, 1 / (3 * correction), between / (1 + 2 * (k - 2) * correction)))


def _comparison(column: str, names: list[str], groups: _Groups) -> Comparison:
    """Compares the groups by Welch's tests, which do not take the groups to be equally spread."""
    n, weight, mean, variance = groups
    k, pooled = len(n), np.average(variance, weights=weight * (n - 1) / n)
    within = np.dot(weight * (n - 1) / n, variance)
    between = np.dot(weight, (mean - np.average(mean, weights=weight)) ** 2)
    # A group whose few values happen to be equal is not known without error.
    errors = np.where(variance > 0, variance, max(pooled, 1e-24 * np.ptp(mean) ** 2)) / n

    def gap(high: int, low: int) -> Gap:
        size, error = mean[high] - mean[low], errors[high] + errors[low]
        df = 1 / np.sum((errors[[high, low]] / error) ** 2 / (n[[high, low]] - 1))
        # The two were picked after the fact, so the interval allows for every pair.
        margin = t_critical(df, 1 - ALPHA / (k * (k - 1) / 2)) * np.sqrt(error)
        return Gap(highest=names[high], lowest=names[low], difference=size, ci_low=size - margin, ci_high=size + margin)

    widest = gap(*np.argsort(mean, kind="stable")[[-1, 0]])
    t_ratios = np.round((mean[:, None] - mean) / np.sqrt(errors[:, None] + errors), 9)
    surest = gap(*divmod(int(np.argmax(t_ratios)), k))
    row = Difference(
        variable=column,
        **widest,
        effect_size=widest["difference"] / np.sqrt(pooled) if pooled else np.nan,
        explained=between / (between + within),
        p=_welch_p(groups, errors),
    )
    pooled_p = scipy.special.betainc((n.sum() - k) / 2, (k - 1) / 2, 1 - row["explained"])
    return Comparison(row, surest, float(pooled_p))


def difference_findings(by: str, comparisons: list[Comparison], units: Mapping[str, object]) -> Iterator[Finding]:
    limits = {"by": by, "alpha": ALPHA, "least": LEAST_SHARE}
    # Welch's test alone is fooled by a small group at the top of a scale, whose answers hardly vary.
    sure = [own for own in comparisons if own.row["p"] * len(comparisons) < ALPHA and own.pooled_p < ALPHA]
    clear, told = [own.row for own in sure], [own for own in sure if own.row["explained"] >= LEAST_SHARE]
    told.sort(key=lambda own: -round(own.row["explained"], 12))
    for position, (row, surest, _) in enumerate(told[:MOST_TOLD]):
        unit = Message("describe.unit", unit=units[row["variable"]]) if row["variable"] in units else ""
        # The groups can differ while the two at the ends, being small, are not told apart.
        key = "differs" if row["ci_low"] > 0 else "differs_pair" if surest["ci_low"] > 0 else "differs_overall"
        figures = {**row, **surest} if key == "differs_pair" else row
        yield Finding(f"describe.{key}", lead=position == 0, unit=unit, **figures, **limits)
    if more := [own.row["variable"] for own in told[MOST_TOLD:]]:
        yield Finding("describe.differs_more", columns=more, **limits)
    if slight := [row["variable"] for row in clear if row["explained"] < LEAST_SHARE]:
        yield Finding("describe.differs_slightly", lead=not told, columns=slight, **limits)
    unclear = [own.row for own in comparisons if own not in sure]
    # An interval that leaves out zero is in the table for all to see, so it is not called no difference.
    if possible := [row["variable"] for row in unclear if row["ci_low"] > 0]:
        yield Finding("describe.differs_possibly", lead=not clear, columns=possible, **limits)
    if alike := [row["variable"] for row in unclear if row["ci_low"] <= 0]:
        yield Finding("describe.differs_unclear", lead=not clear and not possible, columns=alike, **limits)


def mix_finding(by: str, column: str, groups: list[str], levels: list[str], sums: np.ndarray) -> Iterator[Finding]:
    """Where a category's mix differs between the groups: Pearson's χ², if the cells are large enough for it."""
    size = Size(*sums.sum(axis=2))
    counts = sums[1] * np.nan_to_num(size.effective / size.weight)[:, None]  # each group as its effective rows
    rows, columns = np.flatnonzero(counts.sum(axis=1) >= LEAST_EXPECTED), np.flatnonzero(counts.sum(axis=0))
    table = counts[np.ix_(rows, columns)]
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / (table.sum() or 1)
    if min(table.shape) < 2 or expected.min() < 1 or np.mean(expected < LEAST_EXPECTED) > SPARSE_CELLS:
        return
    chi2 = np.sum((table - expected) ** 2 / expected)
    p = float(scipy.special.chdtrc((len(rows) - 1) * (len(columns) - 1), chi2))
    if p < MIX_ALPHA and chi2 / table.sum() / (min(table.shape) - 1) >= LEAST_SHARE:
        shares = table / table.sum(axis=1, keepdims=True)
        level = int(np.argmax(np.round(np.ptp(shares, axis=0), 12)))
        high, low = np.argsort(shares[:, level], kind="stable")[[-1, 0]]
        ends = {"highest": groups[rows[high]], "high": shares[high, level]}
        ends |= {"lowest": groups[rows[low]], "low": shares[low, level]}
        yield Finding("describe.mix", by=by, column=column, level=levels[columns[level]], p=p, **ends)
