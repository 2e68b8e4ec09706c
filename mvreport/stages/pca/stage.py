"""The `pca` stage's options, and its steps from moments to findings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, PlainValidator

from mvreport.core.errors import Mistake, StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import is_among
from mvreport.core.options import Column, LabelColumn, NumberColumn, Options, Several, Wording
from mvreport.prepare.table import Rows, Table
from mvreport.stages.base import AnyResult, Context, Location, Made, Maker, Result, Stage, Steps, need_rows
from mvreport.stages.components import FEW_ROWS, NAMED_COMPONENTS, ComponentModel, has_names, parse_component
from mvreport.stages.measures import Measure
from mvreport.stages.naming import Namer, directions
from mvreport.stages.pca import findings, fit, remedies, supplementary, tables
from mvreport.stages.pca.applied import AppliedPca
from mvreport.stages.pca.changes import changes
from mvreport.stages.pca.interpretation import Interpretation
from mvreport.stages.pca.overlap import overlap
from mvreport.stages.pca.present import FORMATS, present
from mvreport.stages.pca.records import People, Summary, View, shares
from mvreport.stages.pca.rows import Scores, Scoring, ValueReader, gather_moments
from mvreport.stages.weights import tell_weights
from mvreport.stats import eigen, simulate
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage


def _components(value: object) -> fit.Wanted:
    text = str(value).strip().lower()
    if text == "auto":
        return text
    if text.isdecimal() and int(text) > 0:
        return int(text)
    try:
        if 0 < (ratio := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return ratio
    except ValueError:
        pass
    raise Mistake(Message("pca.bad_components", value=str(value)))


class Theme(Options):
    columns: Several[NumberColumn]
    """The columns that belong to the theme."""
    label: Wording | None = None
    """What the report shows in place of the theme's name."""


def _theme(value: object) -> object:
    return value if isinstance(value, dict | Theme) else {"columns": value}


