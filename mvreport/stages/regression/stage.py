"""The `regression` stage: its options, and the steps of a run."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeVar

from mvreport.core import engine
from mvreport.core.message import Finding, Message
from mvreport.core.names import is_among
from mvreport.core.options import Column, KeyColumn, LabelColumn, NumberColumn, Several
from mvreport.document.sections import Section
from mvreport.stages.base import Context, Link, Location, Result, Stage, Steps
from mvreport.stages.components import ComponentModel
from mvreport.stages.measures import Measure
from mvreport.stages.regression import model
from mvreport.stages.regression.answer.sentences import findings
from mvreport.stages.regression.answer.study import study
from mvreport.stages.regression.families import FAMILIES
from mvreport.stages.regression.fitting.solve import fit_model
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.regression.section.layout import present
from mvreport.stages.regression.section.tables import FORMATS
from mvreport.stages.regression.storing import tables
from mvreport.stages.regression.terms import FamilyName, Log, Outcome, Term, columns_of, pca_of
from mvreport.stages.shown import Shown
from mvreport.store.stored import AnyStage

T = TypeVar("T")


def _on_one_thread(steps: Steps[T]) -> Steps[T]:
    """The work between passes is many small products, on which BLAS threads only wait for each other."""
    summary = None
    while True:
        with engine.one_blas_thread():
            try:
                task = steps.send(summary)
            except StopIteration as done:
                return done.value
        summary = yield task


class Regression(Stage):
    names_rows = False

    type: Literal["regression"]
    family: FamilyName = "linear"  # before `y`, which only some families take in words
    """`logistic` is for two values, `count` for how often something happens, and `ordinal` for ratings."""
    y: Outcome
    """The outcome. In a linear model, `{log: name}` fits its logarithm, and effects are told in percent."""
    x: Several[Term] | None = None
    """The predictors, up to 1,000 coefficients. Each is a column, a score such as `stage.PC1`, or a term as below.

    A column of text is a category, and a date is a trend. Default: the other numeric columns.
    """
    focus: Several[Column] | None = None
    """The columns that you ask about, such as sex in a pay gap. They are told first, beside their raw gap."""
    levels: Several[str] | None = None
    """The levels of an ordinal outcome, the lowest first. Numbers need none."""
    event: str | None = None
    """The outcome's value whose probability a logistic model gives. Default: the later of the two in sorted order."""
    exposure: NumberColumn | None = None
    """What a count is in proportion to, such as the months that each person was employed."""
    intercept: bool = True
    """False fits the line through the origin. An ordinal model always has its thresholds."""
    weights: NumberColumn | None = None
    """A column of precision weights: a row of weight 2 has half the error variance."""
    check_by: Several[LabelColumn] | None = None
    """Groups that might reverse or erase a slope, or explain the residuals. They do not enter the model."""
    cluster_by: KeyColumn | None = None
    """Groups within which rows repeat, such as a person. The intervals allow for it."""
    differences: bool = False
    """Relate the changes from one row to the next, for rows in time order. There is then no model to `apply`."""

    formats, application = FORMATS, model.RegressionModel
    order_dependent = {
        "summary.json": ["findings", "verdict", "remedy", "durbin_watson", "held_out"],
        "view.json": ["curve", "drivers"],
        "drivers.csv": [""],  # where the rows are too many for the sample
        "refits.csv": [""],
        "people.json": [""],
    }

    @property
    def outcome(self) -> str:
        return self.y.log if isinstance(self.y, Log) else self.y

    def needs_order(self) -> bool:
        return self.differences

    def unread_parts(self, column: str, label: str) -> set[str] | None:
        return set() if column == self.outcome else None

    def takes_default_columns(self) -> bool:
        return self.x is None

    def links(self) -> list[Link]:
        return [Link(stage, ("x", i), ComponentModel) for i, term in enumerate(self.x or []) if (stage := pca_of(term))]

    def excludes(self, stage: str, column: str) -> bool:
        return column == self.outcome and any(link.stage == stage for link in self.links())

    def mistakes(self, stages: Mapping[str, Stage]) -> Iterator[tuple[Location, Message]]:
        for index, term in enumerate(self.x or []):
            behind = stages[source].inputs() if (source := pca_of(term) or "") in stages else []
            if is_among(self.outcome, [*columns_of(term), *behind]):
                yield ("x", index), Message("regression.outcome_as_predictor", y=self.outcome)
        for option, groups in (("check_by", self.check_by or []), ("cluster_by", [self.cluster_by or ""])):
            if is_among(self.outcome, groups):
                yield (option,), Message("regression.outcome_as_group", y=self.outcome)
        particular = {"y": isinstance(self.y, Log), "event": self.event is not None, "intercept": not self.intercept}
        particular |= {
            option: bool(getattr(self, option)) for option in ("levels", "exposure", "weights", "differences")
        }
        for option, is_used in particular.items():
            if is_used and option not in FAMILIES[self.family].options:
                takers = [name for name, family in FAMILIES.items() if option in family.options]
                yield (option,), Message("regression.other_family", family=self.family, takers=takers)
        if is_among(self.outcome, self.focus or []):
            yield ("focus",), Message("regression.outcome_as_predictor", y=self.outcome)
        if is_among(self.outcome, [self.exposure or ""]):
            yield ("exposure",), Message("regression.outcome_as_exposure", y=self.outcome)
        if self.differences and self.weights:
            yield ("weights",), Message("regression.weighted_differences")

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        return _on_one_thread(self._steps(context))

    def _steps(self, context: Context) -> Steps[Result[Summary, View, People]]:
        fitted = yield from fit_model(self._spec(context), context, is_own=True)
        found = yield from study(fitted, tuple(self.focus or ()), context)
        result = tables.result(found)
        left_out = fitted.examined.left_out
        key = "regression.first_row" if self.differences and left_out.causes.total() == 1 else None
        about_rows = result.leaving_out(left_out, fitted.fit.n, key).findings
        result.summary["verdict"], result.findings = findings(found, about_rows)
        return result

    def _spec(self, context: Context) -> Spec:
        check_by, sampling = tuple(self.check_by or ()), context.table.schema.weights
        taken = (self.outcome, self.exposure, self.weights, sampling, self.cluster_by, *check_by)
        terms = self.x or [name for name in context.default_columns()[0] if name not in taken]
        named = {name for term in terms for name in columns_of(term)}
        return Spec(
            y=self.outcome,
            terms=(*terms, *(name for name in self.focus or [] if name not in named)),
            levels=tuple(self.levels or ()),
            sampling=sampling,
            family=FAMILIES[self.family],
            exposure=self.exposure,
            logged=isinstance(self.y, Log),
            event=self.event,
            intercept=self.intercept,
            weights=self.weights,
            check_by=check_by,
            cluster_by=self.cluster_by,
            differences=self.differences,
        )

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def shown_levels(stored: AnyStage) -> set[tuple[str, str]]:
        rows = stored.sheet("drivers").records
        shown = {(row["driver"], row[end]) for row in rows for end in ("low", "high") if isinstance(row[end], str)}
        shown |= {(own["name"], level["name"]) for own in stored.view["drivers"] for level in own["levels"]}
        return shown | {("", row["driver"]) for row in rows}

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        fit = model.family_of(stored).measure
        return [Measure(fit, "", stored.summary[fit]), *model.estimates(stored)]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return model.changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        return {(name,) for name in model.rare_terms(stored, least)}
