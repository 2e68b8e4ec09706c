"""The `pca` stage's options, and its steps from moments to findings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, PlainValidator

from mvreport.core.errors import Mistake, StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import is_among
from mvreport.core.options import Column, LabelColumn, NumberColumn, Options, Several, Wording
from mvreport.document.sections import Section
from mvreport.prepare.table import Rows, Table
from mvreport.stages.base import AnyResult, Context, Location, Made, Maker, Result, Stage, Steps, need_rows
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, has_names, parse_component
from mvreport.stages.measures import Measure
from mvreport.stages.naming import Vocabulary, directions
from mvreport.stages.pca import findings, remedies, supplementary, tables
from mvreport.stages.pca.applied import AppliedPca
from mvreport.stages.pca.changes import changes
from mvreport.stages.pca.present import FORMATS, present
from mvreport.stages.pca.reading import DOMINANT, FEW_ROWS, Reading
from mvreport.stages.pca.records import People, Summary, View, shares
from mvreport.stages.pca.rows import Scores, Scoring, Source, gather_moments, moments_within
from mvreport.stages.shown import Shown
from mvreport.stats import eigen, simulate
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage
from mvreport.store.tables import MOST_CSV_ROWS

MOST_ROTATED = 20
MOST_TRIED_ROWS = 2  # that are left out in turn, at the cost of a pass each


def _components(value: object) -> int | float | str:
    text = str(value).strip().lower()
    if text == "auto" or (text.isdecimal() and int(text) > 0):
        return text if text == "auto" else int(text)
    try:
        if 0 < (ratio := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return ratio
    except ValueError:
        pass
    raise Mistake(Message("pca.bad_components", value=str(value)))


class Theme(Options):
    columns: Several[NumberColumn]
    label: Wording | None = None
    """What the report shows in place of the theme's name."""


def _theme(value: object) -> object:
    return value if isinstance(value, dict | Theme) else {"columns": value}


