"""Finds the columns that only rescale, add up or average others. A sample has one column to a row, with NaN."""

import numpy as np

_FEWEST_VALUES = 5  # fewer may lie on a line by design or by chance
_ALIKE = 0.999  # a correlation from which two columns are held against each other cell by cell


def find_copies(sample: np.ndarray) -> list[int]:
    """The columns that are, but for rounding, an earlier one on another scale, or the logarithm of another."""
    logarithms = np.log(np.where((sample <= 0).any(axis=1, keepdims=True), np.nan, sample))
    copies: list[int] = []
    for forms in (sample, logarithms):
        is_alike = np.abs(_unit_length(sample) @ _unit_length(forms).T) > _ALIKE
        for copy, original in np.argwhere(np.tril(is_alike, -1) if forms is sample else is_alike).tolist():
            is_same = np.array_equal(sample[copy], sample[original], equal_nan=True)  # a slip, which stages point out
            is_new = not is_same and copy not in copies and original not in copies
            if is_new and _rescales(sample[copy], forms[original]):
                copies.append(copy)
    return copies


def _unit_length(sample: np.ndarray) -> np.ndarray:
    means = np.nansum(sample, axis=1, keepdims=True) / np.sum(~np.isnan(sample), axis=1, keepdims=True).clip(1)
    centred = np.nan_to_num(sample - means)
    return centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(1e-300)


def _rescales(copy: np.ndarray, original: np.ndarray) -> bool:
    known = ~np.isnan(copy + original)
    copy, original = copy[known], original[known]
    if len(np.unique(copy)) < _FEWEST_VALUES or np.array_equal(copy, original):
        return False  # the same marks twice are more likely a slip, which the stages point out
    slope, offset = np.polyfit(original - original.mean(), copy, 1)
    rounding = 0.6 * (_last_digit(copy) + abs(slope) * _last_digit(original)) + 1e-4 * copy.std()
    return bool(np.abs(copy - offset - slope * (original - original.mean())).max() <= rounding)


def find_totals(sample: np.ndarray) -> list[int]:
    few = sample[:, : max(24, 3000 // len(sample))]
    totals: set[int] = set()
    while found := _neighbouring_totals(few, totals):
        totals |= found  # a grand total shows once the subtotals are out of the way
    others = [column for column in range(len(sample)) if column not in totals]
    return [*totals, *(others[position] for position in _scattered_totals(sample[others]))]


def _neighbouring_totals(sample: np.ndarray, known: set[int]) -> set[int]:
    """Further columns that are, but for rounding, the sum or the mean of the run of columns on one side of them."""
    totals = set(known)
    for column in sorted(set(range(len(sample))) - known):
        rows = ~np.isnan(sample[column])
        target = sample[column, rows]
        if len(target) < 3 or target.std() == 0:
            continue
        for side in (range(column - 1, -1, -1), range(column + 1, len(sample))):
            parts = sample[[other for other in side if other not in totals]][:, rows]
            if len(parts) > 1 and not np.array_equal(parts[0], target) and _sums_up(target, parts):
                totals.add(column)
    return totals - known


def _sums_up(target: np.ndarray, parts: np.ndarray) -> bool:
    """Whether `target` is the sum or the mean of the first two `parts`, or of the first three, and so on."""
    spread = target.std()
    rounding = 0.51 * _last_digit(target) * (len(target) > 4) + 1e-9 * spread
    # A spreadsheet's SUM and AVERAGE skip blanks.
    sums, counts = np.nancumsum(parts, axis=0), np.cumsum(~np.isnan(parts), axis=0)
    is_sum = np.all(np.abs(sums - target) <= np.minimum(rounding * counts, 0.02 * spread), axis=1)
    is_mean = np.all(np.abs(sums / np.maximum(counts, 1) - target) <= min(rounding, 0.1 * spread), axis=1)

    # One column and some that are next to nothing make a copy. A level and its signed change make another level.
    sizeable_parts = np.cumsum(np.nansum(parts, axis=1) > 0.05 * spread * len(target))
    signed_columns = np.cumsum(np.any(parts < 0, axis=1)) + np.any(target < 0)
    return bool(np.any((is_sum | is_mean) & (sizeable_parts > 1) & (signed_columns != 1)))


def _last_digit(values: np.ndarray) -> float:
    """The unit that all are rounded to, or 0."""
    units = (1, 0.1, 0.01, 0.001)
    return next((unit for unit in units if np.abs(values / unit - np.round(values / unit)).max() < 1e-6), 0)


def _scattered_totals(sample: np.ndarray) -> set[int]:
    """Exact sums of columns that stand anywhere. It takes more rows than columns to tell these from chance."""
    sample = sample[:, ~np.isnan(sample).any(axis=0)]
    if sample.shape[1] < len(sample) + 3:
        return set()
    is_dependent = np.abs(np.diag(np.linalg.qr(sample.T, mode="r"))) <= 1e-10 * np.linalg.norm(sample, axis=1)
    totals = set()
    for column in np.flatnonzero(is_dependent):
        earlier = np.flatnonzero(~is_dependent[:column])
        # With these weights, the members add up to zero.
        weights = np.append(np.linalg.lstsq(sample[earlier].T, sample[column])[0], -1)
        members, signs = np.append(earlier, column), np.round(weights)
        is_sum = np.allclose(weights, signs, atol=1e-6) and np.abs(signs).max() == 1 and np.count_nonzero(signs) > 2
        signed_columns = np.sum(np.any(sample[members[signs != 0]] < 0, axis=1))
        if is_sum and signed_columns != 1:  # the total stands alone on its side of the equation
            totals |= {int(members[signs == sign][0]) for sign in (1, -1) if np.sum(signs == sign) == 1}
    return totals
