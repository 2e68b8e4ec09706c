"""The drivers: each variable with all its terms, less those that only repeat what others say."""

from dataclasses import dataclass, field, replace

import numpy as np

from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.terms import Poly, Product, Term
from mvreport.stats import duplicates, ols, shares

NEAR_DUPLICATE = 0.9  # the correlation from which two columns hide each other
# The R² from which several others restate a number: but for slips of the pen, closely, and enough to turn its slope.
EXACTLY, CLOSELY, LARGELY = 0.9995, 0.97, 0.9
MOST_LOST = 0.05  # of R², or a fifth of it. Where leaving columns out costs more, their differences matter
PLAIN = 0.02  # the R² from which a variable by itself plainly goes with the outcome
_FEW_LEVELS = 6  # a category with more may be the units, within which a number still has a slope of its own
_MOST_TRIED = 100  # features, up to which columns are weighed one by one


@dataclass(frozen=True)
class Driver:
    variable: str
    twins: tuple[str, ...]
    share: float  # of the explained variation
    is_plain: bool  # it clearly goes with the outcome where nothing is held equal

    @property
    def name(self) -> str:
        return " + ".join([self.variable, *self.twins])


@dataclass
class Overlap:
    """The variables that cannot be moved with the others held equal."""

    twins: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the one through which a group is told → the rest
    restated: dict[str, list[str]] = field(default_factory=dict)  # a number → those that it follows from
    products: dict[str, list[str]] = field(default_factory=dict)  # a number → its two factors, with which it moves

    @property
    def ignored(self) -> list[str]:
        return [*self.restated, *(twin for group in self.twins.values() for twin in group)]

    def lean(self, spec: Spec) -> Spec:
        """The model without them, and with each product as a term."""
        made: dict[str, Term] = {
            name: Poly(poly=a) if a == b else Product(product=[a, b]) for name, (a, b) in self.products.items()
        }
        terms = tuple(made.get(term, term) if isinstance(term, str) else term for term in spec.terms)
        return replace(spec, terms=terms, ignored=tuple(self.ignored))


def ranked(fitted: Fitted, overlap: Overlap) -> list[Driver]:
    """Of the lean model."""
    design, factor = fitted.design, ols.factor_of(fitted.moments, fitted.spec.intercept)
    # The sampled orders must not hang on the order in which the variables were listed.
    alone = _strongest_first(factor, design.features_with)
    position = {variable: index for index, variable in enumerate(alone)}
    found = shares.by_entry(factor, [[position[name] for name in feature.variables] for feature in design.features])
    drivers = []
    for (name, r_squared), share in zip(alone.items(), found.tolist(), strict=True):
        by_chance = 4 * len(design.features_with[name]) / fitted.fit.n
        drivers.append(Driver(name, overlap.twins.get(name, ()), share, r_squared > max(PLAIN, by_chance)))
    return sorted(drivers, key=lambda driver: -round(driver.share, 9))


def _strongest_first(factor: np.ndarray, features_with: dict[str, list[int]]) -> dict[str, float]:
    """What each explains alone, to three digits, so that of two copies the one listed first comes first."""
    alone = {name: float(f"{shares.explained(factor, own):.2e}") for name, own in features_with.items()}
    return dict(sorted(alone.items(), key=lambda pair: -pair[1]))


def overlap_in(fitted: Fitted, rows: Observed, focus: tuple[str, ...]) -> Overlap:
    """`rows` are a sample with every planned feature. A focus, and the factors of a product, stay as they are."""
    design, found = rows.design, Overlap()
    names = _strongest_first(fitted.gathered.moments.factor, design.features_with)
    values = {name: own for name in names if np.ptp(own := rows.values(name))}
    if len(values) < 2 or len(rows.y) < 3:
        return found
    is_searched = fitted.spec.intercept and len(design.features) <= _MOST_TRIED
    numbers = {name: own for name, own in values.items() if is_searched and len(design.levels.get(name, [])) < 3}
    plain = {name: own for name, own in numbers.items() if name in fitted.spec.terms}
    found.products = {name: pair for name, pair in duplicates.products(plain).items() if name not in focus}
    apart = {*focus, *found.products, *(name for pair in found.products.values() for name in pair)}
    apart |= {name for feature in design.features if feature.kind == "product" for name in feature.variables}

    def leave_out_restated(least: float, kept: list[str]) -> None:
        rest = {name: own for name, own in numbers.items() if name not in (*found.ignored, *found.products)}
        few = [name for name, own in design.levels.items() if 2 < len(own) <= _FEW_LEVELS and name not in found.ignored]
        features = zip(design.features, rows.x, strict=True) if rest else []
        dummies = {own.name: x for own, x in features if own.level and own.column in few}
        for name, parts in duplicates.restated(rest | dummies, least):
            parts = [design.features[design.names.index(part)].column if part in dummies else part for part in parts]
            is_free = name not in (*apart, *kept, *design.levels, *dummies) and len(set(parts)) > 1
            if is_free and _loses_little(fitted, [*found.ignored, name]):
                found.restated[name] = [other for other in design.features_with if other in parts]
                return leave_out_restated(least, kept)

    flags = [name for name, own in numbers.items() if np.isin(own, (0, 1)).all()]  # these may be a category's twins
    leave_out_restated(EXACTLY, flags)
    free = {name: own for name, own in values.items() if name not in (*apart, *found.ignored)}
    groups = duplicates.groups(free, design.levels, NEAR_DUPLICATE)
    if groups and _loses_little(fitted, Overlap(groups, found.restated).ignored):
        found.twins = groups
    elif is_searched:
        found.twins = {name: own for name, own in groups.items() if _loses_little(fitted, [*found.restated, *own])}
    leave_out_restated(CLOSELY, [*found.twins, next(iter(values))])
    leave_out_restated(LARGELY, [*found.twins, *(name for name in numbers if not fitted.kept.get(name, 1) < 0)])
    return found


def _loses_little(fitted: Fitted, without: list[str]) -> bool:
    design, moments = fitted.plan.reader.design, fitted.gathered.moments

    def adjusted_r_squared(without: list[str]) -> float:
        kept = [index for index, feature in enumerate(design.features) if feature.variables[0] not in without]
        df = moments.n - 1 - min(len(kept), fitted.width)
        return 1 - (1 - shares.explained(moments.factor, kept)) * (moments.n - 1) / max(df, 1)

    whole = adjusted_r_squared([])
    return whole - adjusted_r_squared(without) <= np.clip(whole / 5, 4 / moments.n, MOST_LOST)
