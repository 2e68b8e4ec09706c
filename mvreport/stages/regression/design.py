"""Terms → the columns of the design matrix. A design is plain data, so it can be stored and replayed on new rows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import product
from typing import Literal

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.sources import cells
from mvreport.stages.application import Rename
from mvreport.stages.components import ComponentModel, parse_component
from mvreport.stages.regression.terms import Category, Components, Log, Poly, Product, Term
from mvreport.stages.scan import Fault, Kept, Scan
from mvreport.stats import refine

MOST_LEVELS = 200
MOST_FEATURES = 1000
OVERFLOW = 1e140  # a power this large is clipped, and the stage then refuses it


@dataclass(frozen=True)
class Factor:
    kind: Literal["value", "log", "level", "score"]
    columns: tuple[str, ...]  # several only for a component's score
    level: str = ""  # folded
    weights: tuple[float, ...] = ()
    center: tuple[float, ...] = ()


@dataclass(frozen=True)
class Feature:
    """One column of the design matrix: the product of its factors."""

    name: str
    term: str  # shared by the levels of a category and the powers of a polynomial
    kind: Literal["plain", "power", "log", "level", "product", "score"]
    factors: tuple[Factor, ...]
    level: str = ""  # as shown
    reference: str = ""


@dataclass(frozen=True)
class Design:
    features: tuple[Feature, ...]
    # What a row needs in order to be used. This stays the same when a redundant feature is dropped.
    numbers: tuple[str, ...]
    positive: tuple[str, ...]
    levels: dict[str, list[str]]  # folded, for each categorical column; empty until they have been counted

    def renamed(self, rename: Rename) -> "Design":
        def moved(factor: Factor) -> Factor:
            return replace(factor, columns=tuple(rename(name, factor.kind != "level") for name in factor.columns))

        features = tuple(replace(feature, factors=tuple(map(moved, feature.factors))) for feature in self.features)
        numbers, positive = (tuple(rename(name, True) for name in names) for names in (self.numbers, self.positive))
        return Design(features, numbers, positive, {rename(name, False): keys for name, keys in self.levels.items()})

    @property
    def is_whole(self) -> bool:
        """Whether every factor has what it needs, which one from a file may not."""

        def fits(factor: Factor) -> bool:
            if factor.kind == "level":
                return len(factor.columns) == 1 and factor.level in self.levels.get(factor.columns[0], [])
            sizes = (len(factor.weights), len(factor.center)) if factor.kind == "score" else (1, 1)
            known = self.positive if factor.kind == "log" else self.numbers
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


class Encoded:
    """A design applied to one block."""

    def __init__(self, design: Design, scan: Scan, outcome: str | None = None, weights: str | None = None) -> None:
        self.design, self.rows = design, scan.rows
        self.codes = {
            name: cells.level_codes(self.rows.labels(name), keys) for name, keys in design.levels.items() if keys
        }
        faults: list[Fault] = []
        for name in design.levels:
            faults.append(("missing", name, self.rows.labels(name).is_null().to_numpy(zero_copy_only=False)))
        for name in filter(None, (*design.positive, weights)):
            faults.append(("not_positive", name, self.rows.numbers([name])[0] <= 0))
        faults += [("new_level", name, codes < 0) for name, codes in self.codes.items()]
        self.kept: Kept = scan.complete(list(dict.fromkeys(filter(None, (outcome, *design.numbers, weights)))), faults)
        self.y = self._numbers([outcome])[0] if outcome else np.empty(0)
        self.weights = self._numbers([weights])[0] if weights else None

    def _numbers(self, columns: list[str]) -> np.ndarray:
        return self.kept.of(self.rows.numbers(columns))

    def _factor(self, factor: Factor) -> np.ndarray:
        if factor.kind == "level":
            column = factor.columns[0]
            return (self.kept.of(self.codes[column]) == self.design.levels[column].index(factor.level)).astype(float)
        values = self._numbers(list(factor.columns))
        if factor.kind == "score":
            return np.dot(factor.weights, values - np.array(factor.center)[:, None])
        return np.log(values[0]) if factor.kind == "log" else values[0]

    @cached_property
    def x(self) -> np.ndarray:
        if self.design.is_plain:
            return self._numbers([feature.factors[0].columns[0] for feature in self.design.features])
        with np.errstate(over="ignore"):
            x = np.array([reduce(np.multiply, map(self._factor, feature.factors)) for feature in self.design.features])
        return np.clip(x, -OVERFLOW, OVERFLOW)

    def exact_x(self) -> list[refine.Pair]:
        """Powers and products without their rounding."""
        factors = (
            [refine.exact(self._factor(factor)) for factor in feature.factors] for feature in self.design.features
        )
        return [reduce(refine.times, pairs) for pairs in factors]


def features_of(
    term: Term, levels: Mapping[str, dict[str, str]], models: Mapping[str, ComponentModel], every_level: bool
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
        case Log(log=column):
            yield Feature(f"log({column})", f"log({column})", "log", (Factor("log", (column,)),))
        case Product(product=columns):
            choices = [
                [(f"{c}[{shown}]", factor) for shown, factor in indicators(c)]
                if c in levels
                else [(c, Factor("value", (c,)))]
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
