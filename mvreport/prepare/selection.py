"""Which columns hold numbers, and which of those a stage should not take unless it names them."""

import re

import numpy as np

from mvreport.core.names import is_identifier
from mvreport.prepare.table import Profile, Table
from mvreport.sources import cells
from mvreport.sources.source import SAMPLE_ROWS, Source

_FIGURE = re.compile(r"[\d.,]+ ?(/ ?\d+|[^\d\s-]{1,4})")
MOST_COLUMNS_SEARCHED = 500  # for totals; the search grows with the square of the columns


def kind(name: str, sources: list[tuple[Source, str]], markers: frozenset[str]) -> str:
    """One of number, identifier (digits that name something), code (the same with leading zeros), text, blank, or
    figures (text such as 80/100, which someone may have meant as numbers)."""
    sample: list[str] = []
    for source, spelling in sources:
        found = source.sample(spelling)
        if found is None:
            return "identifier" if is_identifier(name) else "number"
        sample += filter(None, found)
        if len(sample) >= SAMPLE_ROWS:
            break
    numeric = cells.holds_numbers(sample, markers)
    if numeric is None:
        return "blank"
    if not numeric:
        figures = sum(cells.is_number(text) or _FIGURE.fullmatch(text) is not None for text in sample)
        return "figures" if 2 * figures > len(sample) else "text"
    # 08 may be a score, where 007, or zeros in a column that never repeats, are codes.
    padded = [text for text in sample if text[0] in "0０" and re.fullmatch(r"\d{2,}", text)]
    if padded and (max(map(len, padded)) > 2 or len(set(sample)) == len(sample) > 9 or len(padded) == len(sample)):
        return "code"
    return "identifier" if is_identifier(name) else "number"


def unsuitable(table: Table, candidates: list[str], unfiltered: Profile) -> dict[str, str]:
    """Empty columns, running numbers, and totals or averages of other columns → why each is left out."""
    index = [table.schema.numeric[name] for name in candidates]
    sample = table.head(SAMPLE_ROWS).numbers(candidates)
    count, total, low, high = (getattr(unfiltered, key)[index] for key in ("count", "total", "low", "high"))
    found = {candidates[column]: "empty" for column in np.flatnonzero(table.profile.count[index] == 0)}
    # A few scores may well be 1, 2, 3, 4, 5.
    enough = count >= np.where(np.isin(low, (0, 1)), 10, 30)
    for column in np.flatnonzero(enough & (high - low + 1 == count)):
        values = sample[column][~np.isnan(sample[column])]
        is_run = np.isclose(total[column], count[column] * (low[column] + high[column]) / 2, rtol=1e-13)
        if is_run and np.all(values % 1 == 0) and len(np.unique(values)) == len(values):
            found[candidates[column]] = "running"
    rest = [column for column, name in enumerate(candidates) if name not in found]
    if 3 <= len(rest) <= MOST_COLUMNS_SEARCHED and sample.shape[1] >= 3:
        totals: set[int] = set()
        while found_now := _neighbouring_totals(sample[rest, : max(24, 3000 // len(rest))], totals):
            totals |= found_now  # a grand total shows once the subtotals are out of the way
        others = [column for position, column in enumerate(rest) if position not in totals]
        found |= {candidates[rest[position]]: "total" for position in totals}
        found |= {candidates[others[position]]: "total" for position in _scattered_totals(sample[others])}
    return found


def _neighbouring_totals(sample: np.ndarray, known: set[int]) -> set[int]:
    """Further columns that are, but for rounding, the sum or the mean of the run of columns on one side of them."""
    totals = set(known)
    for column in sorted(set(range(len(sample))) - known):
        rows = ~np.isnan(sample[column])
        target = sample[column, rows]
        if len(target) < 3 or (spread := target.std()) == 0:
            continue
        step = next(
            (unit for unit in (1, 0.1, 0.01, 0.001) if np.abs(target / unit - np.round(target / unit)).max() < 1e-6), 0
        )
        rounding = 0.51 * step * (len(target) > 4) + 1e-9 * spread
        for side in (range(column - 1, -1, -1), range(column + 1, len(sample))):
            parts = sample[[other for other in side if other not in totals]][:, rows]
            if len(parts) < 2 or np.array_equal(parts[0], target):
                continue
            # A spreadsheet's SUM and AVERAGE skip blanks.
            sums, counts = np.nancumsum(parts, axis=0), np.cumsum(~np.isnan(parts), axis=0)
            is_sum = np.abs(sums - target) <= np.minimum(rounding * counts, 0.02 * spread)
            is_mean = np.abs(sums / np.maximum(counts, 1) - target) <= min(rounding, 0.1 * spread)
            # One column and some next to nothing make a copy; nor do a level and its signed change make a total.
            real = (np.cumsum(np.nansum(parts, axis=1) > 0.05 * spread * len(target)) > 1) & (
                np.cumsum(np.any(parts < 0, axis=1)) + np.any(target < 0) != 1
            )
            if np.any((is_sum.all(axis=1) | is_mean.all(axis=1)) & real):
                totals.add(column)
    return totals - known


def _scattered_totals(sample: np.ndarray) -> set[int]:
    """Exact sums of columns that stand anywhere. It takes more rows than columns to tell these from chance."""
    sample = sample[:, ~np.isnan(sample).any(axis=0)]
    if sample.shape[1] < len(sample) + 3:
        return set()
    dependent = np.abs(np.diag(np.linalg.qr(sample.T, mode="r"))) <= 1e-10 * np.linalg.norm(sample, axis=1)
    totals = set()
    for column in np.flatnonzero(dependent):
        earlier = np.flatnonzero(~dependent[:column])
        weights = np.append(np.linalg.lstsq(sample[earlier].T, sample[column])[0], -1)
        members, signs = np.append(earlier, column), np.round(weights)
        if np.allclose(weights, signs, atol=1e-6) and np.abs(signs).max() == 1 and np.count_nonzero(signs) > 2:
            lone = {int(members[signs == sign][0]) for sign in (1, -1) if np.sum(signs == sign) == 1}
            totals |= lone if np.sum(np.any(sample[members[signs != 0]] < 0, axis=1)) != 1 else set()
    return totals
