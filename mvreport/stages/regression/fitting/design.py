"""Terms → the columns of the design matrix. A design is plain data, so it can be stored and replayed on new rows."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Literal

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.sources import cells
from mvreport.stages.application import Rename
from mvreport.stages.components import ComponentModel, parse_component
from mvreport.stages.regression.terms import Category, Components, Log, Poly, Product, Spline, Term

MOST_LEVELS = 200
MOST_FEATURES = 1000


@dataclass(frozen=True)
class Factor:
    kind: Literal["value", "log", "level", "score", "date", "hinge"]
    columns: tuple[str, ...]  # several only for a component's score
    level: str = ""  # folded
    weights: tuple[float, ...] = ()
    center: tuple[float, ...] = ()  # a hinge's is its knot


@dataclass(frozen=True)
class Feature:
    """One column of the design matrix: the product of its factors."""

    name: str
    term: str  # shared by the levels of a category and the parts of a curve
    kind: Literal["plain", "power", "spline", "log", "level", "product", "score", "date"]
    factors: tuple[Factor, ...]
    level: str = ""  # as shown
    reference: str = ""

    @property
    def column(self) -> str:
        return self.factors[0].columns[0]

    @property
    def variables(self) -> tuple[str, ...]:
        """For each factor, its column; or the name of a component's score."""
        return (self.name,) if self.kind == "score" else tuple(factor.columns[0] for factor in self.factors)


@dataclass(frozen=True)
class Design:
    features: tuple[Feature, ...]
    # What a row needs in order to be used. This stays the same when a redundant feature is dropped.
    numbers: tuple[str, ...]
    positive: tuple[str, ...]
    levels: dict[str, list[str]]  # folded, for each categorical column; empty until they have been counted
    dates: tuple[str, ...] = ()

    def renamed(self, rename: Rename) -> "Design":
        def moved(factor: Factor) -> Factor:
            is_numeric = factor.kind not in ("level", "date")
            return replace(factor, columns=tuple(rename(name, is_numeric) for name in factor.columns))

        features = tuple(replace(feature, factors=tuple(map(moved, feature.factors))) for feature in self.features)
        numbers, positive = (tuple(rename(name, True) for name in names) for names in (self.numbers, self.positive))
        levels = {rename(name, False): keys for name, keys in self.levels.items()}
        return Design(features, numbers, positive, levels, tuple(rename(name, False) for name in self.dates))

    @property
    def is_whole(self) -> bool:
        """Whether every factor has what it needs, which one from a file may not."""

        def fits(factor: Factor) -> bool:
            if factor.kind == "level":
                return len(factor.columns) == 1 and factor.level in self.levels.get(factor.columns[0], [])
            sizes = (len(factor.weights), len(factor.center)) if factor.kind == "score" else (1, 1)
            sizes = (1, len(factor.center)) if factor.kind == "hinge" else sizes
            known = {"log": self.positive, "date": self.dates}.get(factor.kind, self.numbers)
            return sizes == (len(factor.columns),) * 2 and all(sizes) and set(factor.columns) <= set(known)

        complete = all(feature.factors and all(map(fits, feature.factors)) for feature in self.features)
        return bool(self.features) and complete and set(self.positive) <= set(self.numbers)

    def keep(self, index: list[int]) -> "Design":
        return replace(self, features=tuple(self.features[position] for position in index))

    @property
    def is_plain(self) -> bool:
        return all(feature.kind == "plain" for feature in self.features)

    @property
    def names(self) -> list[str]:
        return [feature.name for feature in self.features]

    @cached_property
    def members(self) -> dict[str, list[int]]:
        """Each term's features."""
        members: dict[str, list[int]] = {}
        for index, feature in enumerate(self.features):
            members.setdefault(feature.term, []).append(index)
        return members

    @cached_property
    def features_with(self) -> dict[str, list[int]]:
        """The features that each variable is in."""
        found: dict[str, list[int]] = {}
        for index, feature in enumerate(self.features):
            for variable in dict.fromkeys(feature.variables):
                found.setdefault(variable, []).append(index)
        return found

    def forms_of(self, variable: str) -> set[str]:
        """The kinds of feature that a variable has by itself."""
        return {str(self.features[index].kind) for index in self.features_with[variable]} - {"product"}

    @cached_property
    def terms_with(self) -> dict[str, set[str]]:
        """The terms that each column is in. A component's columns do not count."""
        terms: dict[str, set[str]] = {}
        for feature in self.features:
            for factor in (factor for factor in feature.factors if factor.kind != "score"):
                terms.setdefault(factor.columns[0], set()).add(feature.term)
        return terms

    def stands_alone(self, index: int) -> bool:
        """Whether a coefficient can be read by itself. A column that is in several terms has no one slope."""
        feature = self.features[index]
        if feature.kind in ("power", "spline", "product") or (feature.kind == "level" and not feature.reference):
            return False
        return feature.kind == "score" or len(self.terms_with[feature.column]) == 1


