"""`apply`: scores new rows with a PCA or regression that an earlier run stored."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.options import Binder
from mvreport.stages.base import Context, Finding, Result, Stage, Steps, finding, moved_means, need_rows, note_left_out
from mvreport.stages.pca.model import PcaModel, component_names
from mvreport.stages.pca.rows import NAMED_COMPONENTS
from mvreport.stages.regression.design import Encoded
from mvreport.stages.regression.model import RegressionModel
from mvreport.stages.scan import Kept, Scan
from mvreport.stats import ols
from mvreport.stats.moments import Moments
from mvreport.store.stored import StoredStage
from mvreport.store.tables import Sheet

MANY_OUTSIDE = 0.1


class Apply(Stage):
    type: Literal["apply"]
    model: str
    """A pca or regression stage's folder in a stored run, or its model.json."""

    def prepare(self, stored: dict[str, Any], binder: Binder) -> PcaModel | RegressionModel:
        def rename(column: str, is_numeric: bool = True) -> str:
            try:
                found = binder.find(column)
            except ValueError as error:
                raise DataError(f"The model at {self.model} needs a column that the data lack. {error}") from None
            binder.uses[found].add("number" if is_numeric else "label")
            return found

        try:
            if stored["type"] == "regression":
                return RegressionModel.from_json(stored, rename)
            model = PcaModel.from_json(stored)
        except (KeyError, TypeError, ValueError) as error:
            raise DataError(f"{self.model} is not a model that mvreport stored.") from error
        return replace(model, columns=list(map(rename, model.columns)))

    def run(self, context: Context) -> Steps[Result]:
        model = context.stored
        is_pca = isinstance(model, PcaModel)
        scored = yield partial(_score if is_pca else _predict, model)
        need_rows(scored["moments"].n if "moments" in scored else 0, 1, "scoring", context.table)
        moments, outside = scored["moments"], scored["outside"]
        n, sd = moments.n, moments.sd if moments.n > 1 else moments.sd * np.nan
        if is_pca:
            names, fitted_sd = component_names(model.kept), np.sqrt(model.eigenvalues[: model.kept])
            shift = moments.mean / fitted_sd
            sheet = Sheet.of(component=names, mean=moments.mean, sd=sd, fitted_sd=fitted_sd, shift=shift)
            best = int(np.argmax(np.abs(shift)))
            found = [finding("apply.scores", lead=True, n=n, fitted=model.n, component=names[best], shift=shift[best])]
        else:
            sheet = Sheet.of(variable=[model.y], mean=moments.mean[:1], sd=sd[:1], margin=moments.mean[1:])
            values = {"y": model.y, "mean": moments.mean[0], "margin": moments.mean[1]}
            found = [finding("apply.predictions", lead=True, n=n, fitted=model.fit.n, **values)]
            if model.uneven:
                found.append(finding("apply.uneven", "warning"))
        if outside:
            many = outside / n > MANY_OUTSIDE
            values = {"count": outside, "share": outside / n, "threshold": MANY_OUTSIDE}
            found.append(finding("apply.outside", "warning" if many else "note", lead=many, **values))
        summary = {"n": n, "model": model.type, "outside": outside}
        result = Result(summary, found, {"applied": sheet}, people={"sample": scored["sample"].shown()})
        return note_left_out(result, scored["left_out"], n)

    @staticmethod
    def changes(old: StoredStage, new: StoredStage) -> list[Finding]:
        before, after = (
            {
                row.get("component") or row["variable"]: row | {"n": stage.summary["n"]}
                for row in stage.records("applied")
            }
            for stage in (old, new)
        )
        return moved_means(before, after)


def _outside(values: np.ndarray, model: PcaModel | RegressionModel) -> np.ndarray:
    return np.any((values < model.low[:, None]) | (values > model.high[:, None]), axis=0)


def _summary(scan: Scan, kept: Kept, name: str, columns: dict[str, np.ndarray], summed: np.ndarray) -> dict[str, Any]:
    summary: dict[str, Any] = {"left_out": scan.report_left_out(kept)}
    if len(kept):
        scan.write(name, kept, columns)
        shown = [key for key in columns if key != "outside"][:NAMED_COMPONENTS]
        sample = scan.sample(kept, {key: columns[key] for key in [*shown, "outside"]}, shown[:2], shown[:2])
        summary |= {"moments": Moments.of(summed), "outside": int(columns["outside"].sum()), "sample": sample}
    return summary


def _score(model: PcaModel, scan: Scan) -> dict[str, Any]:
    kept = scan.complete(model.columns)
    values = kept.of(scan.rows.numbers(model.columns))
    scores = model.project(values)[0]
    columns = dict(zip(component_names(model.kept), scores, strict=True)) | {"outside": _outside(values, model)}
    return _summary(scan, kept, "scores", columns, scores)


def _predict(model: RegressionModel, scan: Scan) -> dict[str, Any]:
    block, fit = Encoded(model.design, scan), model.fit
    basis, predicted = fit.project(block.x)
    predicted, leverage = predicted + fit.center[-1], np.einsum("ij,ij->j", basis, basis)
    margin = ols.t_critical(fit.df) * fit.residual_sd * np.sqrt(1 / model.typical_weight + leverage)
    # Each value may be in range while their combination is new.
    outside = _outside(block.kept.of(scan.rows.numbers(list(model.design.numbers))), model)
    outside |= leverage > model.most_leverage * (1 + 1e-6)
    columns = {"predicted": predicted, "pi_low": predicted - margin, "pi_high": predicted + margin, "outside": outside}
    return _summary(scan, block.kept, "predictions", columns, np.array([predicted, margin]))
