"""The drivers: each variable with all its terms, and near-duplicates as one."""

from dataclasses import dataclass

import numpy as np

from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stats import duplicates, ols, shares

NEAR_DUPLICATE = 0.9  # the correlation from which two columns hide each other
MOST_LOST = 0.05  # of R². Where leaving out a near-duplicate costs more, the difference between the two matters
RESTATED = 1000  # the variance inflation from which a number adds nothing but slips of the pen
_LEAST_PART, _MOST_RESTATED = 0.02, 3  # in standard deviations of the sum; and how many such numbers are told
_MOST_TRIED = 100  # features, up to which the groups are weighed one by one

Twins = dict[str, tuple[str, ...]]  # the variable through which a group is told → the others in it


@dataclass(frozen=True)
class Driver:
    variable: str
    twins: tuple[str, ...]
    share: float  # of the explained variation

    @property
    def name(self) -> str:
        return " + ".join([self.variable, *self.twins])


def ranked(fitted: Fitted, twins: Twins) -> list[Driver]:
    """Of a model that has only one variable from each group."""
    design, factor = fitted.design, ols.factor_of(fitted.moments, fitted.spec.intercept)
    # The sampled orders must not hang on the order in which the variables were listed.
    variables = _strongest_first(factor, design.features_with)
    position = {variable: index for index, variable in enumerate(variables)}
    found = shares.by_entry(factor, [[position[name] for name in feature.variables] for feature in design.features])
    drivers = [Driver(name, twins.get(name, ()), float(share)) for name, share in zip(variables, found, strict=True)]
    return sorted(drivers, key=lambda driver: -round(driver.share, 9))


def _strongest_first(factor: np.ndarray, features_with: dict[str, list[int]]) -> list[str]:
    """By what each explains alone, to three digits, so that of two copies the one listed first comes first."""
    alone = {name: float(f"{shares.explained(factor, own):.2e}") for name, own in features_with.items()}
    return sorted(alone, key=lambda name: -alone[name])


def near_duplicates(fitted: Fitted, rows: Observed, apart: tuple[str, ...]) -> Twins:
    """`rows` are a sample with every planned feature. The variables `apart`, and those in products, stay single."""
    design, factor = rows.design, fitted.gathered.moments.factor
    in_products = {name for feature in design.features if feature.kind == "product" for name in feature.variables}
    free = {name: own for name, own in design.features_with.items() if name not in (*apart, *in_products)}
    names = [name for name in _strongest_first(factor, free) if np.ptp(rows.values(name))]
    if len(names) < 2 or len(rows.y) < 3:
        return {}
    values, is_category = np.array(list(map(rows.values, names))), np.array([name in design.levels for name in names])
    is_near = duplicates.near(values, is_category, NEAR_DUPLICATE)

    groups: Twins = {}
    is_left = np.ones(len(names), bool)
    for index, name in enumerate(names):
        if is_left[index]:
            is_left[index] = False
            if len(twins := np.flatnonzero(is_left & is_near[index])):
                groups[name], is_left[twins] = tuple(names[twin] for twin in twins), False
    return _losing_little(fitted, groups)


def _losing_little(fitted: Fitted, groups: Twins) -> Twins:
    """Those that the model can do without."""
    design, moments = fitted.plan.reader.design, fitted.gathered.moments

    def adjusted_r_squared(without: list[str]) -> float:
        kept = [index for index, feature in enumerate(design.features) if feature.variables[0] not in without]
        df = moments.n - 1 - min(len(kept), fitted.width)
        return 1 - (1 - shares.explained(moments.factor, kept)) * (moments.n - 1) / max(df, 1)

    if not groups:
        return groups
    least = adjusted_r_squared([]) - MOST_LOST
    if adjusted_r_squared([twin for twins in groups.values() for twin in twins]) >= least:
        return groups
    tried = groups if len(design.features) <= _MOST_TRIED else {}
    return {name: twins for name, twins in tried.items() if adjusted_r_squared(list(twins)) >= least}


def restated(fitted: Fitted) -> dict[str, list[str]]:
    """The numbers that are all but exactly a sum of several others, each with those others."""
    design, factor, found = fitted.plan.reader.design, fitted.gathered.moments.factor, {}
    scaled = factor / np.maximum(np.linalg.norm(factor, axis=0), 1e-300)
    inflated = [name for name, vif in zip(fitted.design.names, fitted.vif, strict=True) if vif > RESTATED]
    for name in [*fitted.dependent[:_MOST_RESTATED], *inflated[-1:]]:
        index = design.names.index(name)
        others = [design.names.index(other) for other in fitted.design.names if other != name]
        weights = np.abs(np.linalg.lstsq(scaled[:, others], scaled[:, index])[0])
        parts = list(dict.fromkeys(design.features[others[i]].term for i in np.flatnonzero(weights > _LEAST_PART)))
        is_copy = np.max((scaled[:, index] @ scaled[:, others]) ** 2) > 1 - 1 / RESTATED
        if design.features[index].kind == "plain" and fitted.spec.intercept and len(parts) > 1 and not is_copy:
            found[name] = parts
    return found
