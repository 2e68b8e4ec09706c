"""The `pca` stage's options, and its steps from moments to tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import PlainValidator

from mvreport.core.errors import Mistake, StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import is_among
from mvreport.core.options import Column, LabelColumn, NumberColumn, Several
from mvreport.document.plots import Arrow
from mvreport.document.sections import Section
from mvreport.prepare.table import Rows
from mvreport.stages.base import (
    MOST_MATRIX_COLUMNS,
    MOST_SHOWN_COLUMNS,
    AnyResult,
    Context,
    Location,
    Made,
    Maker,
    Result,
    Stage,
    Steps,
    need_rows,
)
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, component_names, parse_component
from mvreport.stages.measures import Measure
from mvreport.stages.pca import findings, supplementary
from mvreport.stages.pca.applied import AppliedPca
from mvreport.stages.pca.meaning import meaning
from mvreport.stages.pca.present import FORMATS, present
from mvreport.stages.pca.records import People, Summary, View, Weights
from mvreport.stages.pca.rows import Scoring, gather_moments
from mvreport.stages.shown import Shown
from mvreport.stats import eigen, simulate
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage
from mvreport.store.tables import MOST_CSV_ROWS, Sheet

USUAL_CUMULATIVE = 0.8
MOST_ROTATED = 20
MOST_TESTED_COLUMNS = 500  # by KMO and Bartlett


def _components(value: Any) -> int | float | str:
    text = str(value).strip().lower()
    if text == "auto" or (text.isdecimal() and int(text) > 0):
        return text if text == "auto" else int(text)
    try:
        if 0 < (ratio := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return ratio
    except ValueError:
        pass
    raise Mistake(Message("pca.bad_components", value=str(value)))


class Pca(Stage):
    type: Literal["pca"]
    columns: Several[NumberColumn] | None = None
    """Default: every numeric column that is no identifier, running number or total."""
    scale: bool = True
    """True analyses the correlation matrix, false the covariance matrix."""
    components: Annotated[Any, PlainValidator(_components, json_schema_input_type=float | str)] = "auto"
    """A count, a cumulative ratio such as 0.8, or auto (parallel analysis)."""
    themes: dict[str, Several[NumberColumn]] = {}
    """Your words for groups of columns. A component that clearly matches one takes its name."""
    supplementary: Several[Column] | None = None
    """Columns shown on the components without shaping them. A column of text is taken as groups."""
    groups: Several[LabelColumn] | None = None
    """Columns whose groups are drawn as ellipses, also where they are coded as numbers."""
    impute: bool = False
    """Estimate missing values instead of leaving their rows out."""

    formats, gives, application = FORMATS, ComponentModel, AppliedPca

    def inputs(self) -> list[str]:
        return self.columns or []

    def takes_default_columns(self) -> bool:
        return self.columns is None

    def mistakes(self, stages: Mapping[str, Stage]) -> Iterator[tuple[Location, Message]]:
        for name in self.supplementary or []:
            if is_among(name, self.columns or []):
                yield ("supplementary",), Message("pca.not_supplementary", column=name)
        for theme, members in self.themes.items():
            if outside := [name for name in members if self.columns and not is_among(name, self.columns)]:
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

        n, sd = moments.n, moments.sd
        scale = sd if self.scale else np.ones(len(columns))
        spectrum = eigen.decompose(moments, scale)
        values = spectrum.eigenvalues
        noise = simulate.noise_eigenvalues(n, sd**2, self.scale)[: len(values)]
        supported = simulate.above_noise(values, noise)
        kept = self._kept(values, supported)
        index = [table.schema.numeric[name] for name in columns]
        vectors = spectrum.vectors(min(max(kept, 2), len(values)))
        plotted = ComponentModel(
            columns, n, moments.mean, sd, scale, values, vectors, table.profile.low[index], table.profile.high[index]
        )
        model = replace(plotted, vectors=vectors[:, :kept])

        groups = list(dict.fromkeys(name for name in extra if name in (self.groups or []) or name in table.schema.text))
        numbers = [name for name in extra if name not in groups]
        limits = eigen.outlier_limits(values, kept, n, findings.OUTLIER_ALPHA)
        rows = yield Scoring(plotted, kept, listed, guess, limits, numbers, groups, n <= MOST_CSV_ROWS)

        result, reading = self._describe(model, plotted, moments, noise, supported)
        result.summary.update({"outliers": rows["outliers"], "t2_limit": limits[0], "distance_limit": limits[1]})
        result.findings += findings.component_findings(reading, rows["sample"])
        result.findings += findings.row_findings(model, rows["sample"], rows["outliers"])
        result.findings += self._selection_findings(constant, barred, rows.get("imputed", 0), n * len(columns), kept)
        result.people["sample"] = rows["sample"].shown()
        supplementary.add_variables(result, rows["numbers"], kept)
        supplementary.add_groups(result, rows["groups"], kept)
        return result.leaving_out(rows["left_out"], n)

    def _kept(self, values: np.ndarray, supported: int) -> int:
        if self.components == "auto":
            return supported or min(2, len(values))
        return (
            _reaching(values, self.components)
            if isinstance(self.components, float)
            else min(self.components, len(values))
        )

    def _describe(
        self, model: ComponentModel, plotted: ComponentModel, moments: Moments, noise: np.ndarray, supported: int
    ) -> tuple[Result[Summary, View, People], findings.Reading]:
        """All that needs no rows."""
        columns, values, loadings, names = model.columns, model.eigenvalues, model.loadings, component_names(model.kept)
        narrow = moments.select(np.arange(min(len(columns), MOST_MATRIX_COLUMNS)))
        paired = columns[:MOST_MATRIX_COLUMNS]
        summary: Summary = {
            "n": model.n,
            "components": model.kept,
            "columns": len(columns),
            "scale": self.scale,
            "cumulative": model.ratios[: model.kept].sum(),
            "components_by_parallel_analysis": supported,
            "components_by_cumulative_ratio": _reaching(values, USUAL_CUMULATIVE),
            "components_by_kaiser": int(np.sum(values > values.sum() / len(columns) * (1 + 1e-12))),
            "seed": simulate.SEED,
            "outliers": 0,
            "t2_limit": np.inf,
            "distance_limit": np.inf,
        }
        if len(values) == len(columns) <= MOST_TESTED_COLUMNS and np.linalg.cond(moments.correlation) < 1e12:
            summary["kmo"], summary["bartlett_chi2"], summary["bartlett_df"], summary["bartlett_p"] = eigen.adequacy(
                moments.correlation, model.n
            )
        variance = {"eigenvalue": values, "ratio": model.ratios, "cumulative": np.cumsum(model.ratios), "noise": noise}
        matrices = {
            "eigenvectors": model.vectors,
            "loadings": loadings,
            "contributions": 100 * model.vectors**2,
            "cos2": loadings**2,
        }
        stability = rotated = None
        if len(columns) <= simulate.MOST_COLUMNS_WITH_INTERVALS:
            bounds = simulate.intervals(moments.correlation, None if self.scale else model.sd, model.n, model.vectors)
            padded = np.pad(bounds.ratios, ((0, 0), (0, len(values) - model.kept)), constant_values=np.nan)
            variance |= {"ratio_low": padded[0], "ratio_high": padded[1]}
            matrices |= {"loadings_low": bounds.loadings[0], "loadings_high": bounds.loadings[1]}
            stability = bounds.stability
        sheets = {"variance": Sheet.of(component=component_names(len(values)), **variance)}
        sheets |= {name: Sheet.matrix(columns, names, matrix) for name, matrix in matrices.items()}
        if 1 < model.kept <= MOST_ROTATED:
            rotated = eigen.varimax(loadings)
            sheets["varimax"] = Sheet.matrix(columns, [f"R{name[1:]}" for name in names], rotated)
        sheets["covariance"] = Sheet.matrix(paired, paired, narrow.covariance)
        sheets["correlation"] = Sheet.matrix(paired, paired, narrow.correlation)

        meanings = [meaning(column, columns, self.themes) for column in loadings.T[:NAMED_COMPONENTS]]
        reading = findings.Reading(
            model, meanings, supported, not supported and self._is_masked(moments), stability, rotated, self.themes
        )
        found = findings.model_findings(reading, summary)
        return Result(
            summary, _view(plotted, model.kept, reading.names()), People(sample={}), found, sheets, model=model
        ), reading

    def _is_masked(self, moments: Moments) -> bool:
        if self.scale or moments.n < findings.FEW_ROWS:
            return False
        noise = simulate.noise_eigenvalues(moments.n, moments.sd**2, scaled=True)
        return simulate.above_noise(eigen.decompose(moments, moments.sd).eigenvalues, noise) > 0

    def _selection_findings(
        self, constant: list[str], barred: list[str], imputed: int, cells: int, kept: int
    ) -> Iterator[Finding]:
        if constant:
            yield Finding("pca.constant", "note", columns=constant)
        if barred:
            yield Finding("pca.barred", "note", columns=barred)
        if imputed:
            yield Finding("pca.imputed", "note", count=imputed, share=imputed / cells)
        if isinstance(self.components, int) and self.components > kept:
            yield Finding("pca.fewer_exist", "note", asked=self.components, kept=kept)

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def makes(column: str) -> Literal["number"] | None:
        return "number" if parse_component(f"stage.{column}") else None

    def maker(self, made: Made, result: AnyResult) -> Maker:
        model: ComponentModel = result.model
        weights = model.weights(int(made.column[2:]), made.stage) / model.scale
        return partial(_score, model.columns, weights, model.mean)

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        kept = stored.summary["components"]
        rows = stored.sheet("variance").records[: min(kept, NAMED_COMPONENTS)]
        return [
            Measure("components", "", kept),
            *(Measure("ratio", r["component"], r["ratio"], minor=True) for r in rows),
        ]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return findings.changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[str]:
        return {row["group"] for row in stored.sheet("groups").records if row["n"] < least}


def _score(columns: list[str], weights: np.ndarray, mean: np.ndarray, rows: Rows) -> np.ndarray:
    return np.dot(weights, rows.numbers(columns) - mean[:, None])


def _reaching(values: np.ndarray, ratio: float) -> int:
    return min(int(np.searchsorted(np.cumsum(values) / values.sum(), ratio - 1e-12)) + 1, len(values))


def _strongest(strength: np.ndarray, count: int) -> list[int]:
    """Positions of the strongest, in their own order."""
    return sorted(np.argsort(-np.round(strength, 9), kind="stable")[:count].tolist())


def _formula(vector: np.ndarray, columns: list[str]) -> Weights:
    shown = _strongest(np.abs(vector), 12)
    return {"terms": [(vector[index], columns[index]) for index in shown], "whole": len(shown) == len(columns)}


def _view(model: ComponentModel, kept: int, names: list[Message]) -> View:
    """For a wide table, the plots and tables show the variables that the first components hold best."""
    loadings = model.loadings
    drawn = _strongest(np.sum(loadings[:, :2] ** 2, axis=1), MOST_SHOWN_COLUMNS)
    return View(
        names=[name.stored() for name in names],
        formulas=[_formula(vector, model.columns) for vector in model.vectors.T[: min(kept, NAMED_COMPONENTS)]],
        shown=_strongest(np.sum(loadings[:, :NAMED_COMPONENTS] ** 2, axis=1), 2 * MOST_SHOWN_COLUMNS),
        arrows=[
            Arrow(name=model.columns[i], loadings=loadings[i, :2].tolist(), vector=model.vectors[i, :2].tolist())
            for i in drawn
        ],
        plane=model.ratios[:2].tolist(),
        supplementary=[],
        groups=[],
    )
