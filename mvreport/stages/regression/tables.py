"""A fitted regression's tables, and the numbers behind its charts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import numpy as np

from mvreport.document.plots import Curve, Interval
from mvreport.stages.base import Result
from mvreport.stages.regression.design import Design
from mvreport.stages.regression.model import INTERCEPT
from mvreport.stages.regression.records import Checks, People, Summary, View, Working
from mvreport.stages.scan import EXTREME_ROWS, PLOTTED_ROWS, Points, Sample
from mvreport.stats import diagnostics, ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

ALPHA = 0.01  # for every check; five of them together then alarm on about one sound model in twenty
VISIBLE = 0.02  # the R² from which a violation is worth a word, however many rows make it significant


def straight(design: Design) -> list[int]:
    """The features that enter as a straight line, and so can be tested for curvature."""
    return [index for index, feature in enumerate(design.features) if feature.kind in ("plain", "log", "score")]


@dataclass
class Analysis:
    y: str
    design: Design
    moments: Moments
    fit: ols.Fit
    sums: dict[str, Any]
    sample: Sample
    ordered: bool
    ranges: dict[str, float]  # of the numeric columns

    @cached_property
    def checks(self) -> dict[str, Any]:
        """Empty for an exact fit, which leaves no residuals to check."""
        checks: dict[str, Any] = diagnostics.checks(self.fit, self.sums) if self.fit.sse else {}
        if checks:
            names = [self.design.names[index] for index in straight(self.design)]
            checks["curvature_term"] = [*names, None][checks["curvature_term"]]
            checks["durbin_watson"] = checks["durbin_watson"] if self.ordered else None
        return checks

    @cached_property
    def uneven(self) -> bool:
        """One outlier also fails the test of even variance, but it is a different fault."""
        checks = self.checks
        fails = checks and checks["breusch_pagan_p"] < ALPHA and checks["breusch_pagan_r_squared"] >= VISIBLE
        return bool(fails and not (checks["outliers"] == 1 and checks["outlier_share"] > 0.3))

    @cached_property
    def middle(self) -> np.ndarray:
        """The stated covariance of the coefficients is root @ middle @ root.T."""
        return self.robust_middle if self.uneven else np.eye(len(self.fit.root)) * self.fit.residual_sd**2

    @cached_property
    def robust_middle(self) -> np.ndarray:
        """HC3. It is undefined along a row of leverage 1, where the ordinary variance stands in."""
        middle = self.sums["hc3"]
        if self.sums["pinned"]:
            blind = np.linalg.eigh(middle)[1][:, : self.sums["pinned"]]
            middle = middle + blind @ blind.T * self.fit.residual_sd**2
        return middle

    def inference(self, middle: np.ndarray) -> dict[str, np.ndarray]:
        return ols.inference(self.fit.coefficients, self.fit.root @ middle @ self.fit.root.T, self.fit.df)

    @cached_property
    def features(self) -> list[dict[str, Any]]:
        """Each feature's figures, with the intervals that the report states."""
        skip, sd = int(self.fit.intercept), self.moments.sd
        columns = {key: values[skip:] for key, values in self.inference(self.middle).items()}
        columns |= {"estimate": self.fit.slopes, "sd": sd[:-1], "scale": sd[:-1] / (sd[-1] or np.nan)}
        columns |= {"vif": ols.vif(self.fit, self.moments), "share": ols.shares(self.fit, self.moments)}
        columns["beta"] = self.fit.slopes * columns["scale"]
        return [{key: float(values[i]) for key, values in columns.items()} for i in range(len(sd) - 1)]

    @cached_property
    def terms(self) -> list[dict[str, Any]]:
        members: dict[str, list[int]] = {}
        for position, feature in enumerate(self.design.features):
            members.setdefault(feature.term, []).append(position)
        terms = []
        for name, index in members.items():
            f, p = ols.joint_test(self.fit, [i + self.fit.intercept for i in index], self.middle)
            share = sum(self.features[i]["share"] for i in index)
            terms.append({"term": name, "df": len(index), "f": f, "p": p, "share": share, "members": index})
        return terms

    @property
    def f_test(self) -> tuple[float, float]:
        fit, k = self.fit, len(self.fit.slopes)
        return ols.f_test(max(fit.sst - fit.sse, 0) / k / fit.residual_sd**2, k, fit.df) if fit.sse else (np.inf, 0.0)

    @property
    def loo_r_squared(self) -> float:
        return np.nan if self.sums["pinned"] else 1 - self.sums["press"] / self.fit.sst

    @property
    def is_simple(self) -> bool:
        return len(self.design.features) == 1 and self.design.features[0].kind in ("plain", "log", "score")


