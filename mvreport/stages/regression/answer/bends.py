"""The squares, knots and products that the residuals call for. Each is scored on the sample, without a fit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from mvreport.stages.regression.answer.predictions import Predictor
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.fitting.design import features_of
from mvreport.stages.regression.terms import Poly, Product, Spline, Term, columns_of
from mvreport.stats.added import Residuals
from mvreport.stats.logarithms import CLEAR_EVIDENCE

MOST_TRIED, MOST_ADDED = 10, 3  # the top drivers that are tried for a bend, and the terms that are added
MOST_IN_PRODUCTS = 3  # top drivers
_MOST_PRODUCT_FEATURES = 10
_KNOTS = 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95  # the quantiles at which a line may bend
_LEAST_BEYOND = 10  # rows on each side of a knot


@dataclass(frozen=True)
class Bend:
    term: Term
    columns: np.ndarray  # that it adds
    gain: float  # the share of the deviance that it would explain
    search: float  # what it costs in AIC to have chosen it among others
    evidence: float  # beyond that cost, and its coefficients'


class _Residuals(Residuals):
    def __init__(self, predictor: Predictor) -> None:
        self.fitted, rows = predictor.fitted, predictor.rows
        super().__init__(self.fitted.fit, rows.x, rows.working(self.fitted.fit))

    def bend(self, term: Term, columns: np.ndarray, gain: float, choices: int) -> Bend:
        fitted, n, search = self.fitted, len(self.residual), 2 * math.log(choices)
        evidence = fitted.family.evidence(fitted, self.deviance, max(self.deviance - gain, 0), n)
        return Bend(term, columns, gain / self.deviance, search, evidence - 2 * len(columns) - search)


def clear_bends(readings: list[Reading], least_gain: float) -> list[Bend]:
    """For the variables of one model, the foremost first. The clearest bend comes first."""
    residuals = _Residuals(readings[0].predictor)
    numbers = [own for own in readings if own.forms in ({"plain"}, {"log"}) and not own.is_two_valued][:MOST_TRIED]
    searches = [*(partial(_curves, own) for own in numbers), partial(_products, readings[:MOST_IN_PRODUCTS])]
    found: list[Bend] = []
    while searches and len(found) < MOST_ADDED:
        best = [(max(search(residuals), key=_by_evidence, default=None), search) for search in searches]
        clear = [
            (bend, search)
            for bend, search in best
            if bend and bend.evidence > CLEAR_EVIDENCE and bend.gain >= least_gain
        ]
        clear.sort(key=lambda pair: -_by_evidence(pair[0]))
        for bend, _ in clear[:1]:
            found.append(bend)
            residuals.take_in(bend.columns)
        searches = [search for _, search in clear[1:]]
    return found


def _by_evidence(bend: Bend) -> float:
    return round(bend.evidence, 6)


def _curves(reading: Reading, residuals: _Residuals) -> Iterator[Bend]:
    """A square, and the best pair of knots: two can make a jump."""
    values, name = reading.values, reading.variable
    low, *inner, high = reading.quantiles(0.01, *_KNOTS, 0.99)
    digits = -math.floor(math.log10((high - low) / 20)) if low < high else 0
    distinct = reading.in_order[np.diff(reading.in_order, append=np.inf) > 0][: 2 * len(_KNOTS) + 1].tolist()
    knots = distinct if len(distinct) <= 2 * len(_KNOTS) else sorted({round(knot, digits) for knot in inner})
    knots = [knot for knot in knots if min(np.sum(values < knot), np.sum(values > knot)) >= _LEAST_BEYOND]
    columns = np.vstack([np.maximum(values - np.array(knots)[:, None], 0), (values - values.mean()) ** 2])
    splines = [np.array(list(combinations(range(len(knots)), count))) for count in (1, 2) if count <= len(knots)]
    [square], *gains = residuals.gains(columns, np.array([[len(knots)]]), *splines)
    if reading.forms == {"plain"}:
        yield residuals.bend(Poly(poly=name), columns[-1:], square, 1)
    for choices, own in zip(splines, gains, strict=True):
        best = int(np.argmax(np.round(own / residuals.deviance, 9)))
        term = Spline(spline=name, knots=[knots[index] for index in choices[best]])
        yield residuals.bend(term, columns[choices[best]], own[best], len(choices))


def _products(readings: list[Reading], residuals: _Residuals) -> Iterator[Bend]:
    fitted, rows = residuals.fitted, readings[0].predictor.rows
    present = [set(columns_of(term)) for term in fitted.spec.terms]
    pairs = list(combinations([own.variable for own in readings if own.forms != {"score"}], 2))
    levels = {name: fitted.plan.levels[name] for name in fitted.design.levels}
    for pair in (pair for pair in pairs if set(pair) not in present):
        term = Product(product=list(pair))
        features = list(features_of(term, levels, fitted.design.dates, {}, False))
        if 0 < len(features) <= min(_MOST_PRODUCT_FEATURES, fitted.fit.df / 2):
            columns = np.array(list(map(rows.feature, features)))
            [[gain]] = residuals.gains(columns, np.arange(len(columns))[None])
            yield residuals.bend(term, columns, gain, len(pairs))
