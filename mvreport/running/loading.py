"""Works out what the stages need from each dataset, and loads them in the order of their joins."""

from pathlib import Path

from mvreport.core import engine
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.load import Needs, Opened, load
from mvreport.prepare.table import Loaded


def load_datasets(
    pipeline: Pipeline, opened: dict[str, Opened], workers: engine.Engine, scratch: Path, secret: bytes | None
) -> dict[str, Loaded]:
    settings, needs = pipeline.settings, dict[str, Needs]()
    for name in reversed(pipeline.datasets):  # whoever joins a dataset passes its needs on to it
        stages = [stage for stage in pipeline.stages.values() if stage.data == name]
        need = needs.setdefault(name, Needs())
        for column, uses in pipeline.binders[name].uses.items():
            need.uses.setdefault(column, set()).update(uses)
        need.default |= any(stage.takes_default_columns() for stage in stages)
        need.withdrawals |= any(stage.heeds_withdrawals() for stage in stages)
        need.secret, need.borrowed = secret, pipeline.headers[name].borrowed
        need.split_by = pipeline.headers[name].find(settings.split_by) if settings.split_by and stages else None
        if other := pipeline.datasets[name].join:
            theirs = needs.setdefault(other, Needs())
            theirs.default |= need.default
            for here, there in need.borrowed.items():
                if here in need.uses:
                    theirs.uses.setdefault(there, set()).update(need.uses[here])
    loaded: dict[str, Loaded] = {}
    for index, (name, dataset) in enumerate(pipeline.datasets.items()):
        needs[name].joined = loaded.get(dataset.join or "")
        (folder := scratch / f"spool{index}").mkdir()
        loaded[name] = load(opened[name], dataset, needs[name], workers, settings.engine.block_size, folder)
    return loaded
