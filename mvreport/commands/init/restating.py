"""Columns that only say the outcome again, or other predictors. They would hide what drives the outcome."""

from collections.abc import Iterator
from itertools import combinations, compress

import numpy as np

from mvreport.commands.init.study import Sampled
from mvreport.core.names import fold, is_named

_FEWEST_ROWS = 20  # fewer may agree by chance
_EXACT = 0.9999  # of the variance: all but rounding. Real causes, even in a laboratory, seldom come so close
_ROUGH = 0.01  # of the variance, that a product or a quotient may miss, since rates are often rounded
_MOST_ROWS, _MOST_COLUMNS = 500, 100  # in which every pair is tried
_MOST = 0.75  # of the rows, in which a sum must hold
_REFITS = 6
_SLIPS = 0.05  # of the rows outside the commonest band, which rounding may have put on the wrong side of a limit
_WIDEST_GAP = 0.25  # standard deviations. Bands abut, and groups that differ greatly do not
_SECOND_READING = 0.04  # of the variance, by which a column in the outcome's own unit may differ and still be it
_FEWEST_TIMES = 12  # a rating, even from 0 to 10, has fewer values, and may well have most of one side at its top
_ALIKE = 0.9  # the correlation from which "Max price" is the "Price" again


def restating(y: Sampled, candidates: list[Sampled], is_repeated: bool) -> list[Sampled]:
    found = [column for column in candidates if _restates(column, y)]
    numbers = [column for column in candidates if column.role == "measure" and column not in found]
    if y.distinct > 2 and numbers:
        found += dict.fromkeys([*_in_a_sum(y, numbers), *_in_a_product(y, numbers)])
    elif not is_repeated:
        # How long someone was followed depends on whether the event came. A term that was agreed takes few values.
        found += [own for own in numbers if is_named(own.name, "follow_up") and own.distinct >= _FEWEST_ROWS]
    # With nothing else in the file, the relation itself is the question, as in a calibration.
    return found if len(found) < len(candidates) else []


def regrouping(columns: list[Sampled]) -> Iterator[Sampled]:
    """Categories that only band a measure, as age groups do, or cross two other categories. They would hide those."""
    labels = [own for own in columns if own.numbers is None and own.distinct > 2 and own.filled >= _FEWEST_ROWS]
    for label in labels:
        parts = [own for own in columns if own.distinct < label.distinct and label.determines(own)]
        is_crossed = any(a.distinct * b.distinct == label.distinct == _cells(a, b) for a, b in combinations(parts, 2))
        amounts = (own for own in columns if own.role == "measure" and own.distinct > 2 * label.distinct)
        if is_crossed or any(own.determines(label) and _is_banded_by(own, label) for own in amounts):
            yield label


def _cells(first: Sampled, second: Sampled) -> int:
    return len({pair for pair in zip(first.codes.tolist(), second.codes.tolist(), strict=True) if min(pair) >= 0})


def _is_banded_by(amount: Sampled, label: Sampled) -> bool:
    known = (amount.codes >= 0) & (label.codes >= 0)
    is_repeated = 2 * amount.distinct < amount.filled  # or else it tells every row apart anyway
    return is_repeated and bool(known.any()) and _are_bands(label.codes[known], amount.levels[amount.codes[known]])


def _restates(column: Sampled, y: Sampled) -> bool:
    known = (column.codes >= 0) & (y.codes >= 0)
    if known.sum() < _FEWEST_ROWS or column.is_years:
        return False
    assert y.numbers is not None
    outcome = y.numbers[known]
    if not np.ptp(outcome):  # such as the date of leaving, which only leavers have
        return True
    if _are_bands(column.codes[known], outcome):
        return True
    if column.numbers is None or column.role != "measure":
        return y.distinct <= column.distinct <= known.sum() / 5 and column.determines(y)
    if not np.ptp(own := column.numbers[known]):
        return False
    if y.distinct == 2 and column.distinct > 2:
        sides = [outcome == value for value in y.levels]
        if any(_is_only_for(rows, own) or _is_followed_up(rows, own) for rows in sides):
            return True
    if np.var(own - outcome) < _SECOND_READING * np.var(outcome):
        return True
    is_namesake = len(y.name) > 1 and fold(y.name) in fold(column.name)
    if is_namesake and y.distinct > 2 and abs(np.corrcoef(own, outcome)[0, 1]) > _ALIKE:
        return True
    return _are_bands(y.codes[known], own) or _is_rescaled(own, outcome) or _is_rescaled(outcome, own)


def _is_only_for(rows: np.ndarray, amount: np.ndarray) -> bool:
    """Such as severance pay, which nearly all who left have, and nobody else."""
    return bool(np.sum(~rows) >= _FEWEST_ROWS and not amount[~rows].any() and np.mean(amount[rows] == 0) < _SLIPS)


