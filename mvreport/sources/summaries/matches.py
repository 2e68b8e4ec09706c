"""Whether a row's numbers are a statistic of other rows, and how unlikely that is by chance.

Evidence is −log₁₀ of the chance that an ordinary row would agree as well, so 3 is one in a thousand. It is `NONE` where
the numbers do not agree.
"""

import numpy as np
from numpy.typing import ArrayLike

NONE = -np.inf
CLEAR = 3.0  # with less, over one ordinary table in a hundred would be asked about
_FEWEST = 3  # rows that have an average. In any steady series, a row is the mean of two others
_LEAST_SUM = 10  # in units of the last digit. Smaller numbers add up by chance all the time
_SD_TO_RANGE = 2.5  # √2π: a normal distribution's height at its centre is 1 / (2.5 SD)
_LEAST_CHANCE = 1e-4  # in one column, however many its digits: real columns have ties that no formula expects
_SHORT_SCALE = 1 / 20  # the chance of each answer, on a scale of up to twenty points
_CHOICE = 0.7  # evidence, about what it is worth to pick one column from several
_UNSTATED = 0.01  # of a total of two, such as men and women, which may also count those of whom it is unknown
_FLOAT_ERROR = 1e-12  # relative


def last_digits(values: np.ndarray, coarsest: int = 0) -> np.ndarray:
    """The unit of each number's last digit, such as 0.1 for 59.3; at most 10 to the power `coarsest`."""
    units = np.full(values.shape, 1e-7)
    for unit in 10.0 ** np.arange(-6, coarsest + 1):
        units[np.abs(values - unit * np.rint(values / unit)) <= _FLOAT_ERROR * np.abs(values)] = unit
    return units


