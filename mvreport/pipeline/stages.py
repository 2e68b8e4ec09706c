"""The `stages` of a draft: their options, their datasets, and what they use of each other."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.options import Binder
from mvreport.pipeline.datasets import unjoined
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.parse import parse
from mvreport.pipeline.text import Location
from mvreport.stages import STAGES
from mvreport.stages.base import Link, Made, Stage

Raw = Mapping[str, object]


def parse_stages(raw_stages: Raw, raw_datasets: Raw, binders: dict[str, Binder], draft: Draft) -> dict[str, Stage]:
    specs = {name: raw if isinstance(raw, dict) else {} for name, raw in raw_stages.items()}
    kinds = {name: STAGES[kind] for name, spec in specs.items() if (kind := str(spec.get("type"))) in STAGES}
    stages: dict[str, Stage] = {}
    readable = unjoined(raw_datasets)
    for name, spec in specs.items():
        here: Location = ("stages", name)
        if name not in kinds:
            kind = str(spec.get("type", ""))
            draft.note(
                (*here, "type"),
                Message("stages.no_type" if kind else "stages.needs_type", type=kind, hint=hint(kind, STAGES)),
            )
            continue
        data = str(spec.get("data", "")) or (readable[0] if len(readable) == 1 else "")
        if data not in raw_datasets and raw_datasets:
            key = "stages.no_dataset" if data else "stages.which_dataset"
            draft.note((*here, "data"), Message(key, name=data, hint=hint(data, raw_datasets)))
        makers = {other: kind for other, kind in kinds.items() if other != name}
        if stage := _parse_stage(kinds[name], spec | {"data": data}, here, draft, binders.get(data), makers):
            stages[name] = stage
    _check_links(stages, kinds, draft)
    return stages


def _parse_stage(
    kind: type[Stage], spec: Raw, here: Location, draft: Draft, binder: Binder | None, makers: dict[str, type[Stage]]
) -> Stage | None:
    """A name that is no column of the data may be one that another stage makes."""
    if binder is None:
        return parse(kind, spec, here, draft)
    made: dict[str, Made] = {}

    def find(typed: str) -> str:
        try:
            return binder.find(typed)
        except ValueError:
            source, _, column = (typed, "", makers[typed].main_column) if typed in makers else typed.rpartition(".")
            if source not in makers or not makers[source].makes(column):
                raise
            made[f"{source}.{column}"] = Made(source, column)
            return f"{source}.{column}"

    own = Binder(find, binder.names, runs=binder.runs)
    stage = parse(kind, spec, here, draft, own)
    for name, uses in own.uses.items():
        if name not in made:
            binder.uses[name].update(uses)
        elif "number" in uses and makers[made[name].stage].makes(made[name].column) != "number":
            draft.note(here, Message("stages.made_not_numbers", column=name))
    if stage:
        stage.made_columns.update(made)
    return stage


def _check_links(stages: dict[str, Stage], kinds: dict[str, type[Stage]], draft: Draft) -> None:
    for name, stage in stages.items():
        for link in [*stage.links(), *(Link(made.stage, ()) for made in stage.made_columns.values())]:
            here = ("stages", name, *link.location)
            fitting = [other for other, kind in kinds.items() if link.model in (None, kind.gives)]
            if link.stage not in fitting:
                types = [key for key in STAGES if link.model in (None, STAGES[key].gives)]
                draft.note(
                    here, Message("stages.no_stage", types=types, name=link.stage, hint=hint(link.stage, fitting))
                )
            elif link.stage in stages and stages[link.stage].data != stage.data:
                draft.note(here, Message("stages.other_dataset", name=link.stage))
        for location, message in stage.mistakes(stages):
            draft.note(("stages", name, *location), message)
    try:
        TopologicalSorter({name: stage.sources for name, stage in stages.items()}).prepare()
    except CycleError as error:
        draft.note(("stages", error.args[1][0]), Message("stages.circle", names=" → ".join(error.args[1])))