def _is_followed_up(rows: np.ndarray, time: np.ndarray) -> bool:
    """Most of those without the event were followed to the end, and hardly any of those with it."""
    is_last = time == time.max()
    return bool(len(np.unique(time)) >= _FEWEST_TIMES and is_last[~rows].mean() > 0.5 and is_last[rows].mean() < _SLIPS)


def _is_rescaled(values: np.ndarray, original: np.ndarray) -> bool:
    """In another unit, or as a logarithm, a root, an inverse or a rank, whatever was written for those of zero."""
    if original.min() == 0 and len(np.unique(original)) > _FEWEST_ROWS:
        values, original = values[original > 0], original[original > 0]
    forms = [original, np.searchsorted(np.sort(original), original)]
    if original.min() >= 0:
        forms += [np.log1p(original), np.sqrt(original)]
    if original.min() > 0:
        forms += [np.log(original), 1 / original]
    return bool(np.ptp(values)) and any(np.corrcoef(values, form)[0, 1] ** 2 > _EXACT for form in forms)


def _are_bands(codes: np.ndarray, amount: np.ndarray) -> bool:
    """Whether each code stands for a range of the amount, such as "low" for a weight under 2,500 g."""
    codes = np.unique(codes, return_inverse=True)[1]
    sizes = np.bincount(codes)
    if len(sizes) > len(codes) / 5 or len(codes) - sizes.max() < 5:
        return False
    bands = np.argsort(np.argsort(np.bincount(codes, amount) / sizes))[codes]
    order = np.lexsort((-bands, amount))  # so that equal amounts in different bands count against it
    steps = np.diff(amount[order])
    widest = steps[np.diff(np.sort(bands)) > 0].max()
    is_close = widest <= max(_WIDEST_GAP * amount.std(), np.median(steps[steps > 0]))
    return bool(is_close and np.sum(bands[order] != np.sort(bands)) <= _SLIPS * (len(codes) - sizes.max()))


def _in_a_sum(y: Sampled, columns: list[Sampled]) -> list[Sampled]:
    """The parts of an outcome that is a sum, and a total that holds it. Some rows may have been corrected by hand."""
    columns = [column for column in columns if np.mean(column.codes[y.codes >= 0] >= 0) > _MOST]
    table = np.array([y.numbers, *(column.numbers for column in columns)], float)
    table = table[:, ~np.isnan(table).any(axis=0)].T
    if not columns or len(table) < len(columns) + _FEWEST_ROWS:
        return []
    table = (table - table.mean(axis=0)) / table.std(axis=0).clip(1e-300)
    outcome, parts = table[:, 0], np.column_stack([table[:, 1:], np.ones(len(table))])
    rows, kept = np.arange(len(table)), max(int(_MOST * len(table)), 3 * len(columns) + _FEWEST_ROWS)
    for _ in range(_REFITS):  # least trimmed squares: each fit is to the rows that the last one fitted best
        weights = np.linalg.lstsq(parts[rows], outcome[rows], rcond=1e-8)[0]
        misses = outcome - parts @ weights
        if np.ptp(outcome[rows]) and misses[rows].var() <= (1 - _EXACT) * outcome[rows].var():
            held = list(compress(columns, weights[:-1] > _SLIPS))
            return held or [columns[np.argmin(weights[:-1])]]  # where all share a fixed whole, the largest other part
        rows = np.argsort(np.abs(misses))[:kept]
    return []


def _in_a_product(y: Sampled, columns: list[Sampled]) -> Iterator[Sampled]:
    """The count of which the outcome is a rate, and a rate such as its price per m². The area may be a cause."""
    columns = columns[:_MOST_COLUMNS]
    outcome, *logs = np.ma.log(np.ma.masked_invalid([own.numbers for own in (y, *columns)])[:, :_MOST_ROWS])
    others = np.ma.array(logs)
    for column, own in zip(columns, logs, strict=True):
        shared = outcome + 0 * (own + others)  # each pair is judged by the rows in which all three have a logarithm
        most = _ROUGH * np.ma.minimum(shared.var(axis=1), 10 * (shared - own).var(axis=1))  # the other must matter
        for sign in (1, -1):
            misses = outcome - own + sign * others
            fits = (misses.var(axis=1) < most).filled(False) & (misses.count(axis=1) >= _FEWEST_ROWS)
            partners = [other for other in compress(columns, fits) if other is not column]
            if any(sign > 0 or _fineness(column) >= _fineness(other) for other in partners):
                yield column


def _fineness(column: Sampled) -> tuple[bool, int, float]:
    """A rate has finer values than the size that it multiplies, and failing that it varies less."""
    return not column.is_whole, column.distinct, -np.log(column.values[column.values > 0]).var()