def result(analysis: Analysis, weighted: bool) -> Result[Summary, View, People]:
    fit, sample = analysis.fit, analysis.sample
    f, f_p = analysis.f_test
    cooks = sample.columns["cooks_distance"]
    summary: Summary = {
        "n": fit.n,
        "r_squared": fit.r_squared,
        "adj_r_squared": fit.adj_r_squared,
        "residual_sd": fit.residual_sd,
        "f": f,
        "f_p": f_p,
        "df": fit.df,
        "aic": fit.n * (np.log(2 * np.pi * fit.sse / fit.n) + 1) + 2 * (len(fit.root) + 1) if fit.sse else None,
        "press": np.nan if analysis.sums["pinned"] else analysis.sums["press"],
        "loo_r_squared": analysis.loo_r_squared,
        "max_cooks_distance": np.fmax.reduce(cooks),
        "condition": fit.condition,
        "intervals": "robust" if analysis.uneven else "classical",
        "y": analysis.y,
        **cast(Checks, analysis.checks),
    }

    names = [INTERCEPT] * fit.intercept + analysis.design.names
    classical = ols.inference(fit.coefficients, fit.covariance, fit.df)
    robust = {f"hc3_{key}": values for key, values in analysis.inference(analysis.robust_middle).items()}
    others = {key: [None] * fit.intercept + [row[key] for row in analysis.features] for key in ("beta", "vif")}
    sheets = {
        "coefficients": Sheet.of(term=names, estimate=fit.coefficients, **classical, **others, **robust),
        "terms": Sheet.from_records([{k: v for k, v in term.items() if k != "members"} for term in analysis.terms]),
    }
    if effects := _effects(analysis):
        sheets["effects"] = effects

    strongest = sorted(np.argsort([-abs(np.nan_to_num(row["beta"])) for row in analysis.features], kind="stable")[:20])
    bars = []
    for index in strongest:
        row = analysis.features[index]
        low, high = row["ci_low"] * row["scale"], row["ci_high"] * row["scale"]
        bars.append(Interval(name=analysis.design.names[index], value=row["beta"], low=low, high=high))
    view = View(
        intercept=fit.intercept,
        weighted=weighted,
        bars=bars,
        curve=_curve(analysis),
        comparable=_comparable(analysis.design),
    )
    if analysis.is_simple and fit.intercept:
        view["working"] = _working(analysis)
    return Result(summary, view, People(sample=sample.shown(), qq=_qq(sample, fit.n)), sheets=sheets)


def _comparable(design: Design) -> dict[str, list[str]]:
    """The coefficients that mean the same in another fit with the same reference levels, each with those levels.

    A component's is not among them: its axis is fitted anew each time.
    """
    return {
        feature.name: [design.levels[factor.columns[0]][0] for factor in feature.factors if factor.kind == "level"]
        for feature in design.features
        if feature.kind != "score"
    }


def _effects(analysis: Analysis) -> Sheet | None:
    """A regression on component scores, told in the original variables."""
    fit, features = analysis.fit, analysis.design.features
    if not any(feature.kind == "score" for feature in features):
        return None
    rows: dict[str, np.ndarray] = {}
    for index, feature in enumerate(features):
        if feature.kind in ("score", "plain"):
            factor = feature.factors[0]
            for name, weight in zip(factor.columns, factor.weights or (1,), strict=True):
                rows.setdefault(name, np.zeros(len(fit.root)))[index + fit.intercept] = weight
    mapping = np.array(list(rows.values()))
    estimates, root = mapping @ fit.coefficients, mapping @ fit.root
    errors = np.sqrt(np.maximum(np.sum((root @ analysis.middle) * root, axis=1), 0))
    margin = ols.t_critical(fit.df) * errors
    return Sheet.of(
        variable=list(rows), estimate=estimates, std_error=errors, ci_low=estimates - margin, ci_high=estimates + margin
    )


def _curve(analysis: Analysis) -> Curve | None:
    """The fitted line and its band, where one column is all there is to draw it against."""
    fit, features, x = analysis.fit, analysis.design.features, analysis.sample.columns["x"]
    is_polynomial = len(analysis.terms) == 1 and features[0].kind == "power" and len(features[0].factors) == 1
    if not (analysis.is_simple or is_polynomial):
        return None
    grid = np.linspace(x.min(), x.max(), 41)
    basis, predicted = fit.project(np.array([grid ** len(feature.factors) for feature in features]))
    margin = ols.t_critical(fit.df) * np.sqrt(np.maximum(np.sum(basis * (analysis.middle @ basis), axis=0), 0))
    y = predicted + fit.center[-1]
    return Curve(
        name=features[0].name, x=grid.tolist(), y=y.tolist(), low=(y - margin).tolist(), high=(y + margin).tolist()
    )


def _working(analysis: Analysis) -> Working:
    moments = analysis.moments
    return {
        "x": analysis.design.names[0],
        "mean": moments.mean.tolist(),
        "sd": moments.sd.tolist(),
        "variance": moments.covariance[0, 0],
        "covariance": moments.covariance[0, 1],
        "slope": analysis.fit.slopes[0],
        "intercept": analysis.fit.coefficients[0],
        "r": moments.correlation[0, 1],
    }


def _qq(sample: Sample, n: int) -> Points | None:
    """The random rows give the middle of the plot. The ranks of the extremes are known exactly."""
    values = sample.columns["studentized"]
    order = np.array(sample.top(-values, len(values)), int)
    if len(order) < 3:
        return None
    ranks = np.arange(1.0, len(order) + 1)
    if n <= PLOTTED_ROWS:
        n = len(order)
    else:
        low, middle, high = np.split(order, [EXTREME_ROWS, -EXTREME_ROWS])
        middle, ends = middle[np.isin(middle, sample.random)], np.arange(1, EXTREME_ROWS + 1)
        inner = EXTREME_ROWS + 0.5 + (np.arange(len(middle)) + 0.5) * (n - 2 * EXTREME_ROWS) / len(middle)
        order, ranks = np.concatenate([low, middle, high]), np.concatenate([ends, inner, n - EXTREME_ROWS + ends])
    return {
        "x": diagnostics.normal_quantiles(ranks, n).tolist(),
        "y": values[order].tolist(),
        "who": sample.who(order.tolist()),
    }
