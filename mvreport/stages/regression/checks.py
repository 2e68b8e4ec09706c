"""What one fit shows to be wrong with itself. A check speaks only when it is both significant and sizeable."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.measures import CLEAR_Z
from mvreport.stages.regression.analysis import FEW_DF, SIGNIFICANT, VISIBLE, Analysis
from mvreport.stages.regression.examining import ALPHA
from mvreport.stats import diagnostics

HIGH_VIF, SEVERE_VIF = 5, 10
FEW_CLUSTERS, EVENTS_EACH = 10, 10
SKEWED, HEAVY_TAILED, MANY_ROWS = 1, 3, 100
OUTLIER_SHARE, MANY_OUTLIERS, LEVER, COOK = 0.05, 10, 0.9, 1
SERIAL, OVERFIT = 0.3, 0.2
SLIGHT = 0.001  # of the total variation, or of the rows
GRAVE_BEND = 0.2  # of what the model explains. A bend in a lesser term must exceed all of that
MISCALIBRATED = 0.04

PILED_ROWS, PILED_RATIO = 10, 3  # rows at one end of the outcome, and how many times those at a value beside it
AT_LIMIT = 0.1  # the share of the rows, or of the squared error, from which a limit of the outcome matters

# What another scale, a square or a product might mend.
BENDS = frozenset({"curved", "miscalibrated"})
SHAPE = BENDS | {"row", "outliers", "uneven", "not_normal", "negative"}


@dataclass
class Flaw:
    kind: str
    finding: Finding
    grave: bool = False  # the model's main figures cannot stand
    feature: int | None = None  # that it is about
    group: str | None = None

    @property
    def is_caution(self) -> bool:
        return self.finding.severity == "warning"

    @property
    def reason(self) -> Message:
        """In the words of a verdict."""
        return Message(f"regression.reason_{'decides' if self.grave and self.kind == 'row' else self.kind}")

    @property
    def rows(self) -> list[object]:
        """Those that it names."""
        who = self.finding.values.get("who", [])
        return who if isinstance(who, list) else [who]


def flaws(analysis: Analysis) -> list[Flaw]:
    if analysis.is_exact:
        return []
    if analysis.solution.endless:
        return [_separation(analysis)]
    found = [*_single_rows(analysis)]
    if analysis.yes_no:  # its residuals are never even or bell-shaped
        found += _yes_no(analysis)
    else:
        found = [*_curve(analysis), *found, *_spread(analysis), *_limits(analysis)]
    return [*found, *_serial(analysis), *_overlap(analysis), *_size(analysis)]


def cautions(analysis: Analysis) -> set[str]:
    return {flaw.kind for flaw in flaws(analysis) if flaw.is_caution}


def _separation(analysis: Analysis) -> Flaw:
    names = [analysis.design.names[index] for index in analysis.solution.endless]
    key = "regression.separated_wholly" if analysis.solution.deviance < 1e-3 else "regression.separated"
    return Flaw("separated", Finding(key, "warning", y=analysis.spec.y, terms=names), grave=True)


def _yes_no(analysis: Analysis) -> Iterator[Flaw]:
    fit, y = analysis.fit, analysis.spec.y
    if not analysis.spec.is_logistic:
        if (count := analysis.examined.outside) >= max(1, SLIGHT * fit.n):
            yield Flaw("outside", Finding("regression.outside", "warning", y=y, count=count, n=fit.n, slight=SLIGHT))
        else:
            yield Flaw("yes_no", Finding("regression.yes_no", "note", y=y))
        return
    assert analysis.yes_no
    events = int(analysis.ranking.events.sum())
    count, value = min((events, analysis.yes_no.event), (fit.n - events, analysis.yes_no.other))
    if count < EVENTS_EACH * len(fit.slopes):
        values = {"y": y, "value": value, "count": count, "slopes": len(fit.slopes), "each": EVENTS_EACH}
        yield Flaw(
            "few_events", Finding("regression.few_events", "warning", **values), grave=count < 2 * len(fit.slopes)
        )
    bands = analysis.ranking.calibration()
    if bands.p < ALPHA and np.average(bands.gaps, weights=bands.rows) >= MISCALIBRATED:
        worst = np.argmax(np.round(bands.gaps * np.sqrt(bands.rows), 9))
        values = {"predicted": bands.predicted[worst], "observed": bands.observed[worst], "least": MISCALIBRATED}
        yield Flaw("miscalibrated", Finding("regression.miscalibrated", "warning", alpha=ALPHA, **values))


def is_curved(checks: diagnostics.Checks) -> bool:
    return checks["curvature_p"] < ALPHA and checks["curvature_r_squared"] >= VISIBLE


def _curve(analysis: Analysis) -> Iterator[Flaw]:
    if not is_curved(analysis.checks):
        return
    checks, fit = analysis.checks, analysis.fit
    share, term = checks["curvature_r_squared"], checks["curvature_term"]
    total = share * (1 - fit.r_squared)
    values = {"share": share, "total": total, "p": checks["curvature_p"], "y": analysis.spec.outcome, "x": term}
    values |= {"alpha": ALPHA, "least": VISIBLE, "slight": SLIGHT}
    if total < SLIGHT:
        yield Flaw("curved", Finding("regression.curved_slightly", "note", **values))
    else:
        found = Finding("regression.curved" if term else "regression.curved_overall", "warning", **values)
        feature = analysis.design.names.index(term) if term else None
        is_foremost = feature is None or feature in analysis.ranked[0].members
        yield Flaw("curved", found, total > (GRAVE_BEND if is_foremost else 1) * fit.r_squared, feature)


def _single_rows(analysis: Analysis) -> Iterator[Flaw]:
    fit, sample = analysis.fit, analysis.sample
    rows = sample.columns
    lever = sample.top(rows["leverage"], 1)[0]
    if rows["leverage"][lever] > LEVER and len(fit.root) / fit.n < LEVER / 3:
        values = {"who": sample.who([lever])[0], "leverage": rows["leverage"][lever], "threshold": LEVER}
        key = "regression.lever" if analysis.is_simple else "regression.lone_row"
        yield Flaw("row", Finding(key, "warning", **values), grave=analysis.is_simple)
    elif fit.df >= FEW_DF and (top := sample.top(rows["cooks_distance"], 1)) and rows["cooks_distance"][top[0]] > COOK:
        values = {"who": sample.who(top)[0], "cook": rows["cooks_distance"][top[0]], "threshold": COOK}
        yield Flaw("row", Finding("regression.influential", "warning", **values))
    if analysis.yes_no or (share := analysis.checks["outlier_share"]) < OUTLIER_SHARE:
        return
    count = analysis.checks["outliers"]
    if not is_curved(analysis.checks) or share > analysis.checks["curvature_r_squared"]:  # or they are the curve's ends
        worst = sample.top(np.abs(rows["studentized"]), min(count, 3))
        values = {"who": sample.who(worst), "count": count, "share": share, "least": OUTLIER_SHARE, "alpha": ALPHA}
        values |= {"residual": rows["residual"][worst[0]], "limit": diagnostics.outlier_limit(fit, ALPHA)}
        is_tail = count >= MANY_OUTLIERS and abs(analysis.checks["skewness"]) > SKEWED
        key = "regression.outlier" if count == 1 else "regression.outliers_tail" if is_tail else "regression.outliers"
        found = Finding(key, "warning", **values)
        yield Flaw("outliers", found, grave=count > 1 and share > 0.75 > fit.r_squared)


def _spread(analysis: Analysis) -> Iterator[Flaw]:
    checks = analysis.checks
    if analysis.errors == "robust":
        values = {"share": checks["breusch_pagan_r_squared"], "p": checks["breusch_pagan_p"], "least": VISIBLE}
        yield Flaw("uneven", Finding("regression.uneven", "warning", y=analysis.spec.outcome, alpha=ALPHA, **values))
    values = {"skewness": checks["skewness"], "kurtosis": checks["excess_kurtosis"]}
    is_odd = abs(checks["skewness"]) > SKEWED or checks["excess_kurtosis"] > HEAVY_TAILED
    if is_odd and checks["jarque_bera_p"] < ALPHA and checks["outlier_share"] < OUTLIER_SHARE:
        values |= {"alpha": ALPHA, "skewed": SKEWED, "heavy": HEAVY_TAILED, "many": MANY_ROWS}
        if analysis.fit.n < MANY_ROWS:
            yield Flaw("not_normal", Finding("regression.not_normal", "warning", **values))
        else:
            yield Flaw("not_normal", Finding("regression.not_normal_large", "note", **values))


def _limits(analysis: Analysis) -> Iterator[Flaw]:
    """A straight line knows of no floor or ceiling."""
    spec, fit, examined = analysis.spec, analysis.fit, analysis.examined
    if spec.differences or examined.at_limits is None:
        return
    for end, limit, (count, squares) in zip(("floor", "ceiling"), analysis.limits, examined.at_limits, strict=True):
        share = count / fit.n
        is_piled = count >= PILED_ROWS and share >= max(VISIBLE, PILED_RATIO * _share_beside(analysis, limit))
        if is_piled and max(share, squares / fit.sse) >= AT_LIMIT:
            values = {
                "y": spec.y,
                "count": int(count),
                "share": share,
                "value": np.exp(limit) if spec.logged else limit,
            }
            yield Flaw(end, Finding(f"regression.piled_{end}", "warning", ratio=PILED_RATIO, least=AT_LIMIT, **values))
    if analysis.limits[0] >= 0 and not spec.logged and examined.negative >= max(3, AT_LIMIT * fit.n):
        values = {"y": spec.y, "count": examined.negative, "n": fit.n, "least": AT_LIMIT}
        yield Flaw("negative", Finding("regression.negative", "warning", **values))


def _share_beside(analysis: Analysis, limit: float) -> float:
    """The share of the rows at the commonest of the three values that are nearest to a limit of the outcome."""
    y = analysis.sample.columns["y"][analysis.sample.random]
    values, counts = np.unique(y[y != limit], return_counts=True)
    return counts[np.argsort(np.abs(values - limit))[:3]].max(initial=0) / len(y)


def serial_correlation(checks: diagnostics.Checks) -> float:
    durbin_watson = checks.get("durbin_watson")
    return 0.0 if durbin_watson is None else 1 - durbin_watson / 2


def smoothness(chain: diagnostics.Chain, variance: float, n: int) -> float:
    """About the correlation of some values with those one row before."""
    return 1 - chain.steps / (n - 1) / (2 * variance) if variance else 0.0


def _serial(analysis: Analysis) -> Iterator[Flaw]:
    r, fit, moments = serial_correlation(analysis.checks), analysis.fit, analysis.moments
    if analysis.spec.cluster_by or not analysis.examined.drift or r <= max(SERIAL, CLEAR_Z / np.sqrt(fit.n)):
        return
    # A slope's interval suffers only if the predictors are alike too. Sorting by the outcome cannot make both so.
    variance = np.sum((moments.factor[:, :-1] @ fit.slopes) ** 2) / moments.weight
    harms = r * smoothness(analysis.examined.drift, variance, fit.n) > SERIAL and not analysis.yes_no
    values = {"durbin_watson": 2 - 2 * r, "r": r, "threshold": SERIAL}
    yield Flaw("serial", Finding("regression.serial", "warning" if harms else "note", **values))


def overlapping(analysis: Analysis) -> list[int]:
    """The worst first. Powers, products and levels overlap by construction, which harms nothing."""
    design, slopes = analysis.design, analysis.slopes
    own = [
        i for i in design.straight if analysis.stands_alone(i) and slopes[i].vif > HIGH_VIF and analysis.spec.intercept
    ]
    return sorted(own, key=lambda index: (-round(slopes[index].vif, 6), design.names[index]))


def _overlap(analysis: Analysis) -> Iterator[Flaw]:
    if not (index := overlapping(analysis)):
        return
    values = {"terms": [analysis.design.names[i] for i in index], "vif": analysis.slopes[index[0]].vif}
    values |= {"high": HIGH_VIF, "severe": SEVERE_VIF}
    # Enough rows tell even near-duplicates apart.
    vague = [i for i in index if not analysis.slopes[i].is_clear]
    if vague and (vif := analysis.slopes[vague[0]].vif) > SEVERE_VIF:
        values |= {"terms": [analysis.design.names[i] for i in vague], "vif": vif}
        yield Flaw("overlap", Finding("regression.overlap", "warning", **values))
    else:
        yield Flaw("overlap", Finding("regression.overlap_some", "note", **values))


def _size(analysis: Analysis) -> Iterator[Flaw]:
    fit, cluster_by = analysis.fit, analysis.spec.cluster_by
    if cluster_by and analysis.clusters < FEW_CLUSTERS:
        values = {"by": cluster_by, "count": analysis.clusters, "few": FEW_CLUSTERS}
        yield Flaw(
            "few_clusters",
            Finding("regression.few_clusters", "warning", **values),
            analysis.clusters < FEW_CLUSTERS / 2,
        )
    if fit.df < FEW_DF:
        yield Flaw("few_rows", Finding("regression.few_rows", "warning", n=fit.n, df=fit.df, few=FEW_DF))
    elif not analysis.spec.is_logistic and analysis.f_test[1] < SIGNIFICANT:
        loo = max(analysis.loo_r_squared, 0)
        # One far row also predicts badly, but fewer predictors would not help with that.
        if fit.r_squared - loo > OVERFIT and fit.r_squared - fit.adj_r_squared > OVERFIT / 4:
            yield Flaw(
                "overfit", Finding("regression.overfit", "note", r_squared=fit.r_squared, loo=loo, threshold=OVERFIT)
            )
