"""The checks. Each looks for a sign in the fit, and where it finds one, asks for the model to be fitted another way.

No check passes judgement: refits.py does that, by what the refit does to the answer.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from mvreport.sources import cells, dates
from mvreport.stages.measures import CLEAR_Z
from mvreport.stages.regression.answer import bends
from mvreport.stages.regression.answer.predictions import Predictor
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.families import FAMILIES
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.fitting.design import MOST_LEVELS
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.terms import Category, Log, Product, Term, columns_of
from mvreport.stats import diagnostics, glm, grouped
from mvreport.stats.logarithms import CLEAR_EVIDENCE, better_logs

MOST_FEATURES = 100  # beyond this, trying other forms costs more than the fit itself is worth
MOST_TOGETHER = 5  # influential rows that are left out at once
MOST_SEARCHED = 8  # top drivers that are searched for heaps and tried as logarithms
MOST_WATCHED = 4  # a focus and three drivers
FEW_CLUSTERS = 10  # with fewer, clustered errors are rough
SMOOTH = 0.75  # the correlation with its own value one row before, from which a column has a trend
SERIAL = 0.3  # the correlation of successive errors, at which intervals are a third too narrow
_MOST_REFITTED_GROUPS = 50  # with more, the fit within the groups is taken from their sums


@dataclass(frozen=True)
class Change:
    """Another way to fit the model."""

    spec: Spec | None = None  # to fit anew
    predictor: Predictor | None = None  # or what the same fit gives in its place
    against: Predictor | None = None  # the model as it is, where that must predict something else to be compared
    is_remedy: bool = False  # the user could take `spec` for their own
    columns: tuple[str, ...] = ()  # that it is about
    terms: tuple[Term, ...] = ()  # that it adds
    values: dict[str, object] = field(default_factory=dict)  # for its sentence
    only: tuple[str, ...] | None = None  # the variables that it can speak of; by default all
    is_certain: bool = True  # False where it rests on a guess about the rows, and so cannot condemn a figure
    search: float | None = 0.0  # what choosing it costs in AIC; None where a better fit would prove nothing

    @property
    def leaves_out_rows(self) -> bool:
        return bool(self.spec and self.spec.without_rows)

    def speaks_of(self, variable: str) -> bool:
        return self.only is None or variable in self.only

    @property
    def curves(self) -> list[str]:
        """The variables to which it gives a curve."""
        return [columns_of(term)[0] for term in self.terms if not isinstance(term, Product)]


@dataclass(frozen=True)
class Check:
    name: str
    # Given the model's readings, the foremost first, and the threshold.
    changes: Callable[[list[Reading], float], Iterator[Change]]
    threshold: float
    families: tuple[str, ...] | None = None  # by default all
    reshapes: bool = False  # its model has another form, which says something only if it fits better
    is_symptom: bool = False  # another fault, such as a curve, would give the same sign


def _rows(readings: list[Reading], cook: float) -> Iterator[Change]:
    """A row is an outlier, or up to five have Cook's distances that sum to the threshold. The model is fitted without
    the worst row, and then without the few, which may hide each other.
    """
    fitted = readings[0].fitted
    sample, fit = fitted.sample, fitted.fit
    if fitted.spec.differences or fit.df < FEW_DF:  # a row is in two differences
        return
    distance, outlying = sample.columns["cooks_distance"], np.abs(sample.columns["studentized"])
    is_outlier = (outlying > diagnostics.outlier_limit(fit, ALPHA)) & fitted.family.is_least_squares
    # A row of leverage 1 has no distance. It matters where it makes a slope, and not where it is a level by itself.
    is_pinned = np.isnan(distance) & (sample.columns["leverage"] > 0.5) & (not fitted.design.levels)
    pull = np.where(is_pinned, 1e9, np.where(is_outlier, np.maximum(distance, cook), distance / fitted.dispersion))
    few = [row for row in sample.top(pull, min(MOST_TOGETHER, fit.df // FEW_DF)) if pull[row] > 4 / fit.n]
    for rows in dict.fromkeys([tuple(few[:1]), tuple(few)]):
        if rows and pull[list(rows)].sum() >= cook:
            spec = replace(fitted.spec, without_rows=tuple(sample.columns["random_key"][list(rows)].tolist()))
            search = 2 * len(rows) * float(np.log(fit.n))
            yield Change(spec, values={"who": sample.who(rows), "count": len(rows)}, search=search)


def _heaps(readings: list[Reading], ratio: float) -> Iterator[Change]:
    """A column's lowest or highest value has ten rows, 2% of all, and the threshold times as many as the values beside
    it. In a predictor it must lie apart too, as a 0 for "not measured" does. The model is fitted without those rows.
    """
    fitted, rows = readings[0].fitted, readings[0].predictor.rows
    spec = fitted.spec
    numbers = [own.variable for own in readings if own.variable in fitted.design.numbers and not own.levels]
    for column in [spec.y] * fitted.family.is_least_squares + numbers[:MOST_SEARCHED] if not spec.differences else []:
        [values] = rows.numbers([column])
        distinct, counts = np.unique(values, return_counts=True)
        for end, beside in ((0, slice(1, 4)), (-1, slice(-4, -1))) if len(distinct) > 10 else ():
            if counts[end] < max(10, 0.02 * len(values), ratio * counts[beside].mean()):
                continue
            is_apart = np.abs(distinct[beside] - distinct[end]).min() > values[values != distinct[end]].std()
            if is_apart or column == spec.y:
                without, value = replace(spec, without_value=(column, float(distinct[end]))), distinct[end]
                errors = rows.working(fitted.fit).deviance
                told = {"value": value, "error": errors[values == value].sum() / errors.sum()}
                # Rows at the end of the outcome may be true ones, and without them every effect shrinks.
                is_outcome = column == spec.y
                search = 0 if is_outcome else None
                yield Change(without, columns=(column,), values=told, is_certain=not is_outcome, search=search)


def _logs(readings: list[Reading], evidence: float) -> Iterator[Change]:
    """Logarithms of the outcome or of top drivers lower the AIC by the threshold. The model is fitted with them."""
    fitted, rows = readings[0].fitted, readings[0].predictor.rows
    spec, design = fitted.spec, fitted.design
    if spec.differences or not spec.intercept or len(fitted.gathered.values.found) < 3 or fitted.width > MOST_FEATURES:
        return
    plain = [own.variable for own in readings if own.variable in spec.terms and own.forms == {"plain"}]
    lowest = dict(zip(design.numbers, fitted.low, strict=True))
    alone = [name for name in plain if len(design.features_with[name]) == 1 and lowest.get(name, 0) > 0]
    candidates = [design.features_with[name][0] for name in alone[:MOST_SEARCHED]]
    found = better_logs(rows.x, rows.y, candidates, keep_outcome=spec.logged or fitted.gathered.values.found[0] <= 0)
    if found and found.evidence > evidence:
        columns = [design.names[index] for index in found.columns]
        terms = tuple(Log(log=term) if isinstance(term, str) and term in columns else term for term in spec.terms)
        other = replace(spec, terms=terms, logged=spec.logged or found.outcome)
        yield Change(other, is_remedy=True, columns=(*[spec.y] * found.outcome, *columns))


def _bends(readings: list[Reading], gain: float) -> Iterator[Change]:
    """A square, one or two knots, or a product of top drivers would explain the threshold's share of what is left, far
    beyond chance. The model is fitted with up to three such terms.
    """
    fitted = readings[0].fitted
    if fitted.spec.differences or fitted.width > MOST_FEATURES or fitted.fit.df < FEW_DF:
        return
    if found := bends.clear_bends(readings, gain):
        curves = {columns_of(bend.term)[0]: bend.term for bend in found if not isinstance(bend.term, Product)}
        terms: list[Term] = [curves.get(term, term) if isinstance(term, str) else term for term in fitted.spec.terms]
        terms += [bend.term for bend in found if bend.term not in terms]
        columns = tuple(dict.fromkeys(name for bend in found for name in columns_of(bend.term)))
        spec, search = replace(fitted.spec, terms=tuple(terms)), sum(bend.search for bend in found)
        yield Change(spec, is_remedy=True, columns=columns, terms=tuple(b.term for b in found), search=search)


def _impossible(readings: list[Reading], share: float) -> Iterator[Change]:
    """The threshold's share of the predictions are chances beyond 0% or 100%, or counts under zero. A logistic or count
    model is fitted.
    """
    predictor, fitted = readings[0].predictor, readings[0].fitted
    spec, y, values = fitted.spec, predictor.rows.y, fitted.gathered.values.found
    if spec.logged or spec.differences or spec.weights:
        return
    predicted, rounding = glm.linear_predictor(fitted.fit, predictor.rows.x), 1e-9 * (values[-1] - values[0])
    if len(values) == 2:
        family, outside = "logistic", np.mean((predicted < values[0] - rounding) | (predicted > values[1] + rounding))
    else:
        family, outside = "count", np.mean(predicted < -rounding) * (values[0] == 0 and np.all(y % 1 == 0))
    if outside >= share:
        other = replace(spec, family=FAMILIES[family])
        yield Change(other, is_remedy=True, values={"share": outside, "family": family})


def _groups(fitted: Fitted, alpha: float) -> Iterator[tuple[str, grouped.Within]]:
    """Those of `check_by` that explain some of the residuals."""
    for by, sums in fitted.examined.groups.items():
        within = grouped.within(fitted.fit, sums, None if fitted.family.is_least_squares else fitted.dispersion)
        if by in fitted.spec.check_by and within and within.p < alpha:
            yield by, within


def _within(readings: list[Reading], alpha: float) -> Iterator[Change]:
    """A `check_by` group explains the residuals, with p under the threshold. The model is fitted with a mean for each
    group; with over 50 groups, only a linear model is.
    """
    predictor, fitted = readings[0].predictor, readings[0].fitted
    for by, within in _groups(fitted, alpha):
        count, is_known = fitted.examined.groups[by].count, ~np.isnan(within.slopes)
        only = tuple(name for name, own in fitted.design.features_with.items() if is_known[own].all())
        is_words = not any(
            cells.is_number(level) or dates.read_date(level) for level in fitted.plan.levels[by].values()
        )
        spec = replace(fitted.spec, terms=(*fitted.spec.terms, by if is_words else Category(category=by)))
        change = Change(spec, is_remedy=count <= MOST_LEVELS, columns=(by,), only=only)
        if count <= _MOST_REFITTED_GROUPS:
            # Many groups, or groups that a predictor only differs between, are units that were measured repeatedly.
            yield change if count < FEW_CLUSTERS and is_known.all() else replace(change, search=None)
        elif fitted.family.is_least_squares:
            slopes = np.where(is_known, within.slopes, fitted.fit.slopes)
            fit = replace(predictor.fit, coefficients=np.append([0] * fitted.fit.intercept, slopes))
            yield replace(change, predictor=replace(predictor, fit=fit, middle=within.middle))


def _repeats(readings: list[Reading], alpha: float) -> Iterator[Change]:
    """A `check_by` group explains the residuals, with p under the threshold, and it has ten levels or a predictor is
    constant within it. The errors are clustered by it.
    """
    predictor, fitted = readings[0].predictor, readings[0].fitted
    for by, within in _groups(fitted, alpha) if not fitted.spec.cluster_by else ():
        if (count := fitted.examined.groups[by].count) >= (3 if np.isnan(within.slopes).any() else FEW_CLUSTERS):
            other = fitted.clustered_by(by)
            clustered = replace(predictor, fitted=other, middle=other.stated)
            yield Change(other.spec, clustered, is_remedy=True, columns=(by,), values={"count": count})


def _smoothness(values: np.ndarray) -> float:
    """About the correlation of some values with those one row before. In a sample of the rows it is lower."""
    return float(1 - np.mean(np.diff(values) ** 2) / (2 * values.var() or np.nan))


def _is_in_series(predictor: Predictor) -> bool:
    """Whether the rows have an order, and one that does not come from sorting them by the outcome."""
    fitted, steps = predictor.fitted, np.diff(predictor.rows.y)
    is_one_way = min(np.sum(steps > 0), np.sum(steps < 0)) < np.count_nonzero(steps) / 4
    # Sorting leaves little in the residuals, or starts again with each group.
    is_sorted = is_one_way and (fitted.serial_correlation < 0.5 or _smoothness(predictor.rows.y) < SMOOTH)
    return fitted.schema.ordered and fitted.fit.df >= FEW_DF and not fitted.spec.cluster_by and not is_sorted


def _trend(readings: list[Reading], smooth: float) -> Iterator[Change]:
    """The outcome and a predictor each correlate by the threshold with the row before, which gives a slope whether or
    not they are related. The model is fitted to the changes from row to row.
    """
    predictor, fitted = readings[0].predictor, readings[0].fitted
    spec, dates = fitted.spec, fitted.design.dates
    if spec.differences or predictor.rows.weights is not None or _smoothness(predictor.rows.y) < smooth:
        return
    straight = [own for own in readings if own.shape == "step" and own.variable not in dates]
    # A column that stands still from row to row is one that the file is sorted by, and has hardly any changes.
    moving = [own for own in straight if np.mean(np.diff(own.values) != 0) > 0.5]
    only = tuple(own.variable for own in moving if _smoothness(own.values) >= smooth)
    if only and _is_in_series(predictor):
        # The intercept then stands for a steady trend, so a date has nothing more to add.
        other = replace(spec, terms=tuple(term for term in spec.terms if term not in dates), differences=True)
        # Without errors that run on too, a series looks just like a file that is sorted by some kin of the outcome.
        yield Change(other, is_remedy=True, only=only, is_certain=fitted.serial_correlation >= SERIAL, search=None)


def _neighbours(readings: list[Reading], least: float) -> Iterator[Change]:
    """The correlation of successive residuals, times that of the foremost driver's successive values, reaches the
    threshold. Its interval is widened, as for errors that each depend on the last.
    """
    foremost, fitted = readings[0], readings[0].fitted
    errors, predictor = fitted.serial_correlation, foremost.predictor
    both = min(errors * _smoothness(foremost.values), 1 - 1 / fitted.fit.n)
    if errors > CLEAR_Z / np.sqrt(fitted.fit.n) and both >= least and _is_in_series(predictor):
        wider = replace(predictor, middle=predictor.middle * (1 + both) / (1 - both))
        yield Change(predictor=wider, only=(foremost.variable,))


def _equal_slopes(readings: list[Reading], share: float) -> Iterator[Change]:
    """The model gives every cut between two levels the same slopes. The lowest, the told and the highest cut
    with the threshold's share of the rows on each side get a logistic model, if a first step moves a driver's slope.
    """
    predictor, fitted = readings[0].predictor, readings[0].fitted
    fit, ranks = fitted.fit, fitted.ranks
    thresholds = np.insert(fit.slopes[fitted.width :], ranks.cut - 1, 0)
    below = np.cumsum(ranks.rows)[:-1] / fit.n
    usable = np.flatnonzero(np.minimum(below, 1 - below) >= share).tolist() if len(thresholds) > 1 else []
    for position in sorted({*usable[:1], *usable[-1:], *({ranks.cut - 1} & {*usable})}):
        center = np.append(fit.center[:-1], fit.center[-1] - thresholds[position])
        at_cut = replace(predictor, fit=replace(fit, center=center))
        if _slopes_would_move(at_cut, 1.0 * (predictor.rows.y > position), readings[:MOST_WATCHED]):
            yield Change(replace(fitted.spec, cut=int(position) + 1), against=at_cut, search=None)


def _slopes_would_move(predictor: Predictor, is_above: np.ndarray, readings: list[Reading]) -> bool:
    """By one step of a logistic fit on the rows: by a sixth, and by two standard errors, or three in a sample."""
    rows, design = predictor.rows, predictor.fitted.design
    working = FAMILIES["logistic"].working(predictor.linear, is_above).weighted(rows.weights)
    sd, errors = predictor.fitted.moments.sd[:-1], 2 if len(is_above) == predictor.fit.n else 3
    centred = (rows.x - np.average(rows.x, axis=1, weights=working.weight)[:, None]) / sd[:, None]
    covariance = np.linalg.pinv(centred * working.weight @ centred.T, hermitian=True)
    step = np.abs(covariance @ centred @ (working.weight * working.residual))
    moves = step > np.maximum(errors * np.sqrt(np.diag(covariance)), np.abs(predictor.fit.slopes[: len(sd)]) * sd / 6)
    return any(moves[design.features_with[reading.variable]].any() for reading in readings)


_LINEAR = ("linear",)
CHECKS = (
    Check("rows", _rows, 0.5, is_symptom=True),  # Cook's distance: half of the usual limit
    Check("heap", _heaps, 3),  # times as many rows as at the three values beside it, on average
    Check("within", _within, ALPHA),
    Check("trend", _trend, SMOOTH, _LINEAR),
    Check("equal_slopes", _equal_slopes, 0.05, ("ordinal",)),  # of the rows, on each side of a cut
    Check("impossible", _impossible, 0.05, _LINEAR, reshapes=True),  # of the predictions
    Check("logs", _logs, CLEAR_EVIDENCE, _LINEAR, reshapes=True),
    Check("bends", _bends, 0.01, reshapes=True),  # of the deviance, for each added term
    Check("repeats", _repeats, ALPHA),
    Check("neighbours", _neighbours, SERIAL, _LINEAR, is_symptom=True),
)