def features_of(
    term: Term,
    levels: Mapping[str, dict[str, str]],
    dates: Collection[str],
    models: Mapping[str, ComponentModel],
    every_level: bool,
) -> Iterator[Feature]:
    """`levels` maps each categorical column to its levels, the reference first."""

    def indicators(column: str, skip: int = 1) -> list[tuple[str, Factor]]:
        return [(shown, Factor("level", (column,), key)) for key, shown in list(levels[column].items())[skip:]]

    def score(stage: str, component: int) -> Feature:
        model, name = models[stage], f"{stage}.PC{component}"
        weights = tuple(model.weights(component, stage) / model.scale)
        return Feature(name, name, "score", (Factor("score", tuple(model.columns), "", weights, tuple(model.mean)),))

    match term:
        case str() if component := parse_component(term):
            yield score(*component)
        case Components(components=stage):
            yield from (score(stage, k + 1) for k in range(models[stage].kept))
        case str(column) if column in dates:
            yield Feature(column, column, "date", (Factor("date", (column,)),))
        case str(column) | Category(category=column) if column in levels:
            reference = "" if every_level else next(iter(levels[column].values()))
            for shown, factor in indicators(column, int(not every_level)):
                yield Feature(f"{column}[{shown}]", column, "level", (factor,), shown, reference)
        case str(column) | Poly(poly=column, degree=1):
            yield Feature(column, column, "plain", (Factor("value", (column,)),))
        case Poly(poly=column, degree=degree):
            for power in range(1, degree + 1):
                yield Feature(
                    f"{column}^{power}" if power > 1 else column, column, "power", (Factor("value", (column,)),) * power
                )
        case Spline(spline=column, knots=knots):
            yield Feature(column, column, "spline", (Factor("value", (column,)),))
            for knot in sorted(knots):
                yield Feature(f"{column}>{knot:.12g}", column, "spline", (Factor("hinge", (column,), center=(knot,)),))
        case Log(log=column):
            yield Feature(f"log({column})", f"log({column})", "log", (Factor("log", (column,)),))
        case Product(product=columns):
            choices = [
                [(f"{c}[{shown}]", factor) for shown, factor in indicators(c)]
                if c in levels
                else [(c, Factor("date" if c in dates else "value", (c,)))]
                for c in columns
            ]
            for parts in product(*choices):
                names, factors = zip(*parts, strict=True)
                yield Feature(":".join(names), ":".join(columns), "product", factors)


def ordered_levels(column: str, spellings: Counter[str], reference: str | None) -> dict[str, str]:
    levels = cells.levels(spellings)
    if len(levels) > MOST_LEVELS:
        raise StageError(Message("regression.many_levels", column=column, limit=MOST_LEVELS))
    if reference is None:
        return levels
    if (key := cells.find_level(reference, levels)) is None:
        raise StageError(
            Message("regression.no_level", column=column, level=reference, hint=hint(reference, levels.values()))
        )
    return {key: levels[key]} | levels
