"""What a regression says and how far to trust it. A check speaks only when it is both significant and sizeable."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.measures import CLEAR_Z, moved
from mvreport.stages.regression.model import estimates
from mvreport.stages.regression.tables import ALPHA, VISIBLE, Analysis
from mvreport.stats import diagnostics, ols
from mvreport.store.stored import AnyStage

COHEN = {"large": 0.26, "medium": 0.13, "small": 0.02, "tiny": 0.0}
SIGNIFICANT = 0.05
NEGLIGIBLE_BETA = 0.05
HIGH_VIF, SEVERE_VIF = 5, 10
FEW_DF = 8
SKEWED, HEAVY_TAILED, MANY_ROWS = 1, 3, 100
OUTLIER_SHARE, LEVER, COOK = 0.05, 0.9, 1
SERIAL, OVERFIT = 0.3, 0.2
SLIGHT = 0.001  # of the total variation
MOST_EFFECTS = 5
CLEAR_R_SQUARED = 0.1  # a change between runs


def interpret(analysis: Analysis) -> list[Finding]:
    fit = _fit(analysis)
    if not analysis.checks:
        return [fit]
    # Where the model as a whole shows nothing, one term in twenty still passes by chance.
    effects = [] if fit.key == "regression.fit_unclear" else list(_effects(analysis))
    trust = list(_shape(analysis))
    trust += [*_errors(analysis), *([] if trust else _overfit(analysis))]  # a wrong shape predicts badly too
    if effects and "x" in effects[0].values:
        effects[0].lead = not any(_undermines(found, effects[0].values["x"]) for found in trust)
    # The conclusions always say how far to trust the model.
    if warnings := [found for found in trust if found.severity == "warning"]:
        warnings[0].lead = True
    else:
        few = analysis.fit.df < FEW_DF
        key = "few_rows" if few else "mostly_fine" if trust else "fine"
        values = {"n": analysis.fit.n, "df": analysis.fit.df, "few": FEW_DF, "alpha": ALPHA, "least": VISIBLE}
        trust.insert(0, Finding(f"regression.{key}", "warning" if few else "info", lead=True, **values))
    return [fit, *effects, *trust, *_overlap(analysis)]


def _undermines(found: Finding, term: object) -> bool:
    """A slope that one row makes, or that misses a clear curve, is no conclusion."""
    key = found.key.removeprefix("regression.")
    return key in ("lever", "outlier_slope") or (
        key in ("curved", "curved_overall") and found.values["x"] in (term, f"log({term})")
    )


def _fit(analysis: Analysis) -> Finding:
    fit, terms = analysis.fit, sorted(analysis.terms, key=lambda term: -round(term["share"], 12))
    p = ols.joint_test(fit, list(range(fit.intercept, len(fit.root))), analysis.middle)[1]
    if not fit.sse:
        terms = [
            term for term in terms if any(abs(analysis.features[i]["beta"]) > 1e-9 for i in term["members"])
        ] or terms
    typical = fit.residual_sd / np.sqrt(analysis.moments.weight / fit.n)  # for a row of average weight
    size = next(name for name, least in COHEN.items() if fit.r_squared >= least)
    key = "exact" if not fit.sse else "unclear" if p >= SIGNIFICANT else size if fit.intercept else "origin"
    values = {"r_squared": fit.r_squared, "residual_sd": typical, "p": p, "n": fit.n, "alpha": SIGNIFICANT}
    return Finding(f"regression.fit_{key}", lead=True, y=analysis.y, x=[term["term"] for term in terms], **values)


def _step(sd: float) -> float:
    """A round difference in a predictor that rows really show: 1, unless its spread is on another scale."""
    return 1.0 if 0.2 <= sd < 50 or not sd else float(10 ** np.floor(np.log10(sd)))


def _reach(analysis: Analysis, index: int) -> float:
    """The most that a feature may matter, in SDs of the outcome. A rare flag has a small SD, and still counts."""
    feature, row = analysis.design.features[index], analysis.features[index]
    span = 1 if feature.kind == "level" else analysis.ranges[feature.name] / 6 if feature.kind == "plain" else 0
    return max(abs(row["ci_low"]), abs(row["ci_high"])) * max(row["sd"], span) / (analysis.moments.sd[-1] or 1)


def _effects(analysis: Analysis) -> Iterator[Finding]:
    features, others = analysis.design.features, "" if len(analysis.terms) == 1 else "_adjusted"
    # A column that is also in a product, or in several terms, has no one slope.
    terms_of: dict[str, set[str]] = {}
    for feature in features:
        for factor in (factor for factor in feature.factors if factor.kind != "score"):
            terms_of.setdefault(factor.columns[0], set()).add(feature.term)
    inconclusive, negligible, told = [], [], []
    for term in sorted(analysis.terms, key=lambda term: -round(term["share"], 12)):
        best = max(term["members"], key=lambda index: round(abs(np.nan_to_num(analysis.features[index]["t"])), 9))
        feature, row = features[best], analysis.features[best]
        column = feature.factors[0].columns[0]
        if not row["sd"] or (feature.kind not in ("product", "score") and len(terms_of[column]) > 1):
            continue
        values = {"y": analysis.y, "x": term["term"], "p": term["p"], "share": term["share"], "alpha": SIGNIFICANT}
        if max(_reach(analysis, index) for index in term["members"]) < NEGLIGIBLE_BETA:
            negligible.append(term["term"])
        elif term["p"] >= SIGNIFICANT:
            inconclusive.append(term["term"])
        elif feature.kind == "power":
            told.append(Finding("regression.polynomial", degree=term["df"], **values))
        elif feature.kind == "product":
            columns = [factor.columns[0] for factor in feature.factors]
            key = "interaction" if all(len(terms_of[name]) > 1 for name in columns) else "product"
            told.append(Finding(f"regression.{key}", first=columns[0], rest=columns[1:], **values))
        elif feature.kind != "level" or feature.reference:
            step = np.log(2) if feature.kind == "log" else 1 if feature.kind == "level" else _step(row["sd"])
            sign = 1 if row["estimate"] >= 0 else -1
            low, high = sorted(sign * step * row[end] for end in ("ci_low", "ci_high"))
            values |= {"step": step, "size": abs(row["estimate"]) * step, "low": low, "high": high, "beta": row["beta"]}
            values |= {"level": feature.level, "reference": feature.reference} if feature.kind == "level" else {}
            values |= {"x": column} if feature.kind == "log" else {}
            kind = feature.kind if feature.kind in ("log", "level") else "slope"
            told.append(Finding(f"regression.{kind}_{'up' if sign > 0 else 'down'}{others}", **values))
    yield from told[:MOST_EFFECTS]
    if len(told) > MOST_EFFECTS:
        yield Finding(
            "regression.more_effects", terms=[found.values["x"] for found in told[MOST_EFFECTS:]], alpha=SIGNIFICANT
        )
    if inconclusive and others:
        yield Finding("regression.inconclusive", y=analysis.y, terms=inconclusive, alpha=SIGNIFICANT)
    if negligible:
        yield Finding("regression.negligible", y=analysis.y, terms=negligible, threshold=NEGLIGIBLE_BETA)


def _shape(analysis: Analysis) -> Iterator[Finding]:
    """Whether the model has the right form, and whether single rows bend it. The likeliest cause speaks first."""
    checks, fit, sample = analysis.checks, analysis.fit, analysis.sample
    rows = sample.columns
    lever = sample.top(rows["leverage"], 1)[0]
    if rows["leverage"][lever] > LEVER and len(fit.root) / fit.n < LEVER / 3:
        key = "lever" if analysis.is_simple else "lone_row"
        values = {"who": sample.who([lever])[0], "leverage": rows["leverage"][lever], "threshold": LEVER}
        yield Finding(f"regression.{key}", "warning", lead=analysis.is_simple, **values)
        if analysis.is_simple:
            return
    is_curved = checks["curvature_p"] < ALPHA and checks["curvature_r_squared"] >= VISIBLE
    has_outliers = checks["outliers"] > 0 and checks["outlier_share"] >= OUTLIER_SHARE
    curve = checks["curvature_r_squared"]
    if is_curved and not (checks["outliers"] == 1 and checks["outlier_share"] > curve):
        term, total = checks["curvature_term"], curve * (1 - fit.r_squared)
        values = {"share": curve, "total": total, "p": checks["curvature_p"], "y": analysis.y, "x": term}
        values |= {"alpha": ALPHA, "least": VISIBLE, "slight": SLIGHT}
        if total < SLIGHT:
            yield Finding("regression.curved_slightly", "note", **values)
        else:
            key = "curved" if term in analysis.ranges else "curved_overall"
            yield Finding(f"regression.{key}", "warning", lead=True, **values)
        has_outliers &= checks["outlier_share"] > curve  # otherwise they are just the ends of the curve
    if has_outliers:
        worst = sample.top(np.abs(rows["studentized"]), min(checks["outliers"], 3))
        values = {"count": checks["outliers"], "share": checks["outlier_share"], "least": OUTLIER_SHARE, "alpha": ALPHA}
        values |= {"residual": rows["residual"][worst[0]], "limit": diagnostics.outlier_limit(fit, ALPHA)}
        key = "outlier" if checks["outliers"] == 1 else "outliers"
        if key == "outlier" and analysis.is_simple:
            key, values = (
                "outlier_slope",
                values | {"slope": fit.slopes[0], "without": _slope_without(analysis, worst[0])},
            )
        yield Finding(f"regression.{key}", "warning", lead=True, who=sample.who(worst), **values)
    elif (
        not is_curved
        and (top := sample.top(rows["cooks_distance"], 1))
        and fit.df >= FEW_DF
        and rows["cooks_distance"][top[0]] > COOK
    ):
        yield Finding(
            "regression.influential",
            "warning",
            who=sample.who(top)[0],
            cook=rows["cooks_distance"][top[0]],
            threshold=COOK,
        )


def _slope_without(analysis: Analysis, row: int) -> float:
    fit, values = analysis.fit, {key: column[row] for key, column in analysis.sample.columns.items()}
    basis = fit.project(np.array([[values["x"]]]))[0][:, 0]
    weight = values["leverage"] / values["reach"] if values["reach"] else 0
    return float(fit.slopes[0] - fit.root[-1] @ basis * weight * values["residual"] / (1 - values["leverage"]))


def _errors(analysis: Analysis) -> Iterator[Finding]:
    """Whether the intervals and the R² can be believed."""
    checks, fit = analysis.checks, analysis.fit
    if analysis.uneven:
        values = {"share": checks["breusch_pagan_r_squared"], "p": checks["breusch_pagan_p"]}
        yield Finding("regression.uneven", "warning", y=analysis.y, alpha=ALPHA, least=VISIBLE, **values)
    shape = {"skewness": checks["skewness"], "kurtosis": checks["excess_kurtosis"]}
    is_odd = abs(shape["skewness"]) > SKEWED or shape["kurtosis"] > HEAVY_TAILED
    if is_odd and checks["jarque_bera_p"] < ALPHA and checks["outlier_share"] < OUTLIER_SHARE:
        few = fit.n < MANY_ROWS
        limits = {"alpha": ALPHA, "skewed": SKEWED, "heavy": HEAVY_TAILED, "many": MANY_ROWS}
        yield Finding(
            "regression.not_normal" + ("" if few else "_large"), "warning" if few else "note", **shape, **limits
        )
    if checks["durbin_watson"] is not None and (r := 1 - checks["durbin_watson"] / 2) > max(
        SERIAL, CLEAR_Z / np.sqrt(fit.n)
    ):
        yield Finding("regression.serial", "note", durbin_watson=checks["durbin_watson"], r=r, threshold=SERIAL)


def _overfit(analysis: Analysis) -> Iterator[Finding]:
    fit, loo = analysis.fit, max(analysis.loo_r_squared, 0)
    if fit.df >= FEW_DF and fit.r_squared - loo > OVERFIT and analysis.f_test[1] < SIGNIFICANT:
        yield Finding("regression.overfit", "note", r_squared=fit.r_squared, loo=loo, threshold=OVERFIT)


def _overlap(analysis: Analysis) -> Iterator[Finding]:
    # Powers, products and levels overlap by construction, which harms nothing.
    features = analysis.design.features
    built = {factor.columns[0] for feature in features if feature.kind == "product" for factor in feature.factors}
    vifs = {
        feature.name: row["vif"]
        for feature, row in zip(features, analysis.features, strict=True)
        if feature.kind in ("plain", "log") and feature.factors[0].columns[0] not in built and row["vif"] > HIGH_VIF
    }
    if vifs and analysis.fit.intercept:
        worst, terms = max(vifs.values()), sorted(vifs, key=lambda name: -round(vifs[name], 6))
        yield Finding(
            "regression.overlap",
            "warning" if worst > SEVERE_VIF else "note",
            terms=terms,
            vif=worst,
            high=HIGH_VIF,
            severe=SEVERE_VIF,
        )


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    if old.summary["y"] != new.summary["y"]:
        return [Finding("change.outcome", "note", old=old.summary["y"], new=new.summary["y"])]
    found = moved(estimates(old), estimates(new))
    fits = {
        "old": old.summary["r_squared"],
        "new": new.summary["r_squared"],
        "least": CLEAR_R_SQUARED,
        "errors": CLEAR_Z,
    }
    gap = np.ptp(np.arctanh(np.sqrt([fits["old"], fits["new"]]) * (1 - 1e-12)))  # Fisher's z
    error = np.sqrt(1 / old.summary["df"] + 1 / new.summary["df"])
    is_clear = abs(fits["new"] - fits["old"]) > CLEAR_R_SQUARED and gap > CLEAR_Z * error
    found.append(Finding("change.r_squared", "warning" if is_clear else "info", **fits))
    return found