class Pca(Stage):
    type: Literal["pca"]
    columns: Several[NumberColumn] | None = None
    """Default: every numeric column that is no identifier, running number or total."""
    scale: bool = True
    """True analyses the correlation matrix, false the covariance matrix."""
    components: Annotated[int | float | str, PlainValidator(_components, json_schema_input_type=float | str)] = "auto"
    """A count, a cumulative ratio such as 0.8, or auto (parallel analysis)."""
    rotate: Literal["none", "varimax"] = "none"
    """With varimax the kept components are rotated, and it is those that are named and scored."""
    themes: dict[str, Annotated[Theme, BeforeValidator(_theme, json_schema_input_type=Theme | list[str] | str)]] = {}
    """Your words for groups of columns. A component that clearly matches one takes its name."""
    supplementary: Several[Column] | None = None
    """Columns shown on the components without shaping them. A column of text is taken as groups."""
    groups: Several[LabelColumn] | None = None
    """Columns whose groups are drawn as ellipses, also where they are coded as numbers."""
    impute: bool = False
    """Estimate missing values instead of leaving their rows out."""

    formats, gives, application = FORMATS, ComponentModel, AppliedPca
    roots = ("distance",)

    def inputs(self) -> list[str]:
        return self.columns or []

    def takes_default_columns(self) -> bool:
        return self.columns is None

    def mistakes(self, stages: Mapping[str, Stage]) -> Iterator[tuple[Location, Message]]:
        for name in self.supplementary or []:
            if is_among(name, self.columns or []):
                yield ("supplementary",), Message("pca.not_supplementary", column=name)
        for theme, own in self.themes.items():
            if outside := [name for name in own.columns if self.columns and not is_among(name, self.columns)]:
                yield ("themes", theme), Message("pca.not_a_column", column=outside[0])

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table, extra = context.table, [*(self.supplementary or []), *(self.groups or [])]
        listed, barred = (self.columns, []) if self.columns else context.default_columns()
        listed = listed if self.columns else [name for name in listed if name not in extra]
        if len(listed) < 2:
            raise StageError(Message("pca.two_columns"))
        moments, guess = yield from gather_moments(table, listed, self.impute)
        need_rows(moments.n, 3, Message("pca.purpose"), table)
        is_constant = moments.constant
        constant = [name for name, same in zip(listed, is_constant, strict=True) if same]
        columns = [name for name, same in zip(listed, is_constant, strict=True) if not same]
        if len(columns) < 2:
            raise StageError(Message("pca.all_constant", columns=constant[:10]))
        moments = moments.select(np.flatnonzero(~is_constant))

        model, noise = self._fit(columns, moments, table)
        above_noise = simulate.above_noise(model.eigenvalues, noise)

        groups = list(dict.fromkeys(name for name in extra if name in (self.groups or []) or name in table.schema.text))
        numbers = [name for name in extra if name not in groups]
        limits = eigen.outlier_limits(model.eigenvalues, model.kept, model.n, findings.OUTLIER_ALPHA)
        source = Source(model, listed, guess)
        rows: Scores = yield Scoring(
            source, limits, numbers, groups, model.n <= MOST_CSV_ROWS, remedies.drawn_share(model)
        )
        assert rows.sample

        bounds = None
        if len(columns) <= simulate.MOST_COLUMNS_WITH_INTERVALS and model.rotation is None:
            bounds = simulate.intervals(moments.correlation, None if self.scale else model.sd, model.n, model.vectors)
        words, identified = Vocabulary(model, table.schema.about), has_names(table)
        reading = Reading(
            model, words, above_noise, masked=not above_noise and self._is_masked(moments),
            stability=bounds.stability if bounds else None, varimax=_varimax(model, words.direction),
            ruled_by_a_row=list(remedies.ruling_rows(model.plotted, rows.sample)),
        )  # fmt: skip
        summary = tables.summary_of(reading, moments, self.scale, rows.outliers, limits)
        found = [
            *findings.verdict(reading),
            *(yield from self._distortions(source, rows, above_noise)),
            *filter(None, [remedies.total(model, moments, words.direction)]),
            *findings.doubts(reading, summary),
            *findings.meanings(reading),
            *(findings.ends(reading, rows.sample) if identified else ()),
            *findings.outliers(model, rows.sample, rows.outliers),
            *self._selection_findings(model, constant, barred, rows.imputed),
        ]
        view, sheets = tables.view_of(reading, identified), tables.sheets_of(reading, moments, noise, bounds)
        result = Result(summary, view, People(sample=rows.sample.shown()), found, sheets, model=model)
        supplementary.add_variables(result, rows.numbers, model.kept)
        supplementary.add_groups(result, rows.groups, model.kept)
        return result.leaving_out(rows.left_out, model.n)

    def _fit(self, columns: list[str], moments: Moments, table: Table) -> tuple[ComponentModel, np.ndarray]:
        """The model, and the eigenvalues that noise would give."""
        scale = moments.sd if self.scale else np.ones(len(columns))
        spectrum = eigen.decompose(moments, scale)
        values = spectrum.eigenvalues
        noise = simulate.noise_eigenvalues(moments.n, moments.sd**2, self.scale)[: len(values)]
        kept = self._kept(values, simulate.above_noise(values, noise))
        direction = directions(columns, table.schema.about)[:, None]
        vectors = eigen.orient(spectrum.vectors(min(max(kept, 2), len(values))) * direction) * direction
        index = [table.schema.numeric[name] for name in columns]
        model = ComponentModel(
            columns, moments.n, moments.mean, moments.sd, scale, values, vectors[:, :kept], table.profile.low[index],
            table.profile.high[index], spare=vectors[:, kept] if vectors.shape[1] > kept else None,
            themes={name: theme.columns for name, theme in self.themes.items()},
        )  # fmt: skip
        return _rotated(model, direction[:, 0]) if self.rotate == "varimax" and kept > 1 else model, noise

    def _kept(self, values: np.ndarray, supported: int) -> int:
        if isinstance(self.components, str):  # auto
            return supported or min(2, len(values))
        if isinstance(self.components, float):
            return tables.reaching(values, self.components)
        return min(self.components, len(values))

    def _distortions(self, source: Source, rows: Scores, supported: int) -> Steps[list[Finding]]:
        model, sample = source.model, rows.sample
        assert sample
        skew = remedies.logarithms(model, np.hstack(rows.drawn), self.scale, supported) if rows.drawn else None
        found = [skew] if skew else []
        if skew and model.n <= remedies.TRIED_ROWS:  # it was tried on every row, so it mends the largest too
            return found
        for k, (row, share) in list(remedies.ruling_rows(model, sample).items())[:MOST_TRIED_ROWS]:
            limit = np.sqrt(DOMINANT * (model.n - 1) * model.variances[k])
            rest = yield partial(moments_within, source, k, limit)
            found.append(remedies.without_the_row(model, k, rest, self.scale, who=sample.who([row])[0], share=share))
        return found

    def _is_masked(self, moments: Moments) -> bool:
        if self.scale or moments.n < FEW_ROWS:
            return False
        noise = simulate.noise_eigenvalues(moments.n, moments.sd**2, scaled=True)
        return simulate.above_noise(eigen.decompose(moments, moments.sd).eigenvalues, noise) > 0

    def _selection_findings(
        self, model: ComponentModel, constant: list[str], barred: list[str], imputed: int
    ) -> Iterator[Finding]:
        if constant:
            yield Finding("pca.constant", "note", columns=constant)
        if barred:
            yield Finding("pca.barred", "note", columns=barred)
        if imputed:
            yield Finding("pca.imputed", "note", count=imputed, share=imputed / (model.n * len(model.columns)))
        if isinstance(self.components, int) and self.components > model.kept:
            yield Finding("pca.fewer_exist", "note", asked=self.components, kept=model.kept)
        if self.rotate == "varimax" and model.kept == 1:
            yield Finding("pca.nothing_to_rotate", "note")

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def labels(options: Mapping[str, Any]) -> dict[str, Wording]:
        themes = options.get("themes") or {}
        return {name: own["label"] for name, own in themes.items() if isinstance(own, dict) and own.get("label")}

    @staticmethod
    def makes(column: str) -> Literal["number"] | None:
        return "number" if parse_component(f"stage.{column}") else None

    def maker(self, made: Made, result: AnyResult) -> Maker:
        model: ComponentModel = result.model
        weights = model.weights(int(made.column[2:]), made.stage) / model.scale
        return partial(_score, model.columns, weights, model.mean)

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        ratios = enumerate(shares(stored)[:NAMED_COMPONENTS], 1)
        count = Measure("components", "", stored.summary["components"])
        return [count, *(Measure("ratio", f"PC{k}", ratio, minor=True) for k, ratio in ratios)]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        return {(row["variable"], row["group"]) for row in stored.sheet("groups").records if row["n"] < least}


def _score(columns: list[str], weights: np.ndarray, mean: np.ndarray, rows: Rows) -> np.ndarray:
    return np.dot(weights, rows.numbers(columns) - mean[:, None])


def _varimax(model: ComponentModel, direction: np.ndarray) -> np.ndarray | None:
    if model.rotation is not None:
        return model.loadings
    if not 1 < model.kept <= MOST_ROTATED:
        return None
    return eigen.varimax(model.loadings * direction[:, None]) * direction[:, None]


def _rotated(model: ComponentModel, direction: np.ndarray) -> ComponentModel:
    if (loadings := _varimax(model, direction)) is None:
        raise StageError(Message("pca.rotate_limit", kept=model.kept, limit=MOST_ROTATED))
    left, _, right = np.linalg.svd(np.linalg.lstsq(model.loadings, loadings)[0])
    rotation = left @ right  # orthogonal to the last digit
    order = np.argsort(-np.round(replace(model, rotation=rotation).shares, 9), kind="stable")
    return replace(model, rotation=rotation[:, order])
