"""From a model's terms to its design: which columns are categories or dates, and what their levels are."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import Table
from mvreport.sources import cells
from mvreport.stages.base import Context, Steps, need_rows
from mvreport.stages.components import ComponentModel
from mvreport.stages.regression.fitting.design import MOST_FEATURES, Design, Feature, features_of, ordered_levels
from mvreport.stages.regression.fitting.encoding import days
from mvreport.stages.regression.fitting.rows import Reader
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.terms import Category, Log, Poly, Spline, Term, columns_of, pca_of
from mvreport.stages.scan import Scan

MOST_GROUPS = 100_000
FEW_DATES = 4  # so few are occasions, such as the sittings of an exam, and stay a category
_FIRST_ROWS = 1000
_NO_DAY = -np.inf


@dataclass(frozen=True)
class Plan:
    reader: Reader
    levels: dict[str, dict[str, str]]  # folded → as shown, for every column that is read as labels
    single: list[str]  # categories with one level only, and so no feature


def make_plan(spec: Spec, context: Context) -> Steps[Plan]:
    table = context.table
    if spec.differences and spec.sampling:
        raise StageError(Message("regression.weighted_differences"))
    if spec.differences and not table.schema.ordered:
        raise StageError(Message("regression.needs_order"))
    curved = [columns_of(term)[0] for term in spec.terms if isinstance(term, Poly | Spline)]
    terms = [term for term in spec.terms if term not in curved]  # a curve brings its own straight part
    models = {stage: context.results[stage].model for term in terms if (stage := pca_of(term))}
    named = [name for term in terms for name in columns_of(term)]

    declared = {term.category: term.reference for term in terms if isinstance(term, Category)}
    texts = [name for name in dict.fromkeys(named) if name in table.schema.text]
    dates = yield from _dates([name for name in texts if name not in declared], table)
    references = {name: None for name in texts if name not in dates} | declared | spec.references
    design = _without_features(terms, references, dates, models)

    groups = [*(name for name in spec.check_by if name not in named), *filter(None, [spec.cluster_by])]
    outcome = [spec.y] if spec.y in table.schema.text or spec.levels else []
    reader = Reader(spec, design, bool(outcome), _mean(spec.sampling, table))
    counted = yield from _count_levels(reader, [*references, *outcome], groups, table)
    categories = {name: ordered_levels(name, counted[name], reference) for name, reference in references.items()}
    others = {name: _levels(name, counted[name]) for name in groups}
    others |= {name: _outcome_levels(spec, counted[name]) for name in outcome}

    features = _features(terms, categories, dates, models, spec.intercept)
    features = tuple(feature for feature in features if set(feature.variables).isdisjoint(spec.ignored))
    design = replace(design, features=features, levels={name: list(keys) for name, keys in categories.items()})
    keys = {name: list(others[name]) for name in groups}
    reader = replace(reader, design=design, groups=keys, outcomes=tuple(others.get(spec.y, ())))
    if spec.differences:
        last: dict[int, np.ndarray] = yield reader.last_row
        reader = replace(reader, before={after: last[block] for block, after in pairwise(sorted(last))})
    single = [name for name, keys in categories.items() if len(keys) == 1 and spec.intercept]
    return Plan(reader, categories | others, single)


def _mean(column: str | None, table: Table) -> float:
    if column is None:
        return 1.0
    index = table.schema.numeric[column]
    return float(table.profile.total[index] / max(table.profile.count[index], 1))


def _count_levels(reader: Reader, needed: list[str], groups: list[str], table: Table) -> Steps[dict[str, Counter[str]]]:
    """Only in the rows that are used. Each of those has a value in the `needed` columns."""
    if not needed and not groups:
        return {}
    counted: dict[str, Counter[str]] = yield partial(reader.spellings, [*needed, *groups])
    if needed:
        need_rows(counted[needed[0]].total(), 3, Message("regression.purpose"), table)
    return counted


def _without_features(
    terms: list[Term], categories: Collection[str], dates: tuple[str, ...], models: Mapping[str, ComponentModel]
) -> Design:
    """Enough of a design to tell which rows are usable."""
    numbers = [name for term in terms for name in columns_of(term) if name not in (*categories, *dates)]
    numbers += [name for term in terms if isinstance(term, Poly | Spline | Log) for name in columns_of(term)]
    numbers += [name for model in models.values() for name in model.columns]
    positive = tuple(term.log for term in terms if isinstance(term, Log))
    return Design((), tuple(dict.fromkeys(numbers)), positive, {name: [] for name in categories}, dates)


def _features(
    terms: list[Term],
    categories: Mapping[str, dict[str, str]],
    dates: tuple[str, ...],
    models: Mapping[str, ComponentModel],
    intercept: bool,
) -> tuple[Feature, ...]:
    features: list[Feature] = []
    for term in terms:
        # Without an intercept, the first category needs a coefficient for its reference too.
        every_level = not intercept and not any(feature.kind == "level" for feature in features)
        for feature in features_of(term, categories, dates, models, every_level):
            features.append(feature)
            if len(features) > MOST_FEATURES:
                raise StageError(Message("regression.many_coefficients", limit=MOST_FEATURES))
    if not features:
        raise StageError(Message("regression.no_predictor"))
    return tuple(features)


def _levels(column: str, spellings: Counter[str]) -> dict[str, str]:
    if len(spellings) > MOST_GROUPS:
        raise StageError(Message("regression.many_groups", column=column, limit=MOST_GROUPS))
    return cells.levels(spellings)


def _dates(columns: list[str], table: Table) -> Steps[tuple[str, ...]]:
    """The text columns that enter as a trend: those declared so, and those that mostly hold dates, of several days."""
    kinds = {name: table.schema.about.get(name, {}).get("kind") for name in columns}
    undeclared = [name for name in columns if kinds[name] is None]
    first = table.head(_FIRST_ROWS) if undeclared else None
    likely = [name for name in undeclared if first and _may_be_dates(first.labels(name).drop_null())]
    seen: dict[str, Counter[float]] = (yield partial(_days_seen, likely)) if likely else {}
    trends = [name for name, own in seen.items() if len(own.keys() - {_NO_DAY}) > FEW_DATES]
    trends = [name for name in trends if 2 * seen[name][_NO_DAY] < seen[name].total()]
    return tuple(name for name in columns if kinds[name] == "date" or name in trends)


def _may_be_dates(labels: pa.Array) -> bool:
    return not len(labels) or not np.isnan(days(labels)).all()


def _days_seen(columns: list[str], scan: Scan) -> dict[str, Counter[float]]:
    found = {name: np.nan_to_num(days(scan.rows.labels(name).drop_null()), nan=_NO_DAY) for name in columns}
    return {name: Counter(own.tolist()) for name, own in found.items()}


def _outcome_levels(spec: Spec, spellings: Counter[str]) -> dict[str, str]:
    """In the order of `levels`, which must name all that occur. Without it, words have no order."""
    found = _levels(spec.y, spellings)
    if "levels" not in spec.family.options or (len(found) < 2 and not spec.levels):
        return found
    keys = [key for level in spec.levels if (key := cells.find_level(level, found))]
    if unplaced := [shown for key, shown in found.items() if key not in keys]:
        key = "regression.unplaced_levels" if spec.levels else "regression.needs_levels"
        raise StageError(Message(key, y=spec.y, levels=unplaced))
    return {key: found[key] for key in keys}