def totals(values: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """The count, the sum and the sum of squares × each stretch of rows, from its start to the next × the columns."""
    sizes, columns = np.diff(starts, append=len(values)), []
    for column in values.T:
        count, total = sizes, np.add.reduceat(column, starts)
        if np.isnan(total).any():
            count, column = np.add.reduceat(~np.isnan(column), starts, dtype=int), np.nan_to_num(column)
            total = np.add.reduceat(column, starts)
        columns.append((count, total, np.add.reduceat(column**2, starts)))
    return np.transpose(columns, (1, 2, 0))


class Scale:
    """How each column's ordinary numbers are written, and so what their agreeing with a statistic is worth."""

    def __init__(self, values: np.ndarray) -> None:
        columns = [own if len(own := column[np.abs(column) > 0]) else np.ones(1) for column in values.T]
        # At the lower third, since averages may be a quarter of the rows, and halves are whole half of the time.
        digits = np.array([np.sort(last_digits(own, 9))[(len(own) - 1) // 3] for own in columns])
        self.unit = np.minimum(digits, 1)
        self.grain = np.array([max(unit, _step(own, unit)) for own, unit in zip(columns, digits, strict=True)])
        self.size = np.array([np.median(np.abs(own)) for own in columns])
        # Sums are searched for in the largest columns that are never negative, since the others tend to be rates.
        self.amounts = [column for column in np.argsort(-self.size) if columns[column].min() > 0][:3]

    def sums(self, values: np.ndarray, counted: np.ndarray, least: float = 0) -> tuple[np.ndarray, np.ndarray]:
        """Rows that add up the `counted` ones next to them, in `least` digits or more, or exceed all on one side.

        Each comes with the far end of those rows.
        """
        found, edges = [np.empty((2, 0))], len(values) + 1
        for column in self.amounts:
            own, parts, unit = values[:, column], np.fmax(counted[:, column], 0), self.unit[column]
            pairs = np.maximum(parts[1:] + parts[:-1], _LEAST_SUM * self.grain[column]) - unit
            upwards, downwards = np.flatnonzero(own[2:] >= pairs[:-1]) + 2, np.flatnonzero(own[:-2] >= pairs[1:])
            running = np.cumulative_sum(parts, include_initial=True)
            for rows, near, step in ((upwards, upwards, -1), (downwards, downwards + 1, 1)):
                target = running[near] + step * own[rows]
                far = running.searchsorted(target).clip(1, len(own))
                far -= target - running[far - 1] < running[far] - target
                is_sum = np.abs(running[far] - target) < _slack(own[rows], np.abs(far - near), unit)
                digits = np.where(far % len(own) == 0, least, np.log10(own[rows] / self.grain[column]))
                found.append(np.array([rows * edges + far, digits])[:, is_sum | (far % len(own) == 0)])
        keys, digits = np.concatenate(found, axis=1)
        keys, same = np.unique(keys.astype(int), return_inverse=True)
        return np.divmod(keys[np.bincount(same, digits) >= least], edges)

    def against_totals(self, values: np.ndarray, others: np.ndarray) -> dict[str, np.ndarray]:
        """The evidence that each row is the sum, and the mean, of the rows that have these `totals`."""
        (count, total, squares), unit = others, last_digits(values)
        mean = total / np.maximum(count, 1)
        sd = np.sqrt(np.maximum((1 - 1e-8) * squares / np.maximum(count, 1) - mean**2, 0))  # of which no digit is noise
        # A mean may be cut off where it should be rounded. That agrees, but proves nothing.
        as_mean = self._evidence(values, mean, unit, _SD_TO_RANGE * sd * (np.abs(values - mean) < 0.51 * unit))
        # A year is repeated and not added. A total that is little more than its largest part may only repeat that.
        values = np.where((values == mean) & (sd == 0) & (count > 1), np.nan, values)
        spread = np.abs(total) - np.sqrt(np.abs(squares))
        exact, rough = (self._evidence(values, total, _slack(own, count, self.unit), spread) for own in (0, total))
        as_sum = np.maximum(exact, np.minimum(rough, CLEAR))  # columns that follow each other come near together
        # An ordinary row is as large as k others together at most one time in k.
        as_sum += np.log10((total**2 / np.maximum(squares, self.grain**2)).min(axis=1).clip(1)) * (as_sum > 0)
        most = count.max(axis=1, initial=0)
        return {"sum": np.where(most > 0, as_sum, NONE), "mean": np.where(most >= _FEWEST, as_mean, NONE)}

    def against_rows(self, row: np.ndarray, others: np.ndarray, are_all: bool) -> dict[str, float]:
        """The evidence for the statistics that totals do not give. Of a sample, the median is known only roughly."""
        count = np.sum(~np.isnan(others), axis=0)
        if not (is_known := count >= _FEWEST).any():
            return {}
        row, others, doubt = np.where(is_known, row, np.nan), np.where(is_known, others, 0), 0 if are_all else 0.05
        least, low, median, high, most = np.nanquantile(others, [0, 0.5 - doubt, 0.5, 0.5 + doubt, 1], axis=0)
        sd, found = np.nanstd(others, axis=0, ddof=1), {}
        for name, value in {"median": median, "max": most, "min": least, "sd": sd, "count": count}.items():
            slack = 0.51 * last_digits(row) + (name == "median") * np.maximum(high - median, median - low)
            # In a skewed column many more rows lie near the median, and near the lowest, than its SD would have it.
            ties = (np.sum(np.abs(others - row) < slack, axis=0) - 1) / np.maximum(count, 1)
            found[name] = self._evidence(row[None], value, slack, sd * (1 if name == "sd" else _SD_TO_RANGE), ties)[0]
        return found

    def _evidence(
        self, values: np.ndarray, expected: np.ndarray, slack: np.ndarray, spread: np.ndarray, ties: ArrayLike = 0
    ) -> np.ndarray:
        """An ordinary number falls anywhere within `spread`, and this share of `ties` is seen to agree as well."""
        distance, unit = np.abs(values - expected), last_digits(values)
        agrees = distance < slack + _FLOAT_ERROR * np.abs(expected)
        width = np.maximum(2 * distance, np.where(unit < self.unit, unit, self.grain))
        chances = np.maximum(width / np.maximum(spread, width), ties).clip(_LEAST_CHANCE)
        # Copies of a column are one coincidence, and so is one answer throughout on a short scale.
        is_copy = _repeats(values) & (_repeats(expected) | (chances > _SHORT_SCALE))
        evidence = -np.log10(np.where(agrees & ~is_copy & (values != 0), chances, 1)).sum(axis=1)
        hits, misses = agrees.sum(axis=1), np.sum(~np.isnan(values) & ~agrees, axis=1)
        # Rates do not add up, so some columns will do. But they were picked from more, and must be clear.
        evidence -= _CHOICE * np.minimum(hits, misses)
        return np.where((hits > 0) & ((misses == 0) | (evidence >= CLEAR)), evidence, np.where(hits > misses, 0, NONE))


def _step(column: np.ndarray, unit: float) -> float:
    """The distance between possible values: 5 for marks in fives. Gaps show it only where values repeat."""
    gaps = np.diff(np.unique(np.append(column, 0)))
    whole = np.rint(np.minimum(gaps / unit, 1 / _FLOAT_ERROR)).astype(int)
    return float(gaps.min() if 2 * len(gaps) < len(column) else unit * np.gcd.reduce(whole))


def _slack(total: ArrayLike, count: np.ndarray, unit: np.ndarray) -> np.ndarray:
    """How far a sum may be from its rounded parts."""
    return unit * (1 + np.sqrt(count)) / 2 + _UNSTATED * np.abs(total) * (count == 2)


def _repeats(values: np.ndarray) -> np.ndarray:
    return np.triu(values[..., :, None] == values[..., None, :], 1).any(axis=-2)


def centrality(row: np.ndarray, others: np.ndarray) -> float:
    """The evidence that a row is an average by unknown weights: it is far nearer the centre than any other row is."""
    others = others[~np.isnan(others).any(axis=1)]
    if len(others) < 4 * _FEWEST or np.isnan(row).any():
        return NONE
    scaled = (np.vstack([others, row]) - others.mean(axis=0)) / np.maximum(others.std(axis=0), _FLOAT_ERROR)
    *distances, own = np.linalg.norm(scaled, axis=1)
    variances = np.linalg.eigvalsh(scaled.T @ scaled)
    dimensions = variances.sum() ** 2 / max(np.sum(variances**2), _FLOAT_ERROR)  # fewer where columns go together
    # The few nearest rows tell how densely rows lie about the centre.
    radius = np.sort(distances)[_FEWEST - 1]
    if own >= min(distances):
        return NONE
    return float(-np.log10(_FEWEST / len(others) * max(own / radius, _LEAST_CHANCE) ** dimensions))


def are_marks_or_weights(row: np.ndarray, others: np.ndarray, scale: Scale, is_named: bool) -> bool:
    """Full marks are round, and nobody passes them. Weights are far below everybody, or the only shares of a whole."""
    if len(others) <= _FEWEST:
        return False
    highest, lowest = np.fmax.reduce(others), np.fmin.reduce(others)
    is_round = (row % (5 * np.maximum(np.rint(scale.grain), 1)) == 0) | (row == 100)
    # Among many items, each may be worth a point or two.
    is_of_items = is_named and len(row) > _FEWEST and row.min() == row.max() > 0
    is_ceiling = (is_of_items | (is_round & (row >= _LEAST_SUM))) & (row <= 2 * highest)
    is_rare = np.sum(np.all(others == row, axis=1)) <= max(1, len(others) / 100)
    if is_rare and 2 * is_ceiling.sum() > max(np.sum(~np.isnan(row)), 2) and not np.any(row < highest):
        return True
    is_whole = np.isin(np.round([row.sum(), *others.sum(axis=1)], 6), (1, 100))
    are_shares = is_whole[0] and not is_whole[1:].any() and np.all(np.round(20 * row / row.sum(), 6) % 1 == 0)
    return bool(len(row) > 1 and np.all(row > 0) and np.all(row < (scale.size if are_shares else lowest / 4)))
