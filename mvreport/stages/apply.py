"""`apply`: scores new rows with a model that an earlier run stored."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict

from mvreport.core.engine import Tally
from mvreport.core.errors import DataError, Mistake
from mvreport.core.message import Finding, Message
from mvreport.core.options import Binder
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.document.blocks import Block
from mvreport.document.sections import Section
from mvreport.stages.application import Application
from mvreport.stages.base import Context, Result, Stage, Steps, need_rows
from mvreport.stages.measures import Measure
from mvreport.stages.scan import LeftOut, Points, Sample, Scan, records_of
from mvreport.stages.shown import Shown
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage

MANY_OUTSIDE = 0.1
MOST_SAMPLED_COLUMNS = 6


class Summary(TypedDict):
    n: int
    model: str  # the type of the stage that fitted it
    outside: int


class View(TypedDict):
    pass


class People(TypedDict):
    sample: Points


@dataclass
class _Scores(Tally):
    left_out: LeftOut
    outside: int = 0
    moments: Moments | None = None
    sample: Sample | None = None
    known: Any = None


class _Stored(NamedTuple):
    kind: str
    model: Application
    is_settled: bool  # nothing is to be asked about how the columns were prepared


class Apply(Stage):
    type: Literal["apply"]
    model: str
    """A stage's folder in a stored run, or its model.json."""
    prepared: bool | None = None
    """True says that the columns are already as the model needs them, however its own data were prepared."""

    formats = {"component": "text", "shift": "f2", "outside": "text"}

    def prepare(self, stored: object, binder: Binder, is_replay: bool) -> _Stored:
        def rename(column: str, is_numeric: bool) -> str:
            try:
                found = binder.find(column)
            except Mistake as mistake:
                raise DataError(Message("apply.no_column", model=self.model, reason=mistake.message)) from None
            binder.uses[found].add("number" if is_numeric else "label")
            return found

        kind = str(stored.get("type")) if isinstance(stored, dict) else ""
        try:
            model = _application(kind).read(stored, rename)
        except ValueError as error:
            raise DataError(Message("apply.no_model", model=self.model)) from error
        with suppress(Mistake):  # new rows mostly lack it
            if model.outcome:
                model = model.with_outcome(column := binder.find(model.outcome))
                binder.uses[column].add("either")
        return _Stored(kind, model, is_settled=is_replay or bool(self.prepared))

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        kind, model, is_settled = context.stored
        scores: _Scores = yield partial(_score, model)
        need_rows(n := scores.moments.n if scores.moments else 0, 1, Message("apply.purpose"), context.table)
        assert scores.moments and scores.sample
        sheet, found = model.sum_up(scores.moments)
        if scores.known is not None:
            found.insert(1, compared := model.compare(scores.known))
            if compared.values["is_against"] and not is_settled:
                raise _against(context.name, model)
        if scores.outside:
            many = scores.outside / n > MANY_OUTSIDE
            values = {"count": scores.outside, "share": scores.outside / n, "threshold": MANY_OUTSIDE}
            found.append(Finding("apply.outside", "warning" if many else "note", lead=many, **values))
        summary = Summary(n=n, model=kind, outside=scores.outside)
        result = Result(summary, View(), People(sample=scores.sample.shown()), found, {"applied": sheet})
        return result.leaving_out(scores.left_out, n)

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        model = _application(stored.summary["model"])
        blocks: list[Block] = [*stored.sentences(), *model.present(stored)]
        if stored.people:
            sample, name = stored.people["sample"], model.row_table
            note = stored.noted("", stored.file_of(name) if len(sample["who"]) < stored.summary["n"] else "")
            keys = ["who", *(key for key in sample if key != "who")]
            blocks.append(stored.table(stored.words(f"table.{name}"), keys, records_of(sample), note=note, source=name))
        shown = [key for key in (stored.people["sample"] if stored.people else []) if key != "who"]
        return stored.section(blocks, rosters=stored.roster(model.row_table, shown))

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        sheet = stored.sheet("applied")
        rows = zip(sheet.column(sheet.columns[0]), sheet.column("mean"), sheet.column("sd"), strict=True)
        return [Measure.mean(name, stored.summary["n"], mean, sd) for name, mean, sd in rows]


def columns_read(stored: dict[str, Any]) -> list[str]:
    """By a stored model. Raises `ValueError` where it is not whole and sound."""
    found: list[str] = []

    def note(column: str, is_numeric: bool) -> str:
        found.append(column)
        return column

    model = _application(str(stored.get("type"))).read(stored, note)
    return list(dict.fromkeys([*found, *filter(None, [model.outcome])]))


def _against(stage: str, model: Application) -> Unanswered:
    """The likeliest cause is a column that runs the other way than it did for the model."""
    answers = [Answer(Message("apply.prepare_alike"), {}), Answer(Message("apply.are_prepared"), {"prepared": True})]
    return Unanswered(Question(Message("apply.against", y=model.outcome), answers, section=("stages", stage)))


def _application(kind: str) -> type[Application]:
    from mvreport.stages import STAGES  # which lists this stage too

    if kind not in STAGES or not (application := STAGES[kind].application):
        raise ValueError("no stage of this type has a model")
    return application


def _score(model: Application, scan: Scan) -> _Scores:
    scored = model.score(scan)
    left_out = scan.report_left_out(scored.kept)
    if not len(scored.kept):
        return _Scores(left_out)
    scan.write(model.row_table, scored.kept, scored.columns | {"outside": scored.outside})
    shown = dict(list(scored.columns.items())[:MOST_SAMPLED_COLUMNS])
    ends = [name for name, values in shown.items() if values.dtype.kind == "f"][:2]
    sample = scan.sample(scored.kept, shown | {"outside": scored.outside}, ends, ends)
    return _Scores(left_out, int(scored.outside.sum()), Moments.of(scored.summed), sample, scored.known)