class Pca(Stage):
    type: Literal["pca"]
    columns: Several[NumberColumn] | None = None
    """The columns to sum up. Default: every numeric column that is no identifier, running number or total."""
    scale: bool = True
    """`true` analyses the correlation matrix, and `false` the covariance matrix."""
    components: Annotated[int | float | str, PlainValidator(_components, json_schema_input_type=float | str)] = "auto"
    """How many to keep: a count, a cumulative ratio such as 0.8, or `auto` for parallel analysis."""
    rotate: Literal["none", "varimax"] = "none"
    """`varimax` rotates the 2 to 20 kept components. It is then those that are named and scored."""
    themes: dict[str, Annotated[Theme, BeforeValidator(_theme, json_schema_input_type=Theme | list[str] | str)]] = {}
    """Your names for groups of columns, each with a list of them. A component that clearly matches one takes its name.
    Reversed items need no marking."""
    supplementary: Several[Column] | None = None
    """Columns shown on the components without shaping them. A column of text is taken as groups."""
    groups: Several[LabelColumn] | None = None
    """Columns whose groups, up to 30, are drawn as ellipses, also where they are coded as numbers."""
    impute: bool = False
    """Estimates missing values instead of leaving their rows out, for up to 200 columns."""

    formats, gives, application = FORMATS, ComponentModel, AppliedPca
    present, changes = staticmethod(present), staticmethod(changes)
    roots, names_rows = ("distance",), False
    order_dependent = {"summary.json": ["findings"], "people.json": ["sample"]}  # logarithms are tried on a sample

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
        listed, excluded = (self.columns, []) if self.columns else context.default_columns()
        listed = listed if self.columns else [name for name in listed if name not in extra]
        if len(listed) < 2:
            raise StageError(Message("pca.two_columns"))
        moments, normal = yield from gather_moments(table, listed, self.impute)
        need_rows(moments.n, 3, Message("pca.purpose"), table)
        is_constant = moments.constant
        constant, columns = list(compress(listed, is_constant)), list(compress(listed, ~is_constant))
        if len(columns) < 2:
            raise StageError(Message("pca.all_constant", columns=constant[:10]))
        moments = moments.select(np.flatnonzero(~is_constant))
        model, noise = self._fit(table, columns, moments)
        above_noise = simulate.above_noise(model.eigenvalues, noise)

        groups = list(dict.fromkeys(name for name in extra if name in (self.groups or []) or name in table.schema.text))
        numbers = [name for name in extra if name not in groups]
        limits = eigen.outlier_limits(model.eigenvalues, model.kept, model.n, findings.OUTLIER_ALPHA)
        reader = ValueReader(model, listed, normal, moments.divisor)
        rows: Scores = yield Scoring(reader, limits, numbers, groups, remedies.drawn_share(model))
        assert rows.sample
        distortions = remedies.distortions(reader, rows, self.scale, above_noise)

        bounds = self._intervals(model, moments)
        namer, identified = Namer(model, table.schema.about), has_names(table)
        pca = Interpretation(
            model=model,
            moments=moments,
            overlap=overlap(columns, moments, namer.direction),
            namer=namer,
            above_noise=above_noise,
            masked=not above_noise and self._is_masked(moments),
            varimax=fit.varimax_loadings(model, namer.direction),
            one_row_makes=list(remedies.dominant_rows(reader, rows.sample, model.plotted.kept)),
            is_distorted=bool(distortions),
        )
        summary = tables.summary_of(pca, self.scale, rows.outliers, limits)
        found = [
            *findings.verdict(pca),
            *distortions,
            *findings.doubts(pca, self.scale),
            *findings.meanings(pca),
            *(findings.ends(pca, rows.sample) if identified else ()),
            *findings.outliers(model, rows.sample, rows.outliers),
            *self._selection_findings(model, constant, excluded, rows.imputed),
        ]
        view, sheets = tables.view_of(pca, identified), tables.sheets_of(pca, noise, bounds)
        result = Result(summary, view, People(sample=rows.sample.shown()), found, sheets, model=model)
        supplementary.add_variables(result, rows.numbers, model.kept)
        supplementary.add_groups(result, rows.groups, model.kept)
        tell_weights(result, table, moments.effective_n)
        return result.leaving_out(rows.left_out, model.n)

    def _fit(self, table: Table, columns: list[str], moments: Moments) -> tuple[ComponentModel, np.ndarray]:
        """The model, and the eigenvalues that noise would give."""
        model, noise = fit.principal(table, columns, moments, self.scale, self.components)
        if self.rotate == "varimax" and model.kept > 1:
            model = fit.rotated(model, directions(columns, table.schema.about))
        return replace(model, themes={name: theme.columns for name, theme in self.themes.items()}), noise

    def _intervals(self, model: ComponentModel, moments: Moments) -> simulate.Intervals | None:
        if len(model.columns) > simulate.MOST_COLUMNS_WITH_INTERVALS or model.rotation is not None:
            return None
        sd = None if self.scale else model.sd
        return simulate.intervals(moments.correlation, sd, fit.effective_rows(moments), model.vectors)

    def _is_masked(self, moments: Moments) -> bool:
        """Whether standardised columns would show what unscaled ones do not."""
        if self.scale or moments.effective_n < FEW_ROWS:
            return False
        spectrum, noise = fit.spectrum_of(moments, scaled=True)
        return simulate.above_noise(spectrum.eigenvalues, noise) > 0

    def _selection_findings(
        self, model: ComponentModel, constant: list[str], excluded: list[str], imputed: int
    ) -> Iterator[Finding]:
        if constant:
            yield Finding("pca.constant", "note", columns=constant)
        if excluded:
            yield Finding("pca.barred", "note", columns=excluded)
        if imputed:
            yield Finding("pca.imputed", "note", count=imputed, share=imputed / (model.n * len(model.columns)))
        if isinstance(self.components, int) and self.components > model.kept:
            yield Finding("pca.fewer_exist", "note", asked=self.components, kept=model.kept)
        if self.rotate == "varimax" and model.kept == 1:
            yield Finding("pca.nothing_to_rotate", "note")

    @staticmethod
    def labels(options: Mapping[str, Any]) -> dict[str, Wording]:
        themes = options.get("themes") or {}
        return {name: own["label"] for name, own in themes.items() if isinstance(own, dict) and own.get("label")}

    @staticmethod
    def shown_levels(stored: AnyStage) -> set[tuple[str, str]]:
        shown = {(row["variable"], row["group"]) for row in stored.sheet("groups").records}
        return shown | {("", name) for name in stored.sheet("loadings").column("variable")}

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

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        return {(row["variable"], row["group"]) for row in stored.sheet("groups").records if row["n"] < least}


def _score(columns: list[str], weights: np.ndarray, mean: np.ndarray, rows: Rows) -> np.ndarray:
    return np.dot(weights, rows.numbers(columns) - mean[:, None])
