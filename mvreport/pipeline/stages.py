"""The `stages` of a draft: their options, their datasets, and what they use of each other."""

from typing import Any

from mvreport.core.names import hint
from mvreport.core.options import Binder
from mvreport.pipeline.draft import Draft, Location
from mvreport.pipeline.parse import parse
from mvreport.stages import STAGES
from mvreport.stages.base import Stage


def parse_stages(
    raw_stages: dict[str, Any], raw_datasets: dict[str, Any], binders: dict[str, Binder], draft: Draft
) -> dict[str, Stage]:
    stages: dict[str, Stage] = {}
    for name, raw in raw_stages.items():
        here: Location = ("stages", name)
        kind = str(raw.get("type", "")) if isinstance(raw, dict) else ""
        if kind not in STAGES:
            problem = f'There is no stage type "{kind}".' if kind else "A stage needs a `type`."
            draft.note((*here, "type"), f"{problem} {hint(kind, STAGES)}")
            continue
        data = str(raw.get("data", "")) or _only_dataset(raw_datasets)
        if data not in raw_datasets and raw_datasets:
            problem = f'There is no dataset "{data}".' if data else "Say which dataset this stage reads."
            draft.note((*here, "data"), f"{problem} {hint(data, raw_datasets)}")
        if stage := parse(STAGES[kind], raw | {"data": data}, here, draft, binders.get(data)):
            stages[name] = stage
    _check_links(stages, raw_stages, draft)
    return stages


def _only_dataset(raw: dict[str, Any]) -> str:
    """The dataset that a stage reads by default: the only one that is not just joined to another."""
    joined = [spec.get("join") for spec in raw.values() if isinstance(spec, dict)]
    names = [name for name in raw if name not in joined]
    return names[0] if len(names) == 1 else ""


def _check_links(stages: dict[str, Stage], raw: dict[str, Any], draft: Draft) -> None:
    pcas = [name for name, spec in raw.items() if isinstance(spec, dict) and spec.get("type") == "pca"]
    for name, stage in stages.items():
        for link in stage.links():
            if link.stage not in pcas:
                problem = f'There is no pca stage "{link.stage}". {hint(link.stage, pcas)}'
                draft.note(("stages", name, *link.location), problem)
            elif link.stage in stages and stages[link.stage].data != stage.data:
                draft.note(("stages", name, *link.location), f'"{link.stage}" reads another dataset.')
        for location, message in stage.mistakes(stages):
            draft.note(("stages", name, *location), message)
