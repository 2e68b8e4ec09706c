"""What one fit shows to be wrong with itself. A check speaks only when it is both significant and sizeable."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.measures import CLEAR_Z
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.families.linear import VISIBLE
from mvreport.stages.regression.faults.flaw import Flaw
from mvreport.stages.regression.fitting.estimates import SIGNIFICANT
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stats import diagnostics

HIGH_VIF, SEVERE_VIF = 5, 10
FEW_CLUSTERS = 10
EVENTS_EACH = 10  # rows of the rarer outcome, for each slope
SKEWED, HEAVY_TAILED = 1, 3  # skewness, and excess kurtosis
MANY_ROWS = 100  # with these, errors that are not normal do the intervals little harm
OUTLIER_SHARE = 0.05  # of the squared error
MANY_OUTLIERS = 10  # so many on one side are a long tail
LEVER, COOK = 0.9, 1  # the leverage and Cook's distance of a row that is far out
SERIAL = 0.3  # the correlation of successive residuals
OVERFIT = 0.2  # the loss of R² on new rows
SLIGHT = 0.001  # of the total variation, or of the rows
GRAVE_BEND = 0.2  # of what the model explains. A bend in a lesser term must exceed all of that
MISCALIBRATED = 0.04  # the average gap between predicted and observed rates
SMOOTH = 0.75  # the correlation of a column with its own value one row before
PILED_ROWS, PILED_RATIO = 10, 3  # rows at one end of the outcome, and how many times those at a value beside it
AT_LIMIT = 0.1  # the share of the rows, or of the squared error, from which a limit of the outcome matters


def flaws(fitted: Fitted) -> list[Flaw]:
    if fitted.is_exact:
        return []
    if fitted.solution.endless:
        return [_separation(fitted)]
    if fitted.yes_no:  # its residuals are never even or bell-shaped
        found = [*_far_row(fitted), *_yes_no(fitted)]
    elif not fitted.family.is_least_squares:
        found = [*_far_row(fitted)]
    else:
        found = [*_curve(fitted), *_far_row(fitted), *_outliers(fitted), *_spread(fitted), *_limits(fitted)]
    return [*found, *_serial(fitted), *_overlap(fitted), *_size(fitted)]


def kinds(fitted: Fitted) -> set[str]:
    return {flaw.kind for flaw in flaws(fitted)}


def cautions(fitted: Fitted) -> set[str]:
    return {flaw.kind for flaw in flaws(fitted) if flaw.is_caution}


def _separation(fitted: Fitted) -> Flaw:
    names = [fitted.design.names[index] for index in fitted.solution.endless]
    if not fitted.yes_no:
        return Flaw("separated", Finding("regression.no_cases", "warning", y=fitted.spec.y, terms=names), grave=True)
    key = "regression.separated_wholly" if fitted.solution.deviance < 1e-3 else "regression.separated"
    return Flaw("separated", Finding(key, "warning", y=fitted.spec.y, terms=names), grave=True)


def _yes_no(fitted: Fitted) -> Iterator[Flaw]:
    fit, y = fitted.fit, fitted.spec.y
    if fitted.spec.family.is_least_squares:
        if (count := fitted.examined.outside) >= max(1, SLIGHT * fit.n):
            yield Flaw("outside", Finding("regression.outside", "warning", y=y, count=count, n=fit.n, slight=SLIGHT))
        else:
            yield Flaw("yes_no", Finding("regression.yes_no", "note", y=y))
        return
    assert fitted.yes_no
    events = int(fitted.ranking.events.sum())
    count, value = min((events, fitted.yes_no.event), (fit.n - events, fitted.yes_no.other))
    if count < EVENTS_EACH * len(fit.slopes):
        values = {"y": y, "value": value, "count": count, "slopes": len(fit.slopes), "each": EVENTS_EACH}
        yield Flaw(
            "few_events", Finding("regression.few_events", "warning", **values), grave=count < 2 * len(fit.slopes)
        )
    bands = fitted.ranking.calibration()
    if bands.p < ALPHA and np.average(bands.gaps, weights=bands.rows) >= MISCALIBRATED:
        worst = np.argmax(np.round(bands.gaps * np.sqrt(bands.rows), 9))
        values = {"predicted": bands.predicted[worst], "observed": bands.observed[worst], "least": MISCALIBRATED}
        yield Flaw("miscalibrated", Finding("regression.miscalibrated", "warning", alpha=ALPHA, **values))


def is_curved(checks: diagnostics.Checks) -> bool:
    return checks["curvature_p"] < ALPHA and checks["curvature_r_squared"] >= VISIBLE


def _curve(fitted: Fitted) -> Iterator[Flaw]:
    if not is_curved(fitted.checks):
        return
    checks, fit = fitted.checks, fitted.fit
    share, term = checks["curvature_r_squared"], checks["curvature_term"]
    total = share * (1 - fit.r_squared)
    values = {"share": share, "total": total, "p": checks["curvature_p"], "y": fitted.spec.outcome, "x": term}
    values |= {"alpha": ALPHA, "least": VISIBLE, "slight": SLIGHT}
    if total < SLIGHT:
        yield Flaw("curved", Finding("regression.curved_slightly", "note", **values))
    else:
        found = Finding("regression.curved" if term else "regression.curved_overall", "warning", **values)
        feature = fitted.design.names.index(term) if term else None
        is_foremost = feature is None or feature in fitted.ranked[0].members
        yield Flaw("curved", found, total > (GRAVE_BEND if is_foremost else 1) * fit.r_squared, feature)


def _far_row(fitted: Fitted) -> Iterator[Flaw]:
    fit, sample = fitted.fit, fitted.sample
    leverage, cooks = sample.columns["leverage"], sample.columns["cooks_distance"]
    lever, pulling = sample.top(leverage, 1)[0], sample.top(cooks, 1)
    average_leverage = len(fit.root) / fit.n
    if leverage[lever] > LEVER > 3 * average_leverage:
        values = {"who": sample.who([lever])[0], "leverage": leverage[lever], "threshold": LEVER}
        key = "regression.lever" if fitted.is_simple else "regression.lone_row"
        yield Flaw("row", Finding(key, "warning", **values), grave=fitted.is_simple)
    elif fit.df >= FEW_DF and pulling and cooks[pulling[0]] > COOK:
        values = {"who": sample.who(pulling)[0], "cook": cooks[pulling[0]], "threshold": COOK}
        yield Flaw("row", Finding("regression.influential", "warning", **values))


def _outliers(fitted: Fitted) -> Iterator[Flaw]:
    checks, sample = fitted.checks, fitted.sample
    count, share = checks["outliers"], checks["outlier_share"]
    are_ends_of_a_curve = is_curved(checks) and share <= checks["curvature_r_squared"]
    if share < OUTLIER_SHARE or are_ends_of_a_curve:
        return
    worst = sample.top(np.abs(sample.columns["studentized"]), min(count, 3))
    values = {"who": sample.who(worst), "count": count, "share": share, "least": OUTLIER_SHARE, "alpha": ALPHA}
    values |= {"residual": sample.columns["residual"][worst[0]], "limit": diagnostics.outlier_limit(fitted.fit, ALPHA)}
    is_tail = count >= MANY_OUTLIERS and abs(checks["skewness"]) > SKEWED
    key = "regression.outlier" if count == 1 else "regression.outliers_tail" if is_tail else "regression.outliers"
    spoil_the_fit = count > 1 and share > 0.75 and fitted.fit.r_squared < 0.75
    yield Flaw("outliers", Finding(key, "warning", **values), grave=spoil_the_fit)


def _spread(fitted: Fitted) -> Iterator[Flaw]:
    checks = fitted.checks
    if fitted.errors == "robust":
        values = {"share": checks["breusch_pagan_r_squared"], "p": checks["breusch_pagan_p"], "least": VISIBLE}
        yield Flaw("uneven", Finding("regression.uneven", "warning", y=fitted.spec.outcome, alpha=ALPHA, **values))
    values = {"skewness": checks["skewness"], "kurtosis": checks["excess_kurtosis"]}
    is_odd = abs(checks["skewness"]) > SKEWED or checks["excess_kurtosis"] > HEAVY_TAILED
    if is_odd and checks["jarque_bera_p"] < ALPHA and checks["outlier_share"] < OUTLIER_SHARE:
        values |= {"alpha": ALPHA, "skewed": SKEWED, "heavy": HEAVY_TAILED, "many": MANY_ROWS}
        if fitted.fit.n < MANY_ROWS:
            yield Flaw("not_normal", Finding("regression.not_normal", "warning", **values))
        else:
            yield Flaw("not_normal", Finding("regression.not_normal_large", "note", **values))


def _limits(fitted: Fitted) -> Iterator[Flaw]:
    """A straight line knows of no floor or ceiling."""
    spec, fit, examined = fitted.spec, fitted.fit, fitted.examined
    if spec.differences or examined.at_limits is None:
        return
    for end, limit, (count, squares) in zip(("floor", "ceiling"), fitted.limits, examined.at_limits, strict=True):
        share = count / fit.n
        is_piled = count >= PILED_ROWS and share >= max(VISIBLE, PILED_RATIO * _share_beside(fitted, limit))
        if is_piled and max(share, squares / fit.sse) >= AT_LIMIT:
            values = {
                "y": spec.y,
                "count": int(count),
                "share": share,
                "value": np.exp(limit) if spec.logged else limit,
            }
            yield Flaw(end, Finding(f"regression.piled_{end}", "warning", ratio=PILED_RATIO, least=AT_LIMIT, **values))
    if fitted.limits[0] >= 0 and not spec.logged and examined.negative >= max(3, AT_LIMIT * fit.n):
        values = {"y": spec.y, "count": examined.negative, "n": fit.n, "least": AT_LIMIT}
        yield Flaw("negative", Finding("regression.negative", "warning", **values))


def _share_beside(fitted: Fitted, limit: float) -> float:
    """The share of the rows at the commonest of the three values that are nearest to a limit of the outcome."""
    y = fitted.sample.columns["y"][fitted.sample.random]
    values, counts = np.unique(y[y != limit], return_counts=True)
    return counts[np.argsort(np.abs(values - limit))[:3]].max(initial=0) / len(y)


def serial_correlation(checks: diagnostics.Checks) -> float:
    durbin_watson = checks.get("durbin_watson")
    return 0.0 if durbin_watson is None else 1 - durbin_watson / 2


def smoothness(chain: diagnostics.Chain, variance: float, n: int) -> float:
    """About the correlation of some values with those one row before."""
    return 1 - chain.steps / (n - 1) / (2 * variance) if variance else 0.0


def is_outcome_rough(fitted: Fitted, walk: diagnostics.Chain) -> bool:
    """It jumps too much from row to row to have a trend."""
    return smoothness(walk, fitted.moments.sd[-1] ** 2, fitted.fit.n) < SMOOTH


def _serial(fitted: Fitted) -> Iterator[Flaw]:
    r, fit, moments = serial_correlation(fitted.checks), fitted.fit, fitted.moments
    if fitted.spec.cluster_by or not fitted.examined.drift or r <= max(SERIAL, CLEAR_Z / np.sqrt(fit.n)):
        return
    # A slope's interval suffers only if the predictors are alike too. Sorting by the outcome cannot make both so.
    variance = np.sum((moments.factor[:, :-1] @ fit.slopes) ** 2) / moments.weight
    harms = r * smoothness(fitted.examined.drift, variance, fit.n) > SERIAL
    harms = harms and not fitted.yes_no and not _is_sorted_within_groups(fitted)
    values = {"durbin_watson": 2 - 2 * r, "r": r, "threshold": SERIAL}
    yield Flaw("serial", Finding("regression.serial", "warning" if harms else "note", **values))


def _is_sorted_within_groups(fitted: Fitted) -> bool:
    """The outcome mostly moves one way, and yet has no trend: it starts again with each group."""
    examined = fitted.examined
    is_one_way = min(examined.rises, examined.falls) < (examined.rises + examined.falls) / 4
    if not is_one_way or not examined.walk:
        return False
    return is_outcome_rough(fitted, examined.walk)


def overlapping(fitted: Fitted) -> list[int]:
    """The worst first. Powers, products and levels overlap by construction, which harms nothing."""
    design, slopes = fitted.design, fitted.slopes
    own = [i for i in design.straight if fitted.stands_alone(i) and slopes[i].vif > HIGH_VIF and fitted.spec.intercept]
    return sorted(own, key=lambda index: (-round(slopes[index].vif, 6), design.names[index]))


def _overlap(fitted: Fitted) -> Iterator[Flaw]:
    if not (index := overlapping(fitted)):
        return
    values = {"terms": [fitted.design.names[i] for i in index], "vif": fitted.slopes[index[0]].vif}
    values |= {"high": HIGH_VIF, "severe": SEVERE_VIF}
    # Enough rows tell even near-duplicates apart.
    vague = [i for i in index if not fitted.slopes[i].is_clear]
    if vague and (vif := fitted.slopes[vague[0]].vif) > SEVERE_VIF:
        values |= {"terms": [fitted.design.names[i] for i in vague], "vif": vif}
        yield Flaw("overlap", Finding("regression.overlap", "warning", **values))
    else:
        yield Flaw("overlap", Finding("regression.overlap_some", "note", **values))


def _size(fitted: Fitted) -> Iterator[Flaw]:
    fit, cluster_by = fitted.fit, fitted.spec.cluster_by
    if cluster_by and fitted.clusters < FEW_CLUSTERS:
        values = {"by": cluster_by, "count": fitted.clusters, "few": FEW_CLUSTERS}
        finding = Finding("regression.few_clusters", "warning", **values)
        yield Flaw("few_clusters", finding, grave=fitted.clusters < FEW_CLUSTERS / 2)
    if fit.df < FEW_DF:
        yield Flaw("few_rows", Finding("regression.few_rows", "warning", n=fit.n, df=fit.df, few=FEW_DF))
    elif fitted.spec.family.is_least_squares and fitted.f_test[1] < SIGNIFICANT:
        loo = max(fitted.loo_r_squared, 0)
        # One far row also predicts badly, but fewer predictors would not help with that.
        if fit.r_squared - loo > OVERFIT and fit.r_squared - fit.adj_r_squared > OVERFIT / 4:
            yield Flaw(
                "overfit", Finding("regression.overfit", "note", r_squared=fit.r_squared, loo=loo, threshold=OVERFIT)
            )
